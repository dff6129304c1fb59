/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The benchmarks, and what they share. Any failure ends the program. */

#pragma once

#include "model/document/document.h"

/* Timing, in milliseconds */

typedef void (*BenchWork) (gpointer data);

double bench_wall_time (void);
/* Leaves out the time given to other programs, for work that cannot be repeated for its best. */
double bench_thread_time (void);
/* The same for all threads. */
double bench_process_time (void);
/* The best of many runs. */
double bench_best (BenchWork work, gpointer data);
/* Sorts `times`. */
double bench_median (double *times, guint n_times);

/* Ours beside a peer's: times, sizes or memory. One that is missing is negative. */
typedef struct {
  double ours, theirs;
} BenchPair;

/* The best of each, from runs taken in turns. `theirs` may be NULL. */
BenchPair bench_duel (BenchWork ours, BenchWork theirs, gpointer data);

/* Markdown tables */

/* `titles` are separated by " | ". */
void bench_print_heading (const char *titles);
/* A cell of "ours / theirs = ratio", where the ratio says how many times better ours is. */
void bench_print_pair (BenchPair pair, int decimals);

/* Peers */

/* Makes the functions of a shared library available. */
void bench_load_peer (const char *library);
/* NULL if no loaded peer has it. */
gpointer bench_peer_function (const char *name);

/* Programs, given as lists of words. `brres` is the one that $BRRES names, or that on the PATH. */

/* wszst passes over the other containers and codecs, yet exits as if it had read them. */
gboolean bench_wszst_can_read (const BrresDocument *document);
/* Whether the program is there, and does not do its work. */
gboolean bench_fails (const char *const *words);
/* Medians of whole runs taken in turns. `theirs` may be NULL. `tidy`, if any, precedes each. */
BenchPair bench_race (const char *const *ours, const char *const *theirs, void (*tidy) (void));
/* The peak of resident memory in MiB, by GNU time. */
double bench_peak_memory (const char *const *words);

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
/* Each animation has a track for each bone, and there are as many textures as animations. */
GBytes *bench_archive (guint n_bones, guint n_animations);

/* A file in a temporary folder, which lasts until bench_remove_scratch(). */
char *bench_scratch_path (const char *name);
void bench_remove_scratch (void);
/* Removes a file, or a folder with all that it holds. Returns the size of the PNG files among it.
 */
gsize bench_remove (const char *path);
void bench_write (const char *path, GBytes *contents);

/* `name` in a folder of $BRRES_SHARED; NULL if it is not there. */
char *bench_shared_path (const char *folder, const char *name);

BrresDocument *bench_open (const char *path);
/* The last bone of the largest skeleton, or else some other entry. The item is NULL for none. */
BrresTarget bench_choose_entry (const BrresSnapshot *snapshot);

/* Sections; `paths` are the files to work on */

void bench_engine (const GPtrArray *paths);
void bench_codecs (const GPtrArray *paths);
void bench_files (const GPtrArray *paths);
void bench_scaling (const GPtrArray *paths);
void bench_scripts (const GPtrArray *paths);
void bench_features (const GPtrArray *paths);
void bench_history (const GPtrArray *paths);
void bench_drawing (const GPtrArray *paths);
void bench_commands (const GPtrArray *paths);
void bench_textures (const GPtrArray *paths);
