/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The skeleton of the Bones group that the window shows, as the bone widgets share it. It emits
 * "changed" when the skeleton, its pose or the selection in it may have. */

#pragma once

#include "view/scene/figure.h"
#include "view/state/view.h"

#define BRRES_TYPE_RIG (brres_rig_get_type ())
G_DECLARE_FINAL_TYPE (BrresRig, brres_rig, BRRES, RIG, GObject)

BrresRig *brres_rig_new (BrresView *view);
/* Calls `handler (object)` until `object` is finalised. */
void brres_rig_watch (BrresRig *self, GCallback handler, gpointer object);

BrresView *brres_rig_get_view (BrresRig *self);
/* NULL while something other than bones is shown. It is borrowed until the next change. */
const BrresSkeleton *brres_rig_get_skeleton (BrresRig *self);
/* It has no camera, and is valid until the next change. */
BrresFigure brres_rig_get_figure (BrresRig *self);
/* The bone at an index, or with BRRES_NO_BONE the group. */
BrresTarget brres_rig_get_target (BrresRig *self, guint bone);

/* Selects one bone, or with `toggle` adds it to the selection or takes it out. */
void brres_rig_select (BrresRig *self, guint bone, gboolean toggle);

/* Shows a bone with a transform that is not applied yet; NULL shows it as it is stored. */
void brres_rig_try_transform (BrresRig *self, guint bone, const BrresTransform *transform);
