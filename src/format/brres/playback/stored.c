/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/playback/stored.h"

#include "format/gx/numbers.h"

guint32 brres_stored_colours_evaluate (BrresSpan span, gint64 at, guint n_frames, float frame) {
  gint64 count = brres_list_size (BRRES_CURVE_COLOURS, span, at, n_frames) / BRRES_WORD_SIZE;
  gint64 last = MAX (count, 1) - 1;
  frame = CLAMP (frame, 0, (float) last);
  guint32 from = brres_u32 (span, at + BRRES_WORD_SIZE * (gint64) frame);
  guint32 to = brres_u32 (span, at + BRRES_WORD_SIZE * MIN ((gint64) frame + 1, last));
  guint32 colour = 0;
  for (guint shift = 0; shift < 32; shift += 8) {
    float a = (float) brres_bits (from, shift, 8);
    float b = (float) brres_bits (to, shift, 8);
    colour |= (guint32) (a + (b - a) * (frame - floorf (frame))) << shift;
  }
  return colour;
}

float brres_stored_number_evaluate (BrresSpan span, gint64 at, gboolean is_constant, float frame) {
  gint64 offset = brres_s32 (span, at);
  if (is_constant || offset == 0)
    return brres_finite_f32 (span, at);
  BrresStoredCurve curve = { .span = span, .at = at + offset, .format = BRRES_CURVE_KEYS_96 };
  return brres_finite_or_zero (brres_stored_curve_evaluate (&curve, frame));
}

guint brres_group_look_up (const BrresGroup *group, const char *name) {
  if (!group || !name)
    return 0;
  BrresLookup lookup = brres_tree_lookup (group->nodes, group->n_nodes, name, strlen (name), NULL);
  return lookup.outcome == BRRES_LOOKUP_FOUND ? lookup.reached : 0;
}
