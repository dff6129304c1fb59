/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The whole tree in a corner, with a frame around the part that is in view. */

#include "draw/paint/frame.h"

#include <math.h>

/* In pixels. */
enum {
  MAX_WIDTH = 200,
  MAX_HEIGHT = 150,
  LEAST_SIDE = 72, /* a long, thin tree is stretched to this */
  MARGIN = 10,
  PADDING = 7,
  RADIUS = 6,
  LEAST_WINDOW_SIZE = 6,
};

#define MAX_SHARE_OF_VIEW 0.3

BrresRect brres_minimap_get_rect (const BrresLayout *layout, const BrresViewport *viewport) {
  BrresRect bounds = layout->bounds;
  BrresProjection projection = brres_projection_for_view (viewport, bounds);
  BrresRect view = brres_rect_grow (brres_viewport_get_area (viewport), 1, 1);
  double max_width = MIN (MAX_WIDTH, viewport->width * MAX_SHARE_OF_VIEW);
  double max_height = MIN (MAX_HEIGHT, viewport->height * MAX_SHARE_OF_VIEW);
  if (brres_rect_contains (view, brres_project (&projection, bounds)) ||
      MIN (max_width, max_height) < 4 * PADDING)
    return (BrresRect){ 0 };

  double scale = MIN (max_width / bounds.width, max_height / bounds.height);
  double width = round (MIN (MAX (bounds.width * scale, LEAST_SIDE), max_width));
  double height = round (MIN (MAX (bounds.height * scale, LEAST_SIDE), max_height));
  return (BrresRect){ floor (viewport->width) - MARGIN - width, MARGIN, width, height };
}

static BrresProjection project_onto (const BrresLayout *layout, BrresRect map) {
  return brres_projection_between (layout->bounds, brres_rect_grow (map, -PADDING, -PADDING));
}

void brres_minimap_go_to (const BrresLayout *layout, BrresViewport *viewport, double x, double y) {
  BrresRect map = brres_minimap_get_rect (layout, viewport);
  if (map.width == 0)
    return;
  BrresProjection projection = project_onto (layout, map);
  BrresRect spot = brres_unproject (&projection, (BrresRect){ x, y, 0, 0 });
  BrresPoint place = brres_rect_nearest (layout->bounds, brres_rect_centre (spot));
  brres_viewport_centre (viewport, place.x, place.y);
}

static BrresRect find_window (const BrresFrame *frame, const BrresViewport *viewport) {
  BrresProjection canvas = brres_projection_for_view (viewport, frame->layout->bounds);
  BrresRect shown = brres_unproject (&canvas, brres_viewport_get_area (viewport));
  BrresRect window = brres_rect_clip (brres_project (&frame->projection, shown),
                                      brres_rect_grow (frame->view, -3, -3));
  return brres_rect_at_least (window, LEAST_WINDOW_SIZE);
}

void brres_paint_minimap (BrresPainter *painter, cairo_t *cr, const BrresScene *scene,
                          const BrresViewport *viewport) {
  BrresRect map = brres_minimap_get_rect (scene->layout, viewport);
  if (map.width == 0)
    return;
  BrresFrame frame;
  brres_frame_begin (&frame, painter, cr, scene, map, project_onto (scene->layout, map));
  const BrresShades *shades = frame.shades;
  BrresRect window = find_window (&frame, viewport);
  brres_frame_fill (&frame, map, RADIUS, &shades->box);
  brres_frame_fill (&frame, window, 0, &shades->tinted_box);
  brres_paint_silhouette (&frame, &painter->minimap, &shades->faint_text);
  brres_overview_paint_marks (&frame);
  brres_frame_outline (&frame, window, 0, (BrresPen){ &shades->accent_text, 1, false });
  brres_frame_outline (&frame, map, RADIUS, (BrresPen){ &shades->outline, 1, false });
  brres_frame_end (&frame);
}
