/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/skeleton/reshape.h"

#include <math.h>

#define SINE_TABLE_ERROR 5e-4 /* of an axis, after three turns */

enum {
  AT_REST = BRRES_BONE_NO_TRANSLATION | BRRES_BONE_NO_ROTATION | BRRES_BONE_NO_SCALE,
};

static void set_flag (BrresBone *bone, guint32 flag, gboolean present) {
  bone->flags = (bone->flags & ~flag) | (present ? flag : 0);
}

static gboolean all_are (const float *values, float wanted) {
  return values[0] == wanted && values[1] == wanted && values[2] == wanted;
}

/* Stores one channel, and makes its flags true. The other channels keep their values and flags. */
static void store_channel (BrresBone *bone, BrresChannel channel, const float values[3]) {
  float rest = BRRES_TRANSFORM_IDENTITY.values[channel][0];
  for (guint axis = 0; axis < 3; axis++)
    bone->stored.values[channel][axis] = bone->transform.values[channel][axis] = values[axis];
  bone->has_new_transform = TRUE;
  set_flag (bone, brres_bone_rest_flag (channel), all_are (values, rest));
  if (channel == BRRES_SCALE)
    set_flag (bone, BRRES_BONE_UNIFORM_SCALE, all_are (values, values[0]));
  set_flag (bone, BRRES_BONE_IDENTITY, (bone->flags & AT_REST) == AT_REST);
}

void brres_bone_store_transform (BrresBone *bone, const BrresTransform *stored) {
  for (BrresChannel channel = 0; channel < BRRES_N_CHANNELS; channel++) {
    if (brres_transform_channel_equal (stored, &bone->stored, channel))
      continue;
    if (bone->shares_matrix && brres_bone_hides_channel (bone, channel)) {
      /* Posing it would drag along whatever is drawn with the other bone. */
      memcpy (bone->stored.values[channel], stored->values[channel], sizeof *stored->values);
      bone->has_new_transform = TRUE;
    } else {
      store_channel (bone, channel, stored->values[channel]);
    }
  }
}

/* Makes the game pose the bone with `transform`, by storing the channels that differ. */
static void take_transform (BrresBone *bone, const BrresTransform *transform) {
  for (BrresChannel channel = 0; channel < BRRES_N_CHANNELS; channel++) {
    if (brres_transform_channel_equal (transform, &bone->transform, channel))
      continue;
    bone->loses_hidden_values |= brres_bone_hides_channel (bone, channel);
    store_channel (bone, channel, transform->values[channel]);
  }
}

/* Nintendo's matrices come from a table of sines, which is off by up to 1e-4, and a long
 * translation magnifies that. So stored axes are adopted where that explains the difference. */
static void adopt_stored_axes (BrresFrame *frame, const BrresBone *bone) {
  BrresMatrix axes = frame->unscaled;
  for (int column = 0; column < 3; column++) {
    BrresVector chained;
    BrresVector stored;
    for (int row = 0; row < 3; row++) {
      chained.v[row] = axes.m[row][column];
      if (frame->scale.v[column] != 0)
        axes.m[row][column] = bone->world.m[row][column] / frame->scale.v[column];
      stored.v[row] = axes.m[row][column];
    }
    if (!islessequal (brres_vector_distance (chained, stored),
                      SINE_TABLE_ERROR * brres_vector_distance (chained, (BrresVector){ 0 })))
      return;
  }
  frame->unscaled = axes;
}

/* The chain of transforms, in step with the stored matrices of bones that have not `changed`. */
static BrresFrame *get_stored_frames (const BrresSkeleton *skeleton, const gboolean *changed) {
  g_autofree guint *order = brres_skeleton_get_order (skeleton, FALSE);
  BrresFrame *frames = g_new0 (BrresFrame, skeleton->n_bones + 1);
  for (guint i = 0; i < skeleton->n_bones; i++) {
    const BrresBone *bone = &skeleton->bones[order[i]];
    frames[order[i]] = brres_bone_chain (bone, frames);
    if (!changed || !changed[order[i]])
      adopt_stored_axes (&frames[order[i]], bone);
  }
  return frames;
}

/* A marker such as a minimap's corner repeats its hidden translation in its matrices. The game
 * reads those only for skinning. */
static BrresMatrix get_world_to_store (const BrresBone *bone, const BrresFrame *frames) {
  BrresBone marker = *bone;
  if (!bone->is_skinned && brres_bone_hides_channel (bone, BRRES_TRANSLATION))
    memcpy (marker.transform.values[BRRES_TRANSLATION], bone->stored.values[BRRES_TRANSLATION],
            sizeof *bone->stored.values);
  return brres_frame_get_world (brres_bone_chain (&marker, frames));
}

/* Stores the world matrices of the bones `within`; FALSE if one overflows. Blended vertices follow
 * world × inverse, so a skinned bone keeps its inverse, or they would stay behind. */
