/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A sheet of one colour's strength at each device pixel. Filling it takes nanoseconds a shape where
 * cairo takes microseconds, which is what lets a frame show 65,535 nodes. */

#pragma once

#include "draw/layout/rect.h"
#include "draw/paint/shades.h"

/* Device pixels, from the first up to but not including the second. */
typedef struct {
  int left, top, right, bottom;
} BrresPixels;

/* Starts zeroed. */
typedef struct {
  guint8 *data; /* zeros, except where it is `used` */
  gsize room;
  int width, height, stride;
  double scale; /* device pixels to a pixel */
  BrresPixels used;
} BrresCoverage;

void brres_coverage_clear (BrresCoverage *coverage);

/* Makes the sheet blank, and as large as `width` by `height` pixels. */
void brres_coverage_reset (BrresCoverage *coverage, double width, double height, double scale);

/* Both take at least one device pixel each way. This sets the strength to `level`... */
void brres_coverage_fill (BrresCoverage *coverage, BrresRect rect, guint8 level);
/* ...and this raises it to `level`, and then by `step`. */
void brres_coverage_build_up (BrresCoverage *coverage, BrresRect rect, guint8 level, guint8 step);

/* An outline at `level`, around a paler inside. */
void brres_coverage_frame (BrresCoverage *coverage, BrresRect rect, guint8 level);

/* Paints what lies in `view` of the sheet, with its top left corner at `corner`. */
void brres_coverage_paint (const BrresCoverage *coverage, cairo_t *cr, BrresPoint corner,
                           BrresRect view, const BrresColour *colour);
