/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/loading.h"

typedef struct {
  GPtrArray *snapshots;
  BrresSceneRequest request;
  char *path; /* the request's */
  BrresModelScene *previous, *made;
  BrresProgress progress;
} Loading;

static void free_loading (gpointer data) {
  Loading *loading = data;
  g_clear_pointer (&loading->previous, brres_scene_unref);
  g_clear_pointer (&loading->made, brres_scene_unref);
  g_ptr_array_unref (loading->snapshots);
  g_free (loading->path);
  g_free (loading);
}

static void load (GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                  GCancellable *cancellable G_GNUC_UNUSED) {
  Loading *loading = data;
  loading->made = brres_scene_new (loading->snapshots, &loading->request, loading->previous,
                                   &loading->progress, NULL);
  g_task_return_boolean (task, TRUE);
}

BrresProgress *brres_loading_start (gpointer source, const GPtrArray *snapshots,
                                    const BrresSceneRequest *request,
                                    const BrresModelScene *previous, GAsyncReadyCallback done) {
  Loading *loading = g_new (Loading, 1);
  *loading = (Loading){ brres_snapshots_in_scope (snapshots, request->model->snapshot), *request,
                        g_strdup (request->path),
                        .previous = previous ? brres_scene_ref (previous) : NULL };
  loading->request.path = loading->path;
  /* The animation may be of another scope, whose file could close in the meantime. */
  if (request->animation &&
      !g_ptr_array_find (loading->snapshots, request->animation->snapshot, NULL))
    g_ptr_array_add (loading->snapshots, brres_snapshot_ref (request->animation->snapshot));
  g_autoptr (GTask) task = g_task_new (source, NULL, done, NULL);
  g_task_set_task_data (task, loading, free_loading);
  g_task_run_in_thread (task, load);
  return &loading->progress;
}

BrresModelScene *brres_loading_finish (GAsyncResult *result) {
  Loading *loading = g_task_get_task_data (G_TASK (result));
  return brres_progress_is_cancelled (&loading->progress) ? NULL : g_steal_pointer (&loading->made);
}
