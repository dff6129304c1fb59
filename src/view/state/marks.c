/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/state/marks.h"

/* Edits keep the order of entries, so the match is nearly always `expected` or the one after. */
static int find_match (const BrresGroup *old, guint expected, const BrresGroup *group,
                       guint entry) {
  for (guint candidate = expected; candidate < MIN (expected + 2, old->n_nodes); candidate++)
    if (old->slots[candidate].uid == group->slots[entry].uid)
      return (int) candidate;
  const BrresNode *node = &group->nodes[entry];
  if (expected < old->n_nodes && old->nodes[expected].name == node->name)
    return (int) expected;
  BrresLookup lookup = brres_tree_lookup (old->nodes, old->n_nodes, node->name, node->length, NULL);
  return lookup.outcome == BRRES_LOOKUP_FOUND ? (int) lookup.reached : -1;
}

int *brres_match_entries (const BrresGroup *old, const BrresGroup *group) {
  int *former = g_new0 (int, group->n_nodes);
  g_autofree bool *is_taken = g_new0 (bool, old->n_nodes);
  for (guint entry = 1, expected = 1; entry < group->n_nodes; entry++) {
    int match = find_match (old, expected, group, entry);
    /* A second entry of one name is new, and not the first with another ID. */
    if (match >= 0 && is_taken[match] && old->slots[match].uid != group->slots[entry].uid)
      match = -1;
    former[entry] = match;
    if (match >= 0) {
      is_taken[match] = true;
      expected = (guint) match + 1;
    }
  }
  return former;
}

void brres_mark_changes (guint8 *marks, const BrresGroup *old, const BrresGroup *group) {
  g_autofree int *former = brres_match_entries (old, group);
  for (guint i = 0; i < group->n_nodes; i++) {
    if (former[i] < 0) {
      marks[i] |= BRRES_MARK_NEW;
      continue;
    }
    const BrresNode *was = &old->nodes[former[i]];
    marks[i] |= was->id != group->nodes[i].id ? BRRES_MARK_ID_CHANGED : 0;
    /* A link that was only renumbered still leads to the same entry. */
    for (guint side = 0; side < 2; side++) {
      guint link = brres_node_link (&group->nodes[i], side);
      int in_old_numbers = link < group->n_nodes ? former[link] : (int) link;
      if (in_old_numbers != (int) brres_node_link (was, side))
        marks[i] |= side ? BRRES_MARK_RIGHT_CHANGED : BRRES_MARK_LEFT_CHANGED;
    }
  }
}

guint8 *brres_marks_new (const BrresGroup *group) {
  guint8 *marks = g_new0 (guint8, group->n_nodes);
  BrresDiagnosis diagnosis = brres_group_diagnose (group);
  for (guint i = 0; i < diagnosis.n_lost; i++)
    marks[diagnosis.lost[i]] |= BRRES_MARK_LOST;
  brres_diagnosis_clear (&diagnosis);
  return marks;
}

void brres_mark_ruled_out (guint8 *marks, guint n_nodes, const BrresMoment *moment) {
  /* A look-up rests at its end while the user does other things, so nothing is dimmed there. */
  const bool *ruled_out = moment && moment->phase != BRRES_PHASE_END ? moment->ruled_out : NULL;
  for (guint i = 0; i < n_nodes; i++)
    marks[i] = (marks[i] & (guint8) ~BRRES_MARK_RULED_OUT) |
               (ruled_out && ruled_out[i] ? BRRES_MARK_RULED_OUT : 0);
}

BrresTracing brres_moment_get_tracing (const BrresMoment *moment, BrresStoryKind kind) {
  if (!moment || !moment->trace)
    return (BrresTracing){ 0 };
  return (BrresTracing){ moment->trace, moment->key, kind == BRRES_STORY_INSERTION };
}

BrresGroup *brres_rebuild_for_comparison (const BrresGroup *group) {
  for (guint entry = 1; entry < group->n_nodes; entry++)
    if (group->slots[entry].unreadable)
      return NULL;
  return brres_group_edit (group, BRRES_CHANGE_REBUILD, 0, NULL);
}
