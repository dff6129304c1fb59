/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A folder as a project: indexing beside `brres check`, the memory that stays, searching, and a
 * rename beside the same with the fighter alone. The folder has to have Falco, as Project M does.
 */

#include "window.h"

#include "base/name.h"
#include "model/project/project.h"
#include "view/actions/perform.h"
#include "view/project/load.h"

#include <stdlib.h>
#include <sys/resource.h>

#define COSTUME "fighter/falco/FitFalco06.pac"

enum {
  N_INDEXINGS = 3,
  N_RUNS = 9,
};

/* The processor time of all threads. */
static BenchCost read_clocks (int who) {
  struct rusage usage;
  getrusage (who, &usage);
  return (BenchCost){ bench_wall_time (),
                      (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
                          (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3 };
}

static BenchCost since (BenchCost start, int who) {
  BenchCost now = read_clocks (who);
  return (BenchCost){ now.clock - start.clock, now.cpu - start.cpu };
}

static double read_resident_mb (void) {
  g_autofree char *status = NULL;
  bench_require (g_file_get_contents ("/proc/self/status", &status, NULL, NULL), NULL);
  return strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL) * 1024 / 1e6;
}

static void print_cost (const char *title, const BenchCost *costs, guint count) {
  BenchCost cost = bench_median_cost (costs, count);
  g_print ("| %s | %.1f | %.1f |\n", title, cost.clock, cost.cpu);
}

static BrresProject *get_project (BrresWindow *window) {
  return brres_view_get_project (brres_window_get_view (window));
}

static BenchCost index_folder (BrresWindow *window, const char *folder) {
  BenchCost start = read_clocks (RUSAGE_SELF);
  bench_open_in (window, folder);
  while (brres_project_count (get_project (window)).n_unindexed > 0)
    g_main_context_iteration (NULL, TRUE);
  return since (start, RUSAGE_SELF);
}

static BenchCost check_folder (const char *folder) {
  const char *argv[] = { BENCH_COMMAND, "check", folder, NULL };
  g_autoptr (GError) error = NULL;
  BenchCost start = read_clocks (RUSAGE_CHILDREN);
  gboolean ran = g_spawn_sync (NULL, (GStrv) argv, NULL,
                               G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                               NULL, NULL, NULL, &error);
  bench_require (ran, error);
  return since (start, RUSAGE_CHILDREN);
}

/* Leaves the folder open. Returns the memory in use after the first time. */
static double time_indexing (BrresWindow *window, const char *folder) {
  BenchCost checks[N_INDEXINGS];
  BenchCost indexings[N_INDEXINGS];
  BenchCost stalls[N_INDEXINGS];
  double resident = 0;
  for (guint i = 0; i < N_INDEXINGS; i++) {
    brres_project_close (get_project (window));
    checks[i] = check_folder (folder);
    bench_loop_begin ();
    indexings[i] = index_folder (window, folder);
    stalls[i] = bench_loop_end ().longest;
    bench_loop_settle (window);
    resident = i == 0 ? read_resident_mb () : resident;
  }
  print_cost ("`brres check`", checks, N_INDEXINGS);
  print_cost ("Indexing in the window", indexings, N_INDEXINGS);
  print_cost ("Its longest stall of the main loop", stalls, N_INDEXINGS);
  return resident;
}

static void time_search (BrresWindow *window, const char *text) {
  bench_activate (window, "filter");
  GtkEntry *field = GTK_ENTRY (gtk_window_get_focus (GTK_WINDOW (window)));
  BenchCost answers[N_RUNS];
  BenchCost frames[N_RUNS];
  for (guint i = 0; i < N_RUNS; i++) {
    gtk_entry_set_text (field, "Wait");
    bench_loop_settle (window);
    bench_loop_begin ();
    BenchCost start = read_clocks (RUSAGE_SELF);
    gtk_entry_set_text (field, text);
    answers[i] = since (start, RUSAGE_SELF);
    bench_loop_run_frame (window);
    frames[i] = bench_loop_end ().busy;
  }
  gtk_entry_set_text (field, "");
  g_autofree char *title = g_strdup_printf ("Searching for `%s`", text);
  print_cost (title, answers, N_RUNS);
  print_cost ("The same, to the end of the frame", frames, N_RUNS);
}

/* Until the fighter is analysed again. */
static void time_rename (BrresWindow *window, const char *title) {
  BrresView *view = brres_window_get_view (window);
  BenchCost costs[N_RUNS];
  for (guint i = 0; i < N_RUNS; i++) {
    bench_loop_settle (window);
    const BrresItem *bones = brres_view_get_item (view);
    BrresTarget hip = { bones,
                        brres_group_find_name (bones->group, brres_name_intern ("HipN", -1)) };
    g_autoptr (BrresEdit) edit = brres_edit_new (&brres_rename_edit, brres_target_get_ref (hip),
                                                 "name", BENCH_NEW_NAME, NULL);
    BenchCost start = read_clocks (RUSAGE_SELF);
    bench_require (brres_perform (GTK_WINDOW (window), view, edit, BRRES_REVIEW_NEVER), NULL);
    while (!brres_view_get_analysis (view))
      g_main_context_iteration (NULL, TRUE);
    bench_loop_run_frame (window);
    costs[i] = since (start, RUSAGE_SELF);
    bench_activate (window, "undo");
  }
  print_cost (title, costs, N_RUNS);
}

void bench_project (BrresWindow *window, const char *folder) {
  bench_close_all (window);
  g_print ("| A project | ms | CPU ms |\n|---|---|---|\n");
  double resident = time_indexing (window, folder);
  for (const char *const *text = (const char *const[]){ "e", "HaveN", "nowhere", NULL }; *text;
       text++)
    time_search (window, *text);
  g_autofree char *path = g_build_filename (folder, COSTUME, NULL);
  const char *costume = brres_project_find_path (get_project (window), path);
  bench_require (brres_load_file (window, costume) != NULL, NULL);
  bench_loop_settle (window);
  double with_fighter = read_resident_mb ();
  time_rename (window, "Renaming `HipN` in the project");
  brres_project_close (get_project (window)); /* the fighter stays open */
  time_rename (window, "The same with the fighter alone");
  g_print ("\nResident: %.0f MB when indexed, and %.0f MB with the fighter open.\n", resident,
           with_fighter);
  bench_close_all (window);
}
