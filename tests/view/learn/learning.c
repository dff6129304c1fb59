/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The stepper, the quizzes, the lessons and the pictures. */

#include "view/driver/driver.h"
#include "view/learn/bit-table.h"
#include "view/learn/progress.h"
#include "view/learn/stepper.h"
#include "view/start-page.h"

/* The arrow keys that lead to a node while none is selected. */
static const char *find_arrows (const BrresGroup *group, guint from, guint to) {
  static const char *const arrows[] = { "Up", "Down", "Left", "Right" };
  hold ();
  const BrresLayout *layout = brres_canvas_get_picture (brres_window_get_canvas (window));
  const char **routes = keep (g_new0 (const char *, group->n_nodes), g_free);
  routes[from] = "Shift_L";
  for (guint round = 0; round < group->n_nodes; round++) {
    for (guint node = 0; node < group->n_nodes; node++) {
      for (BrresDirection direction = 0; routes[node] && direction < 4; direction++) {
        guint next = brres_layout_neighbour (layout, node, direction);
        if (next && !routes[next])
          routes[next] = text_of ("%s %s", routes[node], arrows[direction]);
      }
    }
  }
  release ();
  assert_non_null (routes[to]);
  return routes[to];
}

static void press_times (const char *key, guint count) {
  for (guint i = 0; i < count; i++)
    press (key);
}

static gboolean shows_reply (const BrresLessonStep *step, const char *answer) {
  g_autofree char *reply = NULL;
  brres_lesson_step_judge (step, answer, &reply);
  return shows (reply);
}

static void meet_goal (const BrresLessonStep *step) {
  switch (step->goal) {
  case BRRES_GOAL_CONTINUE:
    return;
  case BRRES_GOAL_SELECT:
    press (find_arrows (step->stage->group, step->pointed, step->target));
    break;
  case BRRES_GOAL_STEP:
    press_times ("space", step->target - step->position);
    break;
  case BRRES_GOAL_SIDE:
    press (step->target ? "Left" : "Right");
    AWAIT (shows ("✗"));
    type ("x");
    AWAIT (shows_reply (step, "x"));
    type (step->solution);
    break;
  case BRRES_GOAL_ANY_BIT:
  case BRRES_GOAL_BIT:
    press_times ("Left", (guint) strlen (step->key) - 1 - brres_id_char (step->target));
    press ("Down Return");
    AWAIT (shows ("Both names have a 0"));
    press_times ("Right", 7 - brres_id_bit (step->target));
    press ("Return");
    AWAIT (shows (text_of ("The bits of character %u", brres_id_char (step->target))) &&
           !shows ("click one"));
    break;
  case BRRES_GOAL_CHOICE:
    press_times ("Down", step->target);
    press ("Return");
    break;
  case BRRES_GOAL_NUMBER:
  case BRRES_GOAL_MEND:
    type ("three\n");
    AWAIT (shows_reply (step, "3"));
    G_GNUC_FALLTHROUGH;
  case BRRES_GOAL_END:
  case BRRES_GOAL_RACE:
  case BRRES_GOAL_ADD:
    type (text_of ("%s\n", step->solution));
    break;
  }
  AWAIT (shows ("✓") && shows_reply (step, step->solution));
}

static gboolean is_at (guint lesson, guint part) {
  return shows (text_of ("Lesson %u of 7, part %u of", lesson, part));
}

TEST (every_lesson_is_completed_by_keyboard) {
  START ("--layout=size");
  AWAIT (find_widget (BRRES_TYPE_START_PAGE) && shows ("7. "));
  press ("F1");
  for (guint i = 0; i < brres_lessons_count (); i++) {
    const BrresLesson *lesson = keep (brres_lessons_load (i), (GDestroyNotify) brres_lesson_free);
    for (guint k = 0; k < lesson->n_steps; k++) {
      AWAIT (is_at (i + 1, k + 1) && shows (lesson->steps[k].text));
      meet_goal (&lesson->steps[k]);
      press ("Return");
    }
  }
  AWAIT (find_widget (BRRES_TYPE_START_PAGE) && shows ("Repair a model ✓") &&
         brres_canvas_get_layout (brres_window_get_canvas (window)) == BRRES_LAYOUT_SIZE);
}

