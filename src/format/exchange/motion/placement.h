/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A node's place in its parent as scene files animate it: a scale, a quaternion and a translation.
 */

#pragma once

#include "format/exchange/asset.h"

typedef struct {
  double values[BRRES_ASSET_N_PATHS][4]; /* each as in a BrresAssetKey */
} BrresPlacement;

/* The nearest to `matrix`, whose shear is lost. One that flattens space is taken as not turned. */
BrresPlacement brres_placement_from_matrix (BrresMatrix matrix);
BrresMatrix brres_placement_to_matrix (const BrresPlacement *placement);

/* Overwrites the parts that the channel has keys for. Outside its keys, the nearest holds. */
void brres_placement_animate (BrresPlacement *placement, const BrresAssetChannel *channel,
                              double time);

/* Negates a quaternion, which keeps its meaning, if that brings it nearer to `previous`. */
void brres_quaternion_follow (double quaternion[4], const double previous[4]);

static inline const BrresAssetKey *brres_asset_key (const GArray *keys, guint i) {
  return &g_array_index (keys, BrresAssetKey, i);
}

static inline const BrresAssetChannel *brres_asset_channel (const BrresAssetAnimation *animation,
                                                            guint i) {
  return &g_array_index (animation->channels, BrresAssetChannel, i);
}
