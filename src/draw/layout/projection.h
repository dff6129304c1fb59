/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From layout units to pixels, and how much detail a zoom can show.
 *
 * Large trees are thousands of times as wide as they are tall, or the reverse, and would fit the
 * view as a hairline. So once nodes are plain boxes, the thin direction stops shrinking while it
 * fits the view. It is stretched about the middle of the tree, which leaves panning as it is. */

#pragma once

#include "draw/layout/rect.h"
#include "draw/layout/viewport.h"

/* The least zoom for each level of detail. */
#define BRRES_FULL_ZOOM 0.8
#define BRRES_BRIEF_ZOOM 0.5
#define BRRES_NAME_ZOOM 0.32
#define BRRES_STRETCH_ZOOM 0.2

typedef enum {
  BRRES_DETAIL_OVERVIEW, /* plain boxes, which merge into a density as they shrink */
  BRRES_DETAIL_NAME,
  BRRES_DETAIL_BRIEF, /* adds IDs and tags */
  BRRES_DETAIL_FULL,
} BrresDetail;

static inline BrresDetail brres_detail_at (double zoom) {
  if (zoom >= BRRES_BRIEF_ZOOM)
    return zoom >= BRRES_FULL_ZOOM ? BRRES_DETAIL_FULL : BRRES_DETAIL_BRIEF;
  return zoom >= BRRES_NAME_ZOOM ? BRRES_DETAIL_NAME : BRRES_DETAIL_OVERVIEW;
}

typedef struct {
  BrresPoint scale;
  BrresPoint origin; /* the pixel of the layout's point (0, 0) */
} BrresProjection;

BrresProjection brres_projection_for_view (const BrresViewport *viewport, BrresRect bounds);

/* Takes `from` onto `to`. */
static inline BrresProjection brres_projection_between (BrresRect from, BrresRect to) {
  BrresPoint scale = { to.width / from.width, to.height / from.height };
  return (BrresProjection){ scale, { to.x - from.x * scale.x, to.y - from.y * scale.y } };
}

static inline BrresPoint brres_project_point (const BrresProjection *projection, BrresPoint point) {
  return (BrresPoint){ projection->origin.x + point.x * projection->scale.x,
                       projection->origin.y + point.y * projection->scale.y };
}

static inline BrresRect brres_project (const BrresProjection *projection, BrresRect rect) {
  BrresPoint corner = brres_project_point (projection, (BrresPoint){ rect.x, rect.y });
  return (BrresRect){ corner.x, corner.y, rect.width * projection->scale.x,
                      rect.height * projection->scale.y };
}

static inline BrresRect brres_unproject (const BrresProjection *projection, BrresRect rect) {
  return (BrresRect){ (rect.x - projection->origin.x) / projection->scale.x,
                      (rect.y - projection->origin.y) / projection->scale.y,
                      rect.width / projection->scale.x, rect.height / projection->scale.y };
}

static inline BrresRect brres_viewport_get_area (const BrresViewport *viewport) {
  return (BrresRect){ 0, 0, viewport->width, viewport->height };
}
