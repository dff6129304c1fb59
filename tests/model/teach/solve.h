/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/teach/lessons/lesson.h"

/* What meets the goal. Only the goal's own field is set, and its text belongs to the step. */
static inline BrresAttempt solve_step (const BrresLessonStep *step) {
  switch (step->goal) {
  case BRRES_GOAL_CONTINUE:
    return (BrresAttempt){ .answer = "" };
  case BRRES_GOAL_SELECT:
    return (BrresAttempt){ .cursor = step->target };
  case BRRES_GOAL_TYPE:
    return (BrresAttempt){ .key = step->target_text };
  case BRRES_GOAL_STEP:
    return (BrresAttempt){ .position = step->target };
  default:
    return (BrresAttempt){ .answer = step->target_text };
  }
}
