/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Folding and unfolding by hand, and the actions for it. */

#include "view/tree/canvas-private.h"

#include "view/widgets/actions.h"

/* Shows the changed folds, with the box of `anchor` where it was. */
static void show_folds (BrresCanvas *self, BrresAnchor anchor) {
  self->is_fitted = FALSE;
  brres_canvas_lay_out (self, anchor, NULL);
}

void brres_canvas_fold (BrresCanvas *self, guint entry) {
  guint top = brres_folds_fold (self->folds, entry);
  if (top == 0)
    return;
  show_folds (self, brres_canvas_get_anchor (self, top));
  brres_canvas_pan_to (self, top);
}

/* The boxes of a branch follow its top, and each hangs from one of them. */
static BrresRect measure_branch (const BrresLayout *layout, int top) {
  BrresRect extent = layout->boxes[top].rect;
  for (guint i = top + 1; i < layout->n_boxes && layout->boxes[i].parent >= top; i++)
    extent = brres_rect_union (extent, layout->boxes[i].rect);
  return extent;
}

void brres_canvas_unfold (BrresCanvas *self, guint entry) {
  BrresAnchor anchor = brres_canvas_get_anchor (self, entry);
  brres_folds_unfold (self->folds, entry);
  show_folds (self, anchor);
  BrresRect branch = measure_branch (self->layout, self->layout->box_of[entry]);
  if (!brres_viewport_shows (&self->viewport, branch))
    brres_viewport_reveal (&self->viewport, branch);
  brres_canvas_pan_to (self, entry);
}

/* The selected entry, or else the top of the tree. */
static guint get_chosen_entry (BrresCanvas *self) {
  guint cursor = brres_view_get_cursor (self->view);
  return cursor ? cursor : brres_folds_get_child (self->folds, 0, 0);
}

static void fold (BrresCanvas *self) {
  brres_canvas_fold (self, get_chosen_entry (self));
}

static void unfold (BrresCanvas *self) {
  brres_canvas_unfold (self, get_chosen_entry (self));
}

static void unfold_all (BrresCanvas *self) {
  brres_folds_unfold_all (self->folds);
  show_folds (self, brres_canvas_get_anchor (self, brres_view_get_cursor (self->view)));
}

void brres_canvas_update_actions (BrresCanvas *self) {
  if (!self->actions)
    return;
  gboolean shows_tree =
      self->layout && !self->layout->column && gtk_widget_get_mapped (GTK_WIDGET (self));
  gboolean has_chips = shows_tree && self->layout->n_folded > 0;
  brres_action_set_enabled (self->actions, "fold", shows_tree && self->layout->n_boxes > 2);
  brres_action_set_enabled (self->actions, "unfold", has_chips);
  brres_action_set_enabled (self->actions, "unfold-all", has_chips);
  brres_action_set_enabled (self->actions, "whole-tree",
                            brres_view_get_moment (self->view) != NULL);
  brres_action_show_flag (self->actions, "whole-tree", self->whole_tree);
}

static void change_whole_tree (BrresCanvas *self, GVariant *whole_tree) {
  brres_canvas_set_whole_tree (self, g_variant_get_boolean (whole_tree));
}

void brres_canvas_add_actions (BrresCanvas *self, GActionMap *actions) {
  static const BrresAction entries[] = {
    BRRES_ACTION ("fold", fold, "<Alt>bracketleft"),
    BRRES_ACTION ("unfold", unfold, "<Alt>bracketright"),
    BRRES_ACTION ("unfold-all", unfold_all, "<Primary>8"),
  };
  self->actions = actions;
  brres_actions_add (actions, entries, G_N_ELEMENTS (entries), self);
  brres_action_add_with_state (actions, "whole-tree", g_variant_new_boolean (FALSE),
                               G_CALLBACK (change_whole_tree), self);
  brres_action_set_keys ("win.whole-tree", "<Primary><Shift>w");
  g_signal_connect_after (self, "map", G_CALLBACK (brres_canvas_update_actions), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (brres_canvas_update_actions), NULL);
  brres_canvas_update_actions (self);
}
