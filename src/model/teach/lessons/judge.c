/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides whether an answer meets the goal of a step, and words the reply. */

#include "base/name.h"
#include "model/teach/lessons/lesson.h"
#include "model/teach/lessons/race.h"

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

static BrresVerdict judge_race (const BrresLessonStep *step, const char *key, char **reply) {
  BrresRace race = brres_race_run (step->stage->group, key);
  return approve (step, reply,
                  g_strdup (race.is_found
                                ? _ ("Both found it.")
                                : _ ("That name is not there, so the list had to try them all.")));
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

static BrresVerdict judge_name (const BrresLessonStep *step, const char *answer, char **reply) {
  g_autoptr (GError) error = NULL;
  g_autofree char *name = brres_name_from_text (answer, &error);
  if (!name || !*name)
    return say (reply, BRRES_VERDICT_NONE,
                g_strdup (name ? _ ("Type a name first.") : error->message));
  return (step->goal == BRRES_GOAL_RACE ? judge_race : judge_addition) (step, name, reply);
}

/* Nodes */

static char *describe_node (const BrresGroup *group, guint entry) {
  g_autofree char *name = brres_group_name_node (group, entry);
  return g_strdup_printf (_ ("That is %s, with the ID %u."), name, group->nodes[entry].id);
}

/* Names the first test at which the key's way parts from the way to an entry's name. */
static char *explain_wrong_end (const BrresLessonStep *step, guint entry) {
  const BrresGroup *group = step->stage->group;
  g_autofree BrresStep *turns = g_new (BrresStep, group->n_nodes);
  BrresLookup lookup =
      brres_tree_lookup (group->nodes, group->n_nodes, step->key, strlen (step->key), turns);
  g_autofree char *name = brres_group_name_node (group, entry);
  for (const BrresStep *turn = turns; turn < turns + lookup.n_steps; turn++) {
    guint id = group->nodes[turn->node].id;
    if (get_bit (group->nodes[entry].name, id) == turn->value)
      continue;
    g_autofree char *fork = brres_group_name_node (group, turn->node);
    return g_strdup_printf (_ ("It does not end at %s. Look again at the test of %s: is character "
                               "%u, bit %u of the key a 0 or a 1?"),
                            name, fork, brres_id_char (id), brres_id_bit (id));
  }
  return g_strdup_printf (_ ("It does not end at %s, entry #%u."), name, entry);
}

static BrresVerdict judge_node (const BrresLessonStep *step, guint entry, char **reply) {
  const BrresGroup *group = step->stage->group;
  if (entry == step->target)
    return approve (step, reply, g_strdup (_ ("Correct.")));
  if (entry == 0 || entry >= group->n_nodes)
    return say (reply, BRRES_VERDICT_NONE,
                g_strdup (_ ("Select one of the boxes that have a name.")));
  return correct (step, reply,
                  step->goal == BRRES_GOAL_END ? explain_wrong_end (step, entry)
                                               : describe_node (group, entry));
}

/* Bits and numbers */

static BrresVerdict judge_bit (const BrresLessonStep *step, guint id, char **reply) {
  guint character = brres_id_char (id);
  guint bit = brres_id_bit (id);
  if (get_bit (step->key, id) == get_bit (step->rival, id))
    return correct (step, reply,
                    g_strdup_printf (_ ("Both names have a %u in character %u, bit %u, so that "
                                        "test cannot tell them apart."),
                                     get_bit (step->key, id), character, bit));
  if (id == step->target || step->goal == BRRES_GOAL_ANY_BIT)
    return approve (
        step, reply,
        g_strdup_printf (_ ("Yes: character %u, bit %u tells them apart."), character, bit));
  return say (reply, BRRES_VERDICT_WRONG,
              g_strdup (character < brres_id_char (step->target)
                            ? _ ("That bit differs, but the tree takes the last character that "
                                 "differs, which is further right.")
                            : _ ("That bit differs, but the tree takes the highest bit that "
                                 "differs, which is further left.")));
}

static BrresVerdict judge_choice (const BrresLessonStep *step, guint choice, char **reply) {
  if (choice >= g_strv_length ((GStrv) step->choices))
    return say (reply, BRRES_VERDICT_NONE, g_strdup (_ ("Choose one of the answers.")));
  return say (reply, choice == step->target ? BRRES_VERDICT_RIGHT : BRRES_VERDICT_WRONG,
              g_strdup (step->choice_replies[choice]));
}

static BrresVerdict judge_number (const BrresLessonStep *step, guint number, char **reply) {
  const char *explanation = step->question ? step->question->explanation : NULL;
  if (number == step->target)
    return approve (step, reply,
                    g_strconcat (_ ("Correct."), explanation ? " " : NULL, explanation, NULL));
  if (step->goal == BRRES_GOAL_SIDE)
    return correct (step, reply, g_strconcat (_ ("Not quite."), " ", explanation, NULL));
  if (step->question && number < BRRES_ROOT_ID)
    return correct (step, reply,
                    g_strdup_printf (_ ("Not %u, which stands for character %u, bit %u."), number,
                                     brres_id_char (number), brres_id_bit (number)));
  return correct (step, reply, g_strdup_printf (_ ("Not %u."), number));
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
  if (n_lost == 0)
    return correct (
        step, reply,
        g_strdup_printf (
            _ ("With %u the game finds every name, but it is not the highest bit that differs."),
            id));
  return correct (
      step, reply,
      g_strdup_printf (ngettext ("The ID is now %u, and the game misses %u name.",
                                 "The ID is now %u, and the game misses %u names.", n_lost),
                       id, n_lost));
}

BrresVerdict brres_lesson_step_judge (const BrresLessonStep *step, const char *answer,
                                      char **reply) {
  guint number;
  *reply = NULL;
  if (step->goal == BRRES_GOAL_CONTINUE)
    return BRRES_VERDICT_RIGHT;
  if (step->goal == BRRES_GOAL_RACE || step->goal == BRRES_GOAL_ADD)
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
  case BRRES_GOAL_END:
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
