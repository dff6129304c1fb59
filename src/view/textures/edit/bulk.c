/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/edit/bulk.h"

#include "model/edit/textures/options.h"
#include "view/actions/file/extract.h"
#include "view/actions/perform.h"
#include "view/state/texture-selection.h"
#include "view/textures/edit/links.h"
#include "view/textures/edit/unused-dialog.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

/* What to export: one of the first three. */
typedef struct {
  const BrresItem *texture, *holder;
  const char *source;    /* a folder of files */
  const GPtrArray *only; /* some of the textures in `holder`, or NULL */
  gboolean *is_written;  /* set if `texture` is written; or NULL */
} Export;

static gboolean write_pngs (BrresExtraction *extraction, BrresTextureFinder *finder,
                            const char *destination, gconstpointer data, GError **error) {
  const Export *export = data;
  if (export->texture) {
    gboolean is_written =
        brres_export_png (extraction, finder, export->texture, destination, error);
    if (export->is_written)
      *export->is_written = is_written;
    return is_written;
  }
  if (export->holder)
    return brres_export_pngs (extraction, finder, export->holder, export->only, destination, error);
  return brres_export_pngs_of_files (extraction, export->source, destination, error);
}

static char *choose_folder (BrresWindow *window, const char *title) {
  g_autofree char *start = brres_window_get_folder (window);
  return brres_choose_folder (GTK_WINDOW (window), title, start);
}

static char *choose_destination (BrresWindow *window, const BrresItem *texture) {
  if (!texture)
    return choose_folder (window, _ ("Export Into a Folder"));
  g_autofree char *start = brres_window_get_folder (window);
  g_autofree char *name = brres_texture_get_png_name (texture);
  return brres_choose_save_path (GTK_WINDOW (window), _ ("Export as PNG"), start, name);
}

static void run_export (BrresWindow *window, Export export) {
  g_autoptr (GPtrArray) snapshots =
      g_ptr_array_ref (brres_view_get_snapshots (brres_window_get_view (window)));
  g_autofree char *destination = choose_destination (window, export.texture);
  if (destination)
    brres_run_extraction (window, snapshots, write_pngs, destination, &export);
  if (export.is_written && *export.is_written)
    brres_links_add (window, export.texture->uid, destination);
}

static const BrresItem *get_file (BrresWindow *window) {
  return brres_view_get_item (brres_window_get_view (window))->snapshot->items;
}

static void export_selection (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  g_autoptr (GArray) selection = brres_view_get_selection (view);
  g_autoptr (GPtrArray) only = g_ptr_array_new ();
  for (guint i = 0; i < selection->len; i++) {
    BrresTarget target = brres_view_resolve (view, g_array_index (selection, BrresRef, i));
    g_ptr_array_add (only, (gpointer) brres_view_find_texture (view, target).texture);
  }
  const BrresItem *texture = brres_view_get_texture (view).texture;
  run_export (window, only->len > 1 ? (Export){ .holder = texture->parent, .only = only }
                                    : (Export){ .texture = texture });
}

static void export_linked (BrresWindow *window) {
  gboolean is_written = FALSE;
  run_export (window,
              (Export){ .texture = brres_view_get_texture (brres_window_get_view (window)).texture,
                        .is_written = &is_written });
}

static void export_file (BrresWindow *window) {
  run_export (window, (Export){ .holder = get_file (window) });
}

static void export_folder (BrresWindow *window) {
  g_autofree char *source = choose_folder (window, _ ("Choose a Folder of Game Files"));
  if (source)
    run_export (window, (Export){ .source = source });
}

static void import_folder (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  const BrresItem *file = get_file (window);
  g_autofree char *folder = choose_folder (window, _ ("Import a Folder of Images"));
  if (!folder)
    return;
  g_autoptr (BrresEdit) edit =
      brres_edit_new (&brres_import_edit, (BrresRef){ file->uid, 0 }, "from", folder, NULL);
  brres_edit_add_palette_choices (edit, file->snapshot, brres_view_get_palette_choices (view));
  brres_perform (GTK_WINDOW (window), view, edit, BRRES_REVIEW_ALWAYS);
}

/* What is shown, or else the nearest thing around it that holds textures. */
static const BrresItem *find_selected_holder (BrresView *view) {
  const BrresItem *item = brres_view_get_item (view);
  for (; item->parent; item = item->parent) {
    g_autoptr (GPtrArray) textures = brres_item_get_textures (item);
    if (textures->len > 0)
      break;
  }
  return item;
}

static void merge (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  BrresRef holder = { find_selected_holder (view)->uid, 0 };
  g_autoptr (BrresEdit) edit = brres_edit_new (&brres_merge_textures_edit, holder, NULL);
  brres_perform (GTK_WINDOW (window), view, edit, BRRES_REVIEW_ALWAYS);
}

/* One selected texture is only where the cursor happens to be, so it takes several to count. */
static void prune (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  const BrresItem *holder = find_selected_holder (view);
  g_autoptr (GArray) selection = brres_view_get_selection (view);
  gboolean are_textures =
      holder == brres_view_get_item (view) && brres_item_lists_textures (holder);
  brres_unused_dialog_run (window, holder, are_textures && selection->len > 1 ? selection : NULL);
}

static const BrresAction file_actions[] = {
  BRRES_ACTION ("export-textures", export_file, "<Primary><Alt>x"),
  BRRES_ACTION ("import-textures", import_folder, "<Primary><Alt>i"),
  BRRES_ACTION ("merge-textures", merge, "<Primary><Alt>q"),
  BRRES_ACTION ("prune-textures", prune, "<Primary><Alt>u"),
};

static void update_actions (BrresWindow *window, guint changes) {
  GActionMap *map = G_ACTION_MAP (window);
  BrresView *view = brres_window_get_view (window);
  gboolean has_texture = brres_view_get_texture (view).texture != NULL;
  brres_action_set_enabled (map, "export-png", has_texture);
  brres_action_set_enabled (map, "export-linked", has_texture);
  if (!(changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM)))
    return;
  g_autoptr (GPtrArray) textures =
      brres_view_get_item (view) ? brres_item_get_textures (get_file (window)) : NULL;
  brres_actions_set_enabled (map, file_actions, G_N_ELEMENTS (file_actions),
                             textures && textures->len > 0);
}

void brres_bulk_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("export-png", export_selection, "<Primary><Alt>e"),
    BRRES_ACTION ("export-linked", export_linked, "<Primary><Alt><Shift>e"),
    BRRES_ACTION ("export-folder-textures", export_folder, "<Primary><Alt><Shift>x"),
  };
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  brres_actions_add (G_ACTION_MAP (window), file_actions, G_N_ELEMENTS (file_actions), window);
  brres_links_install (window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window, BRRES_VIEW_FILES);
}
