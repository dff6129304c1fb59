/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What one track of a CHR0, a VIS0 or a PAT0 says at a frame. */

#pragma once

#include "format/brres/mdl0/geometry/material.h"
#include "format/brres/mdl0/skeleton/skeleton.h"

typedef struct {
  const BrresPart *animation; /* NULL for no track */
  guint entry;
} BrresTrack;

guint brres_animation_count_frames (const BrresPart *animation);

/* Sets the bone's transform, but for what the track leaves to the model, and its way of scaling. */
void brres_track_move_bone (BrresTrack track, float frame, BrresBone *bone);

gboolean brres_track_is_visible (BrresTrack track, float frame);

typedef struct {
  float frame;
  BrresLayerNames names; /* NULL for what it leaves as it is */
} BrresPatternKey;

/* The keys (BrresPatternKey) of a PAT0 track for one layer; none if it does not drive that. */
GArray *brres_track_list_patterns (BrresTrack track, guint layer);
