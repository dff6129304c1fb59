/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays the tracks of CHR0, VIS0 and PAT0. It reads only the keys that a frame needs, straight from
 * the animation; track-data.h decodes whole tracks. */

#pragma once

#include "format/brres/animation/track-data.h"
#include "format/brres/mdl0/skeleton/skeleton.h"

typedef struct {
  const BrresPart *animation; /* borrowed; NULL for no track */
  guint entry;
} BrresTrack;

/* Sets the bone's transform, but for what the track leaves to the model, and its way of scaling. */
void brres_track_move_bone (BrresTrack track, float frame, BrresBone *bone);

gboolean brres_track_is_visible (BrresTrack track, float frame);

typedef struct {
  float frame;
  BrresLayerNames names; /* NULL for what it leaves as it is */
} BrresPatternKey;

/* The keys (BrresPatternKey) of a PAT0 track for one layer, for the caller to free; none if it does
 * not drive that layer. */
GArray *brres_track_list_patterns (BrresTrack track, guint layer);
