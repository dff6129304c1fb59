/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays out and paints one page of a picture. */

#include "base/system/fonts.h"
#include "draw/export/picture-private.h"
#include "draw/paint/frame.h"
#include "draw/viewport/fit.h"

#include <math.h>
#include <pango/pangocairo.h>

/* In pixels. */
enum {
  MARGIN = 32,
  TEXT_SIZE = 14,
  TEXT_WIDTH = 680,
  MIN_WIDTH = 560,   /* for the legend */
  ROOM_AROUND = 800, /* more than the margins and the heading ever add */
  SCREEN_WIDTH = 1040,
  SCREEN_HEIGHT = 600,
  POSTER_SIDE = 2400, /* of a tree that has to be folded to be within the limits */
};

#define MAX_LINES_OF_A_CAPTION 4

static void append_paragraph (GString *markup, const char *tag, const char *text) {
  if (!text)
    return;
  /* A title may be a file name, with any bytes. As one paragraph, its height has a limit. */
  g_autofree char *line = g_strdelimit (g_utf8_make_valid (text, -1), "\r\n", ' ');
  g_autofree char *paragraph = g_markup_printf_escaped ("<%s>%s</%s>", tag, line, tag);
  g_string_append_printf (markup, "%s%s", markup->len ? "\n" : "", paragraph);
}

