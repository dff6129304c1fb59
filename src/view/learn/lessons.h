/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lessons: each opens its group as a scratch file, and waits for the learner step by step. */

#pragma once

#include "view/window.h"

/* Adds the action that starts a lesson, and fills the menu of lessons. */
void brres_lessons_install (BrresWindow *window);
