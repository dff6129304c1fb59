/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lessons that ship, and the reading of their files. */

#include "groups.h"
#include "model/document/document.h"
#include "model/teach/solve.h"

enum {
  N_LESSONS = 6,
  MAX_TEXT_LENGTH = 260,
};

static GBytes *get_lesson_file (const char *name) {
  return get_file (text_of ("%s/%s", g_getenv ("BRRES_LESSONS"), name));
}

static const BrresLesson *parse (GBytes *file) {
  g_autoptr (GError) error = NULL;
  BrresLesson *lesson = brres_lesson_parse (file, &error);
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

static void complete (GBytes *file) {
  const BrresLesson *lesson = parse (file);
  for (const BrresLessonStep *step = lesson->steps; step < lesson->steps + lesson->n_steps;
       step++) {
    assert_in_range (g_utf8_strlen (step->text, -1), 1, MAX_TEXT_LENGTH);
    BrresAttempt idle = { step->selected, step->story ? brres_story_get_key (step->story) : NULL,
                          step->position, NULL };
    assert_int_equal (brres_lesson_step_judge (step, idle), BRRES_VERDICT_NONE);
    if (step->goal == BRRES_GOAL_SIDE || step->goal == BRRES_GOAL_NUMBER) {
      BrresAttempt wrong = { .answer = text_of ("%u", step->target ^ 1) };
      assert_int_equal (brres_lesson_step_judge (step, wrong), BRRES_VERDICT_WRONG);
      assert_in_range (g_utf8_strlen (step->hint, -1), 1, MAX_TEXT_LENGTH);
    }
    assert_int_equal (brres_lesson_step_judge (step, solve_step (step)), BRRES_VERDICT_RIGHT);
  }
}

TEST (every_step_of_every_lesson_waits_and_can_be_completed) {
  for_each_lesson (complete);
}

/* 0, 1, 7 and 8 belong to the rules, and not to any one tree. */
static void check_numbers (GBytes *file) {
  g_autofree char *text = g_strndup (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  assert_false (g_regex_match_simple ("^(Text|Hint|Answer)=.*(?<!@)([2-69]|\\d\\d)", text,
                                      G_REGEX_MULTILINE, 0));
}

TEST (no_lesson_writes_out_a_number_of_its_tree) {
  for_each_lesson (check_numbers);
}

TEST (a_scratch_document_keeps_the_duplicate_lesson_broken) {
  const BrresLesson *lesson = parse (get_lesson_file ("06-a-duplicate.lesson"));
  g_autoptr (BrresDocument) document = brres_document_new_scratch (lesson->group, lesson->title);
  BrresDiagnosis diagnosis = brres_group_diagnose (document->snapshot->items->group);
  assert_int_equal (diagnosis.n_flaws, 1);
  assert_int_equal (diagnosis.flaws->kind, BRRES_FLAW_DUPLICATE);
  assert_int_equal (diagnosis.n_lost, 3);
  brres_diagnosis_clear (&diagnosis);
}

static GBytes *lesson_with (const char *step) {
  return bytes_of (text_of ("[Lesson]\nTitle=T\nSummary=S\nNames=Hip;Neck\n[One]\n%s", step));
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
  };
  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    GError *error = NULL;
    assert_null (brres_lesson_parse (lesson_with (mistakes[i].step), &error));
    assert_error (error, BRRES_ERROR_DAMAGED, mistakes[i].message);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (every_step_of_every_lesson_waits_and_can_be_completed),
    CASE (no_lesson_writes_out_a_number_of_its_tree),
    CASE (a_scratch_document_keeps_the_duplicate_lesson_broken),
    CASE (placeholders_tell_of_entries_and_of_new_names),
    CASE (a_mistake_in_a_file_is_named_with_its_step),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
