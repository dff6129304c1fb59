/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps the open files still while the user is in the middle of something.
 *
 * GTK delivers drops and timers even under a modal dialog, and the code that opened the dialog
 * still points into the files as they were. So work that the user did not just ask for waits here,
 * and each replaced snapshot stays alive until no such code is left. A dialog need do nothing to be
 * covered: it is recognised by its grab or by its nested main loop. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

typedef struct BrresDeferral BrresDeferral;

/* The window, the view and the name editor are borrowed until brres_deferral_free(). */
BrresDeferral *brres_deferral_new (GtkWindow *window, BrresView *view, GtkWidget *name_editor);
/* Drops the work that still waits. The work that is running may call this. */
void brres_deferral_free (BrresDeferral *self);

/* Whether a dialog, a job or a menu is up, or a field holds something that was not yet applied. */
gboolean brres_deferral_is_busy (const BrresDeferral *self);

/* Calls `run (window, data)` from the main loop, once the window is not busy and earlier work is
 * done. `free_data` then frees `data`, also if the window closes first. */
void brres_deferral_add (BrresDeferral *self, GFunc run, gpointer data, GDestroyNotify free_data);
