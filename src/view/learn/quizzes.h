/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The quizzes on the shown group. */

#pragma once

#include "view/window.h"

void brres_practising_install (BrresWindow *window);
