/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The story of an insertion: find the rival, work out the ID, walk again, and splice. */

#include "base/error.h"
#include "base/name.h"
#include "model/teach/phrases.h"
#include "model/teach/story-private.h"

#include <glib/gi18n.h>

enum {
  LINE_RIVAL,
  LINE_COMPARE,
  LINE_ID,
  LINE_RESTART,
  LINE_WHILE,
  LINE_SPLICE,
};

static const char *const lines[] = {
  [LINE_RIVAL] = N_ ("rival = where the look-up of name ends"),
  [LINE_COMPARE] = N_ ("char, bit = first difference from the right"),
  [LINE_ID] = "id = 8 * char + bit",
  [LINE_RESTART] = "last = root; node = root.left",
  [LINE_WHILE] = "while (last.id > node.id && node.id > id) step",
  [LINE_SPLICE] = N_ ("put the new entry between last and node"),
  NULL,
};

static guint get_new_entry (const BrresStory *story) {
  return story->grown->n_nodes - 1;
}

static guint get_new_id (const BrresStory *story) {
  return story->grown->nodes[get_new_entry (story)].id;
}

static char *name_node (const BrresStory *story, guint node) {
  return brres_group_name_node (story->grown, node);
}

/* The first walk */

static void tell_start (const BrresStory *story, guint count G_GNUC_UNUSED, BrresMoment *moment) {
  brres_moment_trace (moment, story->walkthrough, 0);
  g_autofree char *name = name_node (story, get_new_entry (story));
  moment->line = LINE_RIVAL;
  moment->situation = g_strdup_printf (
      brres_group_same_tree (story->group, moment->group)
          ? _ ("%s needs an ID: a bit that tells it from the name it would be taken for.")
          : _ ("Adding %s rebuilds the stored tree, so this is the rebuilt one."),
      name);
  moment->conclusion = g_strdup (_ ("First look it up from the root, to find its rival."));
}

static void tell_test (const BrresStory *story, guint count, BrresMoment *moment) {
  brres_moment_walk (moment, story->walkthrough, count + 1);
  moment->line = LINE_RIVAL;
  moment->conclusion = brres_walkthrough_conclude (story->walkthrough, count + 1);
}

static void tell_rival (const BrresStory *story, guint count G_GNUC_UNUSED, BrresMoment *moment) {
  brres_moment_walk (moment, story->walkthrough, brres_walkthrough_get_last (story->walkthrough));
  g_autofree char *name = name_node (story, get_new_entry (story));
  g_autofree char *rival = name_node (story, moment->node);
  moment->line = LINE_RIVAL;
  moment->conclusion =
      moment->node
          ? g_strdup_printf (_ ("No test so far tells %s from %s, so that is its rival."), name,
                             rival)
          : g_strdup (_ ("So the rival is the root, whose empty name reads as all zeros."));
}

/* The comparison */

/* What the three moments of the comparison have in common. */
static void show_rival (const BrresStory *story, BrresMoment *moment) {
  brres_moment_trace (moment, story->walkthrough, brres_walkthrough_get_last (story->walkthrough));
  moment->rival = g_strdup (moment->group->nodes[moment->node].name);
  moment->tested_id = (int) get_new_id (story);
  moment->line = LINE_COMPARE;
}

static void tell_character (const BrresStory *story, guint count G_GNUC_UNUSED,
                            BrresMoment *moment) {
  show_rival (story, moment);
  guint id = get_new_id (story);
  g_autofree char *ours = brres_phrase_character (moment->key, id);
  g_autofree char *theirs = brres_phrase_character (moment->rival, id);
  moment->situation = g_strdup (
      strlen (moment->key) == strlen (moment->rival)
          ? _ ("Compare the two names from the right, character by character.")
          : _ ("Compare the two names from the right; past its end, the shorter reads as 0."));
  moment->conclusion = g_strdup_printf (_ ("They first differ at character %u: %s against %s."),
                                        brres_id_char (id), ours, theirs);
}

static void tell_bit (const BrresStory *story, guint count G_GNUC_UNUSED, BrresMoment *moment) {
  show_rival (story, moment);
  guint id = get_new_id (story);
  g_autofree char *pair = brres_phrase_pair (moment->key, moment->rival, id, TRUE);
  moment->situation = g_strdup_printf (_ ("From bit 7 down to bit 0, %s."), pair);
  moment->conclusion =
      g_strdup_printf (_ ("The highest bit in which they differ is bit %u."), brres_id_bit (id));
}

static void tell_id (const BrresStory *story, guint count G_GNUC_UNUSED, BrresMoment *moment) {
  show_rival (story, moment);
  guint id = get_new_id (story);
  g_autofree char *name = name_node (story, get_new_entry (story));
  g_autofree char *sum = brres_phrase_sum (id);
  moment->line = LINE_ID;
  moment->condition = g_strdup_printf ("id = %s", sum);
  moment->situation =
      g_strdup_printf (_ ("A test of character %u, bit %u tells the two names apart."),
                       brres_id_char (id), brres_id_bit (id));
  moment->conclusion = g_strdup_printf (_ ("So the ID of %s is %s."), name, sum);
}

/* The second walk */

static void tell_second_walk (const BrresStory *story, guint count, BrresMoment *moment) {
  brres_moment_trace (moment, story->walkthrough, count);
  guint id = get_new_id (story);
  if (count == 0) {
    moment->line = LINE_RESTART;
    moment->situation = g_strdup_printf (
        _ ("IDs fall along every path, so ID %u has one right place on this one."), id);
    moment->conclusion =
        g_strdup_printf (_ ("Walk again from the root, past the IDs above %u."), id);
    return;
  }
  g_autofree char *passed = name_node (story, moment->node);
  g_autofree char *condition = brres_walkthrough_state_condition (story->walkthrough, count);
  moment->line = LINE_WHILE;
  moment->tested_id = moment->group->nodes[moment->node].id;
  moment->condition = g_strdup_printf ("%s > id %u", condition, id);
  moment->situation =
      g_strdup_printf (_ ("The ID of %s is %d, above %u, so take its test of character %u."),
                       passed, moment->tested_id, id, brres_id_char (moment->tested_id));
  moment->conclusion = brres_walkthrough_conclude (story->walkthrough, count);
}

