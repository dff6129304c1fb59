/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tracks of an SRT0: the transforms of a material's layers and indirect matrices. A track has a
 * word of bits for each of those two, then an offset for each set bit to a record with its curves.
 */

#include "format/brres/animation/track-private.h"

#include <glib/gi18n.h>

enum {
  N_LAYERS = BRRES_MAX_LAYERS + SRT0_N_INDIRECT_MATRICES,
};

static guint32 imply_flags (const BrresCurve *curves) {
  guint32 flags = SRT0_PRESENT;
  for (guint slot = 0; slot < SRT0_N_SLOTS; slot++)
    if (curves[slot].format == BRRES_CURVE_CONSTANT)
      flags |= SRT0_CONSTANT << slot;
  if (brres_curve_equal (&curves[SRT0_SCALE_U], &curves[SRT0_SCALE_V]))
    flags |= SRT0_UNIFORM_SCALE;
  if (flags & SRT0_UNIFORM_SCALE && brres_curve_is_constant (&curves[SRT0_SCALE_U], 1))
    flags |= SRT0_NO_SCALE;
  if (brres_curve_is_constant (&curves[SRT0_ROTATION], 0))
    flags |= SRT0_NO_ROTATION;
  if (brres_curve_is_constant (&curves[SRT0_TRANSLATION_U], 0) &&
      brres_curve_is_constant (&curves[SRT0_TRANSLATION_V], 0))
    flags |= SRT0_NO_TRANSLATION;
  return flags;
}

static gboolean read_layer (BrresSrt0Layer *layer, const BrresStoredTrack *stored, gint64 at,
                            GError **error) {
  guint32 flags = brres_u32 (stored->record.span, at);
  BrresTrackFields all = brres_track_list_fields (BRRES_SRT0, stored->record.version, flags, at);
  if (!brres_stored_track_require (stored, at, all.end - at, error))
    return FALSE;
  for (const BrresTrackField *field = all.fields; field < all.fields + all.count; field++) {
    BrresStoredCurve curve = brres_stored_track_get_curve (stored, field);
    if (!brres_curve_read (&layer->curves[field->slot], &curve, error))
      return FALSE;
  }
  if (flags & SRT0_UNIFORM_SCALE)
    layer->curves[SRT0_SCALE_V] = brres_curve_copy (&layer->curves[SRT0_SCALE_U]);
  layer->is_driven = TRUE;
  layer->flags = (BrresFlagsAsRead){ flags, imply_flags (layer->curves) };
  return TRUE;
}

gboolean brres_srt0_read (BrresSrt0Track *track, const BrresStoredTrack *stored, GError **error) {
  const BrresRecord *record = &stored->record;
  guint32 layer_bits = brres_record_get_nth (record, BRRES_TAG_FLAGS, 0);
  guint32 indirect_bits = brres_record_get_nth (record, BRRES_TAG_FLAGS, 1);
  if (layer_bits >> BRRES_MAX_LAYERS || indirect_bits >> SRT0_N_INDIRECT_MATRICES)
    return brres_fail (error, BRRES_ERROR_DAMAGED,
                       _ ("Track %u drives a layer that no material can have"), stored->entry);
  gint64 field = record->at + brres_record_size (record);
  for (guint i = 0; i < N_LAYERS; i++) {
    if (!brres_bits (layer_bits | indirect_bits << BRRES_MAX_LAYERS, i, 1))
      continue;
    if (!brres_stored_track_require (stored, field, BRRES_WORD_SIZE, error) ||
        !read_layer (&track->layers[i], stored, record->at + brres_s32 (record->span, field),
                     error))
      return FALSE;
    field += BRRES_WORD_SIZE;
  }
  return TRUE;
}

static gboolean append_layer (const BrresSrt0Layer *layer, BrresTrackWriter *writer,
                              GError **error) {
  GByteArray *out = writer->block->bytes;
  guint32 flags = brres_flags_choose (layer->flags, imply_flags (layer->curves));
  BrresTrackFields all =
      brres_track_list_fields (BRRES_SRT0, writer->record.version, flags, out->len);
  brres_append_number (out, flags, BRRES_WORD_SIZE);
  brres_pad_to (out, all.end);
  for (const BrresTrackField *field = all.fields; field < all.fields + all.count; field++)
    if (!brres_track_writer_set_curve (writer, field, &layer->curves[field->slot], error))
      return FALSE;
  return TRUE;
}

gboolean brres_srt0_encode (const BrresSrt0Track *track, BrresTrackWriter *writer, GError **error) {
  GByteArray *out = writer->block->bytes;
  guint32 bits = 0;
  for (guint i = 0; i < N_LAYERS; i++)
    bits |= track->layers[i].is_driven ? 1U << i : 0;
  brres_record_put (&writer->record, out, BRRES_TAG_FLAGS, 0,
                    brres_bits (bits, 0, BRRES_MAX_LAYERS));
  brres_record_put (&writer->record, out, BRRES_TAG_FLAGS, 1, bits >> BRRES_MAX_LAYERS);
  guint field = out->len;
  brres_pad_to (out, field + BRRES_WORD_SIZE * __builtin_popcount (bits));
  for (guint i = 0; i < N_LAYERS; i++) {
    if (!track->layers[i].is_driven)
      continue;
    brres_put_u32 (out->data + field, out->len);
    field += BRRES_WORD_SIZE;
    if (!append_layer (&track->layers[i], writer, error))
      return FALSE;
  }
  return TRUE;
}
