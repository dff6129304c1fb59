/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The arithmetic of panning and zooming. */

#pragma once

#include "draw/layout/layout.h"

#define BRRES_MAX_ZOOM 4.0

typedef struct {
  double x, y;          /* the layout point at the top left pixel */
  double zoom;          /* pixels per layout unit */
  double width, height; /* in pixels */
} BrresViewport;

/* Shows all of `bounds`, at no more than 100%. */
void brres_viewport_fit (BrresViewport *viewport, BrresRect bounds);

/* The view in which a tree first appears: all of it if every detail shows, else its top. */
void brres_viewport_start (BrresViewport *viewport, const BrresLayout *layout);

/* Keeps the point under pixel (x, y) still. Stops a little beyond the zoom that fits `bounds`. */
void brres_viewport_zoom_at (BrresViewport *viewport, double zoom, double x, double y,
                             BrresRect bounds);

/* Pans just enough to show `rect` with a margin. */
void brres_viewport_reveal (BrresViewport *viewport, BrresRect rect);
void brres_viewport_centre (BrresViewport *viewport, double x, double y);

/* Pans back if `bounds` is about to leave the view. */
void brres_viewport_clamp (BrresViewport *viewport, BrresRect bounds);

BrresRect brres_viewport_to_pixels (const BrresViewport *viewport, BrresRect rect);

/* The pixels of a node. Unlike brres_viewport_to_pixels(), these two allow for the way that a long,
 * thin tree is stretched when it is seen from afar. */
BrresRect brres_viewport_locate (const BrresViewport *viewport, const BrresLayout *layout,
                                 guint node);
BrresHit brres_viewport_hit (const BrresViewport *viewport, const BrresLayout *layout, double x,
                             double y);
