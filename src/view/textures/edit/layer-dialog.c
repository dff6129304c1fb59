/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/edit/layer-dialog.h"

#include "base/name.h"
#include "model/edit/textures/options.h"
#include "view/actions/perform.h"
#include "view/state/texture-selection.h"
#include "view/textures/picture.h"

#include <glib/gi18n.h>

#define NEW_LAYER G_MAXUINT

enum {
  COLUMN_NAME,
  COLUMN_TEXTURE,
};

typedef struct {
  GtkBuilder *builder;
  BrresTextureFinder *finder; /* it keeps the listed textures alive */
  char *name;                 /* of the row that is selected */
} Choice;

static void on_row_selected (GtkTreeSelection *selection, Choice *choice) {
  GtkTreeModel *model;
  GtkTreeIter iter;
  if (!gtk_tree_selection_get_selected (selection, &model, &iter))
    return;
  g_free (choice->name);
  BrresTarget texture = { 0 };
  gtk_tree_model_get (model, &iter, COLUMN_NAME, &choice->name, COLUMN_TEXTURE, &texture.item, -1);
  brres_picture_set_texture (BRRES_PICTURE (gtk_builder_get_object (choice->builder, "picture")),
                             brres_texture_finder_find (choice->finder, texture));
}

static void list_textures (GtkTreeView *list, const GPtrArray *snapshots, const BrresSnapshot *user,
                           const char *current) {
  GtkListStore *store = GTK_LIST_STORE (gtk_tree_view_get_model (list));
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  for (guint file = 0; file < snapshots->len; file++) {
    if (!brres_scope_sees (user, snapshots->pdata[file]))
      continue;
    g_autoptr (GPtrArray) textures =
        brres_item_get_textures (((BrresSnapshot *) snapshots->pdata[file])->items);
    for (guint i = 0; i < textures->len; i++) {
      const char *name = brres_target_get_name (brres_item_as_target (textures->pdata[i]));
      if (!g_hash_table_add (listed, (gpointer) name))
        continue;
      g_autofree char *text = brres_name_to_text (name);
      GtkTreeIter iter;
      gtk_list_store_insert_with_values (store, &iter, -1, COLUMN_NAME, text, COLUMN_TEXTURE,
                                         textures->pdata[i], -1);
      g_autoptr (GtkTreePath) path = gtk_tree_model_get_path (GTK_TREE_MODEL (store), &iter);
      if (name == current || (!current && g_hash_table_size (listed) == 1))
        gtk_tree_view_set_cursor (list, path, NULL, FALSE);
    }
  }
}

static void accept (GtkDialog *dialog) {
  gtk_dialog_response (dialog, GTK_RESPONSE_OK);
}

void brres_layer_dialog_run (BrresWindow *window, guint number) {
  BrresView *view = brres_window_get_view (window);
  BrresRef material = brres_target_get_ref (brres_view_get_target (view));
  g_autoptr (GArray) layers = brres_material_get_layers (brres_view_get_target (view));
  const BrresSnapshot *file = brres_view_get_item (view)->snapshot;
  g_autoptr (GPtrArray) snapshots =
      brres_snapshots_in_scope (brres_view_get_snapshots (view), file);
  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new_for_files (snapshots, brres_view_get_palette_choices (view));
  g_type_ensure (BRRES_TYPE_PICTURE);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/brres/textures/edit/layer-dialog.ui");
  GtkDialog *dialog = GTK_DIALOG (gtk_builder_get_object (builder, "dialog"));
  GtkTreeView *list = GTK_TREE_VIEW (gtk_builder_get_object (builder, "list"));
  GtkComboBox *combo = GTK_COMBO_BOX (gtk_builder_get_object (builder, "layer"));
  for (guint i = 0; i < layers->len; i++) {
    g_autofree char *text = brres_layers_describe (layers, i);
    gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (combo), text);
  }
  gboolean is_new = number == NEW_LAYER;
  if (is_new) {
    gtk_widget_hide (GTK_WIDGET (combo));
    gtk_window_set_title (GTK_WINDOW (dialog), _ ("Add a Layer"));
    gtk_button_set_label (GTK_BUTTON (gtk_builder_get_object (builder, "apply")), _ ("_Add Layer"));
    gtk_widget_grab_focus (GTK_WIDGET (list));
  } else {
    gtk_combo_box_set_active (combo, (int) number);
  }
  Choice choice = { builder, finder, NULL };
  GtkTreeSelection *selection = gtk_tree_view_get_selection (list);
  gulong handler = g_signal_connect (selection, "changed", G_CALLBACK (on_row_selected), &choice);
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (accept), dialog);
  list_textures (list, snapshots, file,
                 is_new ? NULL : g_array_index (layers, BrresLayer, number).texture);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (window));
  gboolean accepted = gtk_dialog_run (dialog) == GTK_RESPONSE_OK;
  number = gtk_combo_box_get_active (combo);
  g_signal_handler_disconnect (selection, handler);
  gtk_widget_destroy (GTK_WIDGET (dialog));
  g_autofree char *digits = g_strdup_printf ("%u", number);
  g_autoptr (BrresEdit) edit =
      brres_edit_new (is_new ? &brres_add_layer_edit : &brres_set_layer_edit, material, "layer",
                      is_new ? NULL : digits, "texture", choice.name, NULL);
  if (accepted && choice.name)
    brres_perform (GTK_WINDOW (window), view, edit,
                   is_new ? BRRES_REVIEW_NEVER : BRRES_REVIEW_IF_FAR_REACHING);
  g_free (choice.name);
}

void brres_layer_dialog_run_for_new (BrresWindow *window) {
  brres_layer_dialog_run (window, NEW_LAYER);
}
