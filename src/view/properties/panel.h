/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The inspector's fields for the selected entry, one for each of its properties. It hides itself
 * while the entry has none. Each section is folded, and gets its fields when it is first opened.
 *
 * All that is typed or dragged makes one edit once the user is done. Until then the panel emits
 * "tried" with the BrresProperties as they would be, or with NULL when they are taken back. It
 * emits "committing" with the BrresEdit, to which a handler may add arguments. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_PROPERTY_PANEL (brres_property_panel_get_type ())
G_DECLARE_FINAL_TYPE (BrresPropertyPanel, brres_property_panel, BRRES, PROPERTY_PANEL, GtkBox)

BrresPropertyPanel *brres_property_panel_new (BrresView *view);

/* Applies what has been typed. FALSE if that is refused. */
gboolean brres_property_panel_commit (BrresPropertyPanel *self);

/* Does what a click on the field of this key would, if the entry has one. Its section opens. */
void brres_property_panel_activate (BrresPropertyPanel *self, const char *key);
