/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/file/reload.h"

#include "view/actions/file/diff-window.h"
#include "view/actions/file/open.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/file-watch.h"
#include "view/widgets/notices.h"

#include <glib/gi18n.h>

typedef struct {
  BrresWindow *window;
  char *path;
  BrresFileWatch *file;
  BrresSnapshot *replaced; /* by the last reload */
} Watch;

static GHashTable *get_watches (BrresWindow *window) {
  return g_object_get_data (G_OBJECT (window), "watches");
}

static void watch_free (gpointer data) {
  Watch *watch = data;
  brres_file_watch_free (watch->file);
  g_clear_pointer (&watch->replaced, brres_snapshot_unref);
  g_free (watch->path);
  g_free (watch);
}

static void withdraw_offers (const Watch *watch) {
  GtkBox *notices = brres_window_get_notices (watch->window);
  brres_notices_withdraw (notices, "reload", watch->path);
  brres_notices_withdraw (notices, "show-reloaded", watch->path);
}

static void G_GNUC_PRINTF (4, 5)
    notify (const Watch *watch, const char *button, const char *action, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  withdraw_offers (watch); /* what was said of an earlier change no longer holds */
  brres_notices_add (brres_window_get_notices (watch->window), text, button, action, watch->path);
}

static void reload (Watch *watch, gboolean discards_edits) {
  BrresWorkspace *workspace = brres_window_get_workspace (watch->window);
  BrresDocument *document = brres_workspace_find_path (workspace, watch->path);
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresDocument) fresh =
      document ? brres_read_document (GTK_WINDOW (watch->window), watch->path, &error) : NULL;
  if (error && !g_error_matches (error, BRRES_ERROR, BRRES_ERROR_CANCELLED))
    notify (watch, NULL, NULL, _ ("Changed on disk, but not reloaded. %s"), error->message);
  if (!fresh || (!discards_edits && g_bytes_equal (fresh->home.contents, document->home.contents)))
    return;
  if (brres_document_is_modified (document) && !discards_edits) {
    notify (watch, _ ("Reload and Lose My Edits"), "reload", _ ("Another program has changed %s."),
            document->snapshot->title);
    return;
  }
  g_clear_pointer (&watch->replaced, brres_snapshot_unref);
  watch->replaced = brres_snapshot_ref (document->snapshot);
  brres_workspace_reload (workspace, document, g_steal_pointer (&fresh));
  notify (watch, _ ("Show Differences"), "show-reloaded",
          _ ("Reloaded %s, which another program changed."), document->snapshot->title);
}

static void reload_if_still_open (BrresWindow *window, gpointer path) {
  Watch *watch = g_hash_table_lookup (get_watches (window), path);
  if (watch)
    reload (watch, FALSE);
}

static void on_file_changed (gpointer data) {
  const Watch *watch = data;
  brres_window_defer (watch->window, reload_if_still_open, g_strdup (watch->path), g_free);
}

static void start_watch (BrresWindow *window, const char *path) {
  Watch *watch = g_new0 (Watch, 1);
  watch->window = window;
  watch->path = g_strdup (path);
  watch->file = brres_file_watch_new (path, on_file_changed, watch);
  g_hash_table_insert (get_watches (window), watch->path, watch);
}

static gboolean end_if_closed (gpointer path, gpointer watch, gpointer open_paths) {
  gboolean is_closed = !g_hash_table_contains (open_paths, path);
  if (is_closed)
    withdraw_offers (watch);
  return is_closed;
}

static void on_view_changed (BrresWindow *window, guint changes) {
  if (!(changes & BRRES_VIEW_FILES))
    return;
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  g_autoptr (GHashTable) open_paths = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < brres_workspace_get_n_documents (workspace); i++) {
    char *path = brres_workspace_get_document (workspace, i)->home.path;
    if (path && g_hash_table_add (open_paths, path) &&
        !g_hash_table_contains (get_watches (window), path))
      start_watch (window, path);
  }
  g_hash_table_foreach_remove (get_watches (window), end_if_closed, open_paths);
  brres_action_set_enabled (G_ACTION_MAP (window), "compare-file",
                            brres_workspace_get_n_documents (workspace) > 0);
}

static void reload_anyway (BrresWindow *window, GVariant *path) {
  Watch *watch = g_hash_table_lookup (get_watches (window), g_variant_get_bytestring (path));
  if (watch)
    reload (watch, TRUE);
}

static void show_reloaded (BrresWindow *window, GVariant *path) {
  const Watch *watch = g_hash_table_lookup (get_watches (window), g_variant_get_bytestring (path));
  const BrresDocument *document =
      watch ? brres_workspace_find_path (brres_window_get_workspace (window), watch->path) : NULL;
  if (document && watch->replaced)
    brres_diff_window_show (GTK_WINDOW (window), brres_window_get_view (window), watch->replaced,
                            document->snapshot);
}

static void compare_file (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  g_autofree char *folder = brres_window_get_folder (window);
  g_auto (GStrv) paths =
      brres_choose_files (GTK_WINDOW (window), _ ("Compare With"), folder, FALSE, TRUE);
  if (!paths)
    return;
  /* Another open file counts with its edits; the shown one is compared with what it was saved as.
   */
  const BrresDocument *other =
      brres_workspace_find_path (brres_view_get_workspace (view), paths[0]);
  gboolean is_open = other && other != brres_view_get_document (view);
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresDocument) read =
      is_open ? NULL : brres_read_document (GTK_WINDOW (window), paths[0], &error);
  if (is_open || read)
    brres_diff_window_show (GTK_WINDOW (window), view, (read ? read : other)->snapshot,
                            brres_view_get_item (view)->snapshot);
  else
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot open"), error);
}

void brres_reload_install (BrresWindow *window) {
  static const BrresAction action =
      BRRES_ACTION ("compare-file", compare_file, "<Primary><Shift>d");
  GActionMap *map = G_ACTION_MAP (window);
  GHashTable *watches = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, watch_free);
  g_object_set_data_full (G_OBJECT (window), "watches", watches,
                          (GDestroyNotify) g_hash_table_unref);
  g_signal_connect_swapped (window, "destroy", G_CALLBACK (g_hash_table_remove_all), watches);
  brres_actions_add (map, &action, 1, window);
  brres_action_add_with_parameter (map, "reload", "ay", G_CALLBACK (reload_anyway), window);
  brres_action_add_with_parameter (map, "show-reloaded", "ay", G_CALLBACK (show_reloaded), window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (on_view_changed), window);
  on_view_changed (window, BRRES_VIEW_FILES);
}
