/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/edit/bulk.h"

#include "base/system/disk.h"
#include "model/textures/folder.h"
#include "view/actions/perform.h"
#include "view/textures/selection.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"
#include "view/widgets/notices.h"

#include <glib/gi18n.h>

typedef struct {
  GPtrArray *snapshots;
  const BrresItem *texture, *scope; /* one of these, or `source` */
  const GPtrArray *only;
  const char *source;
  const char *destination;
  BrresExportReport report;
} Export;

static gboolean write_pngs (gpointer data, BrresProgress *progress, GError **error) {
  Export *e = data;
  if (e->texture)
    return brres_export_texture (e->snapshots, e->texture, e->destination, &e->report, error);
  return e->scope ? brres_export_textures (e->snapshots, e->scope, e->only, e->destination,
                                           &e->report, progress, error)
                  : brres_export_textures_of_files (e->source, e->destination, &e->report, progress,
                                                    error);
}

static void tell_of_export (BrresWindow *window, const Export *e) {
  guint count = e->report.written->len;
  guint n_remarks = e->report.remarks->len;
  g_autofree char *where = brres_disk_show_path (e->destination);
  g_autoptr (GString) text = g_string_new (NULL);
  g_string_printf (text, ngettext ("Wrote %u image to %s.", "Wrote %u images to %s.", count), count,
                   where);
  if (n_remarks > 0)
    g_string_append_printf (
        text, ngettext (" %u had a problem: %s.", " %u had problems, such as %s.", n_remarks),
        n_remarks, (const char *) e->report.remarks->pdata[0]);
  if (n_remarks > 0)
    brres_notices_add (brres_window_get_notices (window), text->str, NULL, NULL, NULL);
  else
    brres_window_flash (window, text->str);
}

static gboolean may_write_into (BrresWindow *window, const char *folder) {
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  return !listing || !g_dir_read_name (listing) ||
         brres_ask (GTK_WINDOW (window), _ ("The folder is not empty"),
                    _ ("Images in it that are named after these textures will be replaced."),
                    BRRES_DESTRUCTIVE, _ ("_Export"), NULL);
}

static char *choose_folder (BrresWindow *window, const char *title) {
  g_autofree char *start = brres_window_get_folder (window);
  return brres_choose_folder (GTK_WINDOW (window), title, start);
}

static char *choose_destination (BrresWindow *window, const BrresItem *texture) {
  if (texture) {
    g_autofree char *start = brres_window_get_folder (window);
    g_autofree char *name = brres_texture_get_png_name (texture);
    return brres_choose_save_path (GTK_WINDOW (window), _ ("Export as PNG"), start, name);
  }
  g_autofree char *folder = choose_folder (window, _ ("Export Into a Folder"));
  return folder && may_write_into (window, folder) ? g_steal_pointer (&folder) : NULL;
}

static void run_export (BrresWindow *window, Export e) {
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  g_autoptr (GPtrArray) snapshots = g_ptr_array_ref (brres_workspace_get_snapshots (workspace));
  e.snapshots = snapshots;
  g_autofree char *destination = choose_destination (window, e.texture);
  g_autoptr (GError) error = NULL;
  if (!destination)
    return;
  e.destination = destination;
  e.report = brres_export_report_new ();
  if (brres_workspace_find_path (workspace, destination))
    brres_fail (&error, BRRES_ERROR_REFUSED, _ ("Exporting over an open file would destroy it"));
  else if (brres_job_run (GTK_WINDOW (window), _ ("Exporting textures"), write_pngs, &e, &error))
    tell_of_export (window, &e);
  if (error)
    brres_tell_error (GTK_WINDOW (window), _ ("The export failed"), error);
  brres_export_report_clear (&e.report);
}

static const BrresItem *get_file (BrresWindow *window) {
  return brres_view_get_item (brres_window_get_view (window))->snapshot->items;
}

static void export_selection (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  const GPtrArray *snapshots = brres_view_get_snapshots (view);
  g_autoptr (GArray) selection = brres_view_get_selection (view);
  g_autoptr (GPtrArray) only = g_ptr_array_new ();
  for (guint i = 0; i < selection->len; i++) {
    BrresTarget target =
        brres_snapshots_resolve (snapshots, g_array_index (selection, BrresRef, i));
    g_ptr_array_add (only, (gpointer) brres_view_find_look (view, target).texture);
  }
  const BrresItem *texture = brres_view_get_look (view).texture;
  run_export (window, only->len > 1 ? (Export){ .scope = texture->parent, .only = only }
                                    : (Export){ .texture = texture });
}

static void export_file (BrresWindow *window) {
  run_export (window, (Export){ .scope = get_file (window) });
}

static void export_folder (BrresWindow *window) {
  g_autofree char *source = choose_folder (window, _ ("Choose a Folder of Game Files"));
  if (source)
    run_export (window, (Export){ .source = source });
}

static gboolean plan_import (const BrresRequest *request, BrresPlan *plan, GError **error) {
  return brres_edit_import_textures (plan, request->ref.item, request->text, NULL, error);
}

static gboolean plan_merge (const BrresRequest *request, BrresPlan *plan, GError **error) {
  return brres_edit_merge_textures (plan, request->ref.item, error);
}

static gboolean plan_prune (const BrresRequest *request, BrresPlan *plan, GError **error) {
  return brres_edit_prune_textures (plan, request->ref.item, error);
}

static void review (BrresWindow *window, BrresRequest request) {
  request.ref = (BrresRef){ get_file (window)->uid, 0 };
  request.review = BRRES_REVIEW_ALWAYS;
  brres_perform (GTK_WINDOW (window), brres_window_get_view (window), request);
}

static void import_folder (BrresWindow *window) {
  g_autofree char *folder = choose_folder (window, _ ("Import a Folder of PNG Images"));
  if (folder)
    review (window, (BrresRequest){ plan_import, .text = folder });
}

static void merge (BrresWindow *window) {
  review (window, (BrresRequest){ .plan = plan_merge });
}

static void prune (BrresWindow *window) {
  review (window, (BrresRequest){ .plan = plan_prune });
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
  brres_action_set_enabled (map, "export-png", brres_view_get_look (view).texture != NULL);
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
    BRRES_ACTION ("export-folder-textures", export_folder, "<Primary><Alt><Shift>x"),
  };
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  brres_actions_add (G_ACTION_MAP (window), file_actions, G_N_ELEMENTS (file_actions), window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window, BRRES_VIEW_FILES);
}
