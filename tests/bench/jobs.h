/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the library does for a user who opens some files, renames an entry and saves. */

#pragma once

#include "bench.h"

#define BENCH_JOB_TITLES "Open | Check | Rename | Rename all | Save | Byte map"

enum {
  BENCH_N_JOBS = 6
};

typedef struct {
  double times[BENCH_N_JOBS]; /* in memory */
  double heap;                /* the bytes in use while the results of all jobs are held */
} BenchCosts;

/* `paths` is a list of files that are open together. The rename is in the first. */
BenchCosts bench_jobs (const char *const *paths);

/* The bytes that are allocated now. */
double bench_heap (void);
