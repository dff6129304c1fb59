/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What makes the shown file big, with a button for each safe saving. Choosing a part goes to it. */

#pragma once

#include "view/window.h"

#define BRRES_TYPE_SIZE_DIALOG (brres_size_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BrresSizeDialog, brres_size_dialog, BRRES, SIZE_DIALOG, GtkDialog)

void brres_size_dialog_run (BrresWindow *window);
