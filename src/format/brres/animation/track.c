/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/animation/track.h"

#include "format/brres/animation/track-private.h"

G_STATIC_ASSERT ((int) CHR0_SCALE == BRRES_SCALE && (int) CHR0_TRANSLATION == BRRES_TRANSLATION);

void brres_track_move_bone (BrresTrack track, float frame, BrresBone *bone) {
  BrresStoredTrack stored = brres_stored_track_find (track.animation, track.entry);
  BrresTrackFields all = brres_stored_track_list_fields (&stored);
  float (*values)[3] = bone->transform.values;
  for (BrresChannel channel = 0; channel < BRRES_N_CHANNELS; channel++)
    if (!(stored.flags & CHR0_FROM_MODEL << channel))
      memcpy (values[channel], BRRES_TRANSFORM_IDENTITY.values[channel], sizeof *values);
  for (const BrresTrackField *field = all.fields; field < all.fields + all.count; field++) {
    float *value = &values[field->slot / 3][field->slot % 3];
    if (field->format == BRRES_CURVE_CONSTANT) { /* most are */
      *value = brres_finite_f32 (stored.record.span, field->at);
    } else {
      BrresStoredCurve curve = brres_stored_track_get_curve (&stored, field);
      *value = brres_stored_curve_evaluate (&curve, frame);
    }
  }
  if (stored.flags & CHR0_STORED << CHR0_SCALE && stored.flags & CHR0_UNIFORM_SCALE)
    values[BRRES_SCALE][1] = values[BRRES_SCALE][2] = values[BRRES_SCALE][0];
  bone->flags &= ~(guint32) BRRES_BONE_COMPENSATES;
  bone->flags |= stored.flags & CHR0_COMPENSATES ? BRRES_BONE_COMPENSATES : 0;
}

gboolean brres_track_is_visible (BrresTrack track, float frame) {
  BrresStoredTrack stored = brres_stored_track_find (track.animation, track.entry);
  if (stored.flags & VIS0_CONSTANT)
    return (stored.flags & VIS0_VALUE) != 0;
  return brres_vis0_get_bit (&stored, (guint) CLAMP (frame, 0, (float) stored.n_frames));
}

GArray *brres_track_list_patterns (BrresTrack track, guint layer) {
  GArray *patterns = g_array_new (FALSE, FALSE, sizeof (BrresPatternKey));
  BrresStoredTrack stored = brres_stored_track_find (track.animation, track.entry);
  BrresTrackFields all = brres_stored_track_list_fields (&stored);
  BrresPat0Layer decoded = { 0 };
  for (const BrresTrackField *field = all.fields; field < all.fields + all.count; field++)
    if (field->slot == layer)
      brres_pat0_read_layer (&decoded, &stored, field, NULL);
  g_autoptr (GArray) keys = decoded.keys;
  for (guint i = 0; keys && i < keys->len; i++) {
    const BrresPat0Key *key = &g_array_index (keys, BrresPat0Key, i);
    BrresPatternKey pattern = { brres_finite_or_zero (key->frame),
                                { key->names[0], key->names[1] } };
    g_array_append_val (patterns, pattern);
  }
  return patterns;
}
