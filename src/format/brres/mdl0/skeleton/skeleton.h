/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bones of a model as plain values. A bone's index is its entry in the Bones group less one.
 * The caller owns the skeletons and the arrays that it gets, and frees the arrays with g_free(). */

#pragma once

#include "format/brres/mdl0/skeleton/transform.h"
#include "format/brres/subfile/layout.h"
#include "format/part.h"

#define BRRES_NO_BONE G_MAXUINT

typedef enum {
  BRRES_BONE_IDENTITY = 1 << 0, /* the game never reads this one */
  BRRES_BONE_NO_TRANSLATION = 1 << 1,
  BRRES_BONE_NO_ROTATION = 1 << 2,
  BRRES_BONE_NO_SCALE = 1 << 3,
  BRRES_BONE_UNIFORM_SCALE = 1 << 4,
  BRRES_BONE_COMPENSATES = 1 << 5, /* for its parent's scale, as in Maya */
  BRRES_BONE_CHILD_COMPENSATES = 1 << 6,
  BRRES_BONE_SOFTIMAGE = 1 << 7, /* the game goes by the model's scaling rule instead */
  BRRES_BONE_VISIBLE = 1 << 8,
  BRRES_BONE_HAS_GEOMETRY = 1 << 9,
  BRRES_BONE_BELOW_BILLBOARD = 1 << 10,
} BrresBoneFlags;

/* The links that a bone stores, in order. */
typedef enum {
  BRRES_PARENT,
  BRRES_FIRST_CHILD,
  BRRES_NEXT_SIBLING,
  BRRES_PREVIOUS_SIBLING,
  BRRES_N_RELATIVES,
} BrresRelative;

typedef struct {
  const char *name; /* interned */
  guint parent;     /* or BRRES_NO_BONE */
  guint32 matrix_id;
  guint32 flags;
  guint32 billboard, billboard_bone;
  BrresTransform stored;      /* as the file has it, whatever the flags say */
  BrresTransform transform;   /* as the game poses it: the flags overrule the stored values */
  BrresMatrix world, inverse; /* as stored, and often stale; skinning uses the inverse */
  gboolean is_softimage;      /* the scaling rule in its model's info is Softimage's */
  gboolean is_skinned;        /* NodeMix prepares it for blending */
  gboolean shares_matrix;     /* another bone has its matrix id, as in minimaps that tools make */

  /* What brres_skeleton_write() goes by */
  guint origin; /* the index in the model of this bone or of its original; or BRRES_NO_BONE */
  gboolean is_new;
  gboolean leaves_matrix; /* to the other bones that share it, and gets a new matrix id */
  gboolean has_new_transform, has_new_world, has_new_inverse;
  gboolean loses_hidden_values; /* keeping its place overwrote values that a flag hid */
} BrresBone;

typedef struct {
  guint n_bones;
  BrresBone *bones;
  gboolean is_tangled; /* some parent link leads nowhere or in a circle, and was read as none */
} BrresSkeleton;

/* A model without a Bones group gives a skeleton without bones. */
BrresSkeleton *brres_skeleton_read (const BrresPart *model);
BrresSkeleton *brres_skeleton_copy (const BrresSkeleton *skeleton);
void brres_skeleton_free (BrresSkeleton *skeleton);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresSkeleton, brres_skeleton_free)

/* The flag that makes the game take a channel as unchanged: a scale of 1, or else 0. */
BrresBoneFlags brres_bone_rest_flag (BrresChannel channel);
/* Whether that flag is set although the bone stores other values, beyond rounding. Some games read
 * such values directly, as Mario Kart Wii does the corners of its minimap. */
gboolean brres_bone_hides_channel (const BrresBone *bone, BrresChannel channel);
BrresScaling brres_bone_get_scaling (const BrresBone *bone);

/* Every index, depth first; siblings go by index, or with `by_name` as Nintendo has them. */
guint *brres_skeleton_get_order (const BrresSkeleton *skeleton, gboolean by_name);
/* By index, whether a bone is `top` or lies below it. */
gboolean *brres_skeleton_get_subtree (const BrresSkeleton *skeleton, guint top);

/* By index, where the chain of transforms puts each bone. To show an animated pose, change the
 * `transform` of the bones in a copy of the skeleton. */
BrresFrame *brres_skeleton_get_frames (const BrresSkeleton *skeleton);
BrresMatrix *brres_skeleton_get_worlds (const BrresSkeleton *skeleton);

/* The frame of a bone's parent among `frames`. */
static inline BrresFrame brres_bone_get_parent_frame (const BrresBone *bone,
                                                      const BrresFrame *frames) {
  return bone->parent == BRRES_NO_BONE ? BRRES_FRAME_BASE : frames[bone->parent];
}

/* A bone's own frame, given its parent's among `frames`. */
BrresFrame brres_bone_chain (const BrresBone *bone, const BrresFrame *frames);
