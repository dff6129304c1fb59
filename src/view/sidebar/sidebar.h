/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The outline, and above it the field that searches all open files. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_SIDEBAR (brres_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (BrresSidebar, brres_sidebar, BRRES, SIDEBAR, GtkBox)

void brres_sidebar_set_view (BrresSidebar *self, BrresView *view);
/* The sidebar owns it. */
GtkEntry *brres_sidebar_get_search_field (BrresSidebar *self);
