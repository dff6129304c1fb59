/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/edit/layers-panel.h"

#include "view/state/texture-selection.h"
#include "view/textures/edit/layer-dialog.h"
#include "view/textures/picture.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  PICTURE_SIDE = 56,
};

static void on_layer_clicked (GtkWidget *button, gpointer number) {
  brres_layer_dialog_run (BRRES_WINDOW (gtk_widget_get_toplevel (button)),
                          GPOINTER_TO_UINT (number));
}

static GtkWidget *make_row (const GArray *layers, guint number, BrresTextureWithPalette items) {
  g_autofree char *name = brres_layers_describe (layers, number);
  g_autofree char *facts = brres_texture_with_palette_describe (items);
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
  brres_picture_set_texture (BRRES_PICTURE (picture), items);
  atk_object_set_name (gtk_widget_get_accessible (button), name);
  brres_widget_set_class (detail, "small", TRUE);
  gtk_grid_attach (grid, picture, 0, 0, 1, 2);
  gtk_grid_attach (grid, title, 1, 0, 1, 1);
  gtk_grid_attach (grid, detail, 1, 1, 1, 1);
  gtk_grid_attach (grid,
                   gtk_image_new_from_icon_name ("document-edit-symbolic", GTK_ICON_SIZE_MENU), 2,
                   0, 1, 2);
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
    BrresTextureWithPalette items = brres_texture_finder_find_for_layer (
        brres_view_get_finder (view), material, &g_array_index (layers, BrresLayer, i));
    gtk_container_add (GTK_CONTAINER (panel), make_row (layers, i, items));
  }
  gtk_widget_set_visible (panel, layers->len > 0);
}

GtkWidget *brres_layers_panel_new (BrresWindow *window) {
  GtkWidget *panel =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-top", 8, NULL);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (on_view_changed), panel);
  return panel;
}
