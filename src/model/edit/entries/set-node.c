/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/entries/set-node.h"

#include "model/document/path.h"

#include <glib/gi18n.h>

enum {
  MAX_LISTED = 8,
};

/* The entries that are marked in `these` and not in `those`, in words; NULL if there are none. */
static char *list_entries (const BrresGroup *group, const gboolean *these, const gboolean *those) {
  GString *text = g_string_new (NULL);
  guint count = 0;
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    if (!these[entry] || those[entry] || count++ >= MAX_LISTED)
      continue;
    g_autofree char *name = brres_group_name_node (group, entry);
    g_string_append_printf (text, count > 1 ? ", %s" : "%s", name);
  }
  if (count > MAX_LISTED)
    g_string_append_printf (text, _ (" and %u more"), count - MAX_LISTED);
  return g_string_free (text, count == 0);
}

static void say_consequences (BrresPlan *plan, const BrresGroup *before, const BrresGroup *after) {
  g_autofree gboolean *was_lost = brres_group_find_lost (before);
  g_autofree gboolean *is_lost = brres_group_find_lost (after);
  g_autofree char *lost = list_entries (after, is_lost, was_lost);
  g_autofree char *found = list_entries (after, was_lost, is_lost);
  if (lost)
    brres_plan_say (plan, BRRES_LINE_WARNING, _ ("The game can no longer find %s"), lost);
  if (found)
    brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("The game now finds %s"), found);
  if (!lost && !found)
    brres_plan_say (plan, BRRES_LINE_NOTE, _ ("No name is lost by this"));
}

static void announce (BrresPlan *plan, BrresTarget node, BrresNodeField field, guint value) {
  static const struct {
    const char *word, *noun;
  } fields[] = {
    [BRRES_NODE_LEFT] = { "left", N_ ("left link") },
    [BRRES_NODE_RIGHT] = { "right", N_ ("right link") },
    [BRRES_NODE_ID] = { "id", N_ ("ID") },
  };
  g_autofree char *name = brres_group_name_node (node.item->group, node.entry);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Set the %s of %s to %u"), _ (fields[field].noun),
                  name, value);
  /* No script can break a tree, so the history has this as a comment. */
  g_autofree char *setting = g_strdup_printf ("%s=%u", fields[field].word, value);
  brres_plan_record (plan, "# Set by hand:", node, setting, NULL);
}

static guint16 *get_field (BrresNode *node, BrresNodeField field) {
  if (field == BRRES_NODE_ID)
    return &node->id;
  return field == BRRES_NODE_LEFT ? &node->left : &node->right;
}

gboolean brres_edit_set_node (BrresPlan *plan, BrresRef ref, BrresNodeField field, guint value,
                              GError **error) {
  g_return_val_if_fail (field < BRRES_NODE_NONE, FALSE);
  BrresTarget node = brres_snapshots_resolve (plan->after, ref);
  if (!node.item || !node.item->group)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The node is no longer there"));
  if (value > G_MAXUINT16)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("IDs and links go from 0 to %u"), G_MAXUINT16);
  if (!brres_item_require_writable (node.item, error))
    return FALSE;
  plan->result = ref;
  g_autoptr (BrresGroup) group = brres_group_copy (node.item->group);
  guint16 *stored = get_field (&group->nodes[node.entry], field);
  if (*stored == value)
    return TRUE;
  *stored = (guint16) value;
  announce (plan, node, field, value);
  say_consequences (plan, node.item->group, group);
  brres_part_replace_group (brres_plan_draft (plan, node.item), g_steal_pointer (&group));
  brres_plan_advance (plan);
  return TRUE;
}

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
