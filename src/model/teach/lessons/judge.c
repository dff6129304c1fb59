/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides whether an answer meets the goal of a step, and words the reply. */

#include "base/name.h"
#include "model/teach/lessons/lesson.h"
#include "model/teach/lessons/placeholders.h"
#include "model/teach/lessons/race.h"
#include "model/teach/phrases.h"

#include <glib/gi18n.h>

/* These take `text` over. */
static BrresVerdict say (char **reply, BrresVerdict verdict, char *text) {
  *reply = text;
  return verdict;
}

static BrresVerdict approve (const BrresLessonStep *step, char **reply, char *text) {
  g_autofree char *first = text;
  return say (reply, BRRES_VERDICT_RIGHT,
              g_strconcat (first, step->reply ? " " : NULL, step->reply, NULL));
}

static BrresVerdict correct (const BrresLessonStep *step, char **reply, char *text) {
  g_autofree char *first = text;
  return say (reply, BRRES_VERDICT_WRONG,
              g_strconcat (first, step->hint ? " " : NULL, step->hint, NULL));
}

static guint get_bit (const char *name, guint id) {
  return brres_name_bit (name, strlen (name), id);
}

/* Names */

/* The first entry with this name in any capitals, or 0. */
static guint find_in_any_case (const BrresGroup *group, const char *name) {
  for (guint entry = 1; entry < group->n_nodes; entry++)
    if (g_ascii_strcasecmp (group->nodes[entry].name, name) == 0)
      return entry;
  return 0;
}

static BrresVerdict judge_race (const BrresLessonStep *step, const char *key, char **reply) {
  const BrresGroup *group = step->stage->group;
  if (brres_race_run (group, key).is_found)
    return approve (step, reply, g_strdup (_ ("Both found it.")));
  guint alike = find_in_any_case (group, key);
  if (!alike)
    return approve (step, reply,
                    g_strdup (_ ("That name is not there, so the list had to try them all.")));
  g_autofree char *name = brres_group_name_node (group, alike);
  return approve (
      step, reply,
      g_strdup_printf (_ ("Capitals count, so neither found it: it is spelled %s."), name));
}

static BrresVerdict judge_addition (const BrresLessonStep *step, const char *name, char **reply) {
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresStory) story = brres_story_new_insertion (step->stage->group, name, &error);
  if (!story)
    return say (reply, BRRES_VERDICT_WRONG,
                g_strdup_printf (_ ("%s. Try another."), error->message));
  g_autoptr (BrresMoment) end = brres_story_get_moment (story, G_MAXUINT);
  g_autofree char *added = brres_group_name_node (end->group, end->added);
  return approve (
      step, reply,
      g_strdup_printf (_ ("%s brought one new test, with the ID %d."), added, end->tested_id));
}

/* Nodes */

static char *describe_node (const BrresGroup *group, guint entry) {
  g_autofree char *name = brres_group_name_node (group, entry);
  return g_strdup_printf (_ ("That is %s, with the ID %u."), name, group->nodes[entry].id);
}

/* Names the test to look at again: that of an entry on the key's way, or else the first at which
 * that way parts from the way to the entry's name. */
static char *explain_wrong_end (const BrresLessonStep *step, guint entry) {
  const BrresGroup *group = step->stage->group;
  g_autofree BrresStep *turns = g_new (BrresStep, group->n_nodes);
  BrresLookup lookup =
      brres_tree_lookup (group->nodes, group->n_nodes, step->key, strlen (step->key), turns);
  g_autofree char *name = brres_group_name_node (group, entry);
  for (const BrresStep *turn = turns; turn < turns + lookup.n_steps; turn++) {
    guint id = group->nodes[turn->node].id;
    if (turn->node == entry)
      return g_strdup_printf (_ ("The walk does come to %s, but its test sends the key elsewhere. "
                                 "Follow the link for character %u, bit %u of the key."),
                              name, brres_id_char (id), brres_id_bit (id));
    if (get_bit (group->nodes[entry].name, id) == turn->value)
      continue;
    g_autofree char *fork = brres_group_name_node (group, turn->node);
    return g_strdup_printf (_ ("The walk never comes to %s. Look again at the test of %s: is "
                               "character %u, bit %u of the key a 0 or a 1?"),
                            name, fork, brres_id_char (id), brres_id_bit (id));
  }
  return g_strdup_printf (_ ("It does not end at %s, entry #%u."), name, entry);
}

