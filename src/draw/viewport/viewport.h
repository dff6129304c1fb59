/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The arithmetic of panning and zooming. Pixels count from the top left of the view. Its top is
 * covered by the legend, so nothing is brought into view there. */

#pragma once

#include "draw/layout/layout.h"

/* Zooming changes the form of the nodes, so that text never shrinks below its size at scale 1.
 * Each form starts at one of these zooms, and grows from there. */
#define BRRES_TIGHT_ZOOM 0.5
#define BRRES_LINE_ZOOM 0.6
#define BRRES_CARD_ZOOM 1.0
#define BRRES_MAX_ZOOM 4.0

BrresNodeForm brres_zoom_get_form (double zoom);
double brres_zoom_get_scale (double zoom);

enum {
  BRRES_LEGEND_HEIGHT = 20, /* in pixels */
};

typedef struct {
  double x, y;          /* the layout point at the top left pixel */
  double scale;         /* pixels per layout unit, at least 1 */
  double width, height; /* in pixels */
} BrresViewport;

/* The pixels that a fitted picture may take. */
BrresRect brres_viewport_get_room (const BrresViewport *viewport);

BrresRect brres_viewport_to_pixels (const BrresViewport *viewport, BrresRect rect);
BrresPoint brres_viewport_to_layout (const BrresViewport *viewport, BrresPoint pixel);
/* Whether all of a rectangle of the layout is in view. */
bool brres_viewport_shows (const BrresViewport *viewport, BrresRect rect);

void brres_viewport_pan (BrresViewport *viewport, double dx, double dy);
/* Pans so that a point of the layout is at a pixel. */
void brres_viewport_put (BrresViewport *viewport, BrresPoint point, BrresPoint pixel);
/* Centres a layout that fits, with a column at the top. Of a larger one it shows the root. */
void brres_viewport_start (BrresViewport *viewport, const BrresLayout *layout);
/* Pans just enough to show `rect` with a margin, or centres it if it is far away. */
void brres_viewport_reveal (BrresViewport *viewport, BrresRect rect);
/* Pans back so that no room is wasted beside `bounds` while some of it is out of view. */
void brres_viewport_clamp (BrresViewport *viewport, BrresRect bounds);

/* The thumb of the upright or the level scroll bar, in pixels. It has no size while all of `bounds`
 * is in view that way. */
BrresRect brres_viewport_get_thumb (const BrresViewport *viewport, BrresRect bounds,
                                    bool is_upright);
/* Pans as far as moves that thumb by `distance` pixels. */
void brres_viewport_drag_thumb (BrresViewport *viewport, BrresRect bounds, bool is_upright,
                                double distance);
