/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays out and paints one page of a picture. */

#include "draw/export/picture-private.h"
#include "draw/paint/frame.h"

#include <math.h>
#include <pango/pangocairo.h>

/* In pixels. */
enum {
  MARGIN = 32,
  TEXT_SIZE = 14,
  TEXT_WIDTH = 680,
  LEAST_OVERVIEW_SIDE = 480, /* room for the painter to stretch a long, thin tree */
  MAX_OVERVIEW_SIDE = 2048,  /* without names, more would show nothing more */
};

#define MAX_LINES_OF_A_CAPTION 4
#define ZOOM_STEP 0.95
#define LEAST_ZOOM 1e-6 /* any tree is a speck by then */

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
  PangoFontDescription *font = pango_font_description_from_string ("Sans");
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

static bool is_overview (double zoom) {
  return brres_detail_at (zoom) == BRRES_DETAIL_OVERVIEW;
}

static void set_zoom (BrresSheet *sheet, double zoom) {
  BrresRect bounds = brres_layout_get_bounds (sheet->layout);
  double least = is_overview (zoom) ? LEAST_OVERVIEW_SIDE : 0;
  double text_width = 0;
  if (sheet->heading) {
    PangoRectangle extents;
    pango_layout_get_pixel_extents (sheet->heading, NULL, &extents);
    /* Captions change from page to page, and the tree should not move with them. */
    text_width = sheet->page.captions[0] ? TEXT_WIDTH : extents.x + extents.width;
    sheet->heading_height = MARGIN + extents.height;
  }
  sheet->viewport = (BrresViewport){
    .zoom = zoom,
    .width = ceil (fmax (fmax (bounds.width * zoom, least), text_width)) + 2 * MARGIN,
    .height = ceil (fmax (bounds.height * zoom, least)) + 2 * MARGIN,
  };
  BrresPoint middle = brres_rect_centre (bounds);
  brres_viewport_centre (&sheet->viewport, middle.x, middle.y);
  sheet->width = sheet->viewport.width;
  sheet->height = sheet->heading_height + sheet->viewport.height;
}

BrresSheet *brres_sheet_new (const BrresPicture *picture, guint index) {
  BrresSheet *sheet = g_new0 (BrresSheet, 1);
  sheet->page = picture->get_page (index, picture->data);
  sheet->layout = brres_layout_new (sheet->page.nodes, sheet->page.n_nodes, picture->layout);
  sheet->heading = set_heading (picture->title, &sheet->page);
  set_zoom (sheet, 1);
  return sheet;
}

void brres_sheet_free (BrresSheet *sheet) {
  brres_layout_free (sheet->layout);
  g_clear_object (&sheet->heading);
  g_free (sheet);
}

static bool fits_bitmap (const BrresSheet *sheet) {
  double max_side = is_overview (sheet->viewport.zoom) ? MAX_OVERVIEW_SIDE : BRRES_PICTURE_MAX_SIDE;
  return fmax (sheet->width, sheet->height) <= max_side &&
         sheet->width * sheet->height <= BRRES_PICTURE_MAX_PIXELS;
}

void brres_sheet_fit_bitmap (BrresSheet *sheet) {
  while (!fits_bitmap (sheet) && sheet->viewport.zoom > LEAST_ZOOM)
    set_zoom (sheet, sheet->viewport.zoom * ZOOM_STEP);
}

void brres_sheet_paint (const BrresSheet *sheet, BrresPainter *painter, cairo_t *cr) {
  const BrresScene scene = { .layout = sheet->layout,
                             .marks = sheet->page.marks,
                             .trace = sheet->page.trace,
                             .cursor = -1,
                             .hover = { -1, -1 } };
  cairo_save (cr);
  brres_set_colour (cr, &painter->shades.background);
  cairo_paint (cr);
  if (sheet->heading) {
    brres_set_colour (cr, &painter->shades.text);
    cairo_move_to (cr, MARGIN, MARGIN);
    pango_cairo_show_layout (cr, sheet->heading);
  }
  cairo_translate (cr, 0, sheet->heading_height);
  brres_paint_tree (painter, cr, &scene, &sheet->viewport);
  cairo_restore (cr);
}
