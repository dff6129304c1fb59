/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/exchange/export-dialog.h"

#include "base/name.h"
#include "model/edit/animations/tracks.h"
#include "model/textures/items.h"

#include <glib/gi18n.h>

/* As in export-dialog.ui. */
enum {
  COLUMN_IS_CHOSEN,
  COLUMN_NAME,
  COLUMN_LENGTH,
  COLUMN_ITEM,
};

typedef struct {
  GtkBuilder *builder;
  GtkListStore *store;
  GtkTreeModelFilter *shown;
} Dialog;

static gpointer get (const Dialog *dialog, const char *id) {
  return gtk_builder_get_object (dialog->builder, id);
}

static void list_chosen (const Dialog *dialog, GPtrArray *chosen) {
  GtkTreeModel *model = GTK_TREE_MODEL (dialog->store);
  GtkTreeIter row;
  g_ptr_array_set_size (chosen, 0);
  for (gboolean more = gtk_tree_model_get_iter_first (model, &row); more;
       more = gtk_tree_model_iter_next (model, &row)) {
    gboolean is_chosen = FALSE;
    gpointer item = NULL;
    gtk_tree_model_get (model, &row, COLUMN_IS_CHOSEN, &is_chosen, COLUMN_ITEM, &item, -1);
    if (is_chosen)
      g_ptr_array_add (chosen, item);
  }
}

static void show_count (const Dialog *dialog) {
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  list_chosen (dialog, chosen);
  g_autofree char *text =
      g_strdup_printf (_ ("%u of %d chosen"), chosen->len,
                       gtk_tree_model_iter_n_children (GTK_TREE_MODEL (dialog->store), NULL));
  gtk_label_set_text (get (dialog, "count"), text);
  gtk_widget_set_sensitive (get (dialog, "none"), chosen->len > 0);
}

static void set_chosen (const Dialog *dialog, GtkTreeIter *shown_row, gboolean is_chosen) {
  GtkTreeIter row;
  gtk_tree_model_filter_convert_iter_to_child_iter (dialog->shown, &row, shown_row);
  gtk_list_store_set (dialog->store, &row, COLUMN_IS_CHOSEN, is_chosen, -1);
}

static void toggle (const Dialog *dialog, GtkTreePath *path) {
  GtkTreeIter row;
  gboolean is_chosen = FALSE;
  gtk_tree_model_get_iter (GTK_TREE_MODEL (dialog->shown), &row, path);
  gtk_tree_model_get (GTK_TREE_MODEL (dialog->shown), &row, COLUMN_IS_CHOSEN, &is_chosen, -1);
  set_chosen (dialog, &row, !is_chosen);
  show_count (dialog);
}

static void choose_shown (const Dialog *dialog) {
  GtkTreeIter row;
  for (int i = 0; gtk_tree_model_iter_nth_child (GTK_TREE_MODEL (dialog->shown), &row, NULL, i);
       i++)
    set_chosen (dialog, &row, TRUE);
  show_count (dialog);
}

static void choose_none (const Dialog *dialog) {
  GtkTreeIter row;
  for (int i = 0; gtk_tree_model_iter_nth_child (GTK_TREE_MODEL (dialog->store), &row, NULL, i);
       i++)
    gtk_list_store_set (dialog->store, &row, COLUMN_IS_CHOSEN, FALSE, -1);
  show_count (dialog);
}

static gboolean matches_search (GtkTreeModel *model, GtkTreeIter *row, gpointer search) {
  g_autofree char *name = NULL;
  gtk_tree_model_get (model, row, COLUMN_NAME, &name, -1);
  g_autofree char *folded = g_utf8_casefold (name, -1);
  g_autofree char *wanted = g_utf8_casefold (gtk_entry_get_text (search), -1);
  return strstr (folded, wanted) != NULL;
}

static void fill (const Dialog *dialog, const GPtrArray *offered, GPtrArray *chosen) {
  for (guint i = 0; i < offered->len; i++) {
    const BrresItem *item = offered->pdata[i];
    guint n_frames = brres_animation_count_frames (item->part);
    g_autofree char *name = brres_name_to_text (brres_item_get_subfile_name (item));
    g_autofree char *length =
        g_strdup_printf (ngettext ("%u frame", "%u frames", n_frames), n_frames);
    gtk_list_store_insert_with_values (dialog->store, NULL, -1, COLUMN_IS_CHOSEN,
                                       g_ptr_array_find (chosen, item, NULL), COLUMN_NAME, name,
                                       COLUMN_LENGTH, length, COLUMN_ITEM, item, -1);
  }
  gtk_widget_set_visible (get (dialog, "animations"), offered->len > 0);
  show_count (dialog);
}

char *brres_export_dialog_run (GtkWindow *parent, const BrresItem *model, const GPtrArray *offered,
                               GPtrArray *chosen) {
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/brres/exchange/export-dialog.ui");
  Dialog dialog = { builder, GTK_LIST_STORE (gtk_builder_get_object (builder, "store")),
                    GTK_TREE_MODEL_FILTER (gtk_builder_get_object (builder, "shown")) };
  GtkWidget *window = get (&dialog, "dialog");
  GtkWidget *search = get (&dialog, "search");
  g_autofree char *what = brres_target_describe (brres_item_as_target (model));
  g_autofree char *title = g_strdup_printf (_ ("Export %s"), what);
  g_object_set (window, "transient-for", parent, "title", title, NULL);
  gtk_tree_model_filter_set_visible_func (dialog.shown, matches_search, search, NULL);
  gtk_widget_show_all (gtk_dialog_get_content_area (GTK_DIALOG (window)));
  fill (&dialog, offered, chosen);
  g_signal_connect_swapped (search, "changed", G_CALLBACK (gtk_tree_model_filter_refilter),
                            dialog.shown);
  g_signal_connect_swapped (get (&dialog, "list"), "row-activated", G_CALLBACK (toggle), &dialog);
  g_signal_connect_swapped (get (&dialog, "all"), "clicked", G_CALLBACK (choose_shown), &dialog);
  g_signal_connect_swapped (get (&dialog, "none"), "clicked", G_CALLBACK (choose_none), &dialog);
  gtk_widget_grab_focus (offered->len > 0 ? search : get (&dialog, "ok"));
  gboolean is_accepted = gtk_dialog_run (GTK_DIALOG (window)) == GTK_RESPONSE_OK;
  char *extension =
      is_accepted ? g_strdup (gtk_combo_box_get_active_id (get (&dialog, "format"))) : NULL;
  list_chosen (&dialog, chosen);
  gtk_widget_destroy (window);
  return extension;
}
