/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Arithmetic on points and rectangles, in any unit. */

#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  double x, y;
} BrresPoint;

typedef struct {
  double x, y, width, height;
} BrresRect;

static inline double brres_rect_right (BrresRect rect) {
  return rect.x + rect.width;
}

static inline double brres_rect_bottom (BrresRect rect) {
  return rect.y + rect.height;
}

static inline BrresPoint brres_rect_centre (BrresRect rect) {
  return (BrresPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

static inline BrresRect brres_rect_between (BrresPoint a, BrresPoint b) {
  double x = MIN (a.x, b.x);
  double y = MIN (a.y, b.y);
  return (BrresRect){ x, y, MAX (a.x, b.x) - x, MAX (a.y, b.y) - y };
}

static inline BrresRect brres_rect_grow (BrresRect rect, double dx, double dy) {
  return (BrresRect){ rect.x - dx, rect.y - dy, rect.width + 2 * dx, rect.height + 2 * dy };
}

static inline BrresRect brres_rect_union (BrresRect a, BrresRect b) {
  double x = MIN (a.x, b.x);
  double y = MIN (a.y, b.y);
  return (BrresRect){ x, y, MAX (brres_rect_right (a), brres_rect_right (b)) - x,
                      MAX (brres_rect_bottom (a), brres_rect_bottom (b)) - y };
}

static inline bool brres_rect_touches (BrresRect a, BrresRect b) {
  return a.x <= brres_rect_right (b) && b.x <= brres_rect_right (a) &&
         a.y <= brres_rect_bottom (b) && b.y <= brres_rect_bottom (a);
}

static inline bool brres_rect_contains (BrresRect outer, BrresRect inner) {
  return outer.x <= inner.x && brres_rect_right (inner) <= brres_rect_right (outer) &&
         outer.y <= inner.y && brres_rect_bottom (inner) <= brres_rect_bottom (outer);
}

/* The point of `rect` that is nearest to `point`. */
static inline BrresPoint brres_rect_nearest (BrresRect rect, BrresPoint point) {
  return (BrresPoint){ CLAMP (point.x, rect.x, brres_rect_right (rect)),
                       CLAMP (point.y, rect.y, brres_rect_bottom (rect)) };
}

/* The part of `rect` inside `limit`; if there is none, a line or point on the edge of `limit`. */
static inline BrresRect brres_rect_clip (BrresRect rect, BrresRect limit) {
  BrresPoint first = { rect.x, rect.y };
  BrresPoint last = { brres_rect_right (rect), brres_rect_bottom (rect) };
  return brres_rect_between (brres_rect_nearest (limit, first), brres_rect_nearest (limit, last));
}
