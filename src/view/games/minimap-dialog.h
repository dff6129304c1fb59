/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks for the corners of a minimap over a view of it from above, and makes that edit. */

#pragma once

#include "view/window.h"

#define BRRES_TYPE_MINIMAP_DIALOG (brres_minimap_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BrresMinimapDialog, brres_minimap_dialog, BRRES, MINIMAP_DIALOG, GtkDialog)

void brres_minimap_dialog_run (BrresWindow *window, const BrresItem *model);
