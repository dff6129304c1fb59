/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Other people's programs and libraries, which the user has to provide. */

#include "bench.h"

#include <fcntl.h>
#include <gmodule.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  MIN_RUNS = 5,
  MAX_RUNS = 41,
  BUDGET_MS = 600,
  /* The highest exit statuses that mean the work was done: a check may find something. */
  BRRES_FOUND = 1,
  PEER_FOUND = 2,
};

void bench_load_peer (const char *library) {
  g_autoptr (GError) error = NULL;
  gboolean loaded = g_module_open_full (library, 0, &error) != NULL;
  bench_require (loaded, error);
}

gpointer bench_peer_function (const char *name) {
  gpointer function = NULL;
  g_module_symbol (g_module_open (NULL, 0), name, &function);
  return function;
}

static char *find_program (const char *name) {
  const char *named = g_str_equal (name, "brres") ? g_getenv ("BRRES") : NULL;
  return g_find_program_in_path (named ? named : name);
}

gboolean bench_wszst_can_read (const BrresDocument *document) {
  const BrresPacking *packing = &document->home.packing;
  return document->snapshot->root->kind != BRRES_PART_ARC &&
         (packing->n_codecs == 0 || packing->codecs[0] == BRRES_CODEC_YAZ0);
}

/* Negative if it failed. g_spawn_sync() would add its own pipes to the time. */
static double run (const char *const *words) {
  g_autofree char *program = words ? find_program (words[0]) : NULL;
  if (!program)
    return -1;
  g_auto (GStrv) environment = g_get_environ ();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init (&actions);
  posix_spawn_file_actions_addopen (&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2 (&actions, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  int status = 0;
  double start = bench_wall_time ();
  gboolean ran = posix_spawn (&child, program, &actions, NULL, (GStrv) words, environment) == 0 &&
                 waitpid (child, &status, 0) == child;
  double elapsed = bench_wall_time () - start;
  posix_spawn_file_actions_destroy (&actions);
  int highest = g_str_equal (words[0], "brres") ? BRRES_FOUND : PEER_FOUND;
  return ran && WIFEXITED (status) && WEXITSTATUS (status) <= highest ? elapsed : -1;
}

gboolean bench_fails (const char *const *words) {
  g_autofree char *program = find_program (words[0]);
  return program && run (words) < 0;
}

BenchPair bench_race (const char *const *ours, const char *const *theirs, void (*tidy) (void)) {
  double our_times[MAX_RUNS], their_times[MAX_RUNS], deadline = bench_wall_time () + BUDGET_MS;
  guint n = 0;
  for (; n < MAX_RUNS && (n < MIN_RUNS || bench_wall_time () < deadline); n++) {
    if (tidy)
      tidy ();
    our_times[n] = run (ours);
    their_times[n] = run (theirs);
  }
  return (BenchPair){ bench_median (our_times, n), bench_median (their_times, n) };
}

/* A child of ours would report our own peak, which it inherits. */
double bench_peak_memory (const char *const *words) {
  g_autofree char *program = words ? find_program (words[0]) : NULL;
  if (!program)
    return -1;
  g_autofree char *report = bench_scratch_path ("memory");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add_many (builder, "time", "--quiet", "-f", "%M", "-o", report, program, NULL);
  g_strv_builder_addv (builder, (const char **) words + 1);
  g_auto (GStrv) timed = g_strv_builder_end (builder);
  g_autofree char *kibibytes = NULL;
  if (run ((const char *const *) timed) < 0 ||
      !g_file_get_contents (report, &kibibytes, NULL, NULL))
    return -1;
  return g_ascii_strtod (kibibytes, NULL) / 1024;
}
