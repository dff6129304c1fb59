/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The quiz. */

#include "model/teach/lessons/practice.h"
#include "groups.h"

static BrresPractice *start (const BrresGroup *group, BrresPracticeKind kind, guint32 seed) {
  BrresPractice *practice = brres_practice_new (group, kind, seed, NULL);
  return practice ? keep (practice, (GDestroyNotify) brres_practice_free) : NULL;
}

/* As a learner would, from what is on show. */
static guint work_out (const BrresMoment *moment) {
  BrresNode key = { .name = moment->key, .length = (guint32) strlen (moment->key) };
  const BrresNode *node = &moment->group->nodes[moment->node];
  if (moment->phase == BRRES_PHASE_TEST)
    return brres_name_bit (key.name, key.length, node->id);
  return brres_names_differ_at (&key, node);
}

static void answer_in_turn (BrresPractice *practice) {
  for (guint i = 0; i < 10; i++) {
    const BrresMoment *moment = brres_practice_get_moment (practice);
    assert_int_equal (moment->tested_id, -1);
    assert_lacks (moment->conclusion, ": go ");
    assert_int_equal (moment->trace->hides_turn, moment->phase == BRRES_PHASE_TEST);
    gboolean errs = i == 6;
    assert_int_equal (brres_practice_answer (practice, text_of ("%u", work_out (moment) ^ errs)),
                      errs ? BRRES_VERDICT_WRONG : BRRES_VERDICT_RIGHT);
    assert_int_not_equal (brres_practice_get_moment (practice)->tested_id, -1);
    brres_practice_advance (practice);
  }
  BrresScore score = brres_practice_get_score (practice);
  assert_int_equal (score.n_answered, 10);
  assert_int_equal (score.n_right, 9);
  assert_int_equal (score.streak, 3);
}

TEST (answers_worked_out_by_the_rules_score_in_any_group) {
  for (guint32 seed = 0; seed < 84; seed++) {
    const BrresGroup *group = seed % 2 ? broken_group (seed) : random_group (seed);
    answer_in_turn (start (group, BRRES_PRACTICE_IDS, seed));
    BrresPractice *turns = start (group, BRRES_PRACTICE_TURNS, seed);
    assert_int_equal (turns != NULL, brres_group_get_depth (group) > 0);
    if (turns)
      answer_in_turn (turns);
  }
  answer_in_turn (start (longest_chain (), BRRES_PRACTICE_TURNS, 1));
}

TEST (a_question_is_explained_with_the_bits) {
  const BrresGroup *group = group_of ("Hip Neck Head");
  g_autoptr (BrresStory) story = brres_story_new_insertion (group, "Hand", NULL);
  g_autoptr (BrresQuestion) turn = brres_question_new (story, 2);
  assert_holds (turn->explanation, "“d” is 0110[0]100");
  g_autoptr (BrresQuestion) id = brres_question_new (story, 3);
  assert_holds (id->explanation, "“n” is 0110[1]110 and “a” is 0110[0]001");
  assert_holds (id->explanation, "8 × 2 + 3 = 19");
  assert_null (brres_question_new (story, 0));
}

TEST (only_the_first_number_given_counts) {
  BrresPractice *practice = start (group_of ("Hip"), BRRES_PRACTICE_IDS, 1);
  assert_int_equal (brres_practice_answer (practice, "many"), BRRES_VERDICT_NONE);
  assert_null (brres_practice_get_feedback (practice));
  assert_int_equal (brres_practice_answer (practice, "999"), BRRES_VERDICT_WRONG);
  assert_holds (brres_practice_get_feedback (practice), "Not quite");
  assert_int_equal (brres_practice_answer (practice, "1"), BRRES_VERDICT_NONE);
  assert_int_equal (brres_practice_get_score (practice).n_answered, 1);
}

TEST (a_number_may_be_hexadecimal_or_padded) {
  assert_int_equal (brres_answer_judge (" 0X3D ", 61), BRRES_VERDICT_RIGHT);
  assert_int_equal (brres_answer_judge ("061", 61), BRRES_VERDICT_RIGHT);
  assert_int_equal (brres_answer_judge ("", 0), BRRES_VERDICT_NONE);
  assert_int_equal (brres_answer_judge ("-1", 1), BRRES_VERDICT_NONE);
}

TEST (the_same_seed_asks_the_same) {
  const BrresGroup *group = random_group (20);
  assert_string_equal (brres_practice_get_prompt (start (group, BRRES_PRACTICE_IDS, 5)),
                       brres_practice_get_prompt (start (group, BRRES_PRACTICE_IDS, 5)));
}

TEST (a_group_with_nothing_to_ask_says_why) {
  GError *error = NULL;
  assert_null (brres_practice_new (group_of (""), BRRES_PRACTICE_TURNS, 1, &error));
  assert_error (error, BRRES_ERROR_REFUSED, "no turn");
  assert_null (brres_practice_new (longest_chain (), BRRES_PRACTICE_IDS, 1, &error));
  assert_error (error, BRRES_ERROR_LIMIT, "full");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (answers_worked_out_by_the_rules_score_in_any_group),
    CASE (a_question_is_explained_with_the_bits),
    CASE (only_the_first_number_given_counts),
    CASE (a_number_may_be_hexadecimal_or_padded),
    CASE (the_same_seed_asks_the_same),
    CASE (a_group_with_nothing_to_ask_says_why),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
