/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns an asset's animation into the tracks of a CHR0. */

#pragma once

#include "format/exchange/motion/rig.h"

/* How far a joint may stray, as a share of the size of the skeleton. */
#define BRRES_MOTION_TOLERANCE 0.0005

/* It borrows all that it points to. */
typedef struct {
  const BrresPart *model;
  const BrresRig *rig; /* between that model and the asset */
  const BrresAssetAnimation *animation;
  /* The CHR0 that it is to replace, or NULL. A bone that still moves as it does there keeps its
   * track as it is, and so loses nothing by a trip through an editor. */
  const BrresPart *former;
  guint version; /* of the CHR0 to be */
  double tolerance;
} BrresMotionRequest;

typedef struct {
  const char *name;
  guint entry; /* of the former animation's track, or 0 */
  BrresTrackData data;
} BrresMotionTrack;

typedef struct {
  guint n_frames;
  GArray *tracks;          /* BrresMotionTrack, for the bones whose motion is new */
  guint n_kept;            /* bones of the scene that move as their former tracks have it */
  guint n_keys;            /* in those */
  double error;            /* the furthest that dropping keys takes a joint, in the model's units */
  double size;             /* of the skeleton */
  guint frames_per_second; /* if the scene has fewer than the game, and else 0 */
} BrresMotion;

/* The caller owns it. NULL if the animation is too long. */
BrresMotion *brres_motion_new (const BrresMotionRequest *request, GError **error);
void brres_motion_free (BrresMotion *motion);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresMotion, brres_motion_free)

/* Puts it into a changeable copy of the former animation, or else into an empty one. After a
 * failure, drop that. */
gboolean brres_motion_write (const BrresMotion *motion, BrresPart *animation, GError **error);
