/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lists the textures that nothing names, and removes those that the user ticks. */

#pragma once

#include "view/window.h"

/* It lists those in `holder`, or just those of them in `only` (BrresRef) unless that is NULL. */
void brres_unused_dialog_run (BrresWindow *window, const BrresItem *holder, const GArray *only);
