/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/learn/quizzes.h"

#include "model/teach/lessons/practice.h"
#include "view/learn/lessons.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

typedef struct {
  BrresWindow *window;
  BrresPractice *practice;
  BrresPracticeKind kind;
  gboolean interrupts_lesson;
} Quiz;

static char *make_heading (const Quiz *quiz) {
  BrresScore score = brres_practice_get_score (quiz->practice);
  const char *title =
      quiz->kind == BRRES_PRACTICE_TURNS ? _ ("Predict each turn") : _ ("Predict the ID");
  return score.n_answered
             ? g_strdup_printf (_ ("%s · %u of %u right"), title, score.n_right, score.n_answered)
             : g_strdup (title);
}

static void pose (const Quiz *quiz) {
  brres_view_pose (brres_window_get_view (quiz->window), brres_practice_get_story (quiz->practice),
                   brres_practice_get_moment (quiz->practice));
}

static void ask (gpointer data) {
  const Quiz *quiz = data;
  pose (quiz);
  g_autofree char *heading = make_heading (quiz);
  brres_coach_bar_ask (
      brres_window_get_coach (quiz->window),
      &(BrresCoachPrompt){
          .heading = heading,
          .text = brres_practice_get_prompt (quiz->practice),
          .goal = quiz->kind == BRRES_PRACTICE_TURNS ? BRRES_GOAL_SIDE : BRRES_GOAL_NUMBER,
          .back = quiz->interrupts_lesson ? _ ("_Back to the Lesson") : NULL,
      });
}

static void advance (gpointer data) {
  brres_practice_advance (((Quiz *) data)->practice);
  ask (data);
}

static void on_answer (gpointer data, const char *answer) {
  Quiz *quiz = data;
  BrresCoachBar *bar = brres_window_get_coach (quiz->window);
  BrresVerdict verdict = brres_practice_answer (quiz->practice, answer);
  if (verdict == BRRES_VERDICT_NONE) {
    g_autofree char *reply = brres_answer_ask_again (answer, quiz->kind == BRRES_PRACTICE_TURNS);
    brres_coach_bar_reply (bar, verdict, reply, FALSE);
    return;
  }
  pose (quiz);
  g_autofree char *heading = make_heading (quiz);
  brres_coach_bar_set_heading (bar, heading);
  brres_coach_bar_reply (bar, verdict, brres_practice_get_feedback (quiz->practice), TRUE);
}

static void leave (gpointer data) {
  const Quiz *quiz = data;
  if (quiz->interrupts_lesson)
    brres_activate_action (GTK_WIDGET (quiz->window), "resume-lessons");
  else
    brres_coach_bar_end (brres_window_get_coach (quiz->window));
}

static gboolean on_view_changed (gpointer data, guint changes G_GNUC_UNUSED) {
  return brres_view_is_posed (brres_window_get_view (((Quiz *) data)->window));
}

static void quiz_free (gpointer data) {
  brres_practice_free (((Quiz *) data)->practice);
  g_free (data);
}

static void begin (BrresWindow *window, BrresPracticeKind kind) {
  static const BrresCoach coach = { ask,   on_answer,       advance,  leave,
                                    leave, on_view_changed, quiz_free };
  BrresView *view = brres_window_get_view (window);
  brres_name_editor_cancel (brres_window_get_editor (window));
  g_autoptr (GError) error = NULL;
  Quiz quiz = {
    window, brres_practice_new (brres_view_get_item (view)->group, kind, g_random_int (), &error),
    kind, brres_lessons_are_under_way (window)
  };
  if (!quiz.practice) {
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot start a quiz on this group"), error);
    return;
  }
  brres_view_select (view, 0);
  brres_coach_bar_begin (brres_window_get_coach (window), &coach, g_memdup2 (&quiz, sizeof quiz));
}

static void practise_turns (BrresWindow *window) {
  begin (window, BRRES_PRACTICE_TURNS);
}

static void practise_ids (BrresWindow *window) {
  begin (window, BRRES_PRACTICE_IDS);
}

/* Asks for turns while the stepper shows a look-up, and otherwise for IDs. */
static void practise (BrresWindow *window) {
  gboolean looks_up =
      brres_view_get_story_kind (brres_window_get_view (window)) == BRRES_STORY_LOOKUP;
  begin (window, looks_up ? BRRES_PRACTICE_TURNS : BRRES_PRACTICE_IDS);
}

static const BrresAction actions[] = {
  BRRES_ACTION ("practise", practise, NULL),
  BRRES_ACTION ("practise-turns", practise_turns, "<Primary>g"),
  BRRES_ACTION ("practise-ids", practise_ids, "<Primary><Shift>g"),
};

static void update_actions (BrresWindow *window) {
  brres_actions_set_enabled (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions),
                             brres_view_get_group (brres_window_get_view (window)) != NULL);
}

void brres_quizzes_install (BrresWindow *window) {
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
