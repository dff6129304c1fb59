/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/widgets/target-list.h"

#include "base/name.h"
#include "view/state/labels.h"
#include "view/widgets/row-model.h"

struct _BrresTargetList {
  GtkTreeView parent_instance;
  BrresView *view;
  GPtrArray *snapshots; /* keeps the targets alive */
  GArray *targets;
};

G_DEFINE_FINAL_TYPE (BrresTargetList, brres_target_list, GTK_TYPE_TREE_VIEW)

static void show_target (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                         GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const BrresTargetList *self = data;
  BrresTarget target = g_array_index (self->targets, BrresTarget, brres_row_model_get_row (iter));
  /* Among the users of a bone, every track has the same name; their animations differ. */
  if (target.entry && target.item->group->kind == BRRES_GROUP_TRACKS)
    target.entry = 0;
  g_autofree char *name = brres_name_to_text (brres_target_get_name (target));
  g_autofree char *place =
      brres_label_place ((BrresTarget){ target.entry ? target.item : target.item->parent, 0 });
  brres_row_model_set_two_lines (cell, name, place);
}

static void jump (BrresTargetList *self, guint row) {
  BrresRef ref = brres_target_get_ref (g_array_index (self->targets, BrresTarget, row));
  const GPtrArray *snapshots = brres_view_get_snapshots (self->view);
  brres_view_go_to (self->view, brres_snapshots_resolve (snapshots, ref));
}

static void brres_target_list_row_activated (GtkTreeView *tree, GtkTreePath *path,
                                             GtkTreeViewColumn *column G_GNUC_UNUSED) {
  jump (BRRES_TARGET_LIST (tree), brres_row_model_get_row_at (tree, path));
}

static void brres_target_list_finalize (GObject *object) {
  BrresTargetList *self = BRRES_TARGET_LIST (object);
  g_clear_pointer (&self->targets, g_array_unref);
  g_clear_pointer (&self->snapshots, g_ptr_array_unref);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_target_list_parent_class)->finalize (object);
}

static void brres_target_list_class_init (BrresTargetListClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_target_list_finalize;
  GTK_TREE_VIEW_CLASS (klass)->row_activated = brres_target_list_row_activated;
}

static void brres_target_list_init (BrresTargetList *self) {
  brres_row_model_add_cell (brres_row_model_add_column (GTK_TREE_VIEW (self), NULL, 0), TRUE,
                            show_target, self);
  gtk_tree_view_set_activate_on_single_click (GTK_TREE_VIEW (self), TRUE);
}

void brres_target_list_set_view (BrresTargetList *self, BrresView *view) {
  self->view = g_object_ref (view);
}

void brres_target_list_set_targets (BrresTargetList *self, GArray *targets) {
  g_autoptr (GArray) old_targets G_GNUC_UNUSED = g_steal_pointer (&self->targets);
  gtk_tree_view_set_model (GTK_TREE_VIEW (self), NULL);
  g_clear_pointer (&self->snapshots, g_ptr_array_unref);
  if (!targets)
    return;
  self->snapshots = g_ptr_array_ref (brres_view_get_snapshots (self->view));
  self->targets = targets;
  brres_row_model_show (GTK_TREE_VIEW (self), targets->len, NULL);
}
