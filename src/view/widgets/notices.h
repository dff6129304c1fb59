/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Messages and offers in the status line. One shows at a time, and the others wait behind it. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

/* Makes `box` hold the notices; it is visible only while there is one. Adds the actions
 * accept-offer and dismiss-notice. */
void brres_notices_install (GtkBox *box, BrresView *view, GActionMap *actions);

/* Adds a notice, copying its arguments. With a `button` it offers an action that takes `path`, and
 * stays until it is answered. Without, it goes when the files next change or are saved.
 * It replaces a notice with the same text, or with the same action and path. */
void brres_notices_add (GtkBox *box, const char *text, const char *button, const char *action,
                        const char *path);
/* Takes back the offer of an action on a path, if it was made. */
void brres_notices_withdraw (GtkBox *box, const char *action, const char *path);
