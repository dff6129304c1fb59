/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Messages and offers above the canvas, which stay until they are answered. */

#pragma once

#include <gtk/gtk.h>

/* Adds one to `box`. With a `button`, it offers an action that takes `path`. */
void brres_notices_add (GtkBox *box, const char *text, const char *button, const char *action,
                        const char *path);

/* Takes up the oldest offer, or with `accept` false dismisses the oldest notice. */
void brres_notices_answer (GtkBox *box, gboolean accept);
