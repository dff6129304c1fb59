/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bench.h"

#include <stdlib.h>
#include <time.h>

enum {
  MIN_BATCHES = 5,
  MIN_BATCH_MS = 1, /* long enough to hide the clock's own cost */
  BUDGET_MS = 200,
};

static double read_clock (clockid_t clock) {
  struct timespec now;
  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

double bench_wall_time (void) {
  return read_clock (CLOCK_MONOTONIC);
}

double bench_thread_time (void) {
  return read_clock (CLOCK_THREAD_CPUTIME_ID);
}

double bench_process_time (void) {
  return read_clock (CLOCK_PROCESS_CPUTIME_ID);
}

typedef struct {
  BenchWork work;
  guint n_runs;
  double best;
} Contender;

static void run_batch (Contender *contender, gpointer data) {
  double start = bench_wall_time ();
  for (guint run = 0; run < contender->n_runs; run++)
    contender->work (data);
  double elapsed = bench_wall_time () - start;
  if (elapsed < MIN_BATCH_MS)
    contender->n_runs *= 2;
  else
    contender->best = MIN (contender->best, elapsed / contender->n_runs);
}

BenchPair bench_duel (BenchWork ours, BenchWork theirs, gpointer data) {
  Contender we = { ours, 1, G_MAXDOUBLE }, they = { theirs, 1, theirs ? G_MAXDOUBLE : -1 };
  double deadline = bench_wall_time () + BUDGET_MS;
  for (guint batch = 0; batch < MIN_BATCHES || bench_wall_time () < deadline; batch++) {
    run_batch (&we, data);
    if (theirs)
      run_batch (&they, data);
  }
  return (BenchPair){ we.best, they.best };
}

double bench_best (BenchWork work, gpointer data) {
  return bench_duel (work, NULL, data).ours;
}

static int compare_times (const void *a, const void *b) {
  double first = *(const double *) a, second = *(const double *) b;
  return (first > second) - (first < second);
}

double bench_median (double *times, guint n_times) {
  qsort (times, n_times, sizeof *times, compare_times);
  return times[n_times / 2];
}
