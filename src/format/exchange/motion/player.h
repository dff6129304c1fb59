/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays an asset's animation, and says where that puts the bones of a rig. */

#pragma once

#include "format/exchange/motion/placement.h"
#include "format/exchange/motion/rig.h"

/* It borrows the rig and the animation, and owns its arrays. */
typedef struct {
  const BrresRig *rig;
  const BrresAssetAnimation *animation;
  double start, length; /* from its first key to its last, in frames */
  /* The frames between keys, for an animation that an editor has baked at fewer frames a second
   * than the game plays; otherwise 1. */
  double stride;

  BrresMatrix
      *worlds; /* by bone, after brres_player_seek(); one without a node follows its parent */

  const BrresAssetChannel **channels; /* by node; NULL for one that does not move */
  BrresPlacement *placements;         /* by node, at rest */
  BrresMatrix *node_worlds;
} BrresPlayer;

BrresPlayer brres_player_new (const BrresRig *rig, const BrresAssetAnimation *animation);
/* Also takes one that is all zeros. */
void brres_player_clear (BrresPlayer *player);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresPlayer, brres_player_clear)

/* Frame 0 is at the first key. */
void brres_player_seek (BrresPlayer *player, double frame);

/* A bone's place in its parent, as of the last seek. */
BrresMatrix brres_player_get_local (const BrresPlayer *player, guint bone);
