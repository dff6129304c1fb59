/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The inspector's panel for a bone: its settings, and what in its model uses it. */

#pragma once

#include "view/bones/rig.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_BONE_DETAILS (brres_bone_details_get_type ())
G_DECLARE_FINAL_TYPE (BrresBoneDetails, brres_bone_details, BRRES, BONE_DETAILS, GtkBox)

/* Adds the actions bone-transform, bone-visible and bone-billboard. */
BrresBoneDetails *brres_bone_details_new (BrresRig *rig, GActionMap *actions);

/* Applies what is being typed, if anything. FALSE if that is refused. */
gboolean brres_bone_details_commit (BrresBoneDetails *self);
