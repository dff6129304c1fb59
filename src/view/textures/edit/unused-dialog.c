/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/edit/unused-dialog.h"

#include "model/snapshot/path.h"
#include "model/textures/unused.h"
#include "view/actions/file/companions.h"
#include "view/actions/perform.h"
#include "view/widgets/dialogs/job.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  COLUMN_IS_TICKED,
  COLUMN_PATH,
  COLUMN_SIZE,
  COLUMN_REMARK,
  N_COLUMNS,
};

enum {
  DIALOG_WIDTH = 760,
  DIALOG_HEIGHT = 460,
};

typedef struct {
  const GPtrArray *snapshots; /* they hold every item here */
  const BrresItem *holder;
  GArray *unused; /* BrresUnusedTexture, by row */
  GArray *ticked; /* BrresRef */
  GtkDialog *dialog;
  GtkListStore *rows;
  GtkLabel *total;
} Listing;

static gboolean find_unused (gpointer data, BrresProgress *progress, GError **error) {
  Listing *listing = data;
  g_autoptr (BrresTextureFinder) finder =
      brres_texture_finder_new_for_files (listing->snapshots, NULL);
  listing->unused = brres_list_unused_textures (finder, listing->holder);
  return brres_progress_update (progress, 1, 1, error);
}

static void keep_only (Listing *listing, const GArray *refs) {
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < refs->len; i++) {
    BrresTarget target =
        brres_snapshots_resolve (listing->snapshots, g_array_index (refs, BrresRef, i));
    g_hash_table_add (wanted, (gpointer) brres_target_get_texture (target));
  }
  for (guint i = listing->unused->len; i-- > 0;)
    if (!g_hash_table_contains (wanted,
                                g_array_index (listing->unused, BrresUnusedTexture, i).texture))
      g_array_remove_index (listing->unused, i);
}

static void collect_ticked (Listing *listing) {
  GtkTreeModel *model = GTK_TREE_MODEL (listing->rows);
  GtkTreeIter iter;
  gsize size = 0;
  guint row = 0;
  g_array_set_size (listing->ticked, 0);
  for (gboolean more = gtk_tree_model_get_iter_first (model, &iter); more;
       more = gtk_tree_model_iter_next (model, &iter), row++) {
    const BrresUnusedTexture *entry = &g_array_index (listing->unused, BrresUnusedTexture, row);
    gboolean is_ticked;
    gtk_tree_model_get (model, &iter, COLUMN_IS_TICKED, &is_ticked, -1);
    if (is_ticked) {
      g_array_append_vals (listing->ticked, &(BrresRef){ entry->texture->uid, 0 }, 1);
      size += entry->size;
    }
  }
  g_autofree char *bytes = g_format_size (size);
  g_autofree char *text =
      g_strdup_printf (_ ("%u of %u ticked, %s"), listing->ticked->len, row, bytes);
  gtk_label_set_text (listing->total, text);
  gtk_dialog_set_response_sensitive (listing->dialog, GTK_RESPONSE_OK, listing->ticked->len > 0);
}

static void toggle_row (Listing *listing, GtkTreePath *path) {
  GtkTreeIter iter;
  gboolean is_ticked;
  gtk_tree_model_get_iter (GTK_TREE_MODEL (listing->rows), &iter, path);
  gtk_tree_model_get (GTK_TREE_MODEL (listing->rows), &iter, COLUMN_IS_TICKED, &is_ticked, -1);
  gtk_list_store_set (listing->rows, &iter, COLUMN_IS_TICKED, !is_ticked, -1);
  collect_ticked (listing);
}

static void tick_every_row (Listing *listing, gboolean is_ticked) {
  GtkTreeModel *model = GTK_TREE_MODEL (listing->rows);
  GtkTreeIter iter;
  for (gboolean more = gtk_tree_model_get_iter_first (model, &iter); more;
       more = gtk_tree_model_iter_next (model, &iter))
    gtk_list_store_set (listing->rows, &iter, COLUMN_IS_TICKED, is_ticked, -1);
  collect_ticked (listing);
}

static void tick_all (Listing *listing) {
  tick_every_row (listing, TRUE);
}

static void tick_none (Listing *listing) {
  tick_every_row (listing, FALSE);
}

static void fill_rows (Listing *listing) {
  for (guint i = 0; i < listing->unused->len; i++) {
    const BrresUnusedTexture *entry = &g_array_index (listing->unused, BrresUnusedTexture, i);
    g_autofree char *path = brres_target_get_path (brres_item_as_target (entry->texture));
    g_autofree char *size = g_format_size (entry->size);
    gtk_list_store_insert_with_values (
        listing->rows, NULL, -1, COLUMN_IS_TICKED, !entry->may_be_fetched, COLUMN_PATH, path,
        COLUMN_SIZE, size, COLUMN_REMARK,
        entry->may_be_fetched ? _ ("The game may fetch it by name") : "", -1);
  }
}

