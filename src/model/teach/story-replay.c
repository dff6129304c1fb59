/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The story of a whole group, built from empty. Each moment builds its own tree, so the story holds
 * none of them and any position is as quick to reach as the next. */

#include "model/teach/phrases.h"
#include "model/teach/story-private.h"

#include <glib/gi18n.h>

enum {
  LINE_START,
  LINE_FOR,
  LINE_INSERT,
  LINE_COMPARE,
};

static const char *const lines[] = {
  [LINE_START] = N_ ("tree = the root alone"),
  [LINE_FOR] = N_ ("for each entry, in order"),
  [LINE_INSERT] = N_ ("  insert (tree, entry)"),
  [LINE_COMPARE] = N_ ("compare tree with the stored one"),
  NULL,
};

/* The first entries of `group`, with the same ones left out as a rebuild of it all would leave. */
static BrresGroup *build_first (const BrresGroup *group, guint n_entries) {
  BrresGroup *first = brres_group_new (group->kind, n_entries);
  first->uid = group->uid;
  memcpy (first->nodes, group->nodes, first->n_nodes * sizeof (BrresNode));
  memcpy (first->slots, group->slots, first->n_nodes * sizeof (BrresSlot));
  g_autofree guint16 *holders = brres_group_get_holders (group);
  g_autofree bool *left_out = g_new (bool, first->n_nodes);
  for (guint i = 0; i < first->n_nodes; i++)
    left_out[i] = holders[i] != i;
  if (brres_tree_build (first->nodes, first->n_nodes, left_out).status != BRRES_BUILD_OK)
    g_error ("Out of memory");
  return first;
}

static void tell_start (const BrresGroup *group, BrresMoment *moment) {
  moment->group = build_first (group, 0);
  moment->line = LINE_START;
  moment->situation = g_strdup (_ ("An empty tree is only the root, which links to itself."));
  moment->conclusion = g_strdup (group->n_nodes > 1 ? _ ("The entries go in one by one, in order.")
                                                    : _ ("This group has no entries to add."));
}

static void tell_left_out (guint entry, guint holder, BrresMoment *moment) {
  moment->situation =
      holder ? g_strdup_printf (_ ("Entry %u has the same name as entry %u."), entry, holder)
             : g_strdup_printf (_ ("Entry %u has no name that a tree can hold."), entry);
  moment->conclusion = g_strdup (_ ("No bit can tell it apart, so it stays out of the tree."));
}

static void tell_entry (const BrresGroup *group, guint entry, BrresMoment *moment) {
  BrresInsertion insertion;
  if (!brres_tree_explain (group->nodes, group->n_nodes, entry, &insertion))
    g_error ("Out of memory");
  g_autoptr (BrresGroup) grown = build_first (group, entry);
  moment->added = entry;
  moment->line = LINE_INSERT;
  if (insertion.holder != entry) {
    moment->group = g_steal_pointer (&grown);
    moment->node = entry;
    moment->key = g_strdup (group->nodes[entry].name);
    tell_left_out (entry, insertion.holder, moment);
    return;
  }
  /* The path to the new node, which is the last that the look-up of its name tests. */
  g_autoptr (BrresWalkthrough) walkthrough =
      brres_walkthrough_new (grown, group->nodes[entry].name);
  brres_moment_trace (moment, walkthrough, brres_walkthrough_get_last (walkthrough) - 1);
  g_autofree char *name = brres_group_name_node (group, entry);
  g_autofree char *rival = brres_group_name_node (group, insertion.rival);
  g_autofree char *sum = brres_phrase_sum (insertion.id);
  moment->rival = g_strdup (group->nodes[insertion.rival].name);
  moment->tested_id = insertion.id;
  moment->condition = g_strdup_printf ("id = %s", sum);
  moment->situation = g_strdup_printf (_ ("Entry %u is %s, whose look-up ends at %s: its rival."),
                                       entry, name, rival);
  moment->conclusion = g_strdup_printf (
      _ ("From the right they first differ at character %u, bit %u, so its ID is %u."),
      brres_id_char (insertion.id), brres_id_bit (insertion.id), insertion.id);
}

static void tell_end (const BrresGroup *group, BrresMoment *moment) {
  moment->group = build_first (group, group->n_nodes - 1);
  moment->line = LINE_COMPARE;
  moment->situation = g_strdup (_ ("The names and their order have decided every ID and link."));
  moment->conclusion = g_strdup (brres_group_same_tree (group, moment->group)
                                     ? _ ("The stored tree is exactly this one.")
                                     : _ ("The stored tree differs from this one."));
}

static void narrate (const BrresStory *story, guint count, BrresMoment *moment) {
  if (moment->phase == BRRES_PHASE_START)
    tell_start (story->group, moment);
  else if (moment->phase == BRRES_PHASE_ENTRY)
    tell_entry (story->group, count + 1, moment);
  else
    tell_end (story->group, moment);
}

BrresStory *brres_story_new_replay (const BrresGroup *group) {
  BrresStory *story = brres_story_new (BRRES_STORY_REPLAY, group, lines, narrate);
  story->lengths[BRRES_PHASE_ENTRY] = group->n_nodes - 1;
  return story;
}
