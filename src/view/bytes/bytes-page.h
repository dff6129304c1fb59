/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bytes of the shown BRRES as they would be saved, in step with the view's selection. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_BYTES_PAGE (brres_bytes_page_get_type ())
G_DECLARE_FINAL_TYPE (BrresBytesPage, brres_bytes_page, BRRES, BYTES_PAGE, GtkBox)

/* Adds the actions follow-offset and follow-back, disabled until there is a page. */
void brres_bytes_page_reserve_actions (GActionMap *actions);
/* Keeps a reference to the view. `actions` must outlast the page. */
GtkWidget *brres_bytes_page_new (BrresView *view, GActionMap *actions);
