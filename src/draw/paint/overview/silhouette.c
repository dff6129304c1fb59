/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tree from afar, without text: plain boxes while they have an inside, and then a density that
 * darkens where nodes share pixels. It is kept until the nodes move or the zoom changes. */

#include "draw/paint/overview/overlay.h"

#include <math.h>

/* Strengths of colour, out of 255. */
enum {
  EDGE_LEVEL = 72,
  OUTLINE_LEVEL = 128,
  SPECK_LEVEL = 88,
  PACKED_LEVEL = 150,
};

enum {
  LEAST_OUTLINED_SIZE = 6, /* in pixels */
  MANY_NODES = 2000,       /* in view; fewer are quicker to draw again than a wider overlay is */
};

static void draw_crowd (const BrresOverlay *overlay, BrresCrowd crowd) {
  BrresRect box = brres_overlay_get_box (overlay, crowd.node);
  if (MIN (box.width, box.height) >= LEAST_OUTLINED_SIZE) {
    brres_coverage_frame (overlay->coverage, box, OUTLINE_LEVEL);
    return;
  }
  /* Nodes fill little of even a dense tree, and the square root brings out small shares. */
  double share = crowd.size * MIN (box.width, 1) * MIN (box.height, 1);
  double step = sqrt (MIN (share, 1)) * (PACKED_LEVEL - SPECK_LEVEL);
  brres_coverage_build_up (overlay->coverage, box, SPECK_LEVEL, (guint8) MAX (1, step));
}

static void draw (const BrresFrame *frame, BrresSilhouette *silhouette) {
  BrresOverlay overlay = brres_overlay_begin (frame, &silhouette->coverage, silhouette->area);
  BrresRect reach = { -1, -1, silhouette->area.width + 2, silhouette->area.height + 2 };
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (guint16));
  brres_layout_collect (frame->layout, brres_unproject (&overlay.projection, reach), nodes);
  const GArray *crowds = brres_overlay_gather (&overlay, (const guint16 *) nodes->data, nodes->len);
  for (guint i = 0; i < crowds->len; i++)
    brres_overlay_draw_edge (&overlay, g_array_index (crowds, BrresCrowd, i).node, 0, EDGE_LEVEL);
  for (guint i = 0; i < crowds->len; i++)
    draw_crowd (&overlay, g_array_index (crowds, BrresCrowd, i));
}

/* In whole pixels, with one to spare on each side. */
static BrresRect get_tree_area (const BrresFrame *frame) {
  BrresRect tree = brres_project (&(BrresProjection){ frame->projection.scale, { 0, 0 } },
                                  frame->layout->bounds);
  return (BrresRect){ floor (tree.x) - 1, floor (tree.y) - 1, ceil (tree.width) + 3,
                      ceil (tree.height) + 3 };
}

void brres_paint_silhouette (const BrresFrame *frame, BrresSilhouette *silhouette,
                             const BrresColour *colour) {
  BrresRect view = brres_overlay_get_view (frame), tree = get_tree_area (frame);
  if (!brres_rect_touches (view, tree))
    return;
  BrresPoint scale = frame->projection.scale;
  bool is_alike = silhouette->revision == frame->layout->revision &&
                  silhouette->scale.x == scale.x && silhouette->scale.y == scale.y &&
                  silhouette->coverage.scale == frame->device_scale;
  if (!is_alike || !brres_rect_contains (silhouette->area, brres_rect_clip (view, tree))) {
    /* A pan is likely to go on, so draw ahead. */
    if (is_alike && frame->n_visible > MANY_NODES)
      view = brres_rect_grow (view, floor (view.width / 2), floor (view.height / 2));
    silhouette->revision = frame->layout->revision;
    silhouette->scale = scale;
    silhouette->area = brres_rect_clip (view, tree);
    draw (frame, silhouette);
  }
  brres_overlay_paint (frame, &silhouette->coverage, silhouette->area, colour);
}
