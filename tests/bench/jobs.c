/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "jobs.h"

#include "format/check/check.h"
#include "model/edit.h"
#include "model/inspect/byte-map.h"
#include "model/inspect/notes.h"
#include "model/save.h"

#include <malloc.h>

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
  g_ptr_array_set_size (r->snapshots, 0);
  for (guint i = 0; i < r->documents->len; i++) {
    const BrresDocument *document = r->documents->pdata[i];
    g_autoptr (BrresPart) root = brres_part_read (document->home.contents, NULL, NULL);
    g_ptr_array_add (r->snapshots, brres_snapshot_new (root, "", NULL));
  }
}

static void check (gpointer data) {
  Results *r = data;
  g_clear_pointer (&r->bindings, brres_bindings_free);
  r->bindings = brres_bindings_new (r->snapshots);
  g_ptr_array_set_size (r->notes, 0);
  for (guint i = 0; i < r->snapshots->len; i++) {
    const BrresSnapshot *snapshot = r->snapshots->pdata[i];
    GPtrArray *problems = brres_problems_new ();
    brres_check (snapshot->root, problems);
    g_ptr_array_add (r->notes, problems);
    g_ptr_array_add (r->notes, brres_notes_find (r->bindings, snapshot));
  }
}

static void rename_entry (gpointer data) {
  Results *r = data;
  g_autoptr (GError) error = NULL;
  g_clear_pointer (&r->plan, brres_plan_free);
  r->plan = brres_plan_new (r->snapshots, NULL);
  BrresRef ref = brres_target_get_ref (bench_choose_entry (r->snapshots->pdata[0]));
  gboolean done =
      brres_edit_rename (r->plan, ref, BENCH_NEW_NAME, BRRES_RENAME_FOLLOW_UNDECIDED, &error);
  bench_require (done, error);
  brres_plan_finish (r->plan);
}

/* Every entry of the same group that has an "i" in its name. */
static void rename_all (gpointer data) {
  const Results *r = data;
  const BrresItem *item = bench_choose_entry (r->snapshots->pdata[0]).item;
  g_autoptr (GArray) refs = g_array_new (FALSE, FALSE, sizeof (BrresRef));
  for (guint entry = 1; entry < item->group->n_nodes; entry++) {
    BrresRef ref = brres_target_get_ref ((BrresTarget){ item, entry });
    g_array_append_val (refs, ref);
  }
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresPlan) plan = brres_plan_new (r->snapshots, NULL);
  gboolean done = brres_edit_replace_in_names (plan, refs, "i", BENCH_NEW_NAME,
                                               BRRES_RENAME_FOLLOW_UNDECIDED, &error);
  bench_require (done, error);
  brres_plan_finish (plan);
}

static void save (gpointer data) {
  const Results *r = data;
  g_ptr_array_set_size (r->saved, 0);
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
  g_clear_pointer (&r->map, brres_byte_map_free);
  r->map = brres_byte_map_new (bench_choose_entry (r->snapshots->pdata[0]).item, NULL, &error);
  bench_require (r->map != NULL, error);
}

/* Each needs the results of those before it. */
static const BenchWork jobs[BENCH_N_JOBS] = { open_files, check, rename_entry,
                                              rename_all, save,  map_bytes };

BenchCosts bench_jobs (const char *const *paths) {
  g_autoptr (GPtrArray) documents =
      g_ptr_array_new_with_free_func ((GDestroyNotify) brres_document_free);
  g_autoptr (GPtrArray) snapshots = brres_snapshots_new ();
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GPtrArray) saved = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  for (; *paths; paths++)
    g_ptr_array_add (documents, bench_open (*paths));
  Results r = { documents, snapshots, notes, .saved = saved };
  BenchCosts costs = { .heap = -bench_heap () };
  if (!bench_choose_entry (((BrresDocument *) documents->pdata[0])->snapshot).item)
    return (BenchCosts){ 0 };
  for (gsize i = 0; i < BENCH_N_JOBS; i++)
    costs.times[i] = bench_best (jobs[i], &r);
  costs.heap += bench_heap ();
  brres_byte_map_free (r.map);
  brres_plan_free (r.plan);
  brres_bindings_free (r.bindings);
  return costs;
}
