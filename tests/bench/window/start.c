/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From the start of a process to its first frame. The programs take turns, to meet the same load.
 */

#include "window.h"

#include <sys/resource.h>

enum {
  N_RUNS = 21,
};

static double count_children_cpu (void) {
  struct rusage usage;
  getrusage (RUSAGE_CHILDREN, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static BenchCost run (const char *const *argv, const char *awaited) {
  g_auto (GStrv) environment =
      g_environ_setenv (g_environ_setenv (g_get_environ (), "GTK_MODULES", BENCH_PROBE, TRUE),
                        "BENCH_AWAITED", awaited, TRUE);
  g_autoptr (GError) error = NULL;
  int status = 0;
  BenchCost start = { bench_wall_time (), count_children_cpu () };
  gboolean ran = g_spawn_sync (NULL, (GStrv) argv, environment, G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                               NULL, NULL, NULL, NULL, &status, &error) &&
                 g_spawn_check_wait_status (status, &error);
  bench_require (ran, error);
  return (BenchCost){ bench_wall_time () - start.clock, count_children_cpu () - start.cpu };
}

void bench_start (const char *corpus, const char *folder) {
  g_autofree char *fighter = g_build_filename (corpus, "FitCaptain06.pac", NULL);
  g_autofree char *track = g_build_filename (corpus, "047.szs", NULL);
  const struct {
    const char *title, *awaited, *argv[3];
  } programs[] = {
    { "An empty GTK window", "GtkWindow", { BENCH_EMPTY } },
    { "With a header bar and an expander", "GtkExpander", { BENCH_EMPTY, "furnished" } },
    { "The start page", "BrresCanvas", { BENCH_VIEWER } },
    { "`FitCaptain06.pac`", "BrresCanvas", { BENCH_VIEWER, fighter } },
    { "`047.szs`", "BrresCanvas", { BENCH_VIEWER, track } },
    { "The outline of a mod's folder", "BrresOutline", { BENCH_VIEWER, folder } },
  };
  BenchCost costs[G_N_ELEMENTS (programs)][N_RUNS];
  for (guint turn = 0; turn < N_RUNS; turn++)
    for (gsize i = 0; i < G_N_ELEMENTS (programs); i++)
      costs[i][turn] = run (programs[i].argv, programs[i].awaited);
  g_print ("| Start to the first frame | ms | Ratio | CPU ms | Ratio |\n|---|---|---|---|---|\n");
  BenchCost empty = bench_median_cost (costs[0], N_RUNS);
  for (gsize i = 0; i < G_N_ELEMENTS (programs); i++) {
    BenchCost cost = bench_median_cost (costs[i], N_RUNS);
    g_print ("| %s | %.0f | %.2f | %.0f | %.2f |\n", programs[i].title, cost.clock,
             cost.clock / empty.clock, cost.cpu, cost.cpu / empty.cpu);
  }
}