/* NULL if there is nothing to say. */
static PangoLayout *set_heading (const char *title, const BrresPage *page) {
  g_autoptr (GString) markup = g_string_new (NULL);
  append_paragraph (markup, "big", title);
  append_paragraph (markup, "span", page->captions[0]);
  append_paragraph (markup, "b", page->captions[1]);
  if (markup->len == 0)
    return NULL;

  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  pango_context_set_round_glyph_positions (context, FALSE);
  PangoFontDescription *font = pango_font_description_from_string (BRRES_FONT_SANS);
  pango_font_description_set_absolute_size (font, TEXT_SIZE * PANGO_SCALE);
  PangoLayout *heading = pango_layout_new (context);
  pango_layout_set_font_description (heading, font);
  pango_font_description_free (font);
  g_object_unref (context);
  pango_layout_set_width (heading, TEXT_WIDTH * PANGO_SCALE);
  pango_layout_set_height (heading, -MAX_LINES_OF_A_CAPTION);
  pango_layout_set_wrap (heading, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (heading, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_spacing (heading, TEXT_SIZE * PANGO_SCALE / 3);
  pango_layout_set_markup (heading, markup->str, -1);
  return heading;
}

static double fit_to (BrresSheet *sheet, const BrresPicture *picture, double width, double height) {
  const BrresPage *page = &sheet->page;
  BrresFit fit = { .kind = picture->layout,
                   .rebuilt = page->rebuilt,
                   .marks = page->marks,
                   .needed = { page->followed },
                   .width = width,
                   .height = height,
                   .max_zoom = BRRES_CARD_ZOOM };
  if (page->tracing.trace)
    fit.needed[1] = brres_trace_get_last_tested (page->tracing.trace);
  return brres_fit_tree (sheet->folds, &fit);
}

/* Folds the page as the canvas would show it, and returns the form of its nodes. */
static BrresNodeForm fold_as_shown (BrresSheet *sheet, const BrresPicture *picture) {
  const BrresPage *page = &sheet->page;
  if (picture->folds && picture->folds->n_nodes == page->n_nodes) {
    brres_folds_carry (sheet->folds, picture->folds, NULL);
    brres_folds_reveal (sheet->folds, page->followed);
    if (page->tracing.trace)
      brres_folds_reveal (sheet->folds, brres_trace_get_last_tested (page->tracing.trace));
    return picture->form;
  }
  BrresNodeForm form = brres_zoom_get_form (fit_to (sheet, picture, SCREEN_WIDTH, SCREEN_HEIGHT));
  if (picture->folds)
    return form;
  brres_folds_unfold_all (sheet->folds);
  return form == BRRES_FORM_CARD ? form : BRRES_FORM_LINE;
}

static bool is_within_limits (const BrresSheet *sheet, bool is_bitmap) {
  if (!is_bitmap)
    return sheet->layout->n_boxes <= BRRES_PICTURE_MAX_BOXES;
  double width = sheet->layout->bounds.width + ROOM_AROUND;
  double height = sheet->layout->bounds.height + ROOM_AROUND;
  return fmax (width, height) <= BRRES_PICTURE_MAX_SIDE &&
         width * height <= BRRES_PICTURE_MAX_PIXELS;
}

static void lay_out (BrresSheet *sheet, const BrresPicture *picture, bool is_bitmap) {
  if (sheet->page.tracing.trace && !picture->traces_in_tree) {
    sheet->layout =
        brres_layout_new_column (sheet->folds, sheet->page.tracing, SCREEN_WIDTH, SCREEN_HEIGHT);
    return;
  }
  BrresStyle style = { picture->layout, fold_as_shown (sheet, picture), sheet->page.rebuilt };
  sheet->layout = brres_layout_new (sheet->folds, style);
  if (is_within_limits (sheet, is_bitmap))
    return;
  brres_layout_free (sheet->layout);
  style.form = brres_zoom_get_form (fit_to (sheet, picture, POSTER_SIDE, POSTER_SIDE));
  sheet->layout = brres_layout_new (sheet->folds, style);
}

static void choose_size (BrresSheet *sheet, bool is_bitmap) {
  double text_width = MIN_WIDTH;
  if (sheet->heading) {
    PangoRectangle extents;
    pango_layout_get_pixel_extents (sheet->heading, NULL, &extents);
    /* Captions change from page to page, and the tree should not move with them. */
    text_width = sheet->page.captions[0] ? TEXT_WIDTH : fmax (extents.x + extents.width, MIN_WIDTH);
    sheet->heading_height = MARGIN + extents.height;
  }
  BrresRect bounds = sheet->layout->bounds;
  BrresViewport *viewport = &sheet->viewport;
  *viewport = (BrresViewport){ .scale = 1,
                               .width = ceil (fmax (bounds.width, text_width)) + 2 * MARGIN,
                               .height = ceil (bounds.height) + BRRES_LEGEND_HEIGHT + MARGIN };
  /* Folding cannot shorten a path of many hundreds of steps, so a bitmap shows its end. */
  bool is_cut = is_bitmap && !is_within_limits (sheet, is_bitmap);
  if (is_cut) {
    viewport->width = fmin (viewport->width, POSTER_SIDE);
    viewport->height = fmin (viewport->height, POSTER_SIDE);
  }
  brres_viewport_start (viewport, sheet->layout);
  if (is_cut) {
    int box = sheet->layout->column ? (int) sheet->layout->n_boxes - 1
                                    : sheet->layout->box_of[sheet->page.followed];
    brres_viewport_reveal (viewport, sheet->layout->boxes[box].rect);
  }
  sheet->width = viewport->width;
  sheet->height = sheet->heading_height + viewport->height;
}

BrresSheet *brres_sheet_new (const BrresPicture *picture, guint index, bool is_bitmap) {
  BrresSheet *sheet = g_new0 (BrresSheet, 1);
  sheet->page = picture->get_page (index, picture->data);
  sheet->folds = brres_folds_new (sheet->page.nodes, sheet->page.n_nodes, sheet->page.marks);
  sheet->heading = set_heading (picture->title, &sheet->page);
  lay_out (sheet, picture, is_bitmap);
  choose_size (sheet, is_bitmap);
  return sheet;
}

void brres_sheet_free (BrresSheet *sheet) {
  brres_layout_free (sheet->layout);
  brres_folds_free (sheet->folds);
  g_clear_object (&sheet->heading);
  g_free (sheet);
}

void brres_sheet_paint (const BrresSheet *sheet, BrresPainter *painter, cairo_t *cr) {
  const BrresScene scene = { .layout = sheet->layout,
                             .marks = sheet->page.marks,
                             .tracing = sheet->page.tracing };
  cairo_save (cr);
  brres_set_colour (cr, &painter->shades.background);
  cairo_paint (cr);
  if (sheet->heading) {
    brres_set_colour (cr, &painter->shades.text);
    cairo_move_to (cr, MARGIN / 4.0, MARGIN / 2.0);
    pango_cairo_show_layout (cr, sheet->heading);
  }
  cairo_translate (cr, 0, sheet->heading_height);
  brres_paint_tree (painter, cr, &scene, &sheet->viewport);
  cairo_restore (cr);
}
