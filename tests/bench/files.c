/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The library's work on real files, and how it grows on generated ones. */

#include "jobs.h"
#include "support/fixtures.h"

enum {
  GROWTH = 10
};

void bench_files (const GPtrArray *paths) {
  bench_print_heading ("ms | " BENCH_JOB_TITLES);
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *name = g_path_get_basename (paths->pdata[i]);
    BenchCosts costs = bench_jobs (SAMPLE_NAMES (paths->pdata[i]));
    g_print ("| `%s` |", name);
    for (gsize job = 0; job < BENCH_N_JOBS; job++)
      g_print (" %.2f |", costs.times[job]);
    g_print ("\n");
  }
}

static GBytes *with_entries (guint count) {
  g_auto (GStrv) names = bench_names (count);
  return fixture_brres (&(FixtureBrres){ .textures = (const char *const *) names });
}

static GBytes *with_animations (guint count) {
  return bench_archive (100, count);
}

static GBytes *with_bones (guint count) {
  return bench_archive (count, 30);
}

static GBytes *with_members (guint count) {
  g_auto (GStrv) names = bench_names (count);
  g_autoptr (GBytes) member = bench_archive (20, 5);
  g_autofree FixtureU8Member *members = g_new0 (FixtureU8Member, count + 1);
  for (guint i = 0; i < count; i++)
    members[i] = (FixtureU8Member){ names[i], member };
  return fixture_u8 (members, FALSE);
}

static const struct {
  const char *title;
  guint usual;
  GBytes *(*make) (guint count); /* NULL for so many files */
} dimensions[] = {
  { "Entries of one group", 717, with_entries },
  { "Subfiles", 70, with_animations },
  { "Bones", 100, with_bones },
  { "Members", 50, with_members },
  { "Open files", 10, NULL },
};

static BenchCosts measure (GBytes *(*make) (guint count), guint count) {
  g_autofree char *path = bench_scratch_path ("generated");
  g_autoptr (GBytes) contents = make ? make (count) : bench_archive (50, 20);
  g_autofree const char **paths = g_new0 (const char *, count + 1);
  bench_write (path, contents);
  for (guint i = 0; i < (make ? 1 : count); i++)
    paths[i] = path;
  return bench_jobs (paths);
}

void bench_scaling (const GPtrArray *paths G_GNUC_UNUSED) {
  bench_print_heading ("Ten times the | From | " BENCH_JOB_TITLES " | Memory");
  for (gsize i = 0; i < G_N_ELEMENTS (dimensions); i++) {
    BenchCosts usual = measure (dimensions[i].make, dimensions[i].usual);
    BenchCosts large = measure (dimensions[i].make, GROWTH * dimensions[i].usual);
    g_print ("| %s | %u |", dimensions[i].title, dimensions[i].usual);
    for (gsize job = 0; job < BENCH_N_JOBS; job++)
      g_print (" %.1f× (%.1f) |", large.times[job] / usual.times[job], large.times[job]);
    g_print (" %.1f× (%.1f) |\n", large.heap / usual.heap, large.heap / (1 << 20));
  }
}
