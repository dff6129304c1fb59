/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lessons that ship, and the reading of their files. */

#include "groups.h"
#include "model/teach/lessons/lesson.h"
#include "model/teach/lessons/race.h"

enum {
  N_LESSONS = 7,
  MAX_TEXT_LENGTH = 300,
  MAX_WORDS = 1600, /* about a quarter of an hour, with the tasks */
};

static GBytes *get_lesson_file (const char *name) {
  return get_file (text_of ("%s/%s", g_getenv ("BRRES_LESSONS"), name));
}

static const BrresLesson *parse (GBytes *file) {
  g_autoptr (GError) error = NULL;
  BrresLesson *lesson = brres_lesson_parse (file, get_file (SAMPLE_FILE), &error);
  assert_string_equal (error ? error->message : "", "");
  return keep (lesson, (GDestroyNotify) brres_lesson_free);
}

static void for_each_lesson (void (*check) (GBytes *file)) {
  g_auto (GStrv) names = g_strsplit (list_folder (g_getenv ("BRRES_LESSONS")), " ", -1);
  guint count = 0;
  for (char **name = names; *name; name++) {
    if (g_str_has_suffix (*name, ".lesson")) {
      check (get_lesson_file (*name));
      count++;
    }
  }
  assert_int_equal (count, N_LESSONS);
}

/* The reply, which has to be there and to come with this verdict. */
static const char *get_reply (const BrresLessonStep *step, const char *answer,
                              BrresVerdict verdict) {
  char *reply = NULL;
  assert_int_equal (brres_lesson_step_judge (step, answer, &reply), verdict);
  assert_non_null (reply);
  return keep (reply, g_free);
}

static void check_replies (GBytes *file) {
  static const char *const odd_answers[] = { "",      " ",           "p",   "three", "-1", "2.5",
                                             "70000", "99999999999", "\\x", "<b>%s", "Hip" };
  const BrresLesson *lesson = parse (file);
  for (const BrresLessonStep *step = lesson->steps; step < lesson->steps + lesson->n_steps;
       step++) {
    assert_in_range (g_utf8_strlen (step->text, -1), 1, MAX_TEXT_LENGTH);
    if (step->goal == BRRES_GOAL_CONTINUE)
      continue;
    get_reply (step, step->solution, BRRES_VERDICT_RIGHT);
    if (step->goal == BRRES_GOAL_STEP) {
      assert_true (step->position < step->target);
      continue;
    }
    for (guint i = 0; i < G_N_ELEMENTS (odd_answers) + 64; i++) {
      g_autofree char *reply = NULL;
      brres_lesson_step_judge (step, i < 64 ? text_of ("%u", i) : odd_answers[i - 64], &reply);
      assert_in_range (g_utf8_strlen (reply ? reply : "", -1), 5, MAX_TEXT_LENGTH);
    }
  }
}

TEST (every_step_can_be_completed_and_every_answer_gets_a_reply) {
  for_each_lesson (check_replies);
}

static guint n_words_read;

static void read_words (const char *text) {
  g_auto (GStrv) words = g_strsplit (text ? text : "", " ", -1);
  n_words_read += g_strv_length (words);
}

/* What a learner reads who answers everything right. */
static void read_lesson (GBytes *file) {
  const BrresLesson *lesson = parse (file);
  for (const BrresLessonStep *step = lesson->steps; step < lesson->steps + lesson->n_steps;
       step++) {
    read_words (step->text);
    for (guint i = 0; i < BRRES_MAX_CHOICES; i++)
      read_words (step->choices[i]);
    if (step->goal != BRRES_GOAL_CONTINUE)
      read_words (get_reply (step, step->solution, BRRES_VERDICT_RIGHT));
    for (guint at = step->position; step->goal == BRRES_GOAL_STEP && at <= step->target; at++) {
      g_autoptr (BrresMoment) moment = brres_story_get_moment (step->story, at);
      read_words (moment->situation);
      read_words (moment->conclusion);
    }
  }
}

TEST (the_lessons_are_short) {
  for_each_lesson (read_lesson);
  print_message ("%u words\n", n_words_read);
  assert_in_range (n_words_read, 1, MAX_WORDS);
}

static void assert_lacks_number (const char *text, guint number) {
  if (text && g_regex_match_simple (text_of ("\\b%u\\b", number), text, 0, 0))
    fail_msg ("%u is given away by: %s", number, text);
}

