/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paints a laid-out tree on any cairo surface, at a cost set by the viewport and not by the tree.
 */

#pragma once

#include "draw/layout/column.h"
#include "draw/viewport/viewport.h"

#include <cairo.h>

typedef struct {
  double red, green, blue, alpha;
} BrresColour;

/* Every other shade is mixed from these. */
typedef struct {
  BrresColour background, text;
  BrresColour accent; /* selection and the traced path */
  BrresColour tested; /* the tested character and bit, and marks of change */
  BrresColour error;
  bool is_high_contrast; /* lines and quiet text come close to the colour of text */
} BrresPalette;

/* All that a picture shows. Its pointers are borrowed while it is painted. */
typedef struct {
  const BrresLayout *layout;
  const guint8 *marks;   /* BrresMark flags by node, or NULL */
  BrresTracing tracing;  /* a column needs the one that it was laid out for */
  guint cursor;          /* the entry whose back links show as arrows, or 0 */
  guint ringed;          /* the entry that a lesson speaks of, or 0 */
  const BrresHit *hover; /* what the pointer is on, or NULL */
  const char *notice;    /* shown in place of the legend, or NULL */
  bool is_interactive;   /* it is on screen, and so gets scroll bars */
} BrresScene;

/* Holds fonts and caches between frames. */
typedef struct BrresPainter BrresPainter;

BrresPainter *brres_painter_new (void);
void brres_painter_free (BrresPainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresPainter, brres_painter_free)

/* The default is dark on white. */
void brres_painter_set_palette (BrresPainter *painter, const BrresPalette *palette);

/* Fills the viewport, background and legend included. Badges and arrows reach a little way beyond
 * the layout's bounds, so a picture of a whole tree needs a margin. */
void brres_paint_tree (BrresPainter *painter, cairo_t *cr, const BrresScene *scene,
                       const BrresViewport *viewport);
