/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/learn/lessons.h"

#include "base/name.h"
#include "view/learn/pointer.h"
#include "view/learn/progress.h"
#include "view/tree/canvas-veil.h"
#include "view/widgets/actions.h"

#include <glib/gi18n.h>

#define COURSE_KEY "course"

/* The choices of the window that lessons change, in the order in which they are put back. */
static const char *const borrowed_actions[] = { "page", "beside", "side-pane" };

/* The lessons of one window. It outlasts the coach, so that a lesson can be resumed. */
typedef struct {
  BrresWindow *window;
  BrresLesson *lesson; /* NULL before the first */
  guint number, step;  /* both from 0 */
  guint n_passed;      /* steps of this lesson, which may now be skipped */
  BrresUid file;       /* the open file that shows the stage */
  BrresGroup *shown;   /* the group in it, to notice an edit */
  gboolean is_under_way;
  GVariant *borrowed[G_N_ELEMENTS (borrowed_actions)]; /* their states before the lessons */
} Course;

static BrresView *get_view (const Course *course) {
  return brres_window_get_view (course->window);
}

static const BrresLessonStep *get_step (const Course *course) {
  return &course->lesson->steps[course->step];
}

static gboolean shows_stage (const Course *course) {
  const BrresItem *item = brres_view_get_item (get_view (course));
  return item && item->snapshot->root->uid == course->file && item->group == course->shown;
}

/* The file and the window */

/* NULL if the learner has closed it, or has edited it and so made it their own. */
static BrresDocument *find_document (const Course *course) {
  BrresWorkspace *workspace = brres_window_get_workspace (course->window);
  for (guint i = 0; i < brres_workspace_get_n_documents (workspace); i++) {
    BrresDocument *document = brres_workspace_get_document (workspace, i);
    if (document->snapshot->root->uid == course->file)
      return brres_document_is_modified (document) || document->home.path ? NULL : document;
  }
  return NULL;
}

static void close_document (Course *course) {
  BrresDocument *document = find_document (course);
  course->file = 0;
  if (document)
    brres_workspace_close (brres_window_get_workspace (course->window), document);
}

/* In place of the present one, and with what is new in it marked. */
static void show_stage (Course *course, const BrresStage *stage) {
  BrresWorkspace *workspace = brres_window_get_workspace (course->window);
  BrresDocument *document = find_document (course);
  BrresDocument *fresh = brres_stage_open (stage, course->lesson->title);
  if (document)
    brres_workspace_reload (workspace, document, fresh);
  else
    document = brres_workspace_add (workspace, fresh);
  const BrresItem *item = brres_stage_find_item (stage, document->snapshot);
  course->file = document->snapshot->root->uid;
  g_clear_pointer (&course->shown, brres_group_unref);
  course->shown = brres_group_ref (item->group);
  brres_view_go_to (get_view (course), (BrresTarget){ item, 0 });
}

static void arrange_window (Course *course, const BrresLessonStep *step) {
  GActionGroup *actions = G_ACTION_GROUP (course->window);
  for (gsize i = 0; i < G_N_ELEMENTS (borrowed_actions); i++)
    if (!course->borrowed[i])
      course->borrowed[i] = g_action_group_get_action_state (actions, borrowed_actions[i]);
  brres_activate_action (GTK_WIDGET (course->window),
                         "close-panel"); /* problems give answers away */
  g_action_group_change_action_state (
      actions, "page",
      g_variant_new_string (step->layout == BRRES_LESSON_BY_LENGTH ? "size" : "tree"));
  if (step->stage->path)
    brres_window_show_page_beside (course->window, "preview");
  else
    g_action_group_change_action_state (actions, "side-pane", g_variant_new_boolean (FALSE));
}

static void restore_window (Course *course) {
  for (gsize i = 0; i < G_N_ELEMENTS (borrowed_actions); i++) {
    g_autoptr (GVariant) state = g_steal_pointer (&course->borrowed[i]);
    g_autoptr (GVariant) present =
        g_action_group_get_action_state (G_ACTION_GROUP (course->window), borrowed_actions[i]);
    if (state && !g_variant_equal (state, present))
      g_action_group_change_action_state (G_ACTION_GROUP (course->window), borrowed_actions[i],
                                          state);
  }
}

static void forget_window (Course *course) {
  for (gsize i = 0; i < G_N_ELEMENTS (course->borrowed); i++)
    g_clear_pointer (&course->borrowed[i], g_variant_unref);
}

/* Steps */

static void tell_story (const Course *course, BrresStoryKind kind, const char *key,
                        guint position) {
  brres_view_set_story_at (get_view (course), kind, key, position);
  brres_canvas_set_whole_tree (brres_window_get_canvas (course->window),
                               get_step (course)->layout != BRRES_LESSON_COLUMN);
}

