/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tree of the view's group, to pan, zoom, fold and select in. During a trace it shows the steps
 * as one column, unless it is asked for the whole tree.
 *
 * It keeps the tree fitted through resizes and edits until the user pans, zooms or folds. It emits
 * "laid-out" whenever what it draws has been arranged anew. */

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

/* Takes a reference to the view. */
void brres_canvas_set_view (BrresCanvas *self, BrresView *view);
/* Adds the actions that fold and unfold, and "whole-tree". It borrows the map. */
void brres_canvas_add_actions (BrresCanvas *self, GActionMap *actions);

/* Top down or by length. */
void brres_canvas_set_layout (BrresCanvas *self, BrresLayoutKind kind);
BrresLayoutKind brres_canvas_get_layout (BrresCanvas *self);

/* Whether a trace shows in the whole tree. The choice lasts until the story ends or another group
 * is shown. */
void brres_canvas_set_whole_tree (BrresCanvas *self, gboolean whole_tree);
gboolean brres_canvas_get_whole_tree (BrresCanvas *self);

/* Whether nodes that a rebuild would change say what they should be. */
void brres_canvas_set_comparing (BrresCanvas *self, gboolean comparing);
gboolean brres_canvas_get_comparing (BrresCanvas *self);

/* The zoom, as in draw/viewport/viewport.h, is also the property "zoom". Zooming out of the
 * smallest form folds the tree to fit. */
void brres_canvas_zoom_by (BrresCanvas *self, double factor);
void brres_canvas_zoom_to (BrresCanvas *self, double zoom);
void brres_canvas_fit (BrresCanvas *self);
/* Fits the tree with larger text, or with normal text again. */
void brres_canvas_set_presenting (BrresCanvas *self, gboolean presenting);

/* What is drawn, or NULL without a group. The canvas owns it, and it lasts until "laid-out". */
const BrresLayout *brres_canvas_get_picture (BrresCanvas *self);
/* Where a box of that picture is, in the canvas's pixels. */
BrresRect brres_canvas_locate (BrresCanvas *self, guint box);
/* Whether an entry has a node of its own, and all of that is on screen. */
gboolean brres_canvas_shows_entry (BrresCanvas *self, guint entry);
/* The entry that gets a ring round it from the next frame on, or 0. It asks for no frame. */
void brres_canvas_set_ringed (BrresCanvas *self, guint entry);

/* Holds the node under the cursor still while typing a name rearranges the tree around it, and
 * returns its pixels. With `for_new_node`, that is a place in the middle for a node still to come.
 */
BrresRect brres_canvas_pin (BrresCanvas *self, gboolean for_new_node);
void brres_canvas_unpin (BrresCanvas *self);
