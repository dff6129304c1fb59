/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/paint/text.h"

#include "base/system/fonts.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <stdbool.h>

enum {
  REFERENCE_SIZE = 64, /* everything is measured at this size, and scaled */
  MAX_GLYPHS = 200,
  MAX_SHAPED_TEXTS = 4096,

  /* The characters that need no shaping. */
  END_OF_LATIN = 0x250,
  START_OF_SYMBOLS = 0x2010,
  END_OF_SYMBOLS = 0x2800,
};

#define CAPITAL_HEIGHT 0.73 /* in ems */
#define CELL_WIDTH 0.6

typedef struct {
  guint16 index; /* 0 if the font lacks it */
  bool is_known;
  float advance; /* in ems */
} Glyph;

typedef struct {
  PangoFontDescription *description;
  cairo_scaled_font_t *font; /* NULL if the system has no fonts */
  Glyph glyphs[END_OF_LATIN + END_OF_SYMBOLS - START_OF_SYMBOLS];
  GHashTable *shaped; /* text to PangoLayout */
} Face;

struct BrresFonts {
  PangoContext *context;
  Face faces[BRRES_N_FACES];
};

static void load_face (Face *face, PangoContext *context, const char *name) {
  face->description = pango_font_description_from_string (name);
  pango_font_description_set_absolute_size (face->description, REFERENCE_SIZE * PANGO_SCALE);
  face->shaped = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  g_autoptr (PangoFont) font = pango_context_load_font (context, face->description);
  if (font)
    face->font =
        cairo_scaled_font_reference (pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font)));
}

BrresFonts *brres_fonts_new (void) {
  static const char *const names[BRRES_N_FACES] = {
    [BRRES_FACE_SANS] = BRRES_FONT_SANS,
    [BRRES_FACE_SANS_BOLD] = BRRES_FONT_SANS " Bold",
    [BRRES_FACE_MONO] = BRRES_FONT_MONO,
    [BRRES_FACE_MONO_BOLD] = BRRES_FONT_MONO " Bold",
  };
  BrresFonts *fonts = g_new0 (BrresFonts, 1);
  fonts->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());

  cairo_font_options_t *options = cairo_font_options_create ();
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_SLIGHT);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (fonts->context, options);
  cairo_font_options_destroy (options);

  for (guint i = 0; i < BRRES_N_FACES; i++)
    load_face (&fonts->faces[i], fonts->context, names[i]);
  return fonts;
}

void brres_fonts_free (BrresFonts *fonts) {
  for (guint i = 0; i < BRRES_N_FACES; i++) {
    pango_font_description_free (fonts->faces[i].description);
    cairo_scaled_font_destroy (fonts->faces[i].font);
    g_hash_table_unref (fonts->faces[i].shaped);
  }
  g_object_unref (fonts->context);
  g_free (fonts);
}

/* Sizes */

/* Whole numbers up to 16, then every second up to 32, and so on. */
static double round_size_down (double size) {
  double step = size < 16 ? 1 : exp2 (floor (log2 (size)) - 3);
  return floor (size / step) * step;
}

BrresFont brres_font_sans (BrresFonts *fonts, double size, double grain) {
  return (BrresFont){ fonts, BRRES_FACE_SANS, round_size_down (size), 0, grain };
}

BrresFont brres_font_mono (BrresFonts *fonts, double cell, double grain) {
  cell = round_size_down (cell);
  return (BrresFont){ fonts, BRRES_FACE_MONO, cell / CELL_WIDTH, cell, grain };
}

BrresFont brres_font_bold (BrresFont font) {
  font.face = font.cell > 0 ? BRRES_FACE_MONO_BOLD : BRRES_FACE_SANS_BOLD;
  return font;
}

/* Simple text */

static void look_up_glyph (const Face *face, gunichar character, Glyph *glyph) {
  char text[6];
  int length = g_unichar_to_utf8 (character, text);
  cairo_glyph_t *found = NULL;
  int n_found = 0;
  if (face->font)
    cairo_scaled_font_text_to_glyphs (face->font, 0, 0, text, length, &found, &n_found, NULL, NULL,
                                      NULL);
  glyph->is_known = true;
  if (n_found == 1 && found->index <= G_MAXUINT16) {
    cairo_text_extents_t extents;
    cairo_scaled_font_glyph_extents (face->font, found, 1, &extents);
    glyph->index = (guint16) found->index;
    glyph->advance = (float) (extents.x_advance / REFERENCE_SIZE);
  }
  cairo_glyph_free (found);
}

