/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pane across the foot of the window. It lists search results while there is a search, or else
 * the problems if they are asked for. The rest of the time it shows an editor, or is hidden. */

#pragma once

#include "view/panel/problem-index.h"

#define BRRES_TYPE_PANEL (brres_panel_get_type ())
G_DECLARE_FINAL_TYPE (BrresPanel, brres_panel, BRRES, PANEL, GtkBox)

/* Adds the actions problems and close-panel. Keeps references to all but `actions`, which must
 * outlast the panel. The text of `search_field` is what is searched for. */
void brres_panel_set_view (BrresPanel *self, BrresView *view, BrresProblemIndex *problems,
                           GtkEntry *search_field, GActionMap *actions);
/* Takes over a widget, such as the timeline, which makes itself visible when it is wanted. */
void brres_panel_set_editor (BrresPanel *self, GtkWidget *editor);
