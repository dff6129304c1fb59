/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the files that export a picture share. */

#pragma once

#include "draw/export/picture.h"

#include <pango/pango.h>

/* A page that is laid out: the title and captions, and the tree below them. It owns all that it
 * points to, except for what `page` does. */
typedef struct {
  BrresPage page;
  BrresFolds *folds;
  BrresLayout *layout;
  PangoLayout *heading;
  double heading_height;
  BrresViewport viewport;
  double width, height; /* of it all, in pixels */
} BrresSheet;

/* Lays a page out within the limits of a bitmap, or else those of vectors. */
BrresSheet *brres_sheet_new (const BrresPicture *picture, guint index, bool is_bitmap);
void brres_sheet_free (BrresSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresSheet, brres_sheet_free)

void brres_sheet_paint (const BrresSheet *sheet, BrresPainter *painter, cairo_t *cr);

/* Cairo writes letters as outlines. This adds the title, captions and names to its SVG as text, for
 * searching and for screen readers. */
void brres_svg_describe (GString *svg, const char *title, const BrresPage *page);
