/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tracks of a VIS0: whether a bone is visible, throughout or by a bit for each frame. */

#include "format/brres/animation/track-private.h"

static guint32 imply_flags (const BrresVis0Track *track) {
  if (track->frames)
    return 0;
  return track->is_visible ? VIS0_CONSTANT | VIS0_VALUE : VIS0_CONSTANT;
}

static gint64 locate_bits (const BrresStoredTrack *stored) {
  return stored->record.at + brres_record_size (&stored->record);
}

static gboolean get_bit (BrresSpan span, gint64 bits, guint frame) {
  return brres_bits (brres_u8 (span, bits + frame / 8), 7 - frame % 8, 1) != 0;
}

gboolean brres_vis0_get_bit (const BrresStoredTrack *stored, guint frame) {
  return get_bit (stored->record.span, locate_bits (stored), frame);
}

gboolean brres_vis0_read (BrresVis0Track *track, const BrresStoredTrack *stored, GError **error) {
  track->is_visible = (stored->flags & VIS0_VALUE) != 0;
  if (!(stored->flags & VIS0_CONSTANT)) {
    const BrresGroup *tracks = brres_part_find_group (stored->animation, BRRES_GROUP_TRACKS);
    gint64 bits = locate_bits (stored);
    gint64 size =
        brres_visibility_track_size (&stored->record, tracks, stored->entry, stored->n_frames);
    if (!brres_stored_track_require (stored, bits, size, error))
      return FALSE;
    track->lacks_last_word = size < brres_bit_list_size (stored->n_frames);
    track->frames = g_byte_array_new ();
    g_byte_array_set_size (track->frames, (guint) (8 * size));
    for (guint frame = 0; frame < track->frames->len; frame++)
      track->frames->data[frame] = (guint8) get_bit (stored->record.span, bits, frame);
  }
  track->flags = (BrresFlagsAsRead){ stored->flags, imply_flags (track) };
  return TRUE;
}

/* The last value holds to the end of the animation, and the bits after that are 0. */
static gboolean is_visible_on (const GByteArray *frames, guint frame, guint n_frames) {
  if (frame < frames->len)
    return frames->data[frame];
  return frame <= n_frames && frames->len > 0 && frames->data[frames->len - 1];
}

void brres_vis0_encode (const BrresVis0Track *track, BrresTrackWriter *writer) {
  GByteArray *out = writer->block->bytes;
  brres_track_writer_set_flags (writer, brres_flags_choose (track->flags, imply_flags (track)));
  if (!track->frames)
    return;
  guint start = out->len;
  guint size = (guint) brres_bit_list_size (writer->n_frames);
  if (track->lacks_last_word && track->frames->len == 8 * (size - BRRES_WORD_SIZE) &&
      track->frames->len == writer->n_frames)
    size -= BRRES_WORD_SIZE;
  brres_pad_to (out, start + size);
  for (guint frame = 0; frame < 8 * size; frame++)
    if (is_visible_on (track->frames, frame, writer->n_frames))
      out->data[start + frame / 8] |= (guint8) (0x80 >> frame % 8);
}
