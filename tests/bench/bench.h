/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The benchmarks, and what they share. Any failure ends the program. */

#pragma once

#include "model/document.h"

/* Timing, in milliseconds */

typedef void (*BenchWork) (gpointer data);

double bench_wall_time (void);
/* Leaves out the time given to other programs, for work that cannot be repeated for its best. */
double bench_thread_time (void);
/* The best of many runs. */
double bench_best (BenchWork work, gpointer data);
/* Sorts `times`. */
double bench_median (double *times, guint n_times);

/* Inputs */

#define BENCH_NEW_NAME "Benchmarked"

G_NORETURN void bench_fail (const GError *error);

static inline void bench_require (gboolean done, const GError *error) {
  if (!done)
    bench_fail (error);
}

/* Distinct names like those of a fighter's bones and animations, always the same ones. */
GStrv bench_names (guint count);
BrresGroup *bench_group (guint n_entries);
/* As deep as it has entries. */
BrresGroup *bench_deep_group (guint n_entries);
/* A model of 100 bones, with 10 textures and 10 animations for each step of `scale`. */
GBytes *bench_archive (guint scale);

/* A file in a temporary folder, which lasts until bench_remove_scratch(). */
char *bench_scratch_path (const char *name);
void bench_remove_scratch (void);
void bench_write (const char *path, GBytes *contents);

BrresDocument *bench_open (const char *path);
/* The last bone of the largest skeleton, or else some other entry. The item is NULL for none. */
BrresTarget bench_choose_entry (const BrresSnapshot *snapshot);

/* Sections; `paths` are the files to work on */

void bench_engine (const GPtrArray *paths);
void bench_files (const GPtrArray *paths);
void bench_drawing (const GPtrArray *paths);
void bench_processes (const GPtrArray *paths);
