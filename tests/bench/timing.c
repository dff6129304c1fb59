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

double bench_best (BenchWork work, gpointer data) {
  double best = G_MAXDOUBLE, deadline = bench_wall_time () + BUDGET_MS;
  guint n_runs = 1;
  for (guint batch = 0; batch < MIN_BATCHES || bench_wall_time () < deadline; batch++) {
    double start = bench_wall_time ();
    for (guint run = 0; run < n_runs; run++)
      work (data);
    double elapsed = bench_wall_time () - start;
    if (elapsed < MIN_BATCH_MS)
      n_runs *= 2;
    else
      best = MIN (best, elapsed / n_runs);
  }
  return best;
}

static int compare_times (const void *a, const void *b) {
  double first = *(const double *) a, second = *(const double *) b;
  return (first > second) - (first < second);
}

double bench_median (double *times, guint n_times) {
  qsort (times, n_times, sizeof *times, compare_times);
  return times[n_times / 2];
}
