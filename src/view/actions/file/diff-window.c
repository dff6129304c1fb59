/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/file/diff-window.h"

#include "model/inspect/diff/diff.h"
#include "view/state/labels.h"
#include "view/widgets/dialogs/job.h"
#include "view/widgets/row-model.h"

#include <glib/gi18n.h>

typedef struct {
  BrresView *view;
  BrresSnapshot *before, *after;
  GArray *differences;
} Comparison;

static void comparison_free (gpointer data) {
  Comparison *self = data;
  g_clear_pointer (&self->differences, g_array_unref);
  brres_snapshot_unref (self->before);
  brres_snapshot_unref (self->after);
  g_object_unref (self->view);
  g_free (self);
}

static gboolean compare (gpointer data, BrresProgress *progress, GError **error) {
  Comparison *self = data;
  self->differences = brres_diff (self->before, self->after, progress, error);
  return self->differences != NULL;
}

static const char *get_sign (const BrresDifference *difference) {
  if (difference->kind == BRRES_DIFFERENCE_ADDED)
    return "+";
  return difference->kind == BRRES_DIFFERENCE_REMOVED ? "−" : "≠";
}

static void show_difference (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                             GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const Comparison *self = data;
  const BrresDifference *difference =
      &g_array_index (self->differences, BrresDifference, brres_row_model_get_row (iter));
  g_autofree char *text = g_strdup_printf ("%s %s", get_sign (difference), difference->text);
  g_autofree char *place =
      brres_label_place (difference->after.item ? difference->after : difference->before);
  brres_row_model_set_two_lines (cell, text, place);
}

static void go_to_difference (GtkTreeView *list, const Comparison *self) {
  int row = gtk_widget_in_destruction (GTK_WIDGET (list)) ? -1 : brres_row_model_get_cursor (list);
  if (row < 0)
    return;
  const BrresDifference *difference = &g_array_index (self->differences, BrresDifference, row);
  BrresTarget target = brres_view_resolve (self->view, brres_target_get_ref (difference->after));
  if (!target.item)
    target = brres_view_resolve (self->view, brres_target_get_ref (difference->before));
  brres_view_go_to (self->view, target);
}

static char *summarise (guint count, const char *before, const char *after) {
  if (count == 0)
    return g_str_equal (before, after)
               ? g_strdup_printf (_ ("Both versions of %s have the same contents"), before)
               : g_strdup_printf (_ ("%s and %s have the same contents"), before, after);
  if (g_str_equal (before, after))
    return g_strdup_printf (ngettext ("%u difference between the two versions of %s",
                                      "%u differences between the two versions of %s", count),
                            count, before);
  return g_strdup_printf (
      ngettext ("%u difference from %s to %s", "%u differences from %s to %s", count), count,
      before, after);
}

void brres_diff_window_show (GtkWindow *parent, BrresView *view, const BrresSnapshot *before,
                             const BrresSnapshot *after) {
  Comparison *self = g_new (Comparison, 1);
  *self = (Comparison){ g_object_ref (view), brres_snapshot_ref (before),
                        brres_snapshot_ref (after), NULL };
  if (!brres_job_run (parent, _ ("Comparing"), compare, self, NULL)) {
    comparison_free (self);
    return;
  }
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/brres/actions/file/diff-window.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  GtkTreeView *list = GTK_TREE_VIEW (gtk_builder_get_object (builder, "list"));
  guint count = self->differences->len;
  g_autofree char *summary = summarise (count, before->title, after->title);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "summary")), summary);
  g_object_set_data_full (G_OBJECT (list), "comparison", self, comparison_free);
  brres_row_model_add_cell (brres_row_model_add_column (list, NULL, 0), TRUE, show_difference,
                            self);
  brres_row_model_show (list, count, NULL);
  g_signal_connect (list, "cursor-changed", G_CALLBACK (go_to_difference), self);
  g_signal_connect (window, "response", G_CALLBACK (gtk_widget_destroy), NULL);
  gtk_window_set_transient_for (window, parent);
  gtk_widget_show_all (GTK_WIDGET (window));
}