TEST (a_lesson_goes_back_and_is_resumed_after_a_quiz_and_a_restart) {
  START ("--layout=tree");
  AWAIT (shows ("Start the Lessons"));
  press ("F1");
  AWAIT (is_at (1, 1));
  type ("Neck\n");
  AWAIT (shows ("7 whole names compared"));
  press ("Return");
  AWAIT (is_at (1, 2) && focus_is_in (BRRES_TYPE_BIT_TABLE));
  press ("alt+b");
  AWAIT (is_at (1, 1));
  press ("alt+c");
  AWAIT (is_at (1, 2));
  press ("alt+l k");
  AWAIT (shows ("“k” is 01101011"));
  press ("ctrl+g");
  AWAIT (shows ("Predict each turn") && shows ("Back to the Lesson"));
  press ("Escape");
  AWAIT (is_at (1, 2));
  press ("Escape");
  AWAIT (shows ("Go On With Lesson 1"));
  driver_close ();
  START ("--layout=tree");
  AWAIT (shows ("Go On With Lesson 1"));
  press ("F1");
  AWAIT (is_at (1, 2) && names_are ("Hip"));
}

TEST (a_name_that_is_stepped_through_can_be_kept_in_a_scratch_group) {
  START ("--layout=tree");
  press ("ctrl+n");
  AWAIT (shows ("This group is empty"));
  press ("ctrl+shift+i");
  type ("Arm");
  AWAIT (shows ("Add This Name") && !is_modified ());
  press ("Insert");
  AWAIT (is_modified () && names_are ("Arm") && !brres_view_shows_draft (view ()) &&
         !shows ("Add This Name"));
}

static void start_with_names (const char *names) {
  START (put_file ("names.txt", bytes_of (names)));
  AWAIT (focus_is_in (BRRES_TYPE_CANVAS));
}

TEST (a_look_up_plays_to_its_end_and_dims_what_it_rules_out) {
  START (put_file ("names.txt", bytes_of ("Hip\nNeck\nHead\n")), "--find=Hip");
  press ("Home period");
  AWAIT (shows ("Step 1 of") && !shows ("last.id"));
  hold ();
  g_action_group_activate_action (G_ACTION_GROUP (window), "code", NULL);
  release ();
  AWAIT (shows ("last.id 65535 > node.id") &&
         brres_view_get_marks (view ())[2] & BRRES_MARK_RULED_OUT &&
         !(brres_view_get_marks (view ())[1] & BRRES_MARK_RULED_OUT));
  press ("shift+F5 shift+F5 space");
  AWAIT (shows ("4×") && shows ("“Hip” is found"));
}

TEST (a_look_up_ends_with_the_last_file) {
  START (put_file ("names.txt", bytes_of ("Hip\n")), "--find=Hip");
  AWAIT (shows ("“Hip” is found"));
  press ("ctrl+w");
  AWAIT (find_widget (BRRES_TYPE_START_PAGE) && !brres_view_get_key (view ()));
}

TEST (an_insertion_and_a_replay_edit_nothing) {
  start_with_names ("Hip\nNeck\n");
  press ("ctrl+shift+i");
  type ("Arm");
  AWAIT (names_are ("Hip Neck Arm") && !is_modified ());
  press ("Return");
  AWAIT (names_are ("Hip Neck") && shows ("Step 0 of"));
  press ("ctrl+shift+r");
  AWAIT (names_are (""));
  press ("Right");
  AWAIT (names_are ("Hip") && brres_view_get_marks (view ())[1] & BRRES_MARK_NEW);
  press ("ctrl+shift+l");
  AWAIT (names_are ("Hip Neck") && !brres_view_shows_draft (view ()) && !is_modified ());
}

