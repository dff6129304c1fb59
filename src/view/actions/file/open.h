/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions that open files, and the offers of their companions. */

#pragma once

#include "view/window.h"

void brres_opening_install (BrresWindow *window);

/* Opens each file that can be, and reports the others. A folder becomes the project. */
void brres_open_paths (BrresWindow *window, const char *const *paths);

/* One file, read off the main loop but not added to the workspace. The caller owns it. */
BrresDocument *brres_read_document (GtkWindow *window, const char *path, GError **error);
