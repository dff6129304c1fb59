/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Quizzes on the shown group, asked in the coach bar: which way a look-up turns, and what ID a new
 * name gets. */

#pragma once

#include "view/window.h"

/* Adds the actions that start a quiz. */
void brres_quizzes_install (BrresWindow *window);
