/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any channel of a decoded track as a list of keys, however it is stored.
 *
 * VIS0 and CLR0 store a value for each frame and no keys, so theirs are worked out: a key is where
 * the visibility changes, or where a fade changes its pace. They play exactly what is stored. */

#pragma once

#include "format/brres/animation/channel.h"

/* A plain value. The channel's kind says which members count. */
typedef struct {
  float frame;
  float value, slope; /* a visibility is 1 or 0 */
  guint level;        /* as in a BrresCurveKey */
  gboolean is_sample; /* one of a number for each frame, which lines join */
  guint32 colour;     /* 0xRRGGBBAA */
  BrresLayerNames names;
} BrresKey;

static inline BrresKey *brres_keys_get (const GArray *keys, guint i) {
  return &g_array_index (keys, BrresKey, i);
}

/* The last key on a frame, or NULL. */
const BrresKey *brres_keys_find (const GArray *keys, float frame);
/* The key that would change nothing if it were added on a frame. There must be some keys. */
BrresKey brres_keys_evaluate (const GArray *keys, BrresKeyKind kind, float frame);

/* Removes the keys on the frame of `removed`, and puts `added` in place of any on its frame. Either
 * may be NULL, and neither may be among `keys`. */
void brres_keys_change (GArray *keys, const BrresKey *removed, const BrresKey *added);

/* A track, and what its channels hold while they have no keys. It owns both. */
typedef struct {
  BrresTrackData data;
  BrresTrackData rest; /* with constants only */
  guint n_frames;
} BrresKeyedTrack;

/* Also takes one that is all zeros. */
void brres_keyed_track_clear (BrresKeyedTrack *track);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresKeyedTrack, brres_keyed_track_clear)

/* The keys (BrresKey) in order, for the caller to free. A constant is one key on frame 0, or none
 * if it is the rest value. Two keys on one frame make a jump. */
GArray *brres_track_list_keys (const BrresKeyedTrack *track, const BrresTrackChannel *channel);
/* What a channel of numbers or a visibility holds without keys. */
float brres_track_get_rest_value (const BrresKeyedTrack *track, const BrresTrackChannel *channel);

/* Does to a channel what brres_keys_change() does to a list. For a visibility or a colour, `added`
 * must be on a whole frame of the animation. */
void brres_track_change_key (BrresKeyedTrack *track, const BrresTrackChannel *channel,
                             const BrresKey *removed, const BrresKey *added);
