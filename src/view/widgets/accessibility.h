/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Names, tooltips and announcements, for users of a screen reader or of the keyboard alone. */

#pragma once

#include <gtk/gtk.h>

/* From now on, the tooltip of a widget with an action ends in that action's keys, and a button
 * without a label is named by its tooltip. */
void brres_accessibility_install (void);

/* Has a screen reader say `text`, wherever the focus is. */
void brres_announce (GtkWidget *widget, const char *text);
