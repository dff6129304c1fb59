/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One way to show what is selected, such as the table or the 3D view. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

typedef struct {
  const char *name; /* its value of the actions "page" and "beside" */
  /* Makes its widget, when that is first to be shown. The widget has to catch up with the view. */
  GtkWidget *(*create) (gpointer data);
  /* For a page that shows only one kind of group: the view's item if that is of the kind, or else
   * the nearest in its file that is, or NULL. Other pages leave this NULL. */
  const BrresItem *(*find_item) (BrresView *view);
  /* Where in the page the cursor's entry is, for the field that renames it. May be NULL. */
  gboolean (*locate_cursor) (GtkWidget *page, GdkRectangle *place);
} BrresPageSpec;
