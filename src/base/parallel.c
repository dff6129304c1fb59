/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/parallel.h"

enum {
  MAX_THREADS = 8,
  PIECES_PER_THREAD = 2,
};

typedef struct {
  guint count, room;
  BrresPieceFunc work, take;
  gpointer data;
  BrresProgress *progress;

  GMutex lock; /* of what follows */
  GCond changed;
  guint n_begun, n_taken;
  gboolean *is_ready; /* at piece % room */
  GError *first_error;
} Run;

static guint count_threads (guint count) {
  return count > 1 ? MIN (MIN (g_get_num_processors (), MAX_THREADS), count) : 1;
}

guint brres_parallel_room (guint count) {
  return CLAMP (count, 1, count_threads (count) * PIECES_PER_THREAD);
}

static void call_unlocked (Run *run, BrresPieceFunc func, guint piece) {
  g_autoptr (GError) error = NULL;
  g_mutex_unlock (&run->lock);
  if (brres_progress_update (run->progress, piece, run->count, &error))
    func (piece, run->data, &error);
  g_mutex_lock (&run->lock);
  if (!run->first_error)
    run->first_error = g_steal_pointer (&error);
  g_cond_broadcast (&run->changed);
}

/* The caller takes what is ready, and otherwise works like the rest. */
static void serve (Run *run, gboolean is_caller) {
  g_mutex_lock (&run->lock);
  while (!run->first_error && (is_caller ? run->n_taken : run->n_begun) < run->count) {
    if (is_caller && run->is_ready[run->n_taken % run->room]) {
      if (run->take)
        call_unlocked (run, run->take, run->n_taken);
      run->is_ready[run->n_taken++ % run->room] = FALSE;
    } else if (run->n_begun < run->count && run->n_begun - run->n_taken < run->room) {
      guint piece = run->n_begun++;
      call_unlocked (run, run->work, piece);
      run->is_ready[piece % run->room] = TRUE;
    } else {
      g_cond_wait (&run->changed, &run->lock);
    }
  }
  g_mutex_unlock (&run->lock);
}

static gpointer help (gpointer run) {
  serve (run, FALSE);
  return NULL;
}

static gboolean run_all (Run *run, GError **error) {
  run->is_ready = g_new0 (gboolean, run->room);
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();
  g_mutex_init (&run->lock);
  g_cond_init (&run->changed);
  /* If the system has no thread to spare, fewer do the work. */
  for (guint i = count_threads (run->count); i > 1; i--) {
    GThread *thread = g_thread_try_new ("brres-work", help, run, NULL);
    if (thread)
      g_ptr_array_add (helpers, thread);
  }
  serve (run, TRUE);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (helpers->pdata[i]);
  g_free (run->is_ready);
  g_cond_clear (&run->changed);
  g_mutex_clear (&run->lock);
  if (run->first_error)
    g_propagate_error (error, run->first_error);
  return !run->first_error;
}

gboolean brres_run_in_parallel (guint count, BrresPieceFunc work, gpointer data,
                                BrresProgress *progress, GError **error) {
  return run_all (&(Run){ count, count, work, .data = data, .progress = progress }, error);
}

gboolean brres_run_in_order (guint count, guint room, BrresPieceFunc work, BrresPieceFunc take,
                             gpointer data, GError **error) {
  return run_all (&(Run){ count, room, work, take, .data = data }, error);
}
