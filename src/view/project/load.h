/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opens a project's files when they are asked for. Paths are the project's, and interned. */

#pragma once

#include "model/project/places.h"
#include "view/window.h"

/* Opens a file and the rest of its scope, shows it, and closes others if too many are open. NULL if
 * that is cancelled or fails, which it says. */
const BrresSnapshot *brres_load_file (BrresWindow *window, const char *path);

/* These two are for a list's signals, during which its rows must stay. A file that is not open yet
 * is opened afterwards. `widget` is in the window. */
void brres_enter_file (GtkWidget *widget, const char *path);
void brres_go_to_place (GtkWidget *widget, const BrresProjectPlace *place);

/* Such as "ModelData[0] › FitMario00 › Bones", or the file's label for its root. Free it. */
char *brres_label_project_place (const BrresProjectPlace *place);
