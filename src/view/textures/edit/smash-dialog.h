/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows what a colour smash of the selected textures would save and lose, and then makes it. */

#pragma once

#include "view/window.h"

#define BRRES_TYPE_SMASH_DIALOG (brres_smash_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BrresSmashDialog, brres_smash_dialog, BRRES, SMASH_DIALOG, GtkDialog)

/* A texture has to be under the cursor. */
void brres_smash_dialog_run (BrresWindow *window);
