/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/objects/object-chooser.h"

#include "base/name.h"
#include "model/edit/entries/entries.h"
#include "model/edit/objects/objects.h"

#include <glib/gi18n.h>

enum {
  COLUMN_OBJECT,
  COLUMN_MATERIAL,
  COLUMN_MODEL,
  COLUMN_ITEM,
  COLUMN_ENTRY,
  N_COLUMNS,
};

enum {
  WIDTH = 520,
  HEIGHT = 440,
};

static char *get_text (BrresTarget target) {
  return brres_name_to_text (target.item ? brres_target_get_name (target) : "");
}

static void list_objects (GtkListStore *store, const BrresItem *objects) {
  g_autofree char *model = get_text (brres_item_as_target (brres_item_get_part (objects)));
  g_autofree BrresTarget *materials = brres_objects_get_materials (objects);
  for (guint entry = 1; entry < objects->group->n_nodes; entry++) {
    g_autofree char *name = get_text ((BrresTarget){ objects, entry });
    g_autofree char *material = get_text (materials[entry]);
    gtk_list_store_insert_with_values (store, NULL, -1, COLUMN_OBJECT, name, COLUMN_MATERIAL,
                                       material, COLUMN_MODEL, model, COLUMN_ITEM, objects,
                                       COLUMN_ENTRY, entry, -1);
  }
}

static void on_selection_changed (GtkTreeSelection *selection, GtkDialog *dialog) {
  gtk_dialog_set_response_sensitive (dialog, GTK_RESPONSE_OK,
                                     gtk_tree_selection_count_selected_rows (selection) > 0);
}

static GtkTreeView *add_list (GtkDialog *dialog, GtkContainer *box, GtkListStore *store) {
  const char *const titles[] = { _ ("Object"), _ ("Material"), _ ("Model") };
  GtkTreeView *list =
      g_object_new (GTK_TYPE_TREE_VIEW, "model", store, "search-column", COLUMN_OBJECT, NULL);
  for (int i = 0; i < (int) G_N_ELEMENTS (titles); i++) {
    GtkCellRenderer *cell =
        g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
    gtk_tree_view_insert_column_with_attributes (list, i, titles[i], cell, "text", i, NULL);
    g_object_set (gtk_tree_view_get_column (list, i), "expand", TRUE, "resizable", TRUE, NULL);
  }
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (list)), _ ("Objects"));
  GtkTreeSelection *selection = gtk_tree_view_get_selection (list);
  gtk_tree_selection_set_mode (selection, GTK_SELECTION_MULTIPLE);
  g_signal_connect_object (selection, "changed", G_CALLBACK (on_selection_changed), dialog, 0);
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (gtk_window_activate_default),
                            dialog);
  g_autoptr (GtkTreePath) first = gtk_tree_path_new_first ();
  gtk_tree_view_set_cursor (list, first, NULL, FALSE);
  gtk_container_add (box, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "vexpand", TRUE,
                                        "shadow-type", GTK_SHADOW_IN, NULL));
  return list;
}

/* Its rows are the entries of Bones, with 0 for none of them. */
static GtkComboBox *add_bones (GtkContainer *box, const BrresItem *bones) {
  GtkComboBoxText *choices = g_object_new (GTK_TYPE_COMBO_BOX_TEXT, "hexpand", TRUE, NULL);
  gtk_combo_box_text_append_text (choices, _ ("The bones of the same names, added if need be"));
  for (guint entry = 1; bones && entry < bones->group->n_nodes; entry++) {
    g_autofree char *name = get_text ((BrresTarget){ bones, entry });
    gtk_combo_box_text_append_text (choices, name);
  }
  g_autoptr (GList) cells = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (choices));
  g_object_set (cells->data, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_combo_box_set_active (GTK_COMBO_BOX (choices), 0);
  GtkContainer *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  gtk_container_add (row, g_object_new (GTK_TYPE_LABEL, "label", _ ("Attach _to"), "use-underline",
                                        TRUE, "mnemonic-widget", choices, NULL));
  gtk_container_add (row, GTK_WIDGET (choices));
  gtk_container_add (box, GTK_WIDGET (row));
  return GTK_COMBO_BOX (choices);
}

typedef struct {
  const char *path;
  BrresTarget place;
  GPtrArray *edits;
} Choice;

static void add_edit (GtkTreeModel *rows, GtkTreePath *path G_GNUC_UNUSED, GtkTreeIter *row,
                      gpointer data) {
  const Choice *choice = data;
  BrresTarget object;
  gtk_tree_model_get (rows, row, COLUMN_ITEM, &object.item, COLUMN_ENTRY, &object.entry, -1);
  g_ptr_array_add (choice->edits, brres_edit_new_paste (object, choice->path, choice->place));
}

GPtrArray *brres_object_chooser_run (GtkWindow *parent, const BrresSnapshot *file, const char *path,
                                     const BrresItem *place, GError **error) {
  g_autoptr (GtkListStore) store = gtk_list_store_new (N_COLUMNS, G_TYPE_STRING, G_TYPE_STRING,
                                                       G_TYPE_STRING, G_TYPE_POINTER, G_TYPE_UINT);
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++)
    if (item->group && item->group->kind == BRRES_GROUP_OBJECTS)
      list_objects (store, item);
  if (gtk_tree_model_iter_n_children (GTK_TREE_MODEL (store), NULL) == 0) {
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("%s has no model with objects"), file->title);
    return NULL;
  }
  /* The main loop runs while the dialog is open, and could replace this version of the file. */
  g_autoptr (BrresSnapshot) kept G_GNUC_UNUSED = brres_snapshot_ref (place->snapshot);
  GtkDialog *dialog = GTK_DIALOG (
      gtk_dialog_new_with_buttons (_ ("Copy Objects"), parent, GTK_DIALOG_MODAL, _ ("_Cancel"),
                                   GTK_RESPONSE_CANCEL, _ ("_Add"), GTK_RESPONSE_OK, NULL));
  GtkContainer *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 8, "margin", 12, NULL);
  gtk_container_add (box, g_object_new (GTK_TYPE_LABEL, "label",
                                        _ ("Each object brings its arrays, material and textures."),
                                        "xalign", 0.0, "wrap", TRUE, NULL));
  GtkTreeView *list = add_list (dialog, box, store);
  const BrresItem *bones = brres_model_item_get_entry (place, BRRES_GROUP_BONES, 1).item;
  GtkComboBox *holder = add_bones (box, bones);
  gtk_container_add (GTK_CONTAINER (gtk_dialog_get_content_area (dialog)), GTK_WIDGET (box));
  gtk_widget_show_all (GTK_WIDGET (box));
  gtk_dialog_set_default_response (dialog, GTK_RESPONSE_OK);
  gtk_window_set_default_size (GTK_WINDOW (dialog), WIDTH, HEIGHT);

  Choice choice = { path, { place, 0 }, NULL };
  if (gtk_dialog_run (dialog) == GTK_RESPONSE_OK) {
    if (gtk_combo_box_get_active (holder) > 0)
      choice.place = (BrresTarget){ bones, (guint) gtk_combo_box_get_active (holder) };
    choice.edits = brres_edits_new ();
    gtk_tree_selection_selected_foreach (gtk_tree_view_get_selection (list), add_edit, &choice);
  }
  g_signal_handlers_disconnect_by_data (gtk_tree_view_get_selection (list), dialog);
  gtk_widget_destroy (GTK_WIDGET (dialog));
  return choice.edits;
}
