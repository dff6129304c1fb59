/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/substitute-dialog.h"

#include "base/name.h"
#include "base/system/fonts.h"
#include "model/edit/entries/entries.h"
#include "view/actions/perform.h"
#include "view/widgets/row-model.h"

#include <glib/gi18n.h>

typedef struct {
  const BrresItem *item;
  GArray *scope, *matches; /* entries */
  GtkDialog *dialog;
  GtkEntry *find, *replacement;
  GtkTreeView *preview;
  GtkLabel *summary;
} Substitution;

static char *get_new_name (const Substitution *self, guint entry) {
  return brres_edit_substitute (self->item->group->nodes[entry].name,
                                gtk_entry_get_text (self->find),
                                gtk_entry_get_text (self->replacement));
}

static void show_name (GtkTreeViewColumn *column, GtkCellRenderer *cell,
                       GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const Substitution *self = data;
  guint entry = g_array_index (self->matches, guint, brres_row_model_get_row (iter));
  g_autofree char *text = column == gtk_tree_view_get_column (self->preview, 0)
                              ? brres_name_to_text (self->item->group->nodes[entry].name)
                              : get_new_name (self, entry);
  g_object_set (cell, "text", text, "family", BRRES_FONT_MONO, NULL);
}

static void update_preview (Substitution *self) {
  gtk_tree_view_set_model (self->preview, NULL);
  g_array_set_size (self->matches, 0);
  for (guint i = 0; i < self->scope->len; i++) {
    guint entry = g_array_index (self->scope, guint, i);
    g_autofree char *text = get_new_name (self, entry);
    if (text)
      g_array_append_val (self->matches, entry);
  }
  brres_row_model_show (self->preview, self->matches->len, NULL);
  g_autofree char *summary = g_strdup_printf (self->scope->len < self->item->group->n_nodes - 1
                                                  ? _ ("Changes %u of the %u selected names")
                                                  : _ ("Changes %u of the group's %u names"),
                                              self->matches->len, self->scope->len);
  gtk_label_set_text (self->summary, summary);
  gtk_dialog_set_response_sensitive (self->dialog, GTK_RESPONSE_APPLY, self->matches->len > 0);
}

static gboolean apply (const Substitution *self, BrresView *view) {
  g_autoptr (BrresEdit) edit = brres_edit_new (
      &brres_substitute_edit, (BrresRef){ self->item->uid, 0 }, "find",
      gtk_entry_get_text (self->find), "replacement", gtk_entry_get_text (self->replacement), NULL);
  gboolean is_whole_group = self->scope->len == self->item->group->n_nodes - 1;
  for (guint i = 0; !is_whole_group && i < self->matches->len; i++) {
    BrresTarget match = { self->item, g_array_index (self->matches, guint, i) };
    brres_edit_add_entry (edit, "only", brres_target_get_ref (match));
  }
  return brres_perform (GTK_WINDOW (self->dialog), view, edit, BRRES_REVIEW_IF_FAR_REACHING);
}

void brres_substitute_dialog_run (GtkWindow *window, BrresView *view) {
  const BrresItem *item = brres_view_get_item (view);
  g_autoptr (BrresSnapshot) snapshot G_GNUC_UNUSED = brres_snapshot_ref (item->snapshot);
  g_autoptr (GArray) selection = brres_view_get_selection (view);
  g_autoptr (GArray) scope = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) matches = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint entry = 1; entry < item->group->n_nodes; entry++)
    if (selection->len <= 1 || brres_view_is_selected (view, entry))
      g_array_append_val (scope, entry);

  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/brres/actions/substitute-dialog.ui");
  Substitution self = { item,
                        scope,
                        matches,
                        GTK_DIALOG (gtk_builder_get_object (builder, "dialog")),
                        GTK_ENTRY (gtk_builder_get_object (builder, "find")),
                        GTK_ENTRY (gtk_builder_get_object (builder, "replacement")),
                        GTK_TREE_VIEW (gtk_builder_get_object (builder, "preview")),
                        GTK_LABEL (gtk_builder_get_object (builder, "summary")) };
  brres_row_model_add_cell (brres_row_model_add_column (self.preview, _ ("Now"), 0), TRUE,
                            show_name, &self);
  brres_row_model_add_cell (brres_row_model_add_column (self.preview, _ ("Becomes"), 0), TRUE,
                            show_name, &self);
  g_signal_connect_swapped (self.find, "changed", G_CALLBACK (update_preview), &self);
  g_signal_connect_swapped (self.replacement, "changed", G_CALLBACK (update_preview), &self);
  update_preview (&self);
  gtk_window_set_transient_for (GTK_WINDOW (self.dialog), window);
  gtk_widget_show_all (GTK_WIDGET (self.dialog));
  while (gtk_dialog_run (self.dialog) == GTK_RESPONSE_APPLY && !apply (&self, view))
    continue;
  gtk_widget_destroy (GTK_WIDGET (self.dialog));
}
