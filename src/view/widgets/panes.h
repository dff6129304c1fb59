/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sizes of panes: which child of a GtkPaned has one to remember, and keys that change it. */

#pragma once

#include <gtk/gtk.h>

/* The size of the child that is not the main one: the second, unless only the second grows with
 * the window. The paned must have been allocated. */
int brres_paned_get_side_size (GtkPaned *paned);
void brres_paned_set_side_size (GtkPaned *paned, int size);

/* Adds the actions grow-pane and shrink-pane, which resize the pane that has the keyboard. */
void brres_panes_install (GtkWindow *window);
