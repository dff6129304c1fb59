/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/viewport/viewport.h"

#include <math.h>

/* In pixels. */
enum {
  SIDE_MARGIN = 14, /* for knobs, badges and arrows */
  END_MARGIN = 3,   /* above and below, where room is scarce */
  TOP_OF_COLUMN = 8,
  REVEAL_MARGIN = 48,
  THUMB_WIDTH = 6,
  MIN_THUMB_LENGTH = 32,
};

BrresNodeForm brres_zoom_get_form (double zoom) {
  if (zoom >= BRRES_CARD_ZOOM)
    return BRRES_FORM_CARD;
  return zoom >= BRRES_LINE_ZOOM ? BRRES_FORM_LINE : BRRES_FORM_TIGHT;
}

double brres_zoom_get_scale (double zoom) {
  return zoom >= BRRES_CARD_ZOOM ? zoom : MAX (zoom / BRRES_LINE_ZOOM, 1);
}

static BrresRect get_uncovered (const BrresViewport *viewport) {
  return (BrresRect){ 0, BRRES_LEGEND_HEIGHT, viewport->width,
                      viewport->height - BRRES_LEGEND_HEIGHT };
}

BrresRect brres_viewport_get_room (const BrresViewport *viewport) {
  BrresRect room = brres_rect_grow (get_uncovered (viewport), -SIDE_MARGIN, -END_MARGIN);
  return (BrresRect){ room.x, room.y, MAX (room.width, 1), MAX (room.height, 1) };
}

BrresRect brres_viewport_to_pixels (const BrresViewport *viewport, BrresRect rect) {
  double scale = viewport->scale;
  return (BrresRect){ (rect.x - viewport->x) * scale, (rect.y - viewport->y) * scale,
                      rect.width * scale, rect.height * scale };
}

BrresPoint brres_viewport_to_layout (const BrresViewport *viewport, BrresPoint pixel) {
  return (BrresPoint){ viewport->x + pixel.x / viewport->scale,
                       viewport->y + pixel.y / viewport->scale };
}

bool brres_viewport_shows (const BrresViewport *viewport, BrresRect rect) {
  return brres_rect_contains (get_uncovered (viewport), brres_viewport_to_pixels (viewport, rect));
}

void brres_viewport_pan (BrresViewport *viewport, double dx, double dy) {
  viewport->x += dx / viewport->scale;
  viewport->y += dy / viewport->scale;
}

void brres_viewport_put (BrresViewport *viewport, BrresPoint point, BrresPoint pixel) {
  viewport->x = point.x - pixel.x / viewport->scale;
  viewport->y = point.y - pixel.y / viewport->scale;
}

/* One axis of the view: where something is on it, and where the room is, in pixels. */
typedef struct {
  double start, length;
  double room_start, room_length;
} Axis;

static Axis get_axis (const BrresViewport *viewport, BrresRect rect, bool is_upright) {
  BrresRect shown = brres_viewport_to_pixels (viewport, rect);
  BrresRect room = brres_viewport_get_room (viewport);
  return is_upright ? (Axis){ shown.y, shown.height, room.y, room.height }
                    : (Axis){ shown.x, shown.width, room.x, room.width };
}

/* Pans each way by what `get_distance` says. */
static void adjust (BrresViewport *viewport, BrresRect rect, double (*get_distance) (Axis axis)) {
  brres_viewport_pan (viewport, get_distance (get_axis (viewport, rect, false)),
                      get_distance (get_axis (viewport, rect, true)));
}

static double distance_to_centre (Axis axis) {
  return axis.start - axis.room_start - (axis.room_length - axis.length) / 2;
}

/* What is smaller than the room stays inside it, and what is larger covers it. */
static double distance_to_clamp (Axis axis) {
  double spare = axis.room_length - axis.length;
  return axis.start -
         CLAMP (axis.start, axis.room_start + MIN (spare, 0), axis.room_start + MAX (spare, 0));
}

/* If it cannot all be shown, its start is. */
static double distance_to_reveal (Axis axis) {
  double margin = CLAMP ((axis.room_length - axis.length) / 2, 0, REVEAL_MARGIN);
  double to_start = axis.start - margin - axis.room_start;
  double to_end = axis.start + axis.length + margin - axis.room_start - axis.room_length;
  double distance = MIN (to_start, MAX (to_end, 0));
  bool is_long_jump = fabs (distance) > axis.room_length / 2 && axis.length < axis.room_length;
  return is_long_jump ? distance_to_centre (axis) : distance;
}

void brres_viewport_reveal (BrresViewport *viewport, BrresRect rect) {
  adjust (viewport, rect, distance_to_reveal);
}

void brres_viewport_clamp (BrresViewport *viewport, BrresRect bounds) {
  adjust (viewport, bounds, distance_to_clamp);
}

void brres_viewport_start (BrresViewport *viewport, const BrresLayout *layout) {
  adjust (viewport, layout->bounds, distance_to_centre);
  if (!brres_viewport_shows (viewport, layout->boxes[0].rect))
    brres_viewport_reveal (viewport, layout->boxes[0].rect);
  if (layout->column) {
    Axis down = get_axis (viewport, layout->bounds, true);
    brres_viewport_pan (viewport, 0, down.start - down.room_start - TOP_OF_COLUMN);
  }
  brres_viewport_clamp (viewport, layout->bounds);
}

/* Scroll bars */

static double get_thumb_length (Axis axis) {
  return MIN (MAX (axis.room_length * axis.room_length / axis.length, MIN_THUMB_LENGTH),
              axis.room_length / 1.05);
}

/* The pixels of the picture for each pixel that the thumb moves. */
static double get_gearing (Axis axis) {
  return (axis.length - axis.room_length) / (axis.room_length - get_thumb_length (axis));
}

BrresRect brres_viewport_get_thumb (const BrresViewport *viewport, BrresRect bounds,
                                    bool is_upright) {
  Axis axis = get_axis (viewport, bounds, is_upright);
  if (axis.length <= axis.room_length + 1)
    return (BrresRect){ 0 };
  double length = get_thumb_length (axis);
  double travel =
      CLAMP ((axis.room_start - axis.start) / get_gearing (axis), 0, axis.room_length - length);
  double start = axis.room_start + travel;
  return is_upright ? (BrresRect){ viewport->width - THUMB_WIDTH - 2, start, THUMB_WIDTH, length }
                    : (BrresRect){ start, viewport->height - THUMB_WIDTH - 2, length, THUMB_WIDTH };
}

void brres_viewport_drag_thumb (BrresViewport *viewport, BrresRect bounds, bool is_upright,
                                double distance) {
  if (brres_viewport_get_thumb (viewport, bounds, is_upright).width == 0)
    return;
  distance *= get_gearing (get_axis (viewport, bounds, is_upright));
  brres_viewport_pan (viewport, is_upright ? 0 : distance, is_upright ? distance : 0);
}