static gboolean store_worlds_of (BrresSkeleton *skeleton, const gboolean *within) {
  gboolean all_fit = TRUE;
  g_autofree BrresFrame *frames = get_stored_frames (skeleton, within);
  for (guint i = 0; i < skeleton->n_bones; i++) {
    BrresBone *bone = &skeleton->bones[i];
    if (!within[i])
      continue;
    BrresMatrix world = get_world_to_store (bone, frames);
    BrresMatrix inverse;
    if (!brres_matrix_fits_floats (world)) {
      all_fit = FALSE;
      continue;
    }
    bone->world = world;
    bone->has_new_world = TRUE;
    if (!bone->is_skinned && brres_matrix_invert (world, &inverse) &&
        brres_matrix_fits_floats (inverse)) {
      bone->inverse = inverse;
      bone->has_new_inverse = TRUE;
    }
  }
  return all_fit;
}

static gboolean store_worlds (BrresSkeleton *skeleton, guint top) {
  g_autofree gboolean *within = brres_skeleton_get_subtree (skeleton, top);
  return store_worlds_of (skeleton, within);
}

/* Points each of the bones `within` at the nearest billboard above it. */
static void follow_billboards_of (BrresSkeleton *skeleton, const gboolean *within) {
  g_autofree guint *order = brres_skeleton_get_order (skeleton, FALSE);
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

static void follow_billboards (BrresSkeleton *skeleton, guint top) {
  g_autofree gboolean *within = brres_skeleton_get_subtree (skeleton, top);
  follow_billboards_of (skeleton, within);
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
  bone.is_skinned = bone.shares_matrix = FALSE;
  bone.has_new_transform = bone.has_new_world = bone.has_new_inverse = TRUE;
  set_flag (&bone, BRRES_BONE_HAS_GEOMETRY, FALSE);
  skeleton->bones = g_renew (BrresBone, skeleton->bones, skeleton->n_bones + 1);
  skeleton->bones[skeleton->n_bones++] = bone;
}

void brres_skeleton_settle (BrresSkeleton *skeleton, guint first) {
  g_autofree gboolean *is_new = g_new0 (gboolean, skeleton->n_bones);
  for (guint i = first; i < skeleton->n_bones; i++)
    is_new[i] = TRUE;
  follow_billboards_of (skeleton, is_new);
  store_worlds_of (skeleton, is_new);
}

guint brres_skeleton_begin_bone (BrresSkeleton *skeleton, guint parent, const char *name) {
  guint32 inherited = skeleton->bones[parent].flags & BRRES_BONE_SOFTIMAGE;
  guint32 at_rest = AT_REST | BRRES_BONE_UNIFORM_SCALE | BRRES_BONE_IDENTITY;
  append (skeleton,
          (BrresBone){ name, parent, .flags = BRRES_BONE_VISIBLE | at_rest | inherited,
                       .stored = BRRES_TRANSFORM_IDENTITY, .transform = BRRES_TRANSFORM_IDENTITY,
                       .world = BRRES_MATRIX_IDENTITY, .inverse = BRRES_MATRIX_IDENTITY,
                       .is_softimage = skeleton->bones[parent].is_softimage,
                       .origin = BRRES_NO_BONE });
  return skeleton->n_bones - 1;
}

guint brres_skeleton_add (BrresSkeleton *skeleton, guint parent, const char *name) {
  guint added = brres_skeleton_begin_bone (skeleton, parent, name);
  brres_skeleton_settle (skeleton, added);
  return added;
}

guint brres_skeleton_duplicate (BrresSkeleton *skeleton, guint top, const char *const *names) {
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
  brres_skeleton_settle (skeleton, first);
  return first;
}

gboolean brres_skeleton_set_transform (BrresSkeleton *skeleton, guint bone,
                                       const BrresTransform *transform) {
  brres_bone_store_transform (&skeleton->bones[bone], transform);
  return store_worlds (skeleton, bone);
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
    take_transform (bone, &local);
    frames[order[i]] = brres_frame_chain (parent, &local, scaling);
  }
  return worst;
}

/* Only the translation: the table's error would pass for a scale or a shear in the rest. */
static void refine_translation (BrresBone *bone, BrresFrame wanted, const BrresFrame *stored) {
  BrresTransform fitted = bone->transform;
  BrresTransform local = bone->transform;
  if (!bone->has_new_transform ||
      brres_frame_fit (brres_bone_get_parent_frame (bone, stored), wanted,
                       brres_bone_get_scaling (bone), &fitted) == BRRES_FIT_IMPOSSIBLE)
    return;
  memcpy (local.values[BRRES_TRANSLATION], fitted.values[BRRES_TRANSLATION], 3 * sizeof (float));
  take_transform (bone, &local);
}

BrresFit brres_skeleton_reparent (BrresSkeleton *skeleton, guint bone, guint parent,
                                  gboolean keep_local) {
  g_autofree BrresFrame *frames = brres_skeleton_get_frames (skeleton);
  g_autofree BrresFrame *stored = get_stored_frames (skeleton, NULL);
  guint old_parent = skeleton->bones[bone].parent;
  skeleton->bones[bone].parent = parent;
  note_compensation (skeleton, old_parent);
  note_compensation (skeleton, parent);
  follow_billboards (skeleton, bone);
  BrresFit fit = BRRES_FIT_EXACT;
  if (!keep_local) {
    fit = keep_places (skeleton, bone, frames);
    refine_translation (&skeleton->bones[bone], stored[bone], stored);
  }
  gboolean stays = !keep_local && fit == BRRES_FIT_EXACT;
  return stays || store_worlds (skeleton, bone) ? fit : BRRES_FIT_IMPOSSIBLE;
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
