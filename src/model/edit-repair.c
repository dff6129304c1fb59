/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit.h"
#include "model/path.h"

#include <glib/gi18n.h>

static gboolean is_cured_by_rebuilding (BrresProblemCode code) {
  return code == BRRES_PROBLEM_WRONG_ID || code == BRRES_PROBLEM_WRONG_LINK ||
         code == BRRES_PROBLEM_LINK_OUT_OF_RANGE || code == BRRES_PROBLEM_BAD_ROOT ||
         code == BRRES_PROBLEM_GROUP_SIZE;
}

/* The groups that have a problem which a rebuild cures or, for a duplicate, lessens. */
static GHashTable *find_broken (const BrresSnapshot *snapshot) {
  GHashTable *broken = g_hash_table_new (NULL, NULL);
  const GPtrArray *problems = brres_snapshot_get_problems (snapshot);
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *problem = problems->pdata[i];
    if (is_cured_by_rebuilding (problem->code) || problem->n_victims > 1)
      g_hash_table_add (broken, (gpointer) brres_snapshot_locate (snapshot, problem).item);
  }
  return broken;
}

gboolean brres_edit_repair (BrresPlan *plan, BrresUid uid, gboolean everything, GError **error) {
  const BrresItem *within = brres_snapshots_resolve (plan->after, (BrresRef){ uid, 0 }).item;
  g_return_val_if_fail (within, FALSE);
  const BrresSnapshot *snapshot = within->snapshot;
  g_autoptr (GHashTable) broken = find_broken (snapshot);
  for (const BrresItem *item = within; item < snapshot->items + snapshot->n_items; item++) {
    gboolean is_broken = g_hash_table_contains (broken, item);
    if (!brres_item_is_within (item, within) || !(everything || is_broken))
      continue;
    if (!brres_item_require_writable (item, error))
      return FALSE;
    if (item->group)
      brres_plan_edit_group (plan, item, BRRES_CHANGE_REBUILD, 0, NULL);
    else if (item->part->kind == BRRES_PART_SUBFILE)
      brres_plan_draft (plan, item);
    g_autofree char *path = is_broken ? brres_plan_locate (plan, (BrresTarget){ item, 0 }) : NULL;
    if (is_broken)
      brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Rebuild the tree of %s"), path);
  }
  if (everything)
    brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Regenerate every tree and string pool"));
  brres_plan_advance (plan);
  return TRUE;
}
