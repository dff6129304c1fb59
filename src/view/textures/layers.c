/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/layers.h"

#include "format/name.h"
#include "model/textures/edit.h"
#include "view/perform.h"
#include "view/textures/picture.h"
#include "view/textures/viewer.h"
#include "view/theme.h"

#include <glib/gi18n.h>

enum {
  PICTURE_SIDE = 56,
  COLUMN_NAME = 0,
  COLUMN_TEXTURE,
};

gboolean brres_view_has_layers (BrresView *view) {
  g_autoptr (GArray) layers = brres_material_get_layers (brres_view_get_target (view));
  return layers->len > 0 && brres_view_get_analysis (view);
}

static char *name_layer (const GArray *layers, guint number) {
  const char *texture = g_array_index (layers, BrresLayer, number).texture;
  g_autofree char *name = brres_name_to_text (texture ? texture : "");
  return g_strdup_printf (_ ("Layer %u: %s"), number, name);
}

typedef struct {
  GtkBuilder *builder;
  BrresLook look; /* of the row that is selected */
  char *name;
} Choice;

static void on_row_selected (GtkTreeSelection *selection, Choice *choice) {
  GtkTreeModel *model;
  GtkTreeIter iter;
  if (!gtk_tree_selection_get_selected (selection, &model, &iter))
    return;
  g_free (choice->name);
  gtk_tree_model_get (model, &iter, COLUMN_NAME, &choice->name, COLUMN_TEXTURE,
                      &choice->look.texture, -1);
  choice->look = brres_look_find (NULL, (BrresTarget){ choice->look.texture, 0 });
  brres_picture_set_look (BRRES_PICTURE (gtk_builder_get_object (choice->builder, "picture")),
                          choice->look);
}

static void list_textures (GtkTreeView *list, const GPtrArray *snapshots, const char *current) {
  GtkListStore *store = GTK_LIST_STORE (gtk_tree_view_get_model (list));
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  for (guint file = 0; file < snapshots->len; file++) {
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
      if (name == current)
        gtk_tree_view_set_cursor (list, path, NULL, FALSE);
    }
  }
}

static void accept (GtkDialog *dialog) {
  gtk_dialog_response (dialog, GTK_RESPONSE_OK);
}

static gboolean plan_layer (const BrresRequest *request, BrresPlan *plan, GError **error) {
  return brres_edit_set_layer (plan, request->ref, GPOINTER_TO_UINT (request->data), request->text,
                               error);
}

void brres_layers_choose_texture (BrresWindow *window, guint number) {
  BrresView *view = brres_window_get_view (window);
  BrresRef material = brres_target_get_ref (brres_view_get_target (view));
  g_autoptr (GArray) layers = brres_material_get_layers (brres_view_get_target (view));
  g_autoptr (GPtrArray) snapshots =
      g_ptr_array_ref (brres_workspace_get_snapshots (brres_view_get_workspace (view)));
  g_type_ensure (BRRES_TYPE_PICTURE);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/brres/textures/layer-dialog.ui");
  GtkDialog *dialog = GTK_DIALOG (gtk_builder_get_object (builder, "dialog"));
  GtkTreeView *list = GTK_TREE_VIEW (gtk_builder_get_object (builder, "list"));
  GtkComboBox *combo = GTK_COMBO_BOX (gtk_builder_get_object (builder, "layer"));
  for (guint i = 0; i < layers->len; i++) {
    g_autofree char *text = name_layer (layers, i);
    gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (combo), text);
  }
  gtk_combo_box_set_active (combo, (int) number);
  Choice choice = { .builder = builder };
  GtkTreeSelection *selection = gtk_tree_view_get_selection (list);
  gulong handler = g_signal_connect (selection, "changed", G_CALLBACK (on_row_selected), &choice);
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (accept), dialog);
  list_textures (list, snapshots, g_array_index (layers, BrresLayer, number).texture);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (window));
  gboolean accepted = gtk_dialog_run (dialog) == GTK_RESPONSE_OK;
  number = gtk_combo_box_get_active (combo);
  g_signal_handler_disconnect (selection, handler);
  gtk_widget_destroy (GTK_WIDGET (dialog));
  if (accepted && choice.name)
    brres_perform (GTK_WINDOW (window), view,
                   (BrresRequest){ plan_layer, material, .text = choice.name,
                                   .data = GUINT_TO_POINTER (number) });
  g_free (choice.name);
}

static void on_layer_clicked (GtkWidget *button, gpointer number) {
  brres_layers_choose_texture (BRRES_WINDOW (gtk_widget_get_toplevel (button)),
                               GPOINTER_TO_UINT (number));
}

static GtkWidget *make_row (const GArray *layers, guint number, BrresLook look) {
  g_autofree char *name = name_layer (layers, number);
  g_autofree char *facts = brres_look_describe (look);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, NULL);
  GtkWidget *picture =
      g_object_new (BRRES_TYPE_PICTURE, "width-request", PICTURE_SIDE, "height-request",
                    PICTURE_SIDE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "yalign", 1.0,
                                   "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "hexpand", TRUE, NULL);
  GtkWidget *detail = g_object_new (GTK_TYPE_LABEL, "label", facts, "xalign", 0.0, "yalign", 0.0,
                                    "wrap", TRUE, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "relief", GTK_RELIEF_NONE, "child", grid, "tooltip-text",
                    _ ("Point this layer at another texture"), NULL);
  brres_picture_set_look (BRRES_PICTURE (picture), look);
  brres_widget_set_class (detail, "small", TRUE);
  gtk_grid_attach (grid, picture, 0, 0, 1, 2);
  gtk_grid_attach (grid, title, 1, 0, 1, 1);
  gtk_grid_attach (grid, detail, 1, 1, 1, 1);
  g_signal_connect (button, "clicked", G_CALLBACK (on_layer_clicked), GUINT_TO_POINTER (number));
  gtk_widget_show_all (button);
  return button;
}

static void destroy_row (GtkWidget *row, gpointer data G_GNUC_UNUSED) {
  gtk_widget_destroy (row);
}

static void on_view_changed (GtkWidget *panel, guint changes, BrresView *view) {
  if (!(changes &
        (BRRES_VIEW_FILES | BRRES_VIEW_ITEM | BRRES_VIEW_SELECTION | BRRES_VIEW_ANALYSIS)))
    return;
  BrresTarget material = brres_view_get_target (view);
  const BrresAnalysis *analysis = brres_view_get_analysis (view);
  g_autoptr (GArray) layers = brres_material_get_layers (material);
  gtk_container_foreach (GTK_CONTAINER (panel), destroy_row, NULL);
  for (guint i = 0; analysis && i < layers->len; i++) {
    BrresLook look =
        brres_layer_get_look (analysis->bindings, material, &g_array_index (layers, BrresLayer, i));
    gtk_container_add (GTK_CONTAINER (panel), make_row (layers, i, look));
  }
  gtk_widget_set_visible (panel, layers->len > 0);
}

GtkWidget *brres_layers_panel_new (BrresWindow *window) {
  GtkWidget *panel =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-top", 8, NULL);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (on_view_changed), panel);
  return panel;
}
