/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/skeleton/reshape.h"

enum {
  AT_REST = BRRES_BONE_NO_TRANSLATION | BRRES_BONE_NO_ROTATION | BRRES_BONE_NO_SCALE,
};

static void set_flag (BrresBone *bone, guint32 flag, gboolean present) {
  bone->flags = (bone->flags & ~flag) | (present ? flag : 0);
}

static gboolean all_are (const float *values, float wanted) {
  return values[0] == wanted && values[1] == wanted && values[2] == wanted;
}

static void take_transform (BrresBone *bone, const BrresTransform *transform) {
  const float *scale = transform->values[BRRES_SCALE];
  bone->transform = *transform;
  bone->has_new_transform = TRUE;
  set_flag (bone, BRRES_BONE_NO_TRANSLATION, all_are (transform->values[BRRES_TRANSLATION], 0));
  set_flag (bone, BRRES_BONE_NO_ROTATION, all_are (transform->values[BRRES_ROTATION], 0));
  set_flag (bone, BRRES_BONE_NO_SCALE, all_are (scale, 1));
  set_flag (bone, BRRES_BONE_UNIFORM_SCALE, all_are (scale, scale[0]));
  set_flag (bone, BRRES_BONE_IDENTITY, (bone->flags & AT_REST) == AT_REST);
}

/* Stores the world matrices of the new bones, and of those that are no longer at `before`. Blended
 * vertices follow world × inverse, so a skinned bone keeps its inverse or they would stay behind.
 */
static gboolean store_worlds (BrresSkeleton *skeleton, const BrresMatrix *before, guint n_before) {
  g_autofree BrresMatrix *worlds = brres_skeleton_get_worlds (skeleton);
  for (guint i = 0; i < skeleton->n_bones; i++) {
    BrresBone *bone = &skeleton->bones[i];
    gboolean is_old = i < n_before;
    if (!brres_matrix_fits_floats (worlds[i])) {
      if (is_old && brres_matrix_fits_floats (before[i]))
        return FALSE;
      continue;
    }
    if (is_old && brres_matrix_is_near (before[i], worlds[i]))
      continue;
    bone->world = worlds[i];
    bone->has_new_world = TRUE;
    BrresMatrix inverse;
    if (!bone->is_skinned && brres_matrix_invert (worlds[i], &inverse) &&
        brres_matrix_fits_floats (inverse)) {
      bone->inverse = inverse;
      bone->has_new_inverse = TRUE;
    }
  }
  return TRUE;
}

/* Points each bone of a subtree at the nearest billboard above it. */
static void follow_billboards (BrresSkeleton *skeleton, guint top) {
  g_autofree guint *order = brres_skeleton_get_order (skeleton, FALSE);
  g_autofree gboolean *within = brres_skeleton_get_subtree (skeleton, top);
  g_autofree guint *nearest = g_new0 (guint, skeleton->n_bones); /* the bone itself included */
  for (guint i = 0; i < skeleton->n_bones; i++) {
    BrresBone *bone = &skeleton->bones[order[i]];
    guint above = bone->parent == BRRES_NO_BONE ? BRRES_NO_BONE : nearest[bone->parent];
    nearest[order[i]] = bone->billboard ? order[i] : above;
    if (within[order[i]] && (above != BRRES_NO_BONE || bone->flags & BRRES_BONE_BELOW_BILLBOARD)) {
      set_flag (bone, BRRES_BONE_BELOW_BILLBOARD, above != BRRES_NO_BONE);
      bone->billboard_bone = above == BRRES_NO_BONE ? 0 : above;
    }
  }
}

static void note_compensation (BrresSkeleton *skeleton, guint parent) {
  gboolean any = FALSE;
  for (guint i = 0; i < skeleton->n_bones; i++)
    any |= skeleton->bones[i].parent == parent && skeleton->bones[i].flags & BRRES_BONE_COMPENSATES;
  if (parent != BRRES_NO_BONE)
    set_flag (&skeleton->bones[parent], BRRES_BONE_CHILD_COMPENSATES, any);
}

static void append (BrresSkeleton *skeleton, BrresBone bone) {
  bone.is_new = TRUE;
  bone.is_skinned = FALSE;
  bone.has_new_world = bone.has_new_inverse = TRUE;
  set_flag (&bone, BRRES_BONE_HAS_GEOMETRY, FALSE);
  take_transform (&bone, &bone.transform);
  skeleton->bones = g_renew (BrresBone, skeleton->bones, skeleton->n_bones + 1);
  skeleton->bones[skeleton->n_bones++] = bone;
}

guint brres_skeleton_add (BrresSkeleton *skeleton, guint parent, const char *name) {
  g_autofree BrresMatrix *before = brres_skeleton_get_worlds (skeleton);
  guint first = skeleton->n_bones;
  guint32 inherited = skeleton->bones[parent].flags & BRRES_BONE_SOFTIMAGE;
  append (skeleton,
          (BrresBone){ name, parent, .flags = BRRES_BONE_VISIBLE | inherited,
                       .transform = BRRES_TRANSFORM_IDENTITY, .world = BRRES_MATRIX_IDENTITY,
                       .inverse = BRRES_MATRIX_IDENTITY, .origin = BRRES_NO_BONE });
  follow_billboards (skeleton, first);
  store_worlds (skeleton, before, first);
  return first;
}

