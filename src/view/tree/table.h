/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The entries of the view's group as a sortable table, with the view's selection. While
 * the window's Compare is on, it also shows the root, and the expected IDs and links. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_TABLE (brres_table_get_type ())
G_DECLARE_FINAL_TYPE (BrresTable, brres_table, BRRES, TABLE, GtkTreeView)

/* A table in a scrolled window. It keeps a reference to the view. */
GtkWidget *brres_table_page_new (BrresView *view);
