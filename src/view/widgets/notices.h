/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Messages and offers above the canvas. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

void brres_notices_install (GtkBox *box, BrresView *view, GActionMap *actions);

/* Adds one to `box`. With a `button` it offers an action that takes `path`, and stays until it is
 * answered. Without, it goes when the files next change or are saved. */
void brres_notices_add (GtkBox *box, const char *text, const char *button, const char *action,
                        const char *path);
/* An offer that goes as a plain message does. */
void brres_notices_add_passing (GtkBox *box, const char *text, const char *button,
                                const char *action, const char *path);
