/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The transform of every bone on every frame, as a CHR0 has to play them. */

#pragma once

#include "format/exchange/motion/player.h"

/* It owns `values`. */
typedef struct {
  guint n_frames, n_bones;
  float *values;
} BrresPoses;

BrresPoses brres_poses_new (guint n_frames, guint n_bones);
/* Also takes one that is all zeros. */
void brres_poses_clear (BrresPoses *poses);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresPoses, brres_poses_clear)

/* The `n_frames` + 1 values of one of a bone's CHR0_N_SLOTS. */
static inline float *brres_poses_get_curve (const BrresPoses *poses, guint bone, guint slot) {
  return poses->values + ((gsize) bone * CHR0_N_SLOTS + slot) * (poses->n_frames + 1);
}

BrresTransform brres_poses_get (const BrresPoses *poses, guint bone, guint frame);
void brres_poses_set (BrresPoses *poses, guint bone, guint frame, const BrresTransform *transform);

/* Sets the poses that put the bones where the player does. `bones` are those of its rig, with the
 * flags that they will be played with. Angles go on from frame to frame without a jump. */
void brres_poses_fit (BrresPoses *poses, BrresPlayer *player, const BrresBone *bones);

/* The furthest that any joint is, on any frame, from its place in the other poses. */
double brres_poses_measure_distance (const BrresPoses *a, const BrresPoses *b, const BrresRig *rig,
                                     const BrresBone *bones);
