/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The dialogs that ask for an animation's edits, and then perform them. */

#pragma once

#include "view/window.h"

/* For the BRRES that is shown. It then shows the new animation's tracks. */
void brres_new_animation_dialog_run (BrresWindow *window);
/* For the selected material, which must have a layer. */
void brres_scroll_dialog_run (BrresWindow *window);
