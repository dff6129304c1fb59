/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bones by parent and child, each with its index. Dropping bones on another emits "dropped"
 * with the index of that one; the dragged bones are the selected ones. */

#pragma once

#include "view/bones/rig.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_HIERARCHY (brres_hierarchy_get_type ())
G_DECLARE_FINAL_TYPE (BrresHierarchy, brres_hierarchy, BRRES, HIERARCHY, GtkTreeView)

/* Call it once. The list keeps a reference to the rig. */
void brres_hierarchy_set_rig (BrresHierarchy *self, BrresRig *rig);
