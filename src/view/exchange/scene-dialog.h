/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks how to import a scene file. After each change it plans the import on another thread, and
 * shows the result in 3D, with its sizes and the plan's lines. */

#pragma once

#include "view/exchange/ways.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_SCENE_DIALOG (brres_scene_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BrresSceneDialog, brres_scene_dialog, BRRES, SCENE_DIALOG, GtkDialog)

/* The finished plan that the user has accepted, which the caller owns; or NULL. */
BrresPlan *brres_scene_dialog_run (GtkWindow *parent, const BrresImportWays *ways);
