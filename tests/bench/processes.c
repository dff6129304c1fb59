/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole runs of brres beside wszst. They take turns, so that both meet the same load. */

#include "bench.h"
#include "model/path.h"
#include "sample/builder.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  N_RUNS = 11,
  /* The highest exit statuses that mean the work was done: a check may find something. */
  DONE = 0,
  BRRES_FOUND = 1,
  WSZST_FOUND = 2,
};

/* Negative if it failed. g_spawn_sync() would add its own pipes to the time. */
static double run (const char *const *argv, int highest_status) {
  g_auto (GStrv) environment = g_get_environ ();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init (&actions);
  posix_spawn_file_actions_addopen (&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2 (&actions, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  int status = 0;
  double start = bench_wall_time ();
  gboolean ran = posix_spawn (&child, argv[0], &actions, NULL, (GStrv) argv, environment) == 0 &&
                 waitpid (child, &status, 0) == child;
  double elapsed = bench_wall_time () - start;
  posix_spawn_file_actions_destroy (&actions);
  return ran && WIFEXITED (status) && WEXITSTATUS (status) <= highest_status ? elapsed : -1;
}

static void compare (const char *const *ours, const char *const *theirs, gboolean is_check) {
  double our_times[N_RUNS], their_times[N_RUNS];
  for (guint i = 0; i < N_RUNS; i++) {
    our_times[i] = run (ours, is_check ? BRRES_FOUND : DONE);
    their_times[i] = theirs[0] ? run (theirs, is_check ? WSZST_FOUND : DONE) : -1;
  }
  double our = bench_median (our_times, N_RUNS), their = bench_median (their_times, N_RUNS);
  if (our_times[0] < 0)
    g_print (" %22s", "failed");
  else if (their_times[0] < 0)
    g_print (" %8.1f %7s %5s", our, theirs[0] ? "failed" : "-", "-");
  else
    g_print (" %8.1f %7.1f %5.2f", our, their, our / their);
}

static void compare_on (const char *brres, const char *wszst, const char *path) {
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *output_name = g_strconcat ("saved-", name, NULL);
  g_autofree char *output = bench_scratch_path (output_name);
  g_autoptr (BrresDocument) document = bench_open (path);
  BrresTarget target = bench_choose_entry (document->snapshot);
  g_autofree char *entry = target.item ? brres_target_get_path (target) : NULL;
  /* wszst does not look inside a Brawl archive, yet exits as if it had. */
  if (document->snapshot->root->kind == BRRES_PART_ARC)
    wszst = NULL;
  g_print ("%-28s", name);
  compare (SAMPLE_NAMES (brres, "list", path),
           SAMPLE_NAMES (wszst, "list", "-L", "--recurse=9", path), FALSE);
  compare (SAMPLE_NAMES (brres, "check", path), SAMPLE_NAMES (wszst, "check", path), TRUE);
  if (entry)
    compare (SAMPLE_NAMES (brres, "rename", path, entry, BENCH_NEW_NAME, "-o", output),
             SAMPLE_NAMES (wszst, "normalize", path, "--overwrite", "--dest", output), FALSE);
  g_print ("\n");
}

void bench_processes (const GPtrArray *paths) {
  g_autofree char *brres = g_find_program_in_path (g_getenv ("BRRES") ?: "brres");
  g_autofree char *wszst = g_find_program_in_path ("wszst");
  if (!brres || paths->len == 0) {
    g_print ("Skipped: this needs real files, and brres in BRRES or on the PATH.\n");
    return;
  }
  g_print ("%-28s %22s %22s %22s\n", "ms: brres, wszst, ratio", "list", "check",
           "rename, normalize");
  for (guint i = 0; i < paths->len; i++)
    compare_on (brres, wszst, paths->pdata[i]);
  if (!wszst)
    g_print ("wszst is not on the PATH.\n");
}
