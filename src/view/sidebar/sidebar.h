/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The outline, with the field that searches all files above it, and the progress of a project's
 * indexing below. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_SIDEBAR (brres_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (BrresSidebar, brres_sidebar, BRRES, SIDEBAR, GtkBox)

void brres_sidebar_set_view (BrresSidebar *self, BrresView *view);
void brres_sidebar_focus_outline (BrresSidebar *self);
/* The sidebar owns it. */
GtkEntry *brres_sidebar_get_search_field (BrresSidebar *self);
