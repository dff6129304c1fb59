/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The inside of the canvas. canvas.c follows the view and draws; each other file is named below. */

#pragma once

#include "view/tree/canvas.h"

#define BRRES_PAN_STEP 60

typedef enum {
  BRRES_DRAG_NONE,
  BRRES_DRAG_UNDECIDED, /* a click, unless the pointer moves on */
  BRRES_DRAG_PANNING,
  BRRES_DRAG_LEVEL_THUMB,
  BRRES_DRAG_UPRIGHT_THUMB,
} BrresDrag;

struct _BrresCanvas {
  GtkDrawingArea parent_instance;
  BrresView *view;
  GActionMap *actions; /* borrowed, or NULL */
  BrresPainter *painter;

  /* What is drawn. The first three are NULL without a group. */
  BrresGroup *group; /* keeps the nodes of the folds alive */
  BrresFolds *folds;
  BrresLayout *layout;
  BrresGroup *rebuilt; /* while comparing, if there can be one */
  guint followed;      /* the entry that was last selected or stepped to, or 0 */

  /* How it is drawn */
  BrresLayoutKind kind;
  guint ringed;
  gboolean is_comparing, is_presenting;
  gboolean whole_tree;
  gboolean is_whole_tree_chosen; /* by the user or a lesson, and not by the canvas */
  gboolean had_moment;
  double zoom; /* of the tree; a column has only the viewport's scale */
  BrresViewport viewport;
  gboolean is_fitted; /* the tree is to be fitted again when it or the room changes */
  gint64 still_until; /* but not for a resize before this time */

  /* Input */
  BrresHit hover;
  BrresDrag drag;
  BrresPoint drag_point;
  gboolean is_selecting; /* the selection is changing because of a click or a key here */
  GtkGesture *pinch;
  double pinch_zoom;

  gboolean is_pinned;
  BrresPoint pin; /* in pixels */
  guint zoom_notice;
  guint glide_tick;
  gint64 glide_start;
};

/* canvas.c */

/* Sets `whole_tree` without counting that as a choice, and without laying anything out. */
void brres_canvas_suggest_whole_tree (BrresCanvas *self, gboolean whole_tree);

/* canvas-layout.c. `former` is as for brres_folds_carry(). */

/* An entry whose box is to stay at a pixel while the rest moves. */
typedef struct {
  guint entry;
  BrresPoint pixel; /* of the box's top left corner */
} BrresAnchor;

/* Where `entry` is now; or the root, if that has no box. */
BrresAnchor brres_canvas_get_anchor (BrresCanvas *self, guint entry);

/* Lays out the column, the fitted tree, or else the tree as it is folded and zoomed, around
 * `anchor`. */
void brres_canvas_lay_out (BrresCanvas *self, BrresAnchor anchor, const int *former);
/* The same, around the followed entry. */
void brres_canvas_lay_out_again (BrresCanvas *self);
/* Drops the layout, so that the next one does not glide from it. */
void brres_canvas_drop_layout (BrresCanvas *self);

/* Unfolds and pans as far as it takes to show an entry. */
void brres_canvas_follow (BrresCanvas *self, guint entry);

/* canvas-viewport.c */

void brres_canvas_viewport_changed (BrresCanvas *self);
/* After the user has panned. */
void brres_canvas_note_panned (BrresCanvas *self);
void brres_canvas_pan_by (BrresCanvas *self, double dx, double dy);
/* Pans to show the box that an entry is in. */
void brres_canvas_pan_to (BrresCanvas *self, guint entry);
double brres_canvas_get_zoom (BrresCanvas *self);
void brres_canvas_zoom_at (BrresCanvas *self, double zoom, BrresPoint pixel);
void brres_canvas_resize (BrresCanvas *self, int width, int height);

/* canvas-folding.c */

void brres_canvas_fold (BrresCanvas *self, guint entry);
void brres_canvas_unfold (BrresCanvas *self, guint entry);
void brres_canvas_update_actions (BrresCanvas *self);

/* canvas-input.c */

void brres_canvas_class_take_input (GtkWidgetClass *widget_class);
void brres_canvas_take_input (BrresCanvas *self);