static BrresVerdict judge_end (const BrresLessonStep *step, const char *name, char **reply) {
  const BrresGroup *group = step->stage->group;
  guint entry = brres_placeholders_find_entry (group, name);
  if (!entry)
    entry = find_in_any_case (group, name);
  if (!entry)
    return say (reply, BRRES_VERDICT_NONE, g_strdup (_ ("Type the name of one of the nodes.")));
  return entry == step->target ? approve (step, reply, g_strdup (_ ("Correct.")))
                               : correct (step, reply, explain_wrong_end (step, entry));
}

static BrresVerdict judge_name (const BrresLessonStep *step, const char *answer, char **reply) {
  g_autoptr (GError) error = NULL;
  g_autofree char *name = brres_name_from_text (answer, &error);
  if (!name || !*name)
    return say (reply, BRRES_VERDICT_NONE,
                g_strdup (name ? _ ("Type a name first.") : error->message));
  if (step->goal == BRRES_GOAL_END)
    return judge_end (step, g_strstrip (name), reply);
  return (step->goal == BRRES_GOAL_RACE ? judge_race : judge_addition) (step, name, reply);
}

static BrresVerdict judge_node (const BrresLessonStep *step, guint entry, char **reply) {
  const BrresGroup *group = step->stage->group;
  if (entry == step->target)
    return approve (step, reply, g_strdup (_ ("Correct.")));
  if (entry == 0 || entry >= group->n_nodes)
    return say (reply, BRRES_VERDICT_NONE,
                g_strdup (_ ("Select one of the boxes that have a name.")));
  return correct (step, reply, describe_node (group, entry));
}

/* Bits and numbers */

/* Why `id` is not the test that the tree takes between the step's key and `rival`. */
static char *explain_wrong_bit (const BrresLessonStep *step, const char *rival, guint id) {
  if (get_bit (step->key, id) == get_bit (rival, id))
    return g_strdup_printf (
        _ ("Both names have a %u in character %u, bit %u, so that test cannot tell them apart."),
        get_bit (step->key, id), brres_id_char (id), brres_id_bit (id));
  return g_strdup (brres_id_char (id) < brres_id_char (step->target)
                       ? _ ("That bit differs, but the tree takes the last character that "
                            "differs, which is further right.")
                       : _ ("That bit differs, but the tree takes the highest bit that "
                            "differs, which is further left."));
}

static BrresVerdict judge_bit (const BrresLessonStep *step, guint id, char **reply) {
  gboolean differs = get_bit (step->key, id) != get_bit (step->rival, id);
  if (id != step->target && !(differs && step->goal == BRRES_GOAL_ANY_BIT))
    return correct (step, reply, explain_wrong_bit (step, step->rival, id));
  return approve (
      step, reply,
      g_strdup_printf (_ ("Yes: character %u, bit %u."), brres_id_char (id), brres_id_bit (id)));
}

static gboolean is_highest_difference (const char *a, const char *b, guint id) {
  for (guint higher = id + 1; higher < 8 * MAX (strlen (a), strlen (b)); higher++)
    if (get_bit (a, higher) != get_bit (b, higher))
      return FALSE;
  return get_bit (a, id) != get_bit (b, id);
}

/* Guesses at the slip behind a wrong ID for the name that the step inserts. */
static char *explain_wrong_id (const BrresLessonStep *step, guint id) {
  const BrresGroup *group = step->stage->group;
  for (guint entry = 1; !step->rival && entry < group->n_nodes; entry++) {
    if (!is_highest_difference (step->key, group->nodes[entry].name, id))
      continue;
    g_autofree char *name = brres_group_name_node (group, entry);
    return g_strdup_printf (_ ("That would suit the rival %s, but the walk ends elsewhere."), name);
  }
  if (id == (step->target ^ 7))
    return g_strdup (_ ("The character is right, but bits are numbered from 0 at the right."));
  if (id == step->target + 8)
    return g_strdup (_ ("The bit is right, but characters are numbered from 0."));
  if (id == brres_id_char (step->target) || id == brres_id_bit (step->target))
    return g_strdup (_ ("That is only a part of it. The ID is 8 × character + bit."));
  g_autoptr (BrresMoment) moment =
      brres_story_get_moment (step->story, brres_story_find_phase (step->story, BRRES_PHASE_RIVAL));
  return explain_wrong_bit (step, moment->rival, id);
}