static void pose (const Course *course, const BrresMoment *moment) {
  brres_view_pose (get_view (course), get_step (course)->story, moment);
  brres_canvas_set_whole_tree (brres_window_get_canvas (course->window),
                               get_step (course)->layout != BRRES_LESSON_COLUMN);
}

/* Picking a bit and predicting a whole walk start from the bare tree. */
static void show_story (const Course *course, const BrresLessonStep *step) {
  gboolean is_bare = step->goal == BRRES_GOAL_END || step->goal == BRRES_GOAL_ANY_BIT ||
                     step->goal == BRRES_GOAL_BIT;
  if (!step->story || is_bare || (step->goal == BRRES_GOAL_NUMBER && !step->question))
    return;
  if (step->question)
    pose (course, step->question->asked);
  else
    tell_story (course, brres_story_get_kind (step->story), step->key, step->position);
}

/* The race, the first bit and following a link from a node come before any word on IDs. A node's
 * own bits would mislead a walk by hand. */
static BrresVeil choose_veil (const BrresLessonStep *step) {
  gboolean follows_link = step->goal == BRRES_GOAL_SELECT && step->pointed;
  if (step->goal == BRRES_GOAL_RACE || step->goal == BRRES_GOAL_ANY_BIT || follows_link)
    return BRRES_VEIL_TESTS;
  return step->story ? BRRES_VEIL_OWN_BITS : BRRES_VEIL_NONE;
}

static void save_progress (const Course *course, guint lesson, guint step, guint finished) {
  GActionMap *actions = G_ACTION_MAP (course->window);
  brres_lesson_progress_set (
      actions, (BrresLessonProgress){ lesson, step,
                                      finished | brres_lesson_progress_get (actions).finished });
}

static void show_step (gpointer data) {
  Course *course = data;
  const BrresLessonStep *step = get_step (course);
  brres_view_set_story (get_view (course), BRRES_STORY_LOOKUP, NULL);
  if (course->shown && step->stage->group->n_nodes < course->shown->n_nodes)
    close_document (course); /* only a tree that grows is worth comparing with the last */
  if (step->stage->group != course->shown || !shows_stage (course))
    show_stage (course, step->stage);
  course->is_under_way = TRUE;
  course->n_passed = MAX (course->n_passed, course->step);
  arrange_window (course, step);
  /* A selected node shows its links back as arrows. */
  gboolean shows_arrows = step->goal == BRRES_GOAL_SELECT || step->goal == BRRES_GOAL_CHOICE;
  brres_view_select (get_view (course), shows_arrows ? step->pointed : 0);
  brres_canvas_set_veil (brres_window_get_canvas (course->window), choose_veil (step));
  show_story (course, step);
  brres_canvas_fit (brres_window_get_canvas (course->window));
  save_progress (course, course->number, course->step, 0);

  g_autofree char *heading = g_strdup_printf (
      _ ("%s\nLesson %u of %u, part %u of %u"), course->lesson->title, course->number + 1,
      brres_lessons_count (), course->step + 1, course->lesson->n_steps);
  brres_coach_bar_ask (brres_window_get_coach (course->window),
                       &(BrresCoachPrompt){
                           .heading = heading,
                           .text = step->text,
                           .goal = step->goal,
                           .choices = (const char *const *) step->choices,
                           .key = step->key,
                           .rival = step->rival,
                           .pointed = step->pointed,
                           .back = course->number > 0 || course->step > 0 ? _ ("_Back") : NULL,
                           .can_skip = course->step < course->n_passed,
                           .is_last = course->number + 1 == brres_lessons_count () &&
                                      course->step + 1 == course->lesson->n_steps,
                       });
}

/* Shows what a right answer leads to. */
static void reveal (const Course *course, const BrresLessonStep *step, const char *answer) {
  g_autofree char *name = brres_name_from_text (answer, NULL);
  if (step->goal == BRRES_GOAL_RACE)
    tell_story (course, BRRES_STORY_LOOKUP, name, G_MAXUINT);
  else if (step->goal == BRRES_GOAL_ADD)
    tell_story (course, BRRES_STORY_INSERTION, name, G_MAXUINT);
  else if (step->goal == BRRES_GOAL_SIDE)
    pose (course, step->question->revealed);
  else if (step->goal == BRRES_GOAL_END || (step->goal == BRRES_GOAL_NUMBER && step->story))
    tell_story (course, brres_story_get_kind (step->story), step->key, G_MAXUINT);
}

