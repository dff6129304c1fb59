/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A rig ties the bones of a model to the nodes of an asset, so that motion can pass either way.
 *
 * A node and its bone are in one place, but their axes may differ: Blender turns them, and has no
 * scale in a rest pose. So what passes is how far each has moved from its own rest pose. */

#pragma once

#include "format/brres/animation/track.h"
#include "format/exchange/asset.h"

#define BRRES_FRAMES_PER_SECOND 60

/* Games hide a part by scaling it to 0, which would lose the axes of all that lies below it. This
 * stands for 0 on the way. */
#define BRRES_LEAST_SCALE 1e-4F

/* The most frames times bones in an animation that is converted. */
#define BRRES_MAX_POSES (1U << 22)

/* It owns all of its members but the asset. The arrays go by the index of a bone. */
typedef struct {
  const BrresAsset *asset;
  BrresSkeleton *skeleton;
  guint *order;         /* every bone, each after its parent */
  BrresMatrix *rests;   /* where each bone is in the world; always invertible */
  guint *nodes;         /* or BRRES_ASSET_NONE */
  BrresMatrix *offsets; /* a node's world times this is its bone's; it has no translation */
} BrresRig;

/* Adds a joint to the asset for each bone. Without `keeps_scale` no joint is scaled at rest. */
BrresRig *brres_rig_new_with_joints (const BrresPart *model, BrresAsset *asset,
                                     gboolean keeps_scale);
/* Finds the nodes that the asset has, by their names. */
BrresRig *brres_rig_new_by_names (const BrresPart *model, const BrresAsset *asset);
void brres_rig_free (BrresRig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresRig, brres_rig_free)

/* How many times as long the model's bones are as the asset's: the median, or 1 if there is none.
 */
double brres_rig_compare_sizes (const BrresRig *rig);

/* By bone, the track that a CHR0 (or NULL) has for it. The caller frees the array. */
BrresTrack *brres_rig_find_tracks (const BrresRig *rig, const BrresPart *animation);

/* Refuses an animation that would pass BRRES_MAX_POSES. */
gboolean brres_rig_require_room (const BrresRig *rig, guint n_frames, GError **error);

/* Fills `sampled`, which has no channels yet, with a CHR0's motion on every frame. The rig must
 * have made its own joints. */
gboolean brres_rig_sample (const BrresRig *rig, const BrresPart *animation,
                           BrresAssetAnimation *sampled, GError **error);
