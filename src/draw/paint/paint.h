/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paints a laid-out tree on any cairo surface, at a cost set by the viewport. */

#pragma once

#include "draw/layout/viewport.h"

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

typedef enum {
  BRRES_MARK_SELECTED = 1 << 0,
  BRRES_MARK_NEW = 1 << 1,
  BRRES_MARK_ID_CHANGED = 1 << 2,
  BRRES_MARK_LEFT_CHANGED = 1 << 3,
  BRRES_MARK_RIGHT_CHANGED = 1 << 4,
  BRRES_MARK_LOST = 1 << 5,      /* a look-up of its name misses it */
  BRRES_MARK_RULED_OUT = 1 << 6, /* the tests so far show that the key is not its name */
} BrresMark;

typedef struct {
  const BrresLayout *layout;
  const guint8 *marks;     /* BrresMark flags by node, or NULL */
  const BrresTrace *trace; /* or NULL */
  int cursor;              /* the selected node whose back links show as arcs, or -1 */
  BrresHit hover;
  const BrresNode *rebuilt; /* the nodes as they should be, to compare with; or NULL */
} BrresScene;

/* Holds fonts and caches between frames. */
typedef struct BrresPainter BrresPainter;

BrresPainter *brres_painter_new (void);
void brres_painter_free (BrresPainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresPainter, brres_painter_free)

/* The default is dark on white. */
void brres_painter_set_palette (BrresPainter *painter, const BrresPalette *palette);

/* Fills the viewport, background included. Rings, badges and arcs reach a little way beyond the
 * layout's bounds, so a picture of a whole tree needs a margin. */
void brres_paint_tree (BrresPainter *painter, cairo_t *cr, const BrresScene *scene,
                       const BrresViewport *viewport);

/* Where the minimap goes, in pixels; it has no size while the whole tree is in view. */
BrresRect brres_minimap_get_rect (const BrresLayout *layout, const BrresViewport *viewport);
/* Centres the viewport on the place that the minimap shows at pixel (x, y). */
void brres_minimap_go_to (const BrresLayout *layout, BrresViewport *viewport, double x, double y);
void brres_paint_minimap (BrresPainter *painter, cairo_t *cr, const BrresScene *scene,
                          const BrresViewport *viewport);