static void tell_stop (const BrresStory *story, guint count G_GNUC_UNUSED, BrresMoment *moment) {
  const BrresGraft *splice = &story->splice;
  brres_moment_trace (moment, story->walkthrough, splice->n_passed);
  g_autofree char *parent = name_node (story, splice->parent);
  g_autofree char *displaced = name_node (story, splice->displaced);
  moment->line = LINE_WHILE;
  if (splice->n_passed == splice->lookup.n_steps) {
    moment->condition =
        brres_walkthrough_state_condition (story->walkthrough, splice->n_passed + 1);
    moment->situation = brres_walkthrough_describe (story->walkthrough, splice->n_passed + 1);
  } else {
    guint id = get_new_id (story);
    guint next_id = moment->group->nodes[splice->displaced].id;
    moment->condition = g_strdup_printf ("node.id %u ≤ id %u", next_id, id);
    moment->situation = g_strdup_printf (
        _ ("The link leads to %s, whose ID %u is not above %u, so the walk stops."), displaced,
        next_id, id);
  }
  moment->conclusion =
      g_strdup_printf (_ ("The new entry goes into this link, from %s to %s."), parent, displaced);
}

static void tell_splice (const BrresStory *story, guint count G_GNUC_UNUSED, BrresMoment *moment) {
  guint entry = get_new_entry (story);
  g_autoptr (BrresWalkthrough) walkthrough =
      brres_walkthrough_new (story->grown, story->walkthrough->key);
  brres_moment_trace (moment, walkthrough, brres_walkthrough_get_last (walkthrough) - 1);
  g_autofree char *name = name_node (story, entry);
  g_autofree char *parent = name_node (story, story->splice.parent);
  g_autofree char *displaced = name_node (story, story->splice.displaced);
  moment->added = entry;
  moment->tested_id = (int) get_new_id (story);
  moment->line = LINE_SPLICE;
  moment->situation = g_strdup_printf (_ ("The link from %s now leads to %s, the new entry %u."),
                                       parent, name, entry);
  moment->conclusion = g_strdup_printf (
      story->grown->nodes[entry].right == entry
          ? _ ("Its own bit is 1, so its right link leads to itself and its left to %s.")
          : _ ("Its own bit is 0, so its left link leads to itself and its right to %s."),
      displaced);
}

static void narrate (const BrresStory *story, guint count, BrresMoment *moment) {
  static const BrresNarrator narrators[BRRES_N_PHASES] = {
    [BRRES_PHASE_START] = tell_start,
    [BRRES_PHASE_TEST] = tell_test,
    [BRRES_PHASE_RIVAL] = tell_rival,
    [BRRES_PHASE_CHARACTER] = tell_character,
    [BRRES_PHASE_BIT] = tell_bit,
    [BRRES_PHASE_ID] = tell_id,
    [BRRES_PHASE_SECOND_WALK] = tell_second_walk,
    [BRRES_PHASE_STOP] = tell_stop,
    [BRRES_PHASE_END] = tell_splice,
  };
  narrators[moment->phase](story, count, moment);
}

static gboolean require_room (const BrresGroup *group, const char *name, GError **error) {
  if (!*name)
    return brres_fail (error, BRRES_ERROR_NAME, _ ("A name cannot be empty"));
  if (strlen (name) > BRRES_MAX_NAME_LENGTH)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("A name is limited to %u bytes"),
                       BRRES_MAX_NAME_LENGTH);
  if (group->n_nodes > BRRES_MAX_ENTRIES)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("A group is limited to %u names"),
                       BRRES_MAX_ENTRIES);
  guint taken = brres_group_find_name (group, name);
  if (!taken)
    return TRUE;
  g_autofree char *text = brres_name_to_text (name);
  return brres_fail (error, BRRES_ERROR_NAME,
                     _ ("Entry %u is already named “%s”, and no bit could tell the two apart"),
                     taken, text);
}

BrresStory *brres_story_new_insertion (const BrresGroup *group, const char *name, GError **error) {
  name = brres_name_intern (name, -1);
  if (!require_room (group, name, error))
    return NULL;
  g_autoptr (BrresGroup) before = brres_group_edit (group, BRRES_CHANGE_REBUILD, 0, NULL);
  BrresStory *story = brres_story_new (BRRES_STORY_INSERTION, group, lines, narrate);
  story->walkthrough = brres_walkthrough_new (before, name);

  /* The edit adds the entry and rebuilds the tree. Put the old tree back, so that the engine can
   * insert the entry into it and record the steps. */
  story->grown = brres_group_edit (before, BRRES_CHANGE_INSERT, before->n_nodes, name);
  memcpy (story->grown->nodes, before->nodes, before->n_nodes * sizeof (BrresNode));
  g_autofree BrresStep *steps = g_new (BrresStep, story->grown->n_nodes);
  story->splice = brres_tree_insert (story->grown->nodes, story->grown->n_nodes, steps);

  for (BrresPhase phase = BRRES_PHASE_RIVAL; phase <= BRRES_PHASE_STOP; phase++)
    story->lengths[phase] = 1;
  story->lengths[BRRES_PHASE_TEST] = story->splice.lookup.n_steps;
  story->lengths[BRRES_PHASE_SECOND_WALK] += story->splice.n_passed;
  return story;
}