/* A click anywhere in a row ticks it, and so do Space and Enter. */
static GtkWidget *make_list (Listing *listing) {
  GtkTreeView *list = g_object_new (GTK_TYPE_TREE_VIEW, "model", listing->rows,
                                    "activate-on-single-click", TRUE, "enable-search", FALSE, NULL);
  GtkCellRenderer *box =
      g_object_new (GTK_TYPE_CELL_RENDERER_TOGGLE, "mode", GTK_CELL_RENDERER_MODE_INERT, NULL);
  GtkCellRenderer *path =
      g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "ellipsize", PANGO_ELLIPSIZE_START, NULL);
  GtkCellRenderer *size = g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "xalign", 1.0, NULL);
  gtk_tree_view_insert_column_with_attributes (list, -1, _ ("Remove"), box, "active",
                                               COLUMN_IS_TICKED, NULL);
  gtk_tree_view_insert_column_with_attributes (list, -1, _ ("Texture"), path, "text", COLUMN_PATH,
                                               NULL);
  gtk_tree_view_insert_column_with_attributes (list, -1, _ ("Size"), size, "text", COLUMN_SIZE,
                                               NULL);
  gtk_tree_view_insert_column_with_attributes (list, -1, _ ("Note"), gtk_cell_renderer_text_new (),
                                               "text", COLUMN_REMARK, NULL);
  gtk_tree_view_column_set_expand (gtk_tree_view_get_column (list, COLUMN_PATH), TRUE);
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (list)), _ ("Unused textures"));
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (toggle_row), listing);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "shadow-type", GTK_SHADOW_IN,
                       "vexpand", TRUE, NULL);
}

static void add_button (GtkWidget *row, const char *label, GCallback handler, Listing *listing) {
  GtkWidget *button = gtk_button_new_with_mnemonic (label);
  g_signal_connect_swapped (button, "clicked", handler, listing);
  gtk_container_add (GTK_CONTAINER (row), button);
}

static char *introduce (const Listing *listing) {
  g_autofree char *where = brres_target_locate ((BrresTarget){ listing->holder, 0 }, TRUE);
  if (listing->unused->len == 0)
    return g_strdup_printf (_ ("Every texture that was checked in %s is in use."), where);
  return g_strdup_printf (_ ("No model or animation names these textures in %s. Those that the "
                             "game may fetch by name, such as icons, start unticked."),
                          where);
}

static gboolean ask (BrresWindow *window, Listing *listing) {
  g_autoptr (GtkListStore) rows =
      gtk_list_store_new (N_COLUMNS, G_TYPE_BOOLEAN, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
  listing->rows = rows;
  listing->dialog = g_object_new (GTK_TYPE_DIALOG, "transient-for", window, "modal", TRUE, "title",
                                  _ ("Remove Unused Textures"), "default-width", DIALOG_WIDTH,
                                  "default-height", DIALOG_HEIGHT, NULL);
  listing->total = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 1.0, NULL);
  gtk_dialog_add_button (listing->dialog, _ ("_Cancel"), GTK_RESPONSE_CANCEL);
  brres_widget_set_class (gtk_dialog_add_button (listing->dialog, _ ("_Remove"), GTK_RESPONSE_OK),
                          GTK_STYLE_CLASS_DESTRUCTIVE_ACTION, TRUE);
  fill_rows (listing);
  collect_ticked (listing);

  g_autofree char *introduction = introduce (listing);
  GtkWidget *footer = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  add_button (footer, _ ("Tick _All"), G_CALLBACK (tick_all), listing);
  add_button (footer, _ ("Tick _None"), G_CALLBACK (tick_none), listing);
  gtk_container_add (GTK_CONTAINER (footer), GTK_WIDGET (listing->total));
  GtkContainer *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 10, "margin", 12, NULL);
  gtk_container_add (box, g_object_new (GTK_TYPE_LABEL, "label", introduction, "xalign", 0.0,
                                        "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                        "width-chars", 60, "max-width-chars", 60, NULL));
  gtk_container_add (box, make_list (listing));
  gtk_container_add (box, footer);
  gtk_container_add (GTK_CONTAINER (gtk_dialog_get_content_area (listing->dialog)),
                     GTK_WIDGET (box));
  gtk_widget_show_all (GTK_WIDGET (box));
  gboolean accepted = gtk_dialog_run (listing->dialog) == GTK_RESPONSE_OK;
  gtk_widget_destroy (GTK_WIDGET (listing->dialog));
  return accepted;
}

static void remove_all (BrresWindow *window, const GArray *textures) {
  g_autoptr (GPtrArray) edits = brres_edits_new ();
  for (guint i = 0; i < textures->len; i++)
    g_ptr_array_add (
        edits, brres_edit_new (&brres_remove_edit, g_array_index (textures, BrresRef, i), NULL));
  brres_perform_all (GTK_WINDOW (window), brres_window_get_view (window), edits,
                     BRRES_REVIEW_NEVER);
}

void brres_unused_dialog_run (BrresWindow *window, const BrresItem *holder, const GArray *only) {
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  BrresRef ref = { holder->uid, 0 };
  g_autoptr (BrresSnapshot) file = brres_snapshot_ref (holder->snapshot);
  if (!brres_read_companions (GTK_WINDOW (window), workspace, file))
    return;
  g_autoptr (GPtrArray) snapshots = brres_workspace_get_scope (workspace, file);
  g_autoptr (GArray) ticked = g_array_new (FALSE, FALSE, sizeof (BrresRef));
  Listing listing = { snapshots, brres_snapshots_resolve (snapshots, ref).item, .ticked = ticked };
  gboolean is_listed =
      listing.holder && brres_job_run (GTK_WINDOW (window), _ ("Looking for unused textures"),
                                       find_unused, &listing, NULL);
  g_autoptr (GArray) unused G_GNUC_UNUSED = listing.unused;
  if (is_listed && only)
    keep_only (&listing, only);
  if (is_listed && ask (window, &listing))
    remove_all (window, ticked);
}
