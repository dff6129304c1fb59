/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws short texts quickly, as a frame has a thousand. Latin letters and symbols are set straight
 * from a table of glyphs; Pango shapes the rest, and finds fonts for it, once for each text. A
 * BrresFont borrows its BrresFonts. */

#pragma once

#include <cairo.h>
#include <glib.h>

typedef enum {
  BRRES_FACE_SANS,
  BRRES_FACE_SANS_BOLD,
  BRRES_FACE_MONO,
  BRRES_FACE_MONO_BOLD,
  BRRES_N_FACES,
} BrresFace;

typedef struct BrresFonts BrresFonts;

typedef struct {
  BrresFonts *fonts;
  BrresFace face;
  double size;  /* the em, in pixels */
  double cell;  /* the width of a character, if they all have the same; else 0 */
  double grain; /* advances are multiples of this, unless it is 0 */
} BrresFont;

BrresFonts *brres_fonts_new (void);
void brres_fonts_free (BrresFonts *fonts);

/* Both round down to one of a few sizes, so that zooming finds most glyphs rendered already. */
BrresFont brres_font_sans (BrresFonts *fonts, double size, double grain);
BrresFont brres_font_mono (BrresFonts *fonts, double cell, double grain);
BrresFont brres_font_bold (BrresFont font);

double brres_text_measure (const BrresFont *font, const char *text);

/* Starts at `x`, with capitals and digits centred on `middle`. */
void brres_text_show (cairo_t *cr, const BrresFont *font, const char *text, double x,
                      double middle);
