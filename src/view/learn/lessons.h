/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lessons: each opens its group as a file of its own, and waits for the learner step by step.
 */

#pragma once

#include "view/window.h"

/* Adds the actions that start and resume lessons, and fills the menu of lessons. */
void brres_lessons_install (BrresWindow *window);

/* Whether the shown group is that of a lesson which the learner has not left. A quiz on it then
 * leads back there, through the action "resume-lessons". */
gboolean brres_lessons_are_under_way (BrresWindow *window);
