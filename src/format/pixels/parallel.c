/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/pixels/parallel.h"

typedef struct {
  guint count;
  BrresPieceFunc func;
  gpointer data;
  BrresProgress *progress;
  gint next;
  GError *first_error;
} Work;

static gpointer take_pieces (gpointer data) {
  Work *work = data;
  while (!g_atomic_pointer_get (&work->first_error)) {
    guint piece = g_atomic_int_add (&work->next, 1);
    GError *error = NULL;
    if (piece >= work->count)
      break;
    if ((!brres_progress_update (work->progress, piece, work->count, &error) ||
         !work->func (piece, work->data, &error)) &&
        !g_atomic_pointer_compare_and_exchange (&work->first_error, NULL, error))
      g_error_free (error);
  }
  return NULL;
}

gboolean brres_run_in_parallel (guint count, BrresPieceFunc func, gpointer data,
                                BrresProgress *progress, GError **error) {
  Work work = { count, func, data, progress, 0, NULL };
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  for (guint i = 1; i < count && i < g_get_num_processors (); i++)
    g_ptr_array_add (threads, g_thread_new ("pixels", take_pieces, &work));
  take_pieces (&work);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  if (work.first_error)
    g_propagate_error (error, work.first_error);
  return !work.first_error;
}