TEST (reordering_gives_the_tested_bits_other_owners) {
  start_with_names ("a\nb\n");
  press ("Down ctrl+shift+Down");
  AWAIT (names_are ("b a") && cursor_is ("a") && brres_view_get_group (view ())->nodes[2].id == 1 &&
         brres_view_get_marks (view ())[2] & BRRES_MARK_ID_CHANGED);
}

TEST (a_quiz_explains_a_wrong_answer_and_keeps_the_score) {
  start_with_names ("Hip\nNeck\nHead\n");
  press ("ctrl+shift+g");
  AWAIT (shows ("Predict the ID") && focus_is_in (BRRES_TYPE_COACH_BAR));
  type ("9999\n");
  AWAIT (shows ("0 of 1 right") && shows ("✗") && shows ("8 ×"));
  press ("Return ctrl+g");
  AWAIT (shows ("Predict each turn"));
  press ("1");
  AWAIT (shows ("of 1 right"));
  press ("Escape");
  AWAIT (!find_widget (BRRES_TYPE_COACH_BAR) && !brres_view_is_posed (view ()));
}

TEST (a_presentation_hides_the_panels_until_it_ends) {
  start_with_names ("Hip\n");
  press ("F11");
  AWAIT (!shows ("No errors") && shows ("Leave the Presentation"));
  press ("F11");
  AWAIT (shows ("No errors"));
}

TEST (pictures_go_to_files_and_the_clipboard_with_their_names_as_text) {
  START (put_file ("names.txt", bytes_of ("<b>&\"%s\n\\xFF\n")), "--find=\\xFF");
  press ("ctrl+p");
  choose_file ("tree.svg");
  AWAIT (g_file_test ("tree.svg", G_FILE_TEST_EXISTS));
  assert_holds (g_bytes_get_data (get_file ("tree.svg"), NULL), "&lt;b&gt;&amp;&quot;%s");
  assert_holds (g_bytes_get_data (get_file ("tree.svg"), NULL), "“\\xFF” is found");
  press ("ctrl+shift+c");
  const char *const paste[] = { "xclip", "-o", "-selection", "clipboard", "-t", "image/png", NULL };
  for (guint attempts = 0; !g_str_has_prefix (run_program (paste).out, "\x89PNG");)
    assert_true (driver_keeps_waiting (&attempts));
}

TEST (export_needs_no_display) {
  const char *viewer = g_getenv ("BRRES_VIEWER");
  put_file ("plant.brres", COMPLETE (11));
  Outcome done = run_program ((const char *const[]){ "env", "-u", "DISPLAY", viewer, "plant.brres",
                                                     "--group=Bones", "--find=Leaf",
                                                     "--export=tree.pdf", NULL });
  assert_int_equal (done.status, 0);
  assert_int_equal (position_of (get_file ("tree.pdf"), "%PDF"), 0);
  done = run_program ((const char *const[]){ "env", "-u", "DISPLAY", viewer, "plant.brres",
                                             "--group=Nothing", "--export=tree.png", NULL });
  assert_int_equal (done.status, 2);
  assert_holds (done.err, "There is no group “Nothing”");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (every_lesson_is_completed_by_keyboard),
    UI_CASE (a_lesson_goes_back_and_is_resumed_after_a_quiz_and_a_restart),
    UI_CASE (a_name_that_is_stepped_through_can_be_kept_in_a_scratch_group),
    UI_CASE (a_look_up_plays_to_its_end_and_dims_what_it_rules_out),
    UI_CASE (a_look_up_ends_with_the_last_file),
    UI_CASE (an_insertion_and_a_replay_edit_nothing),
    UI_CASE (reordering_gives_the_tested_bits_other_owners),
    UI_CASE (a_quiz_explains_a_wrong_answer_and_keeps_the_score),
    UI_CASE (a_presentation_hides_the_panels_until_it_ends),
    UI_CASE (pictures_go_to_files_and_the_clipboard_with_their_names_as_text),
    UI_CASE (export_needs_no_display),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
