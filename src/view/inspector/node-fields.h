/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ID and links of the selected node, or of the root. On request they can be changed by hand,
 * to try what that does. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_NODE_FIELDS (brres_node_fields_get_type ())
G_DECLARE_FINAL_TYPE (BrresNodeFields, brres_node_fields, BRRES, NODE_FIELDS, GtkGrid)

/* Keeps a reference to the view. */
void brres_node_fields_set_view (BrresNodeFields *self, BrresView *view);

/* Turns the numbers into fields until another entry is selected, and gives the ID the keyboard. */
void brres_node_fields_edit (BrresNodeFields *self);
/* Applies the number that is being typed, if any. FALSE if it is refused. */
gboolean brres_node_fields_commit (BrresNodeFields *self);
