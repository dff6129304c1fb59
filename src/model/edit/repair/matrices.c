/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cure for bones that share a matrix id, as those of the minimaps that some tools make do. */

#include "format/brres/mdl0/skeleton/write.h"
#include "model/edit/repair/repair-private.h"

#include <glib/gi18n.h>

static gboolean are_posed_alike (const BrresMatrix *a, const BrresMatrix *b) {
  for (guint row = 0; row < G_N_ELEMENTS (a->m); row++)
    for (guint column = 0; column < G_N_ELEMENTS (a->m[0]); column++)
      if (!G_APPROX_VALUE (a->m[row][column], b->m[row][column], 1e-6))
        return FALSE;
  return TRUE;
}

/* The first bone keeps an id. Nothing tells which of them a mesh was meant to follow, so another
 * leaves it only if that makes no difference. Returns how many do. */
static guint choose_leavers (BrresSkeleton *skeleton) {
  g_autofree BrresMatrix *worlds = brres_skeleton_get_worlds (skeleton);
  g_autoptr (GHashTable) keepers = g_hash_table_new (NULL, NULL); /* by id, its world matrix */
  guint count = 0;
  for (guint i = 0; i < skeleton->n_bones; i++) {
    BrresBone *bone = &skeleton->bones[i];
    const BrresMatrix *kept = g_hash_table_lookup (keepers, GUINT_TO_POINTER (bone->matrix_id));
    if (!kept)
      g_hash_table_insert (keepers, GUINT_TO_POINTER (bone->matrix_id), &worlds[i]);
    bone->leaves_matrix = kept && !bone->is_skinned && are_posed_alike (kept, &worlds[i]);
    count += bone->leaves_matrix;
  }
  return count;
}

static gboolean write_skeleton (BrresPlan *plan, const BrresItem *bones, BrresSkeleton *skeleton) {
  /* A write that fails spoils its model, so it is tried on a copy first. */
  g_autoptr (BrresSkeleton) trial = brres_skeleton_copy (skeleton);
  g_autoptr (BrresPart) model = brres_part_copy (bones->part);
  return brres_skeleton_write (trial, model, NULL) &&
         brres_skeleton_write (skeleton, brres_plan_draft (plan, bones), NULL);
}

static void separate (const BrresRepair *r, const BrresItem *bones) {
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (bones->part);
  guint count = choose_leavers (skeleton);
  if (count == 0 || !write_skeleton (r->plan, bones, skeleton))
    return;
  g_autofree char *text =
      g_strdup_printf (ngettext ("Give %u bone a matrix id of its own [matrix-table]",
                                 "Give %u bones matrix ids of their own [matrix-table]", count),
                       count);
  brres_repair_say (r, (BrresTarget){ bones, 0 }, text);
}

void brres_repair_separate_matrices (const BrresRepair *r) {
  if (g_hash_table_size (r->sharing_models) == 0)
    return;
  for (guint i = 0; i < r->snapshot->n_items; i++) {
    BrresUid uid = r->snapshot->items[i].uid;
    if (g_hash_table_contains (r->sharing_models, &uid))
      separate (r, brres_snapshots_resolve (r->plan->after, (BrresRef){ uid, 0 }).item);
  }
  brres_plan_advance (r->plan);
}
