/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/layout/layout-private.h"
#include "draw/layout/projection.h"

/* In pixels. */
enum {
  FIT_MARGIN = 24,
  REVEAL_MARGIN = 48,
  KEPT_IN_VIEW = 96,
  HIT_SLOP = 4,
};

#define STARTING_ZOOM 0.9
#define LEAST_ZOOM_OF_FIT 0.5
#define STRETCHED_SHARE_OF_VIEW 0.75

static double get_stretched_scale (double zoom, double length, double view_length) {
  return MAX (zoom, MIN (BRRES_STRETCH_ZOOM, STRETCHED_SHARE_OF_VIEW * view_length / length));
}

BrresProjection brres_projection_for_view (const BrresViewport *viewport, BrresRect bounds) {
  double zoom = viewport->zoom;
  BrresPoint middle = brres_rect_centre (bounds);
  BrresPoint scale = { get_stretched_scale (zoom, bounds.width, viewport->width),
                       get_stretched_scale (zoom, bounds.height, viewport->height) };
  return (BrresProjection){ scale,
                            { middle.x * (zoom - scale.x) - viewport->x * zoom,
                              middle.y * (zoom - scale.y) - viewport->y * zoom } };
}

static void pan (BrresViewport *viewport, double dx, double dy) {
  viewport->x += dx / viewport->zoom;
  viewport->y += dy / viewport->zoom;
}

static double get_fitting_zoom (const BrresViewport *viewport, BrresRect bounds) {
  double across = MAX (viewport->width - 2 * FIT_MARGIN, 1) / bounds.width;
  double down = MAX (viewport->height - 2 * FIT_MARGIN, 1) / bounds.height;
  return MIN (MIN (across, down), 1);
}

void brres_viewport_centre (BrresViewport *viewport, double x, double y) {
  viewport->x = x;
  viewport->y = y;
  pan (viewport, -viewport->width / 2, -viewport->height / 2);
}

void brres_viewport_fit (BrresViewport *viewport, BrresRect bounds) {
  BrresPoint middle = brres_rect_centre (bounds);
  viewport->zoom = get_fitting_zoom (viewport, bounds);
  brres_viewport_centre (viewport, middle.x, middle.y);
}

/* Where a view of `length` starts, to be centred on `wanted` but waste no room beyond the tree. */
static double place_within (double wanted, double length, double start, double extent) {
  if (extent <= length)
    return start + (extent - length) / 2;
  return CLAMP (wanted - length / 2, start, start + extent - length);
}

void brres_viewport_start (BrresViewport *viewport, const BrresLayout *layout) {
  brres_viewport_fit (viewport, layout->bounds);
  if (viewport->zoom >= BRRES_FULL_ZOOM)
    return;

  /* A tree that nearly fits is shown as small as its annotations allow. */
  double zoom = viewport->zoom =
      viewport->zoom >= BRRES_BRIEF_ZOOM ? BRRES_FULL_ZOOM : STARTING_ZOOM;
  BrresRect bounds = brres_rect_grow (layout->bounds, FIT_MARGIN / zoom, FIT_MARGIN / zoom);
  BrresPoint root = brres_rect_centre (brres_layout_get_final_rect (layout, 0));
  viewport->x = place_within (root.x, viewport->width / zoom, bounds.x, bounds.width);
  viewport->y = bounds.y;
}

void brres_viewport_zoom_at (BrresViewport *viewport, double zoom, double x, double y,
                             BrresRect bounds) {
  BrresProjection projection = brres_projection_for_view (viewport, bounds);
  BrresRect anchor = brres_unproject (&projection, (BrresRect){ x, y, 0, 0 });

  /* The view can be beyond the limit already, after a resize or an edit. */
  double least = MIN (viewport->zoom, get_fitting_zoom (viewport, bounds) * LEAST_ZOOM_OF_FIT);
  viewport->zoom = CLAMP (zoom, least, BRRES_MAX_ZOOM);

  projection = brres_projection_for_view (viewport, bounds);
  BrresRect moved = brres_project (&projection, anchor);
  pan (viewport, moved.x - x, moved.y - y);
}

/* How far to pan to show a span of pixels. If it cannot all be shown, its start is. */
static double distance_to_reveal (double start, double length, double view_length) {
  double margin = CLAMP ((view_length - length) / 2, 0, REVEAL_MARGIN);
  double past_end = start + length + margin - view_length;
  return MIN (start - margin, MAX (past_end, 0));
}

void brres_viewport_reveal (BrresViewport *viewport, BrresRect rect) {
  BrresRect shown = brres_viewport_to_pixels (viewport, rect);
  pan (viewport, distance_to_reveal (shown.x, shown.width, viewport->width),
       distance_to_reveal (shown.y, shown.height, viewport->height));
}

/* How far to pan so that some of a span of pixels stays in view. */
static double distance_to_keep (double start, double length, double view_length) {
  double kept = MIN (KEPT_IN_VIEW, MIN (length, view_length));
  return start - CLAMP (start, kept - length, view_length - kept);
}

void brres_viewport_clamp (BrresViewport *viewport, BrresRect bounds) {
  BrresProjection projection = brres_projection_for_view (viewport, bounds);
  BrresRect shown = brres_project (&projection, bounds);
  pan (viewport, distance_to_keep (shown.x, shown.width, viewport->width),
       distance_to_keep (shown.y, shown.height, viewport->height));
}

BrresRect brres_viewport_to_pixels (const BrresViewport *viewport, BrresRect rect) {
  double zoom = viewport->zoom;
  return (BrresRect){ (rect.x - viewport->x) * zoom, (rect.y - viewport->y) * zoom,
                      rect.width * zoom, rect.height * zoom };
}

BrresRect brres_viewport_locate (const BrresViewport *viewport, const BrresLayout *layout,
                                 guint node) {
  BrresProjection projection = brres_projection_for_view (viewport, layout->bounds);
  return brres_project (&projection, brres_layout_get_rect (layout, node));
}

BrresHit brres_viewport_hit (const BrresViewport *viewport, const BrresLayout *layout, double x,
                             double y) {
  BrresProjection projection = brres_projection_for_view (viewport, layout->bounds);
  BrresRect spot = { x, y, 0, 0 };
  if (brres_detail_at (viewport->zoom) >= BRRES_DETAIL_BRIEF) {
    spot = brres_unproject (&projection, spot);
    return brres_layout_hit (layout, spot.x, spot.y);
  }
  /* There are no tags to hit, and boxes may be too small to aim at. */
  spot = brres_unproject (&projection, brres_rect_grow (spot, HIT_SLOP, HIT_SLOP));
  return (BrresHit){ brres_layout_find_nearest (layout, spot), -1 };
}
