/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opening, checking, editing and mapping a file. Nothing here waits for the disk. */

#include "bench.h"
#include "model/edit.h"
#include "model/inspect/byte-map.h"
#include "model/inspect/notes.h"
#include "model/save.h"

typedef struct {
  GBytes *contents;
  BrresDocument *document;
  BrresTarget target;
  BrresPlan *plan;
} Subject;

static GPtrArray *alone (const BrresSnapshot *snapshot) {
  GPtrArray *snapshots = brres_snapshots_new ();
  g_ptr_array_add (snapshots, brres_snapshot_ref (snapshot));
  return snapshots;
}

static void open_file (gpointer data) {
  g_autoptr (BrresPart) root = brres_part_read (((Subject *) data)->contents, NULL, NULL);
  brres_snapshot_unref (brres_snapshot_new (root, "", NULL));
}

static void check (gpointer data) {
  /* A snapshot remembers its problems, so each run needs a new one. */
  const BrresPart *root = ((Subject *) data)->document->snapshot->root;
  g_autoptr (BrresSnapshot) snapshot = brres_snapshot_new (root, "", NULL);
  g_autoptr (GPtrArray) snapshots = alone (snapshot);
  g_autoptr (BrresBindings) bindings = brres_bindings_new (snapshots);
  brres_snapshot_get_problems (snapshot);
  g_ptr_array_unref (brres_notes_find (bindings, snapshot));
}

static void rename_entry (gpointer data) {
  Subject *subject = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) snapshots = alone (subject->document->snapshot);
  g_clear_pointer (&subject->plan, brres_plan_free);
  subject->plan = brres_plan_new (snapshots, NULL);
  gboolean done = brres_edit_rename (subject->plan, brres_target_get_ref (subject->target),
                                     BENCH_NEW_NAME, BRRES_RENAME_FOLLOW_UNDECIDED, &error);
  bench_require (done, error);
  brres_plan_finish (subject->plan);
}

static void save (gpointer data) {
  const Subject *subject = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = brres_snapshot_encode (subject->plan->after->pdata[0],
                                                    subject->document->home.packing, NULL, &error);
  bench_require (bytes != NULL, error);
}

static void map_bytes (gpointer data) {
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresByteMap) map = brres_byte_map_new (((Subject *) data)->target.item, NULL, &error);
  bench_require (map != NULL, error);
}

/* In order: saving needs the rename's plan. */
static const struct {
  const char *title;
  BenchWork work;
} jobs[] = {
  { "open", open_file }, { "check", check },        { "rename", rename_entry },
  { "save", save },      { "byte map", map_bytes },
};

/* Prints a row of the file's size and times, and leaves them in `row`. */
static void measure (const char *path, double *row) {
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (BrresDocument) document = bench_open (path);
  Subject subject = { document->home.contents, document,
                      .target = bench_choose_entry (document->snapshot) };
  row[0] = (double) g_bytes_get_size (subject.contents);
  g_print ("%-28s %9.0f", name, row[0]);
  for (gsize i = 0; i < G_N_ELEMENTS (jobs) && subject.target.item; i++)
    g_print (" %9.3f", row[i + 1] = bench_best (jobs[i].work, &subject));
  g_print ("%s\n", subject.target.item ? "" : "  has no entries");
  g_clear_pointer (&subject.plan, brres_plan_free);
}

static void measure_generated (guint scale, double *row) {
  g_autofree char *name = g_strdup_printf ("generated-%u.brres", scale);
  g_autofree char *path = bench_scratch_path (name);
  g_autoptr (GBytes) archive = bench_archive (scale);
  bench_write (path, archive);
  measure (path, row);
}

void bench_files (const GPtrArray *paths) {
  double small[G_N_ELEMENTS (jobs) + 1] = { 0 }, large[G_N_ELEMENTS (small)] = { 0 };
  g_print ("%-28s %9s", "ms", "bytes");
  for (gsize i = 0; i < G_N_ELEMENTS (jobs); i++)
    g_print (" %9s", jobs[i].title);
  g_print ("\n");

  measure_generated (7, small);
  measure_generated (70, large);
  g_print ("%-28s", "  larger/smaller");
  for (gsize i = 0; i < G_N_ELEMENTS (small); i++)
    g_print (" %9.1f", large[i] / small[i]);
  g_print ("\n");

  for (guint i = 0; i < paths->len; i++)
    measure (paths->pdata[i], large);
}
