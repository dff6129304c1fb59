/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/edit/palette-dialog.h"

#include "base/name.h"
#include "view/state/texture-selection.h"
#include "view/textures/picture.h"
#include "view/widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

enum {
  COLUMN_NAME,
  COLUMN_PALETTE,
};

typedef struct {
  BrresPicture *picture;
  BrresTextureWithPalette items; /* with the palette of the row that is selected */
} Choice;

static void on_row_selected (GtkTreeSelection *selection, Choice *choice) {
  GtkTreeModel *model;
  GtkTreeIter iter;
  if (!gtk_tree_selection_get_selected (selection, &model, &iter))
    return;
  gtk_tree_model_get (model, &iter, COLUMN_PALETTE, &choice->items.palette, -1);
  brres_picture_set_texture (choice->picture, choice->items);
}

static void list_palettes (GtkTreeView *list, const GPtrArray *palettes, const BrresItem *current) {
  GtkListStore *store = GTK_LIST_STORE (gtk_tree_view_get_model (list));
  for (guint i = 0; i < palettes->len; i++) {
    g_autofree char *text = brres_name_to_text (brres_item_get_subfile_name (palettes->pdata[i]));
    gtk_list_store_insert_with_values (store, NULL, -1, COLUMN_NAME, text, COLUMN_PALETTE,
                                       palettes->pdata[i], -1);
  }
  guint row = 0;
  g_ptr_array_find ((GPtrArray *) palettes, current, &row);
  g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices ((int) row, -1);
  gtk_tree_view_set_cursor (list, path, NULL, FALSE);
}

static void accept (GtkDialog *dialog) {
  gtk_dialog_response (dialog, GTK_RESPONSE_OK);
}

void brres_palette_dialog_run (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  Choice choice = { .items = brres_view_get_texture (view) };
  g_autoptr (BrresSnapshot) file G_GNUC_UNUSED =
      brres_snapshot_ref (choice.items.texture->snapshot);
  g_autoptr (GPtrArray) palettes = brres_item_get_palettes_nearby (choice.items.texture);
  if (palettes->len == 0) {
    g_autoptr (GError) error = NULL;
    brres_fail (&error, BRRES_ERROR_REFUSED, _ ("The BRRES of this texture has no palettes"));
    brres_tell_error (GTK_WINDOW (window), _ ("There is no palette to choose"), error);
    return;
  }
  /* The dialog for layers has the list and the picture that are needed here. */
  g_type_ensure (BRRES_TYPE_PICTURE);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/brres/textures/edit/layer-dialog.ui");
  GtkDialog *dialog = GTK_DIALOG (gtk_builder_get_object (builder, "dialog"));
  GtkTreeView *list = GTK_TREE_VIEW (gtk_builder_get_object (builder, "list"));
  choice.picture = BRRES_PICTURE (gtk_builder_get_object (builder, "picture"));
  gtk_widget_hide (GTK_WIDGET (gtk_builder_get_object (builder, "layer")));
  g_object_set (dialog, "title", _ ("Choose a Palette"), "transient-for", window, NULL);
  gtk_button_set_label (GTK_BUTTON (gtk_dialog_get_widget_for_response (dialog, GTK_RESPONSE_OK)),
                        _ ("C_hoose"));
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (list)), _ ("Palettes"));
  GtkTreeSelection *selection = gtk_tree_view_get_selection (list);
  gulong handler = g_signal_connect (selection, "changed", G_CALLBACK (on_row_selected), &choice);
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (accept), dialog);
  list_palettes (list, palettes, choice.items.palette);
  gboolean accepted = gtk_dialog_run (dialog) == GTK_RESPONSE_OK;
  g_signal_handler_disconnect (selection, handler);
  gtk_widget_destroy (GTK_WIDGET (dialog));
  if (accepted)
    brres_view_choose_palette (
        view, (BrresPaletteChoice){ choice.items.texture->uid, choice.items.palette->uid });
}
