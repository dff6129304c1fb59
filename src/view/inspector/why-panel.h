/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Why the selected node has its ID: its name beside the one that it was told apart from. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_WHY_PANEL (brres_why_panel_get_type ())
G_DECLARE_FINAL_TYPE (BrresWhyPanel, brres_why_panel, BRRES, WHY_PANEL, GtkBox)

/* Call it once. The panel keeps a reference to the view. */
void brres_why_panel_set_view (BrresWhyPanel *self, BrresView *view);
