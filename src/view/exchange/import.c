/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/exchange/import.h"

#include "view/actions/file/companions.h"
#include "view/actions/forms.h"
#include "view/exchange/scene-dialog.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

typedef struct {
  const char *path;
  BrresSceneContents contents;
} Reading;

static gboolean read_scene (gpointer data, BrresProgress *progress, GError **error) {
  Reading *reading = data;
  return brres_scene_contents_read (&reading->contents, reading->path, progress, error);
}

/* `asked` is the edit that the user began, or NULL. */
static gboolean import_scene (BrresWindow *window, const char *path, const BrresEdit *asked) {
  BrresView *view = brres_window_get_view (window);
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  const BrresItem *shown = brres_view_get_item (view);
  if (shown && !brres_read_companions (GTK_WINDOW (window), workspace, shown->snapshot))
    return FALSE;
  Reading reading = { .path = path };
  g_autoptr (GError) error = NULL;
  if (!brres_job_run (GTK_WINDOW (window), _ ("Reading the scene"), read_scene, &reading, &error)) {
    brres_scene_contents_clear (&reading.contents);
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot import"), error);
    return FALSE;
  }
  g_autoptr (BrresImportWays) ways = brres_import_ways_new (view, path, reading.contents, asked);
  g_autoptr (BrresPlan) plan = brres_scene_dialog_run (GTK_WINDOW (window), ways);
  if (!plan)
    return FALSE;
  if (plan->before->pdata[0] == ways->new_file->snapshot)
    brres_window_add_document (window, g_steal_pointer (&ways->new_file));
  return brres_apply_plan (GTK_WINDOW (window), view, plan);
}

static gboolean import_scenes (BrresWindow *window, const char *const *paths) {
  for (const char *const *path = paths; *path; path++)
    if (!brres_path_is_scene (*path))
      return FALSE;
  for (const char *const *path = paths; *path && import_scene (window, *path, NULL); path++)
    continue;
  return TRUE;
}

static void ask_how_to_import (BrresWindow *window, GPtrArray *edits) {
  gboolean goes_on = TRUE;
  for (guint i = 0; goes_on && i < edits->len; i++) {
    const char *path = brres_edit_get_text (edits->pdata[i], "from");
    goes_on = brres_path_is_scene (path)
                  ? import_scene (window, path, edits->pdata[i])
                  : brres_perform (GTK_WINDOW (window), brres_window_get_view (window),
                                   edits->pdata[i], BRRES_REVIEW_IF_FAR_REACHING);
  }
}

static void choose_scene (BrresWindow *window) {
  if (!brres_window_commit_fields (window))
    return;
  g_autofree char *folder = brres_window_get_folder (window);
  g_auto (GStrv) paths = brres_choose_files (
      GTK_WINDOW (window), _ ("Import a Model or Animations"), folder, FALSE, FALSE);
  g_autoptr (GError) error = NULL;
  if (!paths || import_scenes (window, (const char *const *) paths))
    return;
  brres_fail (&error, BRRES_ERROR_FOREIGN,
              _ ("Choose a file that ends in .glb, .gltf, .dae, .fbx or .obj"));
  brres_tell_error (GTK_WINDOW (window), _ ("That is not a scene file"), error);
}

void brres_scene_import_install (BrresWindow *window) {
  static const BrresAction action = BRRES_ACTION ("import-scene", choose_scene, "<Primary>m");
  static const BrresEditType *const types[] = {
    &brres_add_model_edit,    &brres_replace_model_edit, &brres_add_mesh_edit,
    &brres_replace_mesh_edit, &brres_add_motion_edit,    &brres_replace_motion_edit,
  };
  brres_actions_add (G_ACTION_MAP (window), &action, 1, window);
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    brres_window_set_form (window, types[i], ask_how_to_import);
  g_signal_connect (window, "files-dropped", G_CALLBACK (import_scenes), NULL);
}
