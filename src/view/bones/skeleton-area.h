/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The picture of the skeleton: it orbits, pans and zooms, and a click selects a bone. */

#pragma once

#include "view/bones/rig.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_SKELETON_AREA (brres_skeleton_area_get_type ())
G_DECLARE_FINAL_TYPE (BrresSkeletonArea, brres_skeleton_area, BRRES, SKELETON_AREA, GtkDrawingArea)

/* Call it once. The picture keeps a reference to the rig. */
void brres_skeleton_area_set_rig (BrresSkeletonArea *self, BrresRig *rig);
/* Shows the whole skeleton. */
void brres_skeleton_area_frame (BrresSkeletonArea *self);
