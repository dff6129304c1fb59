/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/teach/lessons/practice.h"

#include "base/error.h"

#include <glib/gi18n.h>

enum {
  MAX_TURNS = 12, /* of a longer look-up, only the last turns are asked for */
  MAX_VARIATIONS = 8,
};

struct BrresPractice {
  BrresGroup *group;
  BrresPracticeKind kind;
  GRand *random;
  BrresStory *story;
  guint position;
  BrresQuestion *question;
  char *feedback;
  BrresScore score;
};

static guint pick (BrresPractice *self, gsize count) {
  return g_rand_int_range (self->random, 0, (gint32) count);
}

static char pick_letter (BrresPractice *self) {
  return (char) ('a' + pick (self, 26));
}

/* Empty in an empty group. */
static GString *pick_name (BrresPractice *self) {
  guint n_entries = self->group->n_nodes - 1;
  return g_string_new (n_entries ? self->group->nodes[1 + pick (self, n_entries)].name : "");
}

/* Changes or adds one letter. A name that is nearly an entry's makes a long walk and a close
 * comparison. */
static void vary (BrresPractice *self, GString *name) {
  guint place = pick (self, name->len + 1);
  if (place == name->len)
    g_string_append_c (name, pick_letter (self));
  else
    name->str[place] = pick_letter (self);
}

static void start_lookup (BrresPractice *self) {
  g_autoptr (GString) key = pick_name (self);
  if (key->len == 0 || pick (self, 3) == 0)
    vary (self, key);
  self->story = brres_story_new_lookup (self->group, key->str);
  guint end = brres_story_find_phase (self->story, BRRES_PHASE_END);
  self->position = end > MAX_TURNS ? end - MAX_TURNS : 1;
}

static void start_insertion (BrresPractice *self) {
  while (!self->story) {
    g_autoptr (GString) name = pick_name (self);
    g_string_truncate (name, BRRES_MAX_NAME_LENGTH - MAX_VARIATIONS);
    for (guint i = 0; !self->story && i < MAX_VARIATIONS; i++) {
      vary (self, name);
      self->story = brres_story_new_insertion (self->group, name->str, NULL);
    }
  }
  self->position = brres_story_find_phase (self->story, BRRES_PHASE_RIVAL);
}

static gboolean has_another_turn (const BrresPractice *self) {
  return self->story && brres_story_get_phase (self->story, self->position + 1) == BRRES_PHASE_TEST;
}

void brres_practice_advance (BrresPractice *practice) {
  g_clear_pointer (&practice->feedback, g_free);
  g_clear_pointer (&practice->question, brres_question_free);
  if (has_another_turn (practice)) {
    practice->position++;
  } else {
    g_clear_pointer (&practice->story, brres_story_unref);
    if (practice->kind == BRRES_PRACTICE_TURNS)
      start_lookup (practice);
    else
      start_insertion (practice);
  }
  practice->question = brres_question_new (practice->story, practice->position);
}

static gboolean require_questions (const BrresGroup *group, BrresPracticeKind kind,
                                   GError **error) {
  if (kind == BRRES_PRACTICE_IDS)
    return group->n_nodes <= BRRES_MAX_ENTRIES ||
           brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("This group is full, so no name can get an ID"));
  /* Every key meets the same top node, so if one look-up makes a turn, all do. */
  return brres_tree_lookup (group->nodes, group->n_nodes, "", 0, NULL).n_steps > 0 ||
         brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("Look-ups in this group test no bit, so there is no turn to predict"));
}

BrresPractice *brres_practice_new (const BrresGroup *group, BrresPracticeKind kind, guint32 seed,
                                   GError **error) {
  if (!require_questions (group, kind, error))
    return NULL;
  BrresPractice *practice = g_new (BrresPractice, 1);
  *practice = (BrresPractice){ .group = brres_group_ref (group),
                               .kind = kind,
                               .random = g_rand_new_with_seed (seed) };
  brres_practice_advance (practice);
  return practice;
}

void brres_practice_free (BrresPractice *practice) {
  brres_group_unref (practice->group);
  g_rand_free (practice->random);
  brres_story_unref (practice->story);
  brres_question_free (practice->question);
  g_free (practice->feedback);
  g_free (practice);
}

const char *brres_practice_get_prompt (const BrresPractice *practice) {
  return practice->question->prompt;
}

const BrresMoment *brres_practice_get_moment (const BrresPractice *practice) {
  return practice->feedback ? practice->question->revealed : practice->question->asked;
}

const BrresStory *brres_practice_get_story (const BrresPractice *practice) {
  return practice->story;
}

const char *brres_practice_get_feedback (const BrresPractice *practice) {
  return practice->feedback;
}

BrresScore brres_practice_get_score (const BrresPractice *practice) {
  return practice->score;
}

static char *give_feedback (const BrresPractice *self, gboolean is_right) {
  /* Not "right" and "wrong", as right is also a side. */
  GString *text = g_string_new (is_right ? _ ("Correct.") : _ ("Not quite."));
  g_string_append_printf (text, " %s", self->question->explanation);
  if (self->kind == BRRES_PRACTICE_TURNS && !has_another_turn (self)) {
    g_autoptr (BrresMoment) end = brres_story_get_moment (self->story, self->position + 1);
    g_string_append_printf (text, " %s %s", end->situation, end->conclusion);
  }
  return g_string_free (text, FALSE);
}

BrresVerdict brres_practice_answer (BrresPractice *practice, const char *answer) {
  BrresVerdict verdict = brres_answer_judge (answer, practice->question->answer);
  gboolean is_no_side = practice->kind == BRRES_PRACTICE_TURNS &&
                        !g_str_equal (answer, BRRES_ANSWER_LEFT) &&
                        !g_str_equal (answer, BRRES_ANSWER_RIGHT);
  if (practice->feedback || verdict == BRRES_VERDICT_NONE || is_no_side)
    return BRRES_VERDICT_NONE;
  gboolean is_right = verdict == BRRES_VERDICT_RIGHT;
  practice->score.n_answered++;
  practice->score.n_right += is_right;
  practice->score.streak = is_right ? practice->score.streak + 1 : 0;
  practice->feedback = give_feedback (practice, is_right);
  return verdict;
}