guint brres_skeleton_duplicate (BrresSkeleton *skeleton, guint top, const char *const *names) {
  g_autofree BrresMatrix *before = brres_skeleton_get_worlds (skeleton);
  g_autofree guint *order = brres_skeleton_get_order (skeleton, FALSE);
  g_autofree gboolean *within = brres_skeleton_get_subtree (skeleton, top);
  guint first = skeleton->n_bones;
  g_autofree guint *copies = g_new0 (guint, first);
  for (guint i = 0; i < first; i++) {
    BrresBone copy = skeleton->bones[order[i]];
    if (!within[order[i]])
      continue;
    copy.name = names[order[i]];
    copy.parent = order[i] == top ? copy.parent : copies[copy.parent];
    copies[order[i]] = skeleton->n_bones;
    append (skeleton, copy);
  }
  follow_billboards (skeleton, first);
  store_worlds (skeleton, before, first);
  return first;
}

gboolean brres_skeleton_set_transform (BrresSkeleton *skeleton, guint bone,
                                       const BrresTransform *transform) {
  g_autofree BrresMatrix *before = brres_skeleton_get_worlds (skeleton);
  g_autofree gboolean *within = brres_skeleton_get_subtree (skeleton, bone);
  for (guint i = 0; i < skeleton->n_bones; i++) /* the smallest change counts */
    if (within[i])
      before[i] = (BrresMatrix){ 0 };
  take_transform (&skeleton->bones[bone], transform);
  return store_worlds (skeleton, before, skeleton->n_bones);
}

void brres_skeleton_set_billboard (BrresSkeleton *skeleton, guint bone, guint32 mode) {
  skeleton->bones[bone].billboard = mode;
  follow_billboards (skeleton, bone);
}

/* Puts `top` back at its old frame. Its scale may change for that, and with it the bones below that
 * do not simply inherit a scale; so those are put back too. */
static BrresFit keep_places (BrresSkeleton *skeleton, guint top, const BrresFrame *before) {
  g_autofree guint *order = brres_skeleton_get_order (skeleton, FALSE);
  g_autofree gboolean *within = brres_skeleton_get_subtree (skeleton, top);
  g_autofree BrresFrame *frames = g_memdup2 (before, skeleton->n_bones * sizeof *before);
  BrresFit worst = BRRES_FIT_EXACT;
  for (guint i = 0; i < skeleton->n_bones; i++) {
    BrresBone *bone = &skeleton->bones[order[i]];
    if (!within[order[i]])
      continue;
    BrresFrame parent = brres_bone_get_parent_frame (bone, frames);
    BrresScaling scaling = brres_bone_get_scaling (bone);
    BrresTransform local = bone->transform;
    if (order[i] == top || (worst == BRRES_FIT_EXACT && scaling != BRRES_SCALING_STANDARD))
      worst = brres_frame_fit (parent, before[order[i]], scaling, &local);
    if (!brres_transform_equal (&local, &bone->transform))
      take_transform (bone, &local);
    frames[order[i]] = brres_frame_chain (parent, &local, scaling);
  }
  return worst;
}

BrresFit brres_skeleton_reparent (BrresSkeleton *skeleton, guint bone, guint parent,
                                  gboolean keep_local) {
  g_autofree BrresFrame *frames = brres_skeleton_get_frames (skeleton);
  g_autofree BrresMatrix *worlds = brres_skeleton_get_worlds (skeleton);
  guint old_parent = skeleton->bones[bone].parent;
  skeleton->bones[bone].parent = parent;
  note_compensation (skeleton, old_parent);
  note_compensation (skeleton, parent);
  follow_billboards (skeleton, bone);
  BrresFit fit = keep_local ? BRRES_FIT_EXACT : keep_places (skeleton, bone, frames);
  return store_worlds (skeleton, worlds, skeleton->n_bones) ? fit : BRRES_FIT_IMPOSSIBLE;
}

/* Leaves the bones of `order`, in that order. None of them may have a parent that goes. */
static void renumber (BrresSkeleton *skeleton, const guint *order, guint count) {
  g_autofree BrresBone *old = skeleton->bones;
  g_autofree guint *entries = g_new0 (guint, skeleton->n_bones); /* by old index; 0 if gone */
  skeleton->bones = g_new (BrresBone, count);
  for (guint i = 0; i < count; i++)
    entries[order[i]] = i + 1;
  for (guint i = 0; i < count; i++) {
    BrresBone bone = old[order[i]];
    if (bone.parent != BRRES_NO_BONE)
      bone.parent = entries[bone.parent] - 1;
    if (bone.flags & BRRES_BONE_BELOW_BILLBOARD && bone.billboard_bone < skeleton->n_bones) {
      set_flag (&bone, BRRES_BONE_BELOW_BILLBOARD, entries[bone.billboard_bone] != 0);
      bone.billboard_bone = MAX (entries[bone.billboard_bone], 1) - 1;
    }
    skeleton->bones[i] = bone;
  }
  skeleton->n_bones = count;
}

BrresFit brres_skeleton_remove (BrresSkeleton *skeleton, guint bone) {
  guint parent = skeleton->bones[bone].parent;
  g_autofree guint *order = g_new0 (guint, skeleton->n_bones);
  guint count = 0;
  BrresFit worst = BRRES_FIT_EXACT;
  for (guint i = 0; i < skeleton->n_bones; i++) {
    BrresFit fit = skeleton->bones[i].parent == bone
                       ? brres_skeleton_reparent (skeleton, i, parent, FALSE)
                       : BRRES_FIT_EXACT;
    worst = MAX (worst, fit);
    if (i != bone)
      order[count++] = i;
  }
  skeleton->bones[bone].parent = BRRES_NO_BONE;
  note_compensation (skeleton, parent);
  renumber (skeleton, order, count);
  return worst;
}

void brres_skeleton_sort (BrresSkeleton *skeleton) {
  g_autofree guint *order = brres_skeleton_get_order (skeleton, TRUE);
  renumber (skeleton, order, skeleton->n_bones);
}