static void on_answer (gpointer data, const char *answer) {
  Course *course = data;
  const BrresLessonStep *step = get_step (course);
  g_autofree char *reply = NULL;
  BrresVerdict verdict = brres_lesson_step_judge (step, answer, &reply);
  g_autoptr (BrresStage) tried = brres_lesson_step_try_id (step, answer);
  if (tried)
    show_stage (course, tried);
  if (verdict == BRRES_VERDICT_RIGHT)
    reveal (course, step, answer);
  if (reply)
    brres_coach_bar_reply (brres_window_get_coach (course->window), verdict, reply,
                           verdict == BRRES_VERDICT_RIGHT);
}

/* Lessons */

/* A step past the end means the last one. */
static void load_lesson (Course *course, guint number, guint step) {
  brres_view_set_story (get_view (course), BRRES_STORY_LOOKUP, NULL); /* the old one may be posed */
  close_document (course);
  g_clear_pointer (&course->lesson, brres_lesson_free);
  course->lesson = brres_lessons_load (number);
  course->number = number;
  course->step = MIN (step, course->lesson->n_steps - 1);
  gboolean is_finished =
      (brres_lesson_progress_get (G_ACTION_MAP (course->window)).finished >> number & 1) != 0;
  course->n_passed = is_finished ? course->lesson->n_steps : 0;
}

static void leave (gpointer data) {
  Course *course = data;
  course->is_under_way = FALSE;
  brres_coach_bar_end (brres_window_get_coach (course->window));
  brres_view_set_story (get_view (course), BRRES_STORY_LOOKUP, NULL);
  close_document (course);
  restore_window (course);
}

static void advance (gpointer data) {
  Course *course = data;
  if (course->step + 1 < course->lesson->n_steps) {
    course->step++;
    show_step (course);
    return;
  }
  guint next = (course->number + 1) % brres_lessons_count ();
  save_progress (course, next, 0, 1U << course->number);
  if (next == 0) {
    leave (course);
    return;
  }
  load_lesson (course, next, 0);
  show_step (course);
}

static void go_back (gpointer data) {
  Course *course = data;
  if (course->step > 0)
    course->step--;
  else
    load_lesson (course, course->number - 1, G_MAXUINT);
  show_step (course);
}

static gboolean on_view_changed (gpointer data, guint changes G_GNUC_UNUSED) {
  Course *course = data;
  course->is_under_way = shows_stage (course);
  if (!course->is_under_way) /* the learner is at work in the window as it is */
    forget_window (course);
  return course->is_under_way;
}

static void lift_veil (BrresCanvas *canvas) {
  brres_canvas_set_veil (canvas, BRRES_VEIL_NONE);
}

static void begin (Course *course, guint number, guint step) {
  static const BrresCoach coach = { show_step, on_answer,       advance, go_back,
                                    leave,     on_view_changed, NULL };
  BrresCoachBar *bar = brres_window_get_coach (course->window);
  brres_name_editor_cancel (brres_window_get_editor (course->window));
  brres_coach_bar_end (bar);
  load_lesson (course, number < brres_lessons_count () ? number : 0, step);
  brres_coach_bar_begin (bar, &coach, course);
}

static Course *get_course (BrresWindow *window) {
  return g_object_get_data (G_OBJECT (window), COURSE_KEY);
}

static void begin_chosen (BrresWindow *window, GVariant *number) {
  begin (get_course (window), g_variant_get_uint32 (number), 0);
}

static void resume (BrresWindow *window) {
  BrresLessonProgress progress = brres_lesson_progress_get (G_ACTION_MAP (window));
  begin (get_course (window), progress.lesson, progress.step);
}

gboolean brres_lessons_are_under_way (BrresWindow *window) {
  const Course *course = get_course (window);
  return course->is_under_way && shows_stage (course);
}

static void course_free (gpointer data) {
  Course *course = data;
  g_clear_pointer (&course->lesson, brres_lesson_free);
  g_clear_pointer (&course->shown, brres_group_unref);
  forget_window (course);
  g_free (course);
}

void brres_lessons_install (BrresWindow *window) {
  static const BrresAction action = BRRES_ACTION ("resume-lessons", resume, "F1");
  GActionMap *actions = G_ACTION_MAP (window);
  Course *course = g_new0 (Course, 1);
  course->window = window;
  g_object_set_data_full (G_OBJECT (window), COURSE_KEY, course, course_free);
  brres_actions_add (actions, &action, 1, window);
  brres_action_add_with_parameter (actions, "lesson", "u", G_CALLBACK (begin_chosen), window);
  brres_lesson_progress_install (actions);
  g_signal_connect_object (brres_window_get_coach (window), "hide", G_CALLBACK (lift_veil),
                           brres_window_get_canvas (window), G_CONNECT_SWAPPED);
  brres_pointer_install (brres_window_get_coach (window), brres_window_get_canvas (window));
}
