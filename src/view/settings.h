/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps the window's size, panes and choices in GSettings from one run to the next. */

#pragma once

#include "view/window.h"

/* Restores them in a window that has not been shown, and stores them when it closes. `program` is
 * argv[0]: a build that is not installed has its schema beside it. Without any schema, the window
 * gets the usual size and nothing is stored. */
void brres_remembering_install (BrresWindow *window, const char *program);
