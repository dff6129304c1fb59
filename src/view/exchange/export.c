/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/exchange/export.h"

#include "model/exchange/export.h"
#include "model/preview/choose.h"
#include "view/actions/file/companions.h"
#include "view/actions/file/extract.h"
#include "view/exchange/export-dialog.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

static gboolean write_model (BrresExtraction *extraction, BrresTextureFinder *finder,
                             const char *destination, gconstpointer export, GError **error) {
  return brres_export_model (extraction, finder, export, destination, error);
}

static void export_model (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  if (!brres_window_commit_fields (window))
    return;
  BrresTarget target = brres_view_get_target (view);
  const BrresItem *model = brres_choose_model (brres_view_get_snapshots (view), target, NULL);
  if (!model || !brres_read_companions (GTK_WINDOW (window), workspace, model->snapshot))
    return;
  g_autoptr (GPtrArray) snapshots = brres_workspace_get_scope (workspace, model->snapshot);
  g_autoptr (GPtrArray) offered = brres_list_bone_animations (snapshots, model);
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  if (brres_target_get_animation (target))
    g_ptr_array_add (chosen, (gpointer) brres_target_get_animation (target));
  g_autofree char *extension =
      brres_export_dialog_run (GTK_WINDOW (window), model, offered, chosen);
  if (!extension)
    return;
  g_autofree char *folder = brres_window_get_folder (window);
  g_autofree char *stem = brres_extract_get_stem (model);
  g_autofree char *name = g_strconcat (stem, extension, NULL);
  g_autofree char *path = brres_choose_save_path (GTK_WINDOW (window), _ ("Export"), folder, name);
  if (!path)
    return;
  const BrresModelExport export = { model, snapshots, chosen };
  brres_run_extraction (window, snapshots, write_model, path, &export);
}

static gboolean has_model (const GPtrArray *snapshots) {
  for (guint i = 0; i < snapshots->len; i++) {
    const BrresSnapshot *file = snapshots->pdata[i];
    for (guint k = 0; k < file->n_items; k++)
      if (brres_item_as_model (&file->items[k]))
        return TRUE;
  }
  return FALSE;
}

static void update_actions (BrresWindow *window) {
  brres_action_set_enabled (G_ACTION_MAP (window), "export-model",
                            has_model (brres_view_get_snapshots (brres_window_get_view (window))));
}

void brres_model_export_install (BrresWindow *window) {
  static const BrresAction action =
      BRRES_ACTION ("export-model", export_model, "<Primary><Shift>e");
  brres_actions_add (G_ACTION_MAP (window), &action, 1, window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
