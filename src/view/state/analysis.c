/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/state/analysis.h"

typedef struct {
  GPtrArray *snapshots;
  BrresAnalysis *previous;
  BrresProgress progress;
} Request;

static void free_request (gpointer data) {
  Request *request = data;
  g_ptr_array_unref (request->snapshots);
  g_clear_pointer (&request->previous, brres_analysis_unref);
  g_free (request);
}

static void on_cancelled (GCancellable *cancellable G_GNUC_UNUSED, BrresProgress *progress) {
  brres_progress_cancel (progress);
}

static void analyse (GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                     GCancellable *cancellable) {
  Request *request = data;
  gulong handler =
      g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), &request->progress, NULL);
  BrresAnalysis *analysis =
      brres_analysis_new (request->snapshots, request->previous, &request->progress);
  g_cancellable_disconnect (cancellable, handler);
  g_task_return_pointer (task, analysis, analysis ? (GDestroyNotify) brres_analysis_unref : NULL);
}

void brres_analysis_start (gpointer source, GPtrArray *snapshots, const BrresAnalysis *previous,
                           GCancellable *cancellable, GAsyncReadyCallback done) {
  Request *request = g_new0 (Request, 1);
  request->snapshots = g_ptr_array_ref (snapshots);
  request->previous = previous ? brres_analysis_ref (previous) : NULL;
  g_autoptr (GTask) task = g_task_new (source, cancellable, done, NULL);
  g_task_set_task_data (task, request, free_request);
  g_task_run_in_thread (task, analyse);
}

BrresAnalysis *brres_analysis_finish (GAsyncResult *result) {
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
