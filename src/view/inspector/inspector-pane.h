/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Holds the inspector, and decides when it shows: while an entry is selected, unless the user has
 * asked for it or sent it away. The inspector is built when it is first needed. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_INSPECTOR_PANE (brres_inspector_pane_get_type ())
G_DECLARE_FINAL_TYPE (BrresInspectorPane, brres_inspector_pane, BRRES, INSPECTOR_PANE,
                      GtkScrolledWindow)

/* Adds the actions details and try-it to the window, which the pane must be in by now. */
void brres_inspector_pane_set_view (BrresInspectorPane *self, BrresView *view);
/* Takes a panel that tells more about one kind of entry. */
void brres_inspector_pane_add_details (BrresInspectorPane *self, GtkWidget *panel);
/* Applies the ID or link that is being typed, if any. FALSE if it is refused. */
gboolean brres_inspector_pane_commit (BrresInspectorPane *self);
