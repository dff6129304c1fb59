/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The story of a look-up, which an insertion also begins with. */

#include "base/name.h"
#include "model/teach/story-private.h"

#include <glib/gi18n.h>

enum {
  LINE_START,
  LINE_WHILE,
  LINE_LAST,
  LINE_LEFT,
  LINE_RIGHT,
  LINE_RETURN,
};

static const char *const lines[] = {
  [LINE_START] = "last = root; node = root.left",
  [LINE_WHILE] = "while (last.id > node.id) {",
  [LINE_LAST] = "  last = node",
  [LINE_LEFT] = "  if (!bit (name, node.id)) node = node.left",
  [LINE_RIGHT] = "  else                      node = node.right",
  [LINE_RETURN] = "} return node.name == name ? node : NULL",
  NULL,
};

char *brres_walkthrough_state_condition (const BrresWalkthrough *walkthrough, guint position) {
  gboolean is_end = position == brres_walkthrough_get_last (walkthrough);
  if (is_end && walkthrough->lookup.outcome == BRRES_LOOKUP_BAD_LINK)
    return NULL;
  const BrresNode *nodes = walkthrough->group->nodes;
  return g_strdup_printf (
      "last.id %u %s node.id %u", nodes[brres_walkthrough_get_node (walkthrough, position - 1)].id,
      is_end ? "≤" : ">", nodes[brres_walkthrough_get_node (walkthrough, position)].id);
}

void brres_moment_trace (BrresMoment *moment, const BrresWalkthrough *walkthrough, guint position) {
  moment->group = brres_group_ref (walkthrough->group);
  moment->key = g_strdup (walkthrough->key);
  moment->node = brres_walkthrough_get_node (walkthrough, position);
  moment->trace = g_new (BrresTrace, 1);
  *moment->trace = (BrresTrace){
    .lookup = walkthrough->lookup,
    .steps = g_memdup2 (walkthrough->steps, walkthrough->lookup.n_steps * sizeof (BrresStep)),
    .position = position,
  };
}

void brres_moment_walk (BrresMoment *moment, const BrresWalkthrough *walkthrough, guint position) {
  const BrresGroup *group = walkthrough->group;
  brres_moment_trace (moment, walkthrough, position);
  moment->ruled_out = g_new (bool, group->n_nodes);
  brres_tree_rule_out (group->nodes, group->n_nodes, walkthrough->steps,
                       MIN (position, walkthrough->lookup.n_steps), moment->ruled_out);
  moment->situation = brres_walkthrough_describe (walkthrough, position);
  if (position == 0)
    return;
  moment->condition = brres_walkthrough_state_condition (walkthrough, position);
  if (brres_walkthrough_get_step (walkthrough, position))
    moment->tested_id = group->nodes[moment->node].id;
  else if (walkthrough->lookup.outcome != BRRES_LOOKUP_BAD_LINK)
    moment->rival = g_strdup (group->nodes[moment->node].name);
}

/* A hit and an ordinary miss look alike until the final comparison, so the caption stresses that.
 */
static char *give_verdict (const BrresWalkthrough *walkthrough) {
  g_autofree char *key = brres_name_to_text (walkthrough->key);
  if (walkthrough->lookup.outcome == BRRES_LOOKUP_FOUND)
    return g_strdup_printf (
        _ ("Only the final comparison can tell: the names are equal, so “%s” is found."), key);
  if (walkthrough->lookup.outcome == BRRES_LOOKUP_OTHER_NAME &&
      !brres_group_find_name (walkthrough->group, brres_name_intern (walkthrough->key, -1)))
    return g_strdup_printf (
        _ ("Only the final comparison can tell: the names differ, so “%s” is not found."), key);
  return brres_walkthrough_conclude (walkthrough, brres_walkthrough_get_last (walkthrough));
}

static void narrate (const BrresStory *story, guint count, BrresMoment *moment) {
  const BrresWalkthrough *walkthrough = story->walkthrough;
  guint position = brres_story_find_phase (story, moment->phase) + count;
  brres_moment_walk (moment, walkthrough, position);
  if (moment->phase == BRRES_PHASE_END) {
    moment->line = LINE_RETURN;
    moment->conclusion = give_verdict (walkthrough);
    return;
  }
  const BrresStep *step = brres_walkthrough_get_step (walkthrough, position);
  moment->line = step ? LINE_LEFT + step->value : LINE_START;
  moment->conclusion = brres_walkthrough_conclude (walkthrough, position);
}

BrresStory *brres_story_new_lookup (const BrresGroup *group, const char *key) {
  BrresStory *story = brres_story_new (BRRES_STORY_LOOKUP, group, lines, narrate);
  story->walkthrough = brres_walkthrough_new (group, key);
  story->lengths[BRRES_PHASE_TEST] = story->walkthrough->lookup.n_steps;
  return story;
}
