/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/state/analysis.h"

#include "model/inspect/notes.h"

void brres_analysis_free (BrresAnalysis *analysis) {
  g_ptr_array_unref (analysis->notes);
  brres_bindings_free (analysis->bindings);
  g_free (analysis);
}

static void analyse (GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                     GCancellable *cancellable) {
  const GPtrArray *snapshots = data;
  if (g_task_return_error_if_cancelled (task))
    return;
  BrresAnalysis *analysis = g_new (BrresAnalysis, 1);
  analysis->bindings = brres_bindings_new (snapshots);
  analysis->notes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < snapshots->len && !g_cancellable_is_cancelled (cancellable); i++)
    g_ptr_array_add (analysis->notes, brres_notes_find (analysis->bindings, snapshots->pdata[i]));
  g_task_return_pointer (task, analysis, (GDestroyNotify) brres_analysis_free);
}

void brres_analysis_start (gpointer source, GPtrArray *snapshots, GCancellable *cancellable,
                           GAsyncReadyCallback done) {
  g_autoptr (GTask) task = g_task_new (source, cancellable, done, NULL);
  g_task_set_task_data (task, g_ptr_array_ref (snapshots), (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, analyse);
}

BrresAnalysis *brres_analysis_finish (GAsyncResult *result) {
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
