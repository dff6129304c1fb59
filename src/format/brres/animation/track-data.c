/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/animation/track-private.h"
#include "format/brres/splice/splice.h"

#include <glib/gi18n.h>

gboolean brres_type_has_track_data (BrresType type) {
  return type >= BRRES_CHR0 && type <= BRRES_SRT0;
}

guint brres_animation_count_frames (const BrresPart *animation) {
  BrresRecord header = brres_subfile_get_header (animation);
  return brres_record_get (&header, BRRES_TAG_FRAMES);
}

/* Reading */

BrresStoredTrack brres_stored_track_find (const BrresPart *animation, guint entry) {
  BrresRecord record = brres_subfile_find_entry (animation, BRRES_GROUP_TRACKS, entry);
  return (BrresStoredTrack){ animation, entry, record, brres_record_get (&record, BRRES_TAG_FLAGS),
                             brres_animation_count_frames (animation) };
}

BrresTrackFields brres_stored_track_list_fields (const BrresStoredTrack *track) {
  return brres_track_list_fields (track->animation->type, track->record.version, track->flags,
                                  track->record.at);
}

gboolean brres_stored_track_require (const BrresStoredTrack *track, gint64 at, gint64 size,
                                     GError **error) {
  return brres_span_holds (track->record.span, at, size) ||
         brres_fail (error, BRRES_ERROR_DAMAGED,
                     _ ("The data of track %u, at 0x%X, runs past the end of its animation"),
                     track->entry, (guint) at);
}

void brres_track_data_init (BrresTrackData *track, BrresType type) {
  memset (track, 0, sizeof *track);
  track->type = type;
  if (type == BRRES_VIS0)
    track->vis0.is_visible = TRUE;
  for (guint axis = 0; type == BRRES_CHR0 && axis < 3; axis++)
    track->chr0.curves[3 * CHR0_SCALE + axis] = BRRES_CURVE_OF (1);
  for (gsize i = 0; type == BRRES_SRT0 && i < G_N_ELEMENTS (track->srt0.layers); i++)
    for (guint slot = SRT0_SCALE_U; slot <= SRT0_SCALE_V; slot++)
      track->srt0.layers[i].curves[slot] = BRRES_CURVE_OF (1);
}

gboolean brres_track_data_read (BrresTrackData *track, const BrresPart *animation, guint entry,
                                GError **error) {
  brres_track_data_init (track, animation->type);
  g_return_val_if_fail (brres_type_has_track_data (animation->type), FALSE);
  BrresStoredTrack stored = brres_stored_track_find (animation, entry);
  if (!brres_stored_track_require (&stored, stored.record.at, brres_record_size (&stored.record),
                                   error))
    return FALSE;
  switch (track->type) {
  case BRRES_CHR0:
    return brres_chr0_read (&track->chr0, &stored, error);
  case BRRES_VIS0:
    return brres_vis0_read (&track->vis0, &stored, error);
  case BRRES_PAT0:
    return brres_pat0_read (&track->pat0, &stored, error);
  case BRRES_SRT0:
    return brres_srt0_read (&track->srt0, &stored, error);
  default:
    return brres_clr0_read (&track->clr0, &stored, error);
  }
}

static void clear_curves (BrresCurve *curves, guint count) {
  for (guint i = 0; i < count; i++)
    brres_curve_clear (&curves[i]);
}

void brres_track_data_clear (BrresTrackData *track) {
  switch (track->type) {
  case BRRES_CHR0:
    clear_curves (track->chr0.curves, CHR0_N_SLOTS);
    break;
  case BRRES_VIS0:
    g_clear_pointer (&track->vis0.frames, g_byte_array_unref);
    break;
  case BRRES_PAT0:
    for (guint i = 0; i < PAT0_N_SLOTS; i++)
      g_clear_pointer (&track->pat0.layers[i].keys, g_array_unref);
    break;
  case BRRES_SRT0:
    for (gsize i = 0; i < G_N_ELEMENTS (track->srt0.layers); i++)
      clear_curves (track->srt0.layers[i].curves, SRT0_N_SLOTS);
    break;
  case BRRES_CLR0:
    for (guint i = 0; i < CLR0_N_SLOTS; i++)
      g_clear_pointer (&track->clr0.colours[i].values, g_array_unref);
    break;
  default:
    break;
  }
}

