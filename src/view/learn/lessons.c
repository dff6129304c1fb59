/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/learn/lessons.h"

#include "model/teach/lessons/lesson.h"
#include "view/widgets/actions.h"

#include <glib/gi18n.h>

#define LESSON_FOLDER "/brres/lessons/"

/* A lesson that is under way. */
typedef struct {
  BrresWindow *window;
  BrresLesson *lesson;
  guint number;    /* of the lesson, from 0 */
  BrresUid file;   /* the scratch file that shows its group */
  guint n_begun;   /* how many steps have been shown, the present one included */
  gboolean is_met; /* the goal of the present step */
} Course;

static int compare_names (const void *a, const void *b) {
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* NULL if there are not that many lessons. */
static BrresLesson *load_lesson (guint number) {
  g_auto (GStrv) names = g_resources_enumerate_children (LESSON_FOLDER, 0, NULL);
  guint count = g_strv_length (names);
  if (number >= count)
    return NULL;
  qsort (names, count, sizeof *names, compare_names);
  g_autofree char *path = g_strconcat (LESSON_FOLDER, names[number], NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (GError) error = NULL;
  BrresLesson *lesson = brres_lesson_parse (bytes, &error);
  g_assert_no_error (error);
  return lesson;
}

static const BrresLessonStep *get_step (const Course *course) {
  return &course->lesson->steps[course->n_begun - 1];
}

static BrresInput choose_input (BrresGoal goal) {
  switch (goal) {
  case BRRES_GOAL_CONTINUE:
    return BRRES_INPUT_CONTINUE;
  case BRRES_GOAL_SIDE:
    return BRRES_INPUT_SIDE;
  case BRRES_GOAL_NUMBER:
    return BRRES_INPUT_NUMBER;
  default:
    return BRRES_INPUT_NONE;
  }
}

static void show_step (Course *course) {
  const BrresLessonStep *step = get_step (course);
  BrresView *view = brres_window_get_view (course->window);
  g_action_group_activate_action (
      G_ACTION_GROUP (course->window), "page",
      g_variant_new_string (step->layout == BRRES_LESSON_BY_LENGTH ? "size" : "tree"));
  brres_view_set_story (view, BRRES_STORY_LOOKUP, NULL);
  brres_canvas_set_whole_tree (brres_window_get_canvas (course->window),
                               step->layout != BRRES_LESSON_COLUMN);
  brres_view_select (view, step->selected);
  if (step->question)
    brres_view_pose (view, step->story, step->question->asked);
  else if (step->story)
    brres_view_set_story_at (view, brres_story_get_kind (step->story),
                             brres_story_get_key (step->story), step->position);
  g_autofree char *heading =
      g_strdup_printf (_ ("Lesson %u, step %u of %u\n%s"), course->number + 1, course->n_begun,
                       course->lesson->n_steps, course->lesson->title);
  course->is_met = step->goal == BRRES_GOAL_CONTINUE;
  brres_coach_bar_ask (brres_window_get_coach (course->window), heading, step->text,
                       choose_input (step->goal));
  if (step->goal == BRRES_GOAL_TYPE)
    brres_activate_action (GTK_WIDGET (course->window), "look-up");
}

static void judge (Course *course, const char *answer) {
  const BrresLessonStep *step = get_step (course);
  BrresView *view = brres_window_get_view (course->window);
  BrresCoachBar *bar = brres_window_get_coach (course->window);
  BrresAttempt attempt = { brres_view_get_cursor (view), brres_view_get_key (view),
                           brres_view_get_position (view), answer };
  BrresVerdict verdict =
      course->is_met ? BRRES_VERDICT_NONE : brres_lesson_step_judge (step, attempt);
  if (verdict == BRRES_VERDICT_WRONG)
    brres_coach_bar_respond (bar, FALSE, step->hint, choose_input (step->goal));
  if (verdict != BRRES_VERDICT_RIGHT)
    return;
  course->is_met = TRUE;
  if (step->question)
    brres_view_pose (view, step->story, step->question->revealed);
  brres_coach_bar_respond (bar, TRUE, answer ? _ ("Correct.") : _ ("Done."), BRRES_INPUT_CONTINUE);
}

static void on_answer (gpointer data, const char *answer) {
  judge (data, answer);
}

static gboolean on_view_changed (gpointer data, guint changes G_GNUC_UNUSED) {
  Course *course = data;
  const BrresItem *item = brres_view_get_item (brres_window_get_view (course->window));
  if (!item || item->uid != course->file || item->group != course->lesson->group)
    return FALSE;
  judge (course, NULL);
  return TRUE;
}

static void course_free (gpointer data) {
  Course *course = data;
  brres_lesson_free (course->lesson);
  g_free (course);
}

static void begin_lesson (BrresWindow *window, guint number);

static void advance (gpointer data) {
  Course *course = data;
  if (course->n_begun++ < course->lesson->n_steps) {
    show_step (course);
    return;
  }
  BrresWindow *window = course->window;
  guint next = course->number + 1;
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  BrresDocument *finished = brres_view_get_document (brres_window_get_view (window));
  brres_coach_bar_end (brres_window_get_coach (window));
  brres_view_set_story (brres_window_get_view (window), BRRES_STORY_LOOKUP, NULL);
  brres_workspace_close (workspace, finished);
  begin_lesson (window, next);
}

static void begin_lesson (BrresWindow *window, guint number) {
  static const BrresCoach coach = { on_answer, advance, on_view_changed, course_free };
  BrresLesson *lesson = load_lesson (number);
  if (!lesson)
    return;
  brres_coach_bar_end (brres_window_get_coach (window));
  BrresDocument *document = brres_document_new_scratch (lesson->group, lesson->title);
  Course course = { window, lesson, number, .file = document->snapshot->root->uid };
  brres_window_add_document (window, document);
  brres_window_show_tree (window); /* and not a problem, which would give answers away */
  brres_coach_bar_begin (brres_window_get_coach (window), &coach,
                         g_memdup2 (&course, sizeof course));
}

static void begin_chosen (BrresWindow *window, GVariant *number) {
  begin_lesson (window, g_variant_get_uint32 (number));
}

void brres_lessons_install (BrresWindow *window) {
  GMenu *menu = brres_get_menu ("lesson-menu");
  for (guint number = 0;; number++) {
    g_autoptr (BrresLesson) lesson = load_lesson (number);
    if (!lesson)
      break;
    g_autofree char *label = g_strdup_printf ("_%u. %s", number + 1, lesson->title);
    g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);
    g_menu_item_set_action_and_target (item, "win.lesson", "u", number);
    g_menu_item_set_attribute (item, "tooltip", "s", lesson->summary);
    g_menu_append_item (menu, item);
  }
  brres_action_add_with_parameter (G_ACTION_MAP (window), "lesson", "u", G_CALLBACK (begin_chosen),
                                   window);
  brres_action_set_keys ("win.lesson(uint32 0)", "F1");
}
