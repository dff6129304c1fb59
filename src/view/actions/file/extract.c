/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/file/extract.h"

#include "base/system/disk.h"
#include "model/document/extract.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"
#include "view/widgets/notices.h"

#include <glib/gi18n.h>

typedef struct {
  GPtrArray *items, *written;
  const char *path;
} Extraction;

static gboolean run_extraction (gpointer data, BrresProgress *progress, GError **error) {
  const Extraction *job = data;
  return job->items->len == 1
             ? brres_extract (job->items->pdata[0], job->path, job->written, progress, error)
             : brres_extract_many (job->items, job->path, job->written, progress, error);
}

/* The selected files; for anything inside a subfile, that subfile. */
static GPtrArray *list_selected_parts (BrresView *view) {
  const BrresItem *item = brres_view_get_item (view);
  GPtrArray *items = g_ptr_array_new ();
  for (guint entry = 1; brres_part_is_folder (item->part) && entry < item->group->n_nodes; entry++)
    if (brres_view_is_selected (view, entry))
      g_ptr_array_add (items, (gpointer) brres_target_get_part ((BrresTarget){ item, entry }));
  if (items->len == 0)
    g_ptr_array_add (items, (gpointer) brres_item_get_part (item));
  return items;
}

static gboolean require_sparing (BrresWindow *window, const Extraction *job, GError **error) {
  const char *file = brres_view_get_document (brres_window_get_view (window))->home.path;
  for (guint i = 0; file && i < job->items->len; i++) {
    g_autofree char *name = brres_extract_get_file_name (job->items->pdata[i]);
    g_autofree char *path = g_build_filename (job->path, job->items->len > 1 ? name : NULL, NULL);
    if (brres_extract_would_replace (job->items->pdata[i], path, file))
      return brres_fail (error, BRRES_ERROR_REFUSED,
                         _ ("That would write over the open file itself"));
  }
  return TRUE;
}

static void extract (BrresWindow *window) {
  brres_name_editor_cancel (brres_window_get_editor (window));
  g_autoptr (GPtrArray) items = list_selected_parts (brres_window_get_view (window));
  g_autoptr (GPtrArray) written = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder = brres_window_get_folder (window);
  g_autofree char *name = brres_extract_get_file_name (items->pdata[0]);
  g_autofree char *path =
      items->len > 1 || brres_extract_makes_folder (items->pdata[0])
          ? brres_choose_folder (GTK_WINDOW (window), _ ("Extract Into"), folder)
          : brres_choose_save_path (GTK_WINDOW (window), _ ("Extract"), folder, name);
  g_autoptr (GError) error = NULL;
  Extraction job = { items, written, path };
  if (path &&
      !(require_sparing (window, &job, &error) &&
        brres_job_run (GTK_WINDOW (window), _ ("Extracting"), run_extraction, &job, &error)))
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot extract"), error);
  g_autofree char *shown = path ? brres_disk_show_path (path) : NULL;
  g_autofree char *text = g_strdup_printf (
      ngettext ("Extracted %u file into %s.", "Extracted %u files into %s.", written->len),
      written->len, shown ? shown : "");
  if (written->len > 1)
    brres_notices_add (brres_window_get_notices (window), text, NULL, NULL, NULL);
}

static void update_actions (BrresWindow *window) {
  brres_action_set_enabled (G_ACTION_MAP (window), "extract",
                            brres_view_get_item (brres_window_get_view (window)) != NULL);
}

void brres_extracting_install (BrresWindow *window) {
  static const BrresAction action = BRRES_ACTION ("extract", extract, "<Primary>e");
  brres_actions_add (G_ACTION_MAP (window), &action, 1, window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
