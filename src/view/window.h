/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The main window: it lays out the panes and hands them one view. */

#pragma once

#include "view/learn/coach-bar.h"
#include "view/page.h"
#include "view/properties/panel.h"
#include "view/tree/name-editor.h"

#define BRRES_TYPE_WINDOW (brres_window_get_type ())
G_DECLARE_FINAL_TYPE (BrresWindow, brres_window, BRRES, WINDOW, GtkApplicationWindow)

BrresWindow *brres_window_new (GtkApplication *application);

/* The window owns these. */
BrresView *brres_window_get_view (BrresWindow *self);
BrresWorkspace *brres_window_get_workspace (BrresWindow *self);
BrresNameEditor *brres_window_get_editor (BrresWindow *self);
BrresPropertyPanel *brres_window_get_properties (BrresWindow *self);
BrresCanvas *brres_window_get_canvas (BrresWindow *self);
BrresCoachBar *brres_window_get_coach (BrresWindow *self);
GtkBox *brres_window_get_notices (BrresWindow *self);
/* The folder of the file that is shown, for file dialogs to start in; or NULL. The caller frees it.
 */
char *brres_window_get_folder (BrresWindow *self);

/* Says for a few seconds that something was done. */
void brres_window_flash (BrresWindow *self, const char *text);
/* Takes `document` into the workspace, and shows its first error, or else what it is for. */
void brres_window_add_document (BrresWindow *self, BrresDocument *document);

/* Shows the tree even for a group of textures, and closes the list of problems below it. */
void brres_window_show_tree (BrresWindow *self);

/* Applies what is being typed in a field, so that a save holds what the window shows. FALSE if that
 * is refused. */
gboolean brres_window_commit_fields (BrresWindow *self);

/* Whether a dialog, a job or a menu is up, or a field holds something that was not yet applied. */
gboolean brres_window_is_busy (BrresWindow *self);

typedef void (*BrresWindowFunc) (BrresWindow *window, gpointer data);

/* Runs work that the user did not just ask for, such as a reload, once the window is not busy.
 * `free_data` then frees `data`, also if the window closes first. */
void brres_window_defer (BrresWindow *self, BrresWindowFunc run, gpointer data,
                         GDestroyNotify free_data);

/* For the editors of one kind of entry, which show their widgets while such entries are shown: */

/* Adds a page to the work area. `spec` must be static, and `data`, which is for its `create`, must
 * last as long as the window. */
void brres_window_add_page (BrresWindow *self, const BrresPageSpec *spec, gpointer data);
/* These bring a page on screen unless it is there, in place of the first page or beside it. They
 * return its widget, which the window owns. The file must have something for the page to show. */
GtkWidget *brres_window_show_page (BrresWindow *self, const char *name);
GtkWidget *brres_window_show_page_beside (BrresWindow *self, const char *name);
/* Puts a panel in the inspector, below the commands. */
void brres_window_add_details (BrresWindow *self, GtkWidget *panel);
/* Puts a submenu in the main menu. */
void brres_window_add_menu (BrresWindow *self, const char *label, GMenuModel *menu);

/* These emit "files-dropped" and "paste-clipboard". A handler returns TRUE if it has taken the
 * files or the clipboard's contents, and then so do these. */
gboolean brres_window_offer_files (BrresWindow *self, const char *const *paths);
gboolean brres_window_offer_clipboard (BrresWindow *self);

/* Gives the keyboard to the tree, or to whichever page shows in its place. */
void brres_window_focus_page (BrresWindow *self);
