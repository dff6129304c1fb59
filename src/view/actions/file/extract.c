/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/file/extract.h"

#include "base/system/disk.h"
#include "model/exchange/export.h"
#include "view/state/texture-selection.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"
#include "view/widgets/notices.h"

#include <glib/gi18n.h>

enum {
  MAX_FILES_NAMED = 8,
};

typedef struct {
  BrresExtraction *extraction;
  BrresTextureFinder *finder;
  BrresExtractFunc func;
  const char *destination;
  gconstpointer data;
} Job;

static gboolean run_job (gpointer data, BrresProgress *progress, GError **error) {
  const Job *job = data;
  job->extraction->progress = progress;
  return job->func (job->extraction, job->finder, job->destination, job->data, error);
}

static void list_open_files (BrresWorkspace *workspace, GPtrArray *paths) {
  for (guint i = 0; i < brres_workspace_get_n_documents (workspace); i++) {
    const BrresDocument *document = brres_workspace_get_document (workspace, i);
    if (document->home.path)
      g_ptr_array_add (paths, g_strdup (document->home.path));
    if (document->pair.path)
      g_ptr_array_add (paths, g_strdup (document->pair.path));
  }
}

static gboolean ask_to_replace (BrresWindow *window, const GPtrArray *kept) {
  g_autofree char *title = g_strdup_printf (
      ngettext ("Replace %u file that differs?", "Replace %u files that differ?", kept->len),
      kept->len);
  g_autoptr (GString) detail = g_string_new (_ (
      "These were there already with other contents, perhaps your edits, and have been kept:\n"));
  for (guint i = 0; i < MIN (kept->len, MAX_FILES_NAMED); i++) {
    g_autofree char *name = g_path_get_basename (kept->pdata[i]);
    g_autofree char *shown = brres_disk_show_path (name);
    g_string_append_printf (detail, "\n%s", shown);
  }
  if (kept->len > MAX_FILES_NAMED)
    g_string_append_printf (detail, _ ("\nand %u more"), kept->len - MAX_FILES_NAMED);
  return brres_ask (GTK_WINDOW (window), title, detail->str, BRRES_DESTRUCTIVE, _ ("_Replace"),
                    NULL);
}

static void tell_outcome (BrresWindow *window, const Job *job) {
  guint n_written = job->extraction->written->len;
  guint n_kept = job->extraction->kept->len;
  const GPtrArray *remarks = job->extraction->remarks;
  g_autofree char *where =
      brres_disk_show_path (n_written == 1 ? job->extraction->written->pdata[0] : job->destination);
  g_autoptr (GString) text = g_string_new (NULL);
  if (n_written == 1)
    g_string_printf (text, _ ("Wrote %s."), where);
  else
    g_string_printf (text, ngettext ("Wrote %u file to %s.", "Wrote %u files to %s.", n_written),
                     n_written, where);
  if (n_kept > 0)
    g_string_append_printf (
        text, ngettext (" Kept %u that differs.", " Kept %u that differ.", n_kept), n_kept);
  if (remarks->len == 0) {
    brres_window_flash (window, text->str);
    return;
  }
  g_string_append_printf (
      text, ngettext (" %u had a problem: %s.", " %u had problems, such as %s.", remarks->len),
      remarks->len, (const char *) remarks->pdata[0]);
  brres_notices_add (brres_window_get_notices (window), text->str, NULL, NULL, NULL);
}

void brres_run_extraction (BrresWindow *window, const GPtrArray *snapshots, BrresExtractFunc func,
                           const char *destination, gconstpointer data) {
  g_autoptr (BrresTextureFinder) finder = brres_texture_finder_new_for_files (
      snapshots, brres_view_get_palette_choices (brres_window_get_view (window)));
  for (gboolean replaces = FALSE;; replaces = TRUE) {
    g_auto (BrresExtraction) extraction = brres_extraction_new ();
    g_autoptr (GError) error = NULL;
    Job job = { &extraction, finder, func, destination, data };
    extraction.replaces = replaces;
    list_open_files (brres_window_get_workspace (window), extraction.open_files);
    if (!brres_job_run (GTK_WINDOW (window), _ ("Writing files"), run_job, &job, &error)) {
      brres_tell_error (GTK_WINDOW (window), _ ("That cannot be written"), error);
      return;
    }
    if (extraction.kept->len == 0 || !ask_to_replace (window, extraction.kept)) {
      tell_outcome (window, &job);
      return;
    }
  }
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

/* As on the command line, a model whose new name ends in .glb becomes such a file. */
static gboolean write_items (BrresExtraction *extraction, BrresTextureFinder *finder,
                             const char *destination, gconstpointer data, GError **error) {
  const GPtrArray *items = data;
  const BrresItem *model = items->len == 1 ? brres_item_as_model (items->pdata[0]) : NULL;
  if (!model || !brres_path_takes_model (destination))
    return brres_export_items (extraction, finder, items, destination, error);
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (model->snapshot);
  return brres_export_model (extraction, finder, &(BrresModelExport){ model, snapshots, NULL },
                             destination, error);
}

static void extract (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  brres_name_editor_cancel (brres_window_get_editor (window));
  g_autoptr (GPtrArray) snapshots = g_ptr_array_ref (brres_view_get_snapshots (view));
  g_autoptr (GPtrArray) items = list_selected_parts (view);
  g_autofree char *folder = brres_window_get_folder (window);
  g_autofree char *name = brres_extract_get_file_name (items->pdata[0]);
  g_autofree char *path =
      items->len > 1 || brres_extract_makes_folder (items->pdata[0])
          ? brres_choose_folder (GTK_WINDOW (window), _ ("Extract Into"), folder)
          : brres_choose_save_path (GTK_WINDOW (window), _ ("Extract"), folder, name);
  if (path)
    brres_run_extraction (window, snapshots, write_items, path, items);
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