/* NULL if the character needs shaping or another font. */
static const Glyph *get_glyph (Face *face, gunichar character) {
  Glyph *glyph;
  if (character < END_OF_LATIN)
    glyph = &face->glyphs[character];
  else if (character >= START_OF_SYMBOLS && character < END_OF_SYMBOLS)
    glyph = &face->glyphs[END_OF_LATIN + character - START_OF_SYMBOLS];
  else
    return NULL;
  if (!glyph->is_known)
    look_up_glyph (face, character, glyph);
  return glyph->index ? glyph : NULL;
}

static double snap (const BrresFont *font, double length) {
  return font->grain > 0 ? round (length / font->grain) * font->grain : length;
}

typedef struct {
  cairo_glyph_t glyphs[MAX_GLYPHS];
  int n_glyphs;
  double end;
} Run;

/* False if the text needs Pango. */
static bool set_run (const BrresFont *font, const char *text, double x, double y, Run *run) {
  run->n_glyphs = 0;
  for (; *text; text = g_utf8_next_char (text)) {
    const Glyph *glyph = get_glyph (&font->fonts->faces[font->face], g_utf8_get_char (text));
    if (!glyph || run->n_glyphs == MAX_GLYPHS)
      return false;
    if (*text != ' ')
      run->glyphs[run->n_glyphs++] = (cairo_glyph_t){ glyph->index, x, y };
    x += font->cell > 0 ? font->cell : snap (font, glyph->advance * font->size);
  }
  run->end = x;
  return true;
}

/* Shaped text */

static PangoLayoutLine *shape (const BrresFont *font, const char *text) {
  Face *face = &font->fonts->faces[font->face];
  PangoLayout *layout = g_hash_table_lookup (face->shaped, text);
  if (!layout) {
    if (g_hash_table_size (face->shaped) == MAX_SHAPED_TEXTS)
      g_hash_table_remove_all (face->shaped);
    layout = pango_layout_new (font->fonts->context);
    pango_layout_set_font_description (layout, face->description);
    pango_layout_set_text (layout, text, -1);
    g_hash_table_insert (face->shaped, g_strdup (text), layout);
  }
  return pango_layout_get_line_readonly (layout, 0);
}

static double measure_line (const BrresFont *font, PangoLayoutLine *line) {
  PangoRectangle extents;
  pango_layout_line_get_extents (line, NULL, &extents);
  return pango_units_to_double (extents.width) * font->size / REFERENCE_SIZE;
}

/* A fallback font knows nothing of cells, and may need squeezing into them. */
static double fit_line (const BrresFont *font, const char *text, double width) {
  if (font->cell == 0)
    return width;
  guint n_cells = 0;
  for (; *text; text = g_utf8_next_char (text))
    n_cells += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return MIN (width, n_cells * font->cell);
}

static void show_shaped (cairo_t *cr, const BrresFont *font, const char *text, double x, double y) {
  PangoLayoutLine *line = shape (font, text);
  double width = measure_line (font, line);
  double scale = font->size / REFERENCE_SIZE;
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, width > 0 ? scale * fit_line (font, text, width) / width : scale, scale);
  cairo_move_to (cr, 0, 0);
  pango_cairo_show_layout_line (cr, line);
  cairo_new_path (cr);
  cairo_restore (cr);
}

double brres_text_measure (const BrresFont *font, const char *text) {
  Run run;
  if (set_run (font, text, 0, 0, &run))
    return run.end;
  return fit_line (font, text, measure_line (font, shape (font, text)));
}

/* Setting a font makes cairo look it up again, even if it is the same one. */
static void select_font (cairo_t *cr, const BrresFont *font) {
  cairo_scaled_font_t *reference = font->fonts->faces[font->face].font;
  cairo_matrix_t matrix;
  cairo_get_font_matrix (cr, &matrix);
  if (matrix.xx != font->size)
    cairo_set_font_size (cr, font->size);
  cairo_set_font_face (cr, cairo_scaled_font_get_font_face (reference));
}

void brres_text_show (cairo_t *cr, const BrresFont *font, const char *text, double x,
                      double middle) {
  double baseline = snap (font, middle + font->size * CAPITAL_HEIGHT / 2);
  Run run;
  if (!set_run (font, text, snap (font, x), baseline, &run)) {
    show_shaped (cr, font, text, x, baseline);
  } else if (run.n_glyphs > 0) {
    select_font (cr, font);
    cairo_show_glyphs (cr, run.glyphs, run.n_glyphs);
  }
}
