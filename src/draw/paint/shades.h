/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every colour in the picture, mixed from a palette. All are opaque, so that strokes can overlap
 * without showing it. */

#pragma once

#include "draw/paint/paint.h"

typedef struct {
  BrresColour background, band, box, tinted_box, chip;
  BrresColour text, faint_text;
  BrresColour outline, chip_outline, edge;
  BrresColour accent, accent_text, accent_wash;
  BrresColour tested, tested_text, tested_wash;
  BrresColour error;
} BrresShades;

BrresShades brres_shades_mix (const BrresPalette *palette);
/* The same with quieter text and highlights, for a node that is ruled out. */
BrresShades brres_shades_dim (const BrresShades *shades);

static inline void brres_set_colour (cairo_t *cr, const BrresColour *colour) {
  cairo_set_source_rgb (cr, colour->red, colour->green, colour->blue);
}
