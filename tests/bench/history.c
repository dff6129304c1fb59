/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a run of edits costs in time, and what its undo history keeps. */

#include "jobs.h"
#include "model/edit-types.h"
#include "model/edit/workspace.h"

enum {
  N_STEPS = 100
};

static void rename_once (BrresWorkspace *workspace, BrresRef ref, guint step) {
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresPlan) plan = brres_plan_new (brres_workspace_get_snapshots (workspace), NULL);
  g_autofree char *name = g_strdup_printf (BENCH_NEW_NAME "%u", step);
  g_autoptr (BrresEdit) edit = brres_edit_new (&brres_rename_edit, ref, "name", name, "undecided",
                                               "follow", "force", BRRES_ON, NULL);
  gboolean done = brres_edit_plan (edit, plan, &error);
  bench_require (done, error);
  brres_plan_finish (plan);
  brres_workspace_apply (workspace, plan);
}

/* The first object of the first model, which nothing refers to; or else any entry. */
static BrresTarget choose_loner (const BrresSnapshot *snapshot) {
  for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items; item++)
    if (item->group && item->group->kind == BRRES_GROUP_OBJECTS && item->group->n_nodes > 1)
      return (BrresTarget){ item, 1 };
  return bench_choose_entry (snapshot);
}

static void measure (const char *path, BrresTarget (*choose) (const BrresSnapshot *snapshot)) {
  g_autoptr (BrresWorkspace) workspace = brres_workspace_new ();
  brres_workspace_add (workspace, bench_open (path));
  BrresRef ref =
      brres_target_get_ref (choose (brres_workspace_get_document (workspace, 0)->snapshot));
  if (!ref.item)
    return;
  rename_once (workspace, ref, N_STEPS);
  double heap = bench_heap (), start = bench_wall_time ();
  for (guint step = 0; step < N_STEPS; step++)
    rename_once (workspace, ref, step);
  double elapsed = bench_wall_time () - start;
  g_print (" %.1f | %.2f |", (bench_heap () - heap) / 1024 / N_STEPS, elapsed / N_STEPS);
}

void bench_history (const GPtrArray *paths) {
  bench_print_heading ("A rename | File, KiB | Object, KiB | ms | Bone, KiB | ms");
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *name = g_path_get_basename (paths->pdata[i]);
    g_autoptr (BrresDocument) document = bench_open (paths->pdata[i]);
    g_print ("| `%s` | %zu |", name, g_bytes_get_size (document->snapshot->root->bytes) / 1024);
    measure (paths->pdata[i], choose_loner);
    measure (paths->pdata[i], bench_choose_entry);
    g_print ("\n");
  }
}