static BrresVerdict judge_choice (const BrresLessonStep *step, guint choice, char **reply) {
  if (choice >= g_strv_length ((GStrv) step->choices))
    return say (reply, BRRES_VERDICT_NONE, g_strdup (_ ("Choose one of the answers.")));
  return say (reply, choice == step->target ? BRRES_VERDICT_RIGHT : BRRES_VERDICT_WRONG,
              g_strdup (step->choice_replies[choice]));
}

static BrresVerdict judge_number (const BrresLessonStep *step, guint number, char **reply) {
  if (step->goal == BRRES_GOAL_SIDE) {
    gboolean is_right = number == step->target;
    return (is_right ? approve
                     : correct) (step, reply,
                                 g_strjoin (" ", is_right ? _ ("Correct.") : _ ("Not quite."),
                                            step->question->explanation, NULL));
  }
  gboolean is_new_id = step->story && brres_story_get_kind (step->story) == BRRES_STORY_INSERTION;
  if (number == step->target) {
    g_autofree char *sum = brres_phrase_sum (number);
    return approve (step, reply,
                    is_new_id ? g_strdup_printf (_ ("Correct: %s."), sum)
                              : g_strdup (_ ("Correct.")));
  }
  g_autofree char *reason =
      is_new_id && number < BRRES_ROOT_ID ? explain_wrong_id (step, number) : NULL;
  g_autofree char *denial = g_strdup_printf (_ ("Not %u."), number);
  return correct (step, reply, g_strjoin (" ", denial, reason, NULL));
}

BrresStage *brres_lesson_step_try_id (const BrresLessonStep *step, const char *answer) {
  guint id;
  return step->goal == BRRES_GOAL_MEND && brres_answer_read (answer, &id) && id <= BRRES_ROOT_ID
             ? brres_stage_new_with_id (step->stage, step->pointed, id, NULL)
             : NULL;
}

static BrresVerdict judge_mend (const BrresLessonStep *step, const char *answer, guint id,
                                char **reply) {
  g_autoptr (BrresStage) tried = brres_lesson_step_try_id (step, answer);
  if (id == step->target || !tried)
    return judge_number (step, id, reply);
  BrresDiagnosis diagnosis = brres_group_diagnose (tried->group);
  guint n_lost = diagnosis.n_lost;
  brres_diagnosis_clear (&diagnosis);
  g_autofree char *outcome =
      n_lost == 0
          ? g_strdup_printf (
                _ ("With %u the game finds every name, but a name added later could get "
                   "lost: adding counts on every ID following the rule."),
                id)
          : g_strdup_printf (ngettext ("The ID is now %u, and the game misses %u name.",
                                       "The ID is now %u, and the game misses %u names.", n_lost),
                             id, n_lost);
  g_autofree char *reason = step->rival ? explain_wrong_bit (step, step->rival, id) : NULL;
  gboolean is_swapped =
      n_lost > 0 && step->rival && get_bit (step->key, id) != get_bit (step->rival, id);
  return correct (
      step, reply,
      is_swapped ? g_strjoin (" ", outcome, _ ("Each goes down the other’s link."), reason, NULL)
                 : g_strjoin (" ", outcome, reason, NULL));
}

BrresVerdict brres_lesson_step_judge (const BrresLessonStep *step, const char *answer,
                                      char **reply) {
  guint number;
  *reply = NULL;
  if (step->goal == BRRES_GOAL_CONTINUE)
    return BRRES_VERDICT_RIGHT;
  if (step->goal == BRRES_GOAL_RACE || step->goal == BRRES_GOAL_ADD || step->goal == BRRES_GOAL_END)
    return judge_name (step, answer, reply);
  gboolean wants_side = step->goal == BRRES_GOAL_SIDE;
  if (!brres_answer_read (answer, &number) || (wants_side && number > 1))
    return say (reply, BRRES_VERDICT_NONE, brres_answer_ask_again (answer, wants_side));
  switch (step->goal) {
  case BRRES_GOAL_STEP:
    /* A later position counts too, so that a learner who jumps ahead need not step back. */
    if (number < step->target)
      return BRRES_VERDICT_NONE;
    return say (reply, BRRES_VERDICT_RIGHT, g_strdup (step->reply ? step->reply : _ ("Done.")));
  case BRRES_GOAL_SELECT:
    return judge_node (step, number, reply);
  case BRRES_GOAL_ANY_BIT:
  case BRRES_GOAL_BIT:
    return judge_bit (step, number, reply);
  case BRRES_GOAL_CHOICE:
    return judge_choice (step, number, reply);
  case BRRES_GOAL_MEND:
    return judge_mend (step, answer, number, reply);
  default:
    return judge_number (step, number, reply);
  }
}