/* In the step and its hint, in the steps before it and their replies, and on the tree. */
static void check_number_is_secret (const BrresLesson *lesson, const BrresLessonStep *step) {
  assert_lacks_number (step->text, step->target);
  assert_lacks_number (get_reply (step, "9999", BRRES_VERDICT_WRONG), step->target);
  for (const BrresLessonStep *earlier = lesson->steps; earlier < step; earlier++) {
    assert_lacks_number (earlier->text, step->target);
    if (earlier->goal != BRRES_GOAL_CONTINUE)
      assert_lacks_number (get_reply (earlier, earlier->solution, BRRES_VERDICT_RIGHT),
                           step->target);
  }
  for (guint entry = 1; entry < step->stage->group->n_nodes; entry++)
    assert_int_not_equal (step->stage->group->nodes[entry].id, step->target);
}

static void check_for_copying (GBytes *file) {
  const BrresLesson *lesson = parse (file);
  for (const BrresLessonStep *step = lesson->steps; step < lesson->steps + lesson->n_steps;
       step++) {
    const BrresNode *nodes = step->stage->group->nodes;
    if (step->goal == BRRES_GOAL_NUMBER || step->goal == BRRES_GOAL_MEND)
      check_number_is_secret (lesson, step);
    if (step->goal == BRRES_GOAL_END)
      assert_string_not_equal (step->key, nodes[step->target].name);
    if (step->goal == BRRES_GOAL_END)
      assert_lacks (step->text, nodes[step->target].name);
    if (step->goal != BRRES_GOAL_SIDE)
      continue;
    const BrresNode *node = &nodes[step->question->asked->node];
    assert_int_not_equal (brres_name_bit (node->name, node->length, node->id), step->target);
  }
}

TEST (no_question_can_be_passed_by_copying) {
  for_each_lesson (check_for_copying);
}

