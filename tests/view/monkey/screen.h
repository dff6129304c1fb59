/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the monkey sees. Call these while the viewer is held. */

#pragma once

#include "view/driver/driver.h"

/* What takes input now: a menu or popover that is up, or else the active window; or NULL. */
GtkWidget *find_front (void);
/* Asks the window manager to give the keyboard to a window again. */
void raise_front (void);
/* Whether no dialog or menu stands between the user and the main window. */
gboolean is_unobstructed (void);
/* Whether it is GTK's own, and so may lead out of the program, as a link in About does. */
gboolean is_foreign (GtkWidget *front);

/* The widgets in `front` that show and can be worked. */
GPtrArray *list_controls (GtkWidget *front);
/* Whether a screen reader has something to call it. */
gboolean has_accessible_name (GtkWidget *control);

/* The commands of the main menu, as detailed names of the window's actions. */
GPtrArray *list_commands (void);
gboolean is_enabled (const char *command);
