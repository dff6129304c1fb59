/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides whether the learner has met the goal of a step. */

#include "model/teach/lessons/lesson.h"

static BrresVerdict wait_until (gboolean is_met) {
  return is_met ? BRRES_VERDICT_RIGHT : BRRES_VERDICT_NONE;
}

BrresVerdict brres_lesson_step_judge (const BrresLessonStep *step, BrresAttempt attempt) {
  switch (step->goal) {
  case BRRES_GOAL_CONTINUE:
    return wait_until (attempt.answer != NULL);
  case BRRES_GOAL_SELECT:
    return wait_until (attempt.cursor == step->target);
  case BRRES_GOAL_TYPE:
    return wait_until (g_strcmp0 (attempt.key, step->target_text) == 0);
  case BRRES_GOAL_STEP:
    /* A later position counts too, so that a learner who jumps ahead need not step back. */
    return wait_until (attempt.position >= step->target);
  default:
    return brres_answer_judge (attempt.answer, step->target);
  }
}