/* 0, 1, 7 and 8 belong to the rules, and not to any one tree. */
static void check_numbers (GBytes *file) {
  g_autofree char *text = g_strndup (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  assert_false (
      g_regex_match_simple ("^(Text|Hint|Answer|Reply.?|Choice.)=.*(?<![@F])([2-69]|\\d\\d)", text,
                            G_REGEX_MULTILINE, 0));
}

TEST (no_lesson_writes_out_a_number_of_its_tree) {
  for_each_lesson (check_numbers);
}

TEST (a_scratch_document_keeps_the_duplicate_lesson_broken) {
  const BrresLesson *lesson = parse (get_lesson_file ("06-a-duplicate.lesson"));
  g_autoptr (BrresDocument) document = brres_stage_open (lesson->steps[1].stage, lesson->title);
  BrresDiagnosis diagnosis = brres_group_diagnose (document->snapshot->items->group);
  assert_int_equal (diagnosis.n_flaws, 1);
  assert_int_equal (diagnosis.flaws->kind, BRRES_FLAW_DUPLICATE);
  assert_int_equal (diagnosis.n_lost, 3);
  brres_diagnosis_clear (&diagnosis);
}

static GBytes *lesson_with (const char *step) {
  return bytes_of (text_of ("[Lesson]\nTitle=T\nSummary=S\n[One]\nNames=Hip;Neck\n%s", step));
}

static const BrresLessonStep *step_of (const char *keys) {
  return parse (lesson_with (text_of ("Text=a\n%s", keys)))->steps;
}

TEST (a_reply_says_what_is_wrong_with_the_answer) {
  const BrresLessonStep *number = step_of ("Answer=3\nHint=Count.");
  assert_holds (get_reply (number, " Three", BRRES_VERDICT_RIGHT), "Correct");
  assert_string_equal (get_reply (number, "four", BRRES_VERDICT_WRONG), "Not 4. Count.");
  assert_holds (get_reply (number, "k", BRRES_VERDICT_NONE), "“k” is a letter");
  assert_holds (get_reply (step_of ("Select=Hip"), "2", BRRES_VERDICT_WRONG),
                "“Neck”, with the ID 30");
  assert_holds (get_reply (step_of ("LookUp=Arm\nPredict=end"), "neck", BRRES_VERDICT_WRONG),
                "does come to “Neck”");
  get_reply (step_of ("LookUp=Arm\nPredict=end"), "1", BRRES_VERDICT_NONE);
  get_reply (number, "Character 3", BRRES_VERDICT_RIGHT);
  assert_holds (get_reply (step_of ("Race=Hip"), "hip", BRRES_VERDICT_RIGHT), "Capitals count");
  assert_holds (get_reply (step_of ("Add=Arm"), "Hip", BRRES_VERDICT_WRONG), "already named");

  /* “Lot” and “Hip” differ at the IDs 18, 10, 9 and 2. */
  const BrresLessonStep *bit = step_of ("Insert=Lot\nPosition=rival\nPredict=bit");
  assert_holds (get_reply (bit, "22", BRRES_VERDICT_WRONG), "Both names have a 1");
  assert_holds (get_reply (bit, "10", BRRES_VERDICT_WRONG), "the last character");
  get_reply (bit, "18", BRRES_VERDICT_RIGHT);
  get_reply (step_of ("Insert=Lot\nPosition=rival\nPredict=any-bit"), "9", BRRES_VERDICT_RIGHT);
}

TEST (each_slip_in_an_id_gets_its_own_advice) {
  const BrresLessonStep *id = step_of ("Insert=Lot\nPosition=rival\nPredict=id");
  assert_holds (get_reply (id, "21", BRRES_VERDICT_WRONG), "from 0 at the right");
  assert_holds (get_reply (id, "26", BRRES_VERDICT_WRONG), "characters are numbered from 0");
  assert_holds (get_reply (id, "2", BRRES_VERDICT_WRONG), "only a part");
  assert_holds (get_reply (id, "10", BRRES_VERDICT_WRONG), "the last character");
  assert_holds (get_reply (step_of ("Insert=Lot\nAnswer={id:Lot}"), "30", BRRES_VERDICT_WRONG),
                "the rival “Neck”");
}

TEST (each_id_that_is_tried_on_the_model_goes_into_its_file) {
  const BrresLessonStep *step = &parse (get_lesson_file ("07-a-lost-texture.lesson"))->steps[2];
  assert_holds (get_reply (step, "58", BRRES_VERDICT_WRONG), "misses 1 name.");
  assert_holds (get_reply (step, "59", BRRES_VERDICT_WRONG),
                "2 names. Each goes down the other’s link.");
  assert_holds (get_reply (step, "52", BRRES_VERDICT_WRONG), "added later");
  g_autoptr (BrresStage) mended = brres_lesson_step_try_id (step, "60");
  g_autoptr (BrresStage) sound =
      brres_stage_new_from_file (get_file (SAMPLE_FILE), "Textures(NW4R)", NULL);
  assert_true (brres_group_same_tree (mended->group, sound->group));
  assert_false (brres_group_same_tree (step->stage->group, sound->group));
  assert_null (brres_lesson_step_try_id (step, "65536"));
}

TEST (a_list_stops_at_the_key_or_tries_every_name) {
  const BrresGroup *group = group_of ("Hip Neck Head Arm Leg");
  BrresRace hit = brres_race_run (group, "Head");
  BrresRace miss = brres_race_run (group, "Gum");
  assert_true (hit.is_found && hit.n_compared == 3 && hit.n_tests == 2);
  assert_true (!miss.is_found && miss.n_compared == 5 && miss.n_tests == 4);
}

TEST (placeholders_tell_of_entries_and_of_new_names) {
  const BrresLesson *lesson = parse (
      lesson_with ("Text={sum:Hip}, {letter:@2} {bits:@2}, {id:Arm} {reached:Arm} {longer:Arm}"));
  assert_string_equal (lesson->steps->text, "8 × 2 + 6 = 22, “k” 01101011, 20 “Hip” 1");
}

TEST (a_mistake_in_a_file_is_named_with_its_step) {
  static const struct {
    const char *step, *message;
  } mistakes[] = {
    { "Text={size:Hip}", "[One] The placeholder {size:Hip}" },
    { "Text={id:@9}", "{id:@9}" },
    { "Text={id:Hip", "{id:Hip}" },
    { "Text={}", "{}" },
    { "Text=a\nSelect=Arm", "[One] Select cannot be “Arm”" },
    { "Text=a\nStepTo=end", "StepTo" },
    { "Text=a\nLookUp=Hip\nPosition=9", "Position" },
    { "Text=a\nLookUp=Hip\nPosition=rival", "Position" },
    { "Text=a\nLookUp=Hip\nPredict=side", "Predict" },
    { "Text=a\nLayout=round", "Layout" },
    { "Text=a\nChoiceA=a\nReplyA=b\nChoose=B", "Choose" },
    { "Text=a\nBreak=Hip\nWrongId=x", "WrongId" },
  };
  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    GError *error = NULL;
    assert_null (brres_lesson_parse (lesson_with (mistakes[i].step), NULL, &error));
    assert_error (error, BRRES_ERROR_DAMAGED, mistakes[i].message);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (every_step_can_be_completed_and_every_answer_gets_a_reply),
    CASE (the_lessons_are_short),
    CASE (no_question_can_be_passed_by_copying),
    CASE (no_lesson_writes_out_a_number_of_its_tree),
    CASE (a_scratch_document_keeps_the_duplicate_lesson_broken),
    CASE (a_reply_says_what_is_wrong_with_the_answer),
    CASE (each_slip_in_an_id_gets_its_own_advice),
    CASE (each_id_that_is_tried_on_the_model_goes_into_its_file),
    CASE (a_list_stops_at_the_key_or_tries_every_name),
    CASE (placeholders_tell_of_entries_and_of_new_names),
    CASE (a_mistake_in_a_file_is_named_with_its_step),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
