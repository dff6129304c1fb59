/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The menu of a right click. */

#pragma once

#include <gtk/gtk.h>

/* The menu of edits for the selection, at the pointer of `event` or else at `anchor`. */
void brres_context_menu_show (GtkWidget *widget, const GdkEvent *event, const GdkRectangle *anchor);

/* Gives one widget a menu of its own, and keeps a reference. Call it before the first click. */
void brres_context_menu_set_model (GtkWidget *widget, GMenuModel *model);

/* Gives a list its menu, by right click and by the Menu key. */
void brres_context_menu_attach (GtkTreeView *list);
