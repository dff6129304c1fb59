/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets the ID or the links of one node and rebuilds nothing, to see what that does. The plan says
 * which names it loses or brings back. */

#include "format/check/check.h"
#include "model/edit-types.h"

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
  gboolean is_searched = !brres_group_is_read_by_index (after);
  if (lost)
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    is_searched ? _ ("The game can no longer find %s")
                                : _ ("A search by name now misses %s"),
                    lost);
  if (found)
    brres_plan_say (plan, BRRES_LINE_FOLLOW,
                    is_searched ? _ ("The game now finds %s") : _ ("A search by name now finds %s"),
                    found);
  if (!lost && !found)
    brres_plan_say (plan, BRRES_LINE_NOTE, _ ("No name is lost by this"));
}

#define FIELD(name, text)                                                                          \
  { name, BRRES_PARAMETER_VALUE, "N", text, .range = BRRES_INTEGER (0, G_MAXUINT16) }

static const BrresParameter node = { "node", BRRES_PARAMETER_VALUE, "ENTRY",
                                     .range = BRRES_INTEGER (0, G_MAXUINT16), .is_operand = TRUE };
static const BrresParameter id = FIELD ("id", N_ ("Its ID"));
static const BrresParameter left = FIELD ("left", N_ ("The entry that its left link leads to"));
static const BrresParameter right = FIELD ("right", N_ ("The entry that its right link leads to"));

/* Whether that changes it. */
static gboolean set_field (const BrresEdit *edit, const BrresParameter *field, guint16 *stored) {
  guint16 before = *stored;
  if (brres_edit_has (edit, field->name))
    *stored = (guint16) brres_edit_get_value (edit, field->name).integer;
  return *stored != before;
}

static gboolean plan_set_node (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                               GError **error) {
  guint entry = (guint) brres_edit_get_value (edit, node.name).integer;
  if (entry >= target.item->group->n_nodes)
    return brres_fail (error, BRRES_ERROR_PATH, _ ("The group has no entry %u"), entry);
  if (!brres_edit_has (edit, id.name) && !brres_edit_has (edit, left.name) &&
      !brres_edit_has (edit, right.name))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Say what to set: --id, --left or --right"));
  plan->result = brres_target_get_ref ((BrresTarget){ target.item, entry });
  g_autoptr (BrresGroup) group = brres_group_copy (target.item->group);
  g_autofree char *name = brres_group_name_node (group, entry);
  BrresNode *changed = &group->nodes[entry];
  guint n_lines = plan->lines->len;
  if (set_field (edit, &id, &changed->id))
    brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Set the ID of %s to %u"), name, changed->id);
  if (set_field (edit, &left, &changed->left))
    brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Set the left link of %s to %u"), name,
                    changed->left);
  if (set_field (edit, &right, &changed->right))
    brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Set the right link of %s to %u"), name,
                    changed->right);
  if (plan->lines->len == n_lines)
    return TRUE;
  say_consequences (plan, target.item->group, group);
  brres_part_replace_group (brres_plan_draft (plan, target.item), g_steal_pointer (&group));
  brres_plan_advance (plan);
  return TRUE;
}

static gboolean has_group (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return target.item->group != NULL;
}

static gboolean is_writable (BrresTarget target, GError **error) {
  return brres_item_require_writable (target.item, error);
}

const BrresEditType brres_set_node_edit = {
  .verb = "set-node",
  .summary = N_ ("Set the ID or links of entry number ENTRY by hand, and rebuild nothing"),
  .target = { "GROUP", BRRES_WANT_GROUP, .nouns = N_ ("groups") },
  .parameters = BRRES_PARAMETERS (&node, &id, &left, &right),
  .takes = has_group,
  .is_allowed = is_writable,
  .plan = plan_set_node,
};
