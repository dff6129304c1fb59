/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The selected entry: what it is, the commands for it, its node in the tree, and who uses it. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_INSPECTOR (brres_inspector_get_type ())
G_DECLARE_FINAL_TYPE (BrresInspector, brres_inspector, BRRES, INSPECTOR, GtkBox)

/* Keeps a reference to the view, and shows `details` below the commands. */
BrresInspector *brres_inspector_new (BrresView *view, GtkWidget *details);

/* Lets the user type over the node's ID and links. */
void brres_inspector_edit_node (BrresInspector *self);
/* Applies the ID or link that is being typed, if any. FALSE if it is refused. */
gboolean brres_inspector_commit (BrresInspector *self);
