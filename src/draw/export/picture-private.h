/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the files that export a picture share. */

#pragma once

#include "draw/export/picture.h"

#include <pango/pango.h>

/* A page that is laid out: the title and captions, and the tree below them. */
typedef struct {
  BrresPage page;
  BrresLayout *layout;
  PangoLayout *heading;
  double heading_height;
  BrresViewport viewport;
  double width, height; /* of it all, in pixels */
} BrresSheet;

/* Lays a page out at 100%. */
BrresSheet *brres_sheet_new (const BrresPicture *picture, guint index);
void brres_sheet_free (BrresSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresSheet, brres_sheet_free)

/* Zooms the tree out, if it must, until the sheet is within the limits of a bitmap. */
void brres_sheet_fit_bitmap (BrresSheet *sheet);
void brres_sheet_paint (const BrresSheet *sheet, BrresPainter *painter, cairo_t *cr);

/* Cairo writes letters as outlines. This adds the title, captions and names to its SVG as text, for
 * searching and for screen readers. */
void brres_svg_describe (GString *svg, const char *title, const BrresPage *page);
