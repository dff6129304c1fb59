/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tree of the view's group, to pan, zoom and select in. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_CANVAS (brres_canvas_get_type ())
G_DECLARE_FINAL_TYPE (BrresCanvas, brres_canvas, BRRES, CANVAS, GtkDrawingArea)

typedef struct {
  guint key;
  const char *action;
} BrresCanvasKey;

/* The plain keys that stand for the window's actions while it has the focus, up to a row of 0. */
extern const BrresCanvasKey brres_canvas_keys[];

void brres_canvas_set_view (BrresCanvas *self, BrresView *view);
void brres_canvas_set_layout (BrresCanvas *self, BrresLayoutKind kind);
BrresLayoutKind brres_canvas_get_layout (BrresCanvas *self);
/* Whether nodes that a rebuild would change say what they should be. */
void brres_canvas_set_comparing (BrresCanvas *self, gboolean comparing);

/* The zoom is also the property "zoom". */
void brres_canvas_zoom_by (BrresCanvas *self, double factor);
void brres_canvas_zoom_to (BrresCanvas *self, double zoom);
void brres_canvas_fit (BrresCanvas *self);
/* Fits the tree for a presentation, or for the window again, and keeps it so through the resize. */
void brres_canvas_set_presenting (BrresCanvas *self, gboolean presenting);

/* Whether all of an entry's node is on screen. */
gboolean brres_canvas_shows_entry (BrresCanvas *self, guint entry);

/* Holds the node under the cursor still while previews re-form the tree around it, and returns its
 * pixels. With `for_new_node`, that is a place in the middle for a node still to come. */
BrresRect brres_canvas_pin (BrresCanvas *self, gboolean for_new_node);
void brres_canvas_unpin (BrresCanvas *self);
