/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changes to a skeleton in memory. Each keeps flags, billboard references and stored matrices in
 * step; brres_skeleton_write() then puts the result into the model. */

#pragma once

#include "format/brres/mdl0/skeleton/skeleton.h"

/* These append, and return the first new index. `names` is by index, for the subtree of `top`. */
guint brres_skeleton_add (BrresSkeleton *skeleton, guint parent, const char *name);
guint brres_skeleton_duplicate (BrresSkeleton *skeleton, guint top, const char *const *names);

/* brres_skeleton_add() in two steps, to add many bones at the cost of one: begin each, and then
 * give those from index `first` on their matrices and billboards. */
guint brres_skeleton_begin_bone (BrresSkeleton *skeleton, guint parent, const char *name);
void brres_skeleton_settle (BrresSkeleton *skeleton, guint first);

/* Stores the channels that differ from the bone's stored ones, and corrects their flags. The others
 * keep their values and their flags, even where those disagree. A flag that hides values also stays
 * on a bone that shares its matrix with another. */
void brres_bone_store_transform (BrresBone *bone, const BrresTransform *stored);

/* The same, with the world matrices of the subtree. FALSE if a world matrix would no longer fit in
 * floats. */
gboolean brres_skeleton_set_transform (BrresSkeleton *skeleton, guint bone,
                                       const BrresTransform *transform);
void brres_skeleton_set_billboard (BrresSkeleton *skeleton, guint bone, guint32 mode);

/* `parent` must not lie in the bone's subtree. After BRRES_FIT_IMPOSSIBLE, drop the skeleton. */
BrresFit brres_skeleton_reparent (BrresSkeleton *skeleton, guint bone, guint parent,
                                  gboolean keep_local);

/* Its children go to its parent and keep their places; the result is the worst of their fits. */
BrresFit brres_skeleton_remove (BrresSkeleton *skeleton, guint bone);

/* Depth first, siblings by name. */
void brres_skeleton_sort (BrresSkeleton *skeleton);
