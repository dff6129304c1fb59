/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/node.h"

#include <glib/gi18n.h>

static char *explain_insertion (const BrresGroup *group, guint node, BrresInsertion insertion) {
  g_autofree char *name = brres_group_name_node (group, node);
  g_autofree char *rival = brres_group_name_node (group, insertion.rival);
  guint id = insertion.id;
  GString *text = g_string_new (NULL);
  if (insertion.rival)
    g_string_printf (
        text,
        _ ("When %s is inserted, its look-up reaches %s. The highest bit in which they differ is "),
        name, rival);
  else
    g_string_printf (text,
                     _ ("When %s is inserted, its look-up reaches the root, which has no name. Its "
                        "highest set bit is "),
                     name);
  g_string_append_printf (text, _ ("bit %u of character %u: 8 × %u + %u = %u."), brres_id_bit (id),
                          brres_id_char (id), brres_id_char (id), brres_id_bit (id), id);
  if (group->nodes[node].id != id)
    g_string_append_printf (text, _ (" The stored ID is %u."), group->nodes[node].id);
  return g_string_free (text, FALSE);
}

static gboolean has_unreadable_name (const BrresGroup *group) {
  for (guint entry = 1; entry < group->n_nodes; entry++)
    if (group->slots[entry].unreadable)
      return TRUE;
  return FALSE;
}

/* An ID depends on the other names too. Where some cannot be read, a difference proves nothing. */
static gboolean can_judge (const BrresGroup *group, guint node, BrresInsertion insertion) {
  return !group->slots[node].unreadable &&
         (insertion.id == group->nodes[node].id || !has_unreadable_name (group));
}

static char *give_reason (const BrresGroup *group, guint node, BrresInsertion insertion) {
  if (node == 0)
    return g_strdup (_ ("The root tests nothing. Its ID has to be 65535, above every other, so "
                        "that a link back to it ends a look-up."));
  if (group->slots[node].unreadable)
    return g_strdup (_ ("Its name cannot be read, so its ID cannot be checked. It may be right."));
  if (insertion.holder == 0)
    return g_strdup (_ ("It has no name, so no bit tells it apart from the root."));
  if (insertion.holder != node)
    return g_strdup_printf (_ ("It has the name of entry %u, so no bit tells the two apart."),
                            insertion.holder);
  if (!can_judge (group, node, insertion))
    return g_strdup (_ ("Other names in this group cannot be read, so this ID cannot be checked. "
                        "It may be right."));
  return explain_insertion (group, node, insertion);
}

BrresExplanation *brres_explanation_new (const BrresGroup *group, guint node) {
  g_return_val_if_fail (node < group->n_nodes, NULL);
  BrresExplanation *self = g_new0 (BrresExplanation, 1);
  self->passing = g_new (guint16, group->n_nodes);
  gint32 n_passing = brres_tree_find_passing (group->nodes, group->n_nodes, node, self->passing);
  if (n_passing < 0 || !brres_tree_explain (group->nodes, group->n_nodes, node, &self->insertion))
    g_error ("Out of memory");
  for (gint32 i = 0; i < n_passing; i++)
    if (group->nodes[self->passing[i]].length > 0) /* nothing is looked up without a name */
      self->passing[self->n_passing++] = self->passing[i];
  self->is_inserted =
      node > 0 && self->insertion.holder == node && can_judge (group, node, self->insertion);
  self->reason = give_reason (group, node, self->insertion);
  return self;
}

void brres_explanation_free (BrresExplanation *explanation) {
  g_free (explanation->passing);
  g_free (explanation->reason);
  g_free (explanation);
}

/* The look-up of a duplicate's own name succeeds, so an innocent victim shows more. */
static const BrresNode *choose_victim (const BrresProblem *problem, const BrresGroup *group) {
  const BrresNode *culprit = &group->nodes[problem->place.entry];
  for (guint i = 0; i < problem->n_victims; i++) {
    const BrresNode *victim = &group->nodes[problem->victims[i]];
    if (problem->code == BRRES_PROBLEM_DUPLICATE_NAME ? victim->name != culprit->name
                                                      : victim == culprit)
      return victim;
  }
  return &group->nodes[problem->victims[0]];
}

BrresReplay brres_problem_get_replay (const BrresProblem *problem, const BrresGroup *group) {
  const BrresNode *key = problem->n_victims ? choose_victim (problem, group) : NULL;
  if (!key || key->length == 0)
    return (BrresReplay){ 0 };
  g_autoptr (BrresWalkthrough) walkthrough = brres_walkthrough_new (group, key->name);
  guint last = brres_walkthrough_get_last (walkthrough);
  guint reached = brres_walkthrough_get_node (walkthrough, last);
  if (problem->code == BRRES_PROBLEM_DUPLICATE_NAME &&
      group->nodes[reached].name == group->nodes[problem->place.entry].name)
    return (BrresReplay){ key->name, last };

  g_autoptr (BrresGroup) rebuilt = brres_group_edit (group, BRRES_CHANGE_REBUILD, 0, NULL);
  BrresDeparture departure =
      brres_tree_find_departure (group->nodes, rebuilt->nodes, key->name, key->length);
  return (BrresReplay){ key->name, departure.field == BRRES_NODE_NONE
                                       ? last
                                       : MIN (departure.position, last) };
}
