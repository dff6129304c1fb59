/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jobs.h"

#include "model/document/save.h"
#include "model/edit-types.h"
#include "model/inspect/byte-map.h"
#include "model/inspect/notes/notes.h"

#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  N_RUNS = 7
};

typedef struct {
  GPtrArray *documents;
  GPtrArray *snapshots, *notes, *saved;
  BrresBindings *bindings;
  BrresPlan *plan;
  BrresByteMap *map;
} Results;

double bench_heap (void) {
  struct mallinfo2 heap = mallinfo2 ();
  return (double) (heap.uordblks + heap.hblkhd);
}

static void open_files (gpointer data) {
  Results *r = data;
  for (guint i = 0; i < r->documents->len; i++) {
    const BrresDocument *document = r->documents->pdata[i];
    g_autoptr (BrresPart) root = brres_part_read (document->home.contents, NULL, NULL);
    g_ptr_array_add (r->snapshots, brres_snapshot_new (root, "", NULL));
  }
}

static void check (gpointer data) {
  Results *r = data;
  r->bindings = brres_bindings_new (r->snapshots);
  for (guint i = 0; i < r->snapshots->len; i++) {
    const BrresSnapshot *snapshot = r->snapshots->pdata[i];
    brres_snapshot_get_problems (snapshot);
    g_ptr_array_add (r->notes, brres_notes_find (r->bindings, snapshot));
  }
}

static void rename_entry (gpointer data) {
  Results *r = data;
  g_autoptr (GError) error = NULL;
  r->plan = brres_plan_new (r->snapshots, NULL);
  BrresRef ref = brres_target_get_ref (bench_choose_entry (r->snapshots->pdata[0]));
  g_autoptr (BrresEdit) edit = brres_edit_new (&brres_rename_edit, ref, "name", BENCH_NEW_NAME,
                                               "undecided", "follow", "force", BRRES_ON, NULL);
  gboolean done = brres_edit_plan (edit, r->plan, &error);
  bench_require (done, error);
  brres_plan_finish (r->plan);
}

/* Every entry of the same group that has an "i" in its name. */
static void rename_all (gpointer data) {
  const Results *r = data;
  const BrresItem *item = bench_choose_entry (r->snapshots->pdata[0]).item;
  g_autoptr (BrresEdit) edit = brres_edit_new (&brres_substitute_edit, (BrresRef){ item->uid, 0 },
                                               "find", "i", "replacement", BENCH_NEW_NAME,
                                               "undecided", "follow", "force", BRRES_ON, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresPlan) plan = brres_plan_new (r->snapshots, NULL);
  gboolean done = brres_edit_plan (edit, plan, &error);
  bench_require (done, error);
  brres_plan_finish (plan);
}

static void save (gpointer data) {
  const Results *r = data;
  for (guint i = 0; i < r->snapshots->len; i++) {
    g_autoptr (GError) error = NULL;
    const BrresSnapshot *snapshot = r->plan->after->pdata[i];
    g_ptr_array_add (r->saved,
                     brres_snapshot_encode (snapshot, snapshot->root->packing, NULL, &error));
    bench_require (error == NULL, error);
  }
}

static void map_bytes (gpointer data) {
  Results *r = data;
  g_autoptr (GError) error = NULL;
  r->map = brres_byte_map_new (bench_choose_entry (r->snapshots->pdata[0]).item, NULL, &error);
  bench_require (r->map != NULL, error);
}

/* Each needs the results of those before it. */
static const BenchWork jobs[BENCH_N_JOBS] = { open_files, check, rename_entry,
                                              rename_all, save,  map_bytes };

/* It frees nothing, as its process ends with it. */
static void run_once (GPtrArray *documents, BenchCosts *best) {
  Results r = { documents, brres_snapshots_new (), g_ptr_array_new (),
                .saved = g_ptr_array_new () };
  double heap = bench_heap ();
  for (gsize i = 0; i < BENCH_N_JOBS; i++) {
    double start = bench_wall_time ();
    jobs[i](&r);
    double elapsed = bench_wall_time () - start;
    best->times[i] = best->times[i] > 0 ? MIN (best->times[i], elapsed) : elapsed;
  }
  best->heap = bench_heap () - heap;
}

/* Each run is a process of its own. In a loop, a small file would stay in the processor's cache and
 * in memory that is mapped already, and a large one would not. */
BenchCosts bench_jobs (const char *const *paths) {
  g_autoptr (GPtrArray) documents =
      g_ptr_array_new_with_free_func ((GDestroyNotify) brres_document_free);
  for (; *paths; paths++)
    g_ptr_array_add (documents, bench_open (*paths));
  if (!bench_choose_entry (((BrresDocument *) documents->pdata[0])->snapshot).item)
    return (BenchCosts){ 0 };
  BenchCosts *shared =
      mmap (NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  bench_require (shared != MAP_FAILED, NULL);
  fflush (stdout);
  for (guint run = 0; run < N_RUNS; run++) {
    pid_t child = fork ();
    if (child == 0) {
      run_once (documents, shared);
      _exit (EXIT_SUCCESS);
    }
    int status = 0;
    bench_require (waitpid (child, &status, 0) == child && status == 0, NULL);
  }
  BenchCosts costs = *shared;
  munmap (shared, sizeof *shared);
  return costs;
}
