/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts the canvas into words for a screen reader: its name is the selected node and what is folded,
 * and its description is the step's caption. */

#pragma once

#include "view/window.h"

/* Call it after the canvas has its view, so that the canvas hears of each change first. */
void brres_narration_install (BrresWindow *window);
