/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the names that edits of IDs and links by hand have hidden from the game. */

#include "model/edit/entries/entries.h"

/* Takes the entries that `part` cannot find either out of `lost`, a set of BrresUid. */
static void forgive (GHashTable *lost, const BrresPart *part) {
  for (guint i = 0; i < part->groups->len; i++) {
    const BrresGroup *group = brres_part_group (part, i);
    g_autofree gboolean *was_lost = brres_group_find_lost (group);
    for (guint entry = 1; entry < group->n_nodes; entry++)
      if (was_lost[entry])
        g_hash_table_remove (lost, &group->slots[entry].uid);
  }
  for (guint i = 0; i < part->children->len; i++)
    forgive (lost, brres_part_child (part, i));
}

static BrresUid *get_uid (BrresTarget target) {
  return &target.item->group->slots[target.entry].uid;
}

GArray *brres_snapshot_find_newly_lost (const BrresSnapshot *snapshot, const BrresPart *saved) {
  g_autoptr (GArray) victims = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  g_autoptr (GHashTable) lost = g_hash_table_new (g_int64_hash, g_int64_equal);
  const GPtrArray *problems = brres_snapshot_get_problems (snapshot);
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *problem = problems->pdata[i];
    for (guint v = 0; v < problem->n_victims; v++) {
      BrresTarget victim = { brres_snapshot_locate (snapshot, problem).item, problem->victims[v] };
      g_array_append_val (victims, victim);
      g_hash_table_add (lost, get_uid (victim));
    }
  }
  if (saved && victims->len > 0)
    forgive (lost, saved);
  GArray *newly_lost = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; i < victims->len; i++)
    if (g_hash_table_contains (lost, get_uid (g_array_index (victims, BrresTarget, i))))
      g_array_append_val (newly_lost, g_array_index (victims, BrresTarget, i));
  return newly_lost;
}
