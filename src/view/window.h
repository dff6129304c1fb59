/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The main window: it lays out the panes and hands them one view. */

#pragma once

#include "view/name-editor.h"

#define BRRES_TYPE_WINDOW (brres_window_get_type ())
G_DECLARE_FINAL_TYPE (BrresWindow, brres_window, BRRES, WINDOW, GtkApplicationWindow)

BrresWindow *brres_window_new (GtkApplication *application);

BrresView *brres_window_get_view (BrresWindow *self);
BrresWorkspace *brres_window_get_workspace (BrresWindow *self);
BrresNameEditor *brres_window_get_editor (BrresWindow *self);
GtkBox *brres_window_get_notices (BrresWindow *self);
/* The folder of the file that is shown, for file dialogs to start in; or NULL. */
char *brres_window_get_folder (BrresWindow *self);

/* Applies what is being typed in a field, so that a save holds what the window shows. FALSE if that
 * is refused. */
gboolean brres_window_commit_fields (BrresWindow *self);

/* Gives the keyboard to the tree, or to whichever page shows in its place. */
void brres_window_focus_page (BrresWindow *self);