/* Writing */

BrresTrackFields brres_track_writer_set_flags (BrresTrackWriter *writer, guint32 flags) {
  BrresTrackFields fields =
      brres_track_list_fields (writer->animation->type, writer->record.version, flags, 0);
  brres_record_put (&writer->record, writer->block->bytes, BRRES_TAG_FLAGS, 0, flags);
  brres_pad_to (writer->block->bytes, fields.end);
  return fields;
}

void brres_track_writer_set_list (BrresTrackWriter *writer, const BrresTrackField *field,
                                  GByteArray *list) {
  const BrresListLayout *layout = brres_list_layout (field->format);
  guint size = layout->element_size;
  const guint8 *end = list->data + list->len;
  /* A missing last sample was read as a repeat of the one before. */
  gboolean ends_in_a_repeat =
      !layout->has_keys && writer->n_frames > 0 && memcmp (end - 2 * size, end - size, size) == 0;
  brres_block_set_list (writer->block, (BrresBlockList){ (guint32) field->at, (guint32) field->base,
                                                         list, ends_in_a_repeat ? size : 0 });
}

gboolean brres_track_writer_set_curve (BrresTrackWriter *writer, const BrresTrackField *field,
                                       const BrresCurve *curve, GError **error) {
  if (field->format == BRRES_CURVE_CONSTANT) {
    brres_put_u32 (writer->block->bytes->data + field->at, brres_float_to_bits (curve->constant));
    return TRUE;
  }
  GByteArray *list = brres_curve_encode (curve, field->format, writer->n_frames);
  if (!list)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("A curve is limited to %u keys"), G_MAXUINT16);
  brres_track_writer_set_list (writer, field, list);
  return TRUE;
}

BrresBlock *brres_track_data_encode (const BrresTrackData *track, const BrresPart *animation,
                                     GError **error) {
  g_return_val_if_fail (track->type == animation->type && brres_type_has_track_data (track->type),
                        NULL);
  g_autoptr (BrresBlock) block = brres_block_new (BRRES_WORD_SIZE);
  BrresTrackWriter writer = {
    animation,
    brres_animation_count_frames (animation),
    block,
    brres_block_add_record (block, brres_entry_struct (track->type, BRRES_GROUP_TRACKS),
                            animation->version),
  };
  gboolean is_encoded = TRUE;
  if (track->type == BRRES_CHR0)
    is_encoded = brres_chr0_encode (&track->chr0, &writer, error);
  else if (track->type == BRRES_PAT0)
    is_encoded = brres_pat0_encode (&track->pat0, &writer, error);
  else if (track->type == BRRES_SRT0)
    is_encoded = brres_srt0_encode (&track->srt0, &writer, error);
  else if (track->type == BRRES_VIS0)
    brres_vis0_encode (&track->vis0, &writer);
  else
    brres_clr0_encode (&track->clr0, &writer);
  return is_encoded ? g_steal_pointer (&block) : NULL;
}

static gboolean put_track (BrresPart *animation, BrresSpliceRow row, const BrresTrackData *track,
                           GError **error) {
  if (track->type == BRRES_PAT0 && !brres_pat0_list_names (animation, &track->pat0, error))
    return FALSE;
  g_autoptr (BrresBlock) block = brres_track_data_encode (track, animation, error);
  row.block = block;
  return block && brres_subfile_put_entry (animation, BRRES_GROUP_TRACKS, row, error);
}

gboolean brres_animation_add_track (BrresPart *animation, const char *name,
                                    const BrresTrackData *track, GError **error) {
  return put_track (animation, (BrresSpliceRow){ .name = name }, track, error);
}

gboolean brres_animation_replace_track (BrresPart *animation, guint entry,
                                        const BrresTrackData *track, GError **error) {
  g_return_val_if_fail (entry > 0, FALSE);
  return put_track (animation, (BrresSpliceRow){ .origin = entry }, track, error);
}
