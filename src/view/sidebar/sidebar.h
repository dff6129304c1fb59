/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The outline, and above it a filter that puts the names it finds in the outline's place. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_SIDEBAR (brres_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (BrresSidebar, brres_sidebar, BRRES, SIDEBAR, GtkBox)

void brres_sidebar_set_view (BrresSidebar *self, BrresView *view);
void brres_sidebar_start_filter (BrresSidebar *self);
