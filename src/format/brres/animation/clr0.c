/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tracks of a CLR0: a material's colours, each constant or with a value for each frame. */

#include "format/brres/animation/track-private.h"

static gboolean is_stored_once (const BrresClr0Colour *colour) {
  return colour->is_constant && colour->values->len == 1;
}

static guint32 imply_flags (const BrresClr0Track *track) {
  guint32 flags = 0;
  for (guint slot = 0; slot < CLR0_N_SLOTS; slot++) {
    const BrresClr0Colour *colour = &track->colours[slot];
    if (!colour->values || colour->values->len == 0)
      continue;
    guint32 own = is_stored_once (colour) ? CLR0_PRESENT | CLR0_CONSTANT : CLR0_PRESENT;
    flags |= own << CLR0_SLOT_BITS * slot;
  }
  return flags;
}

static gboolean read_colour (BrresClr0Colour *colour, const BrresStoredTrack *stored,
                             const BrresTrackField *field, GError **error) {
  BrresSpan span = stored->record.span;
  gint64 at = brres_track_field_follow (field, span);
  colour->is_constant = field->format == BRRES_CURVE_CONSTANT;
  colour->mask = brres_u32 (span, field->at - BRRES_WORD_SIZE);
  guint n_frames = colour->is_constant ? 0 : stored->n_frames;
  gint64 size = brres_list_size (BRRES_CURVE_COLOURS, span, at, n_frames);
  if (!brres_stored_track_require (stored, at, MAX (size, BRRES_WORD_SIZE), error))
    return FALSE;
  colour->values = g_array_sized_new (FALSE, FALSE, sizeof (guint32), n_frames + 1);
  for (gint64 frame = 0; frame <= n_frames; frame++) {
    guint32 value =
        brres_u32 (span, at + BRRES_WORD_SIZE * MIN (frame, size / BRRES_WORD_SIZE - 1));
    g_array_append_val (colour->values, value);
  }
  return TRUE;
}

gboolean brres_clr0_read (BrresClr0Track *track, const BrresStoredTrack *stored, GError **error) {
  BrresTrackFields all = brres_stored_track_list_fields (stored);
  if (!brres_stored_track_require (stored, stored->record.at, all.end - stored->record.at, error))
    return FALSE;
  for (const BrresTrackField *field = all.fields; field < all.fields + all.count; field++)
    if (!read_colour (&track->colours[field->slot], stored, field, error))
      return FALSE;
  track->flags = (BrresFlagsAsRead){ stored->flags, imply_flags (track) };
  return TRUE;
}

void brres_clr0_encode (const BrresClr0Track *track, BrresTrackWriter *writer) {
  BrresTrackFields all =
      brres_track_writer_set_flags (writer, brres_flags_choose (track->flags, imply_flags (track)));
  guint8 *out = writer->block->bytes->data;
  for (const BrresTrackField *field = all.fields; field < all.fields + all.count; field++) {
    const BrresClr0Colour *colour = &track->colours[field->slot];
    const GArray *values = colour->values;
    brres_put_u32 (out + field->at - BRRES_WORD_SIZE, colour->mask);
    if (field->format == BRRES_CURVE_CONSTANT) {
      brres_put_u32 (out + field->at, g_array_index (values, guint32, 0));
      continue;
    }
    GByteArray *list = g_byte_array_new ();
    for (guint frame = 0; frame <= writer->n_frames; frame++)
      brres_append_number (list, g_array_index (values, guint32, MIN (frame, values->len - 1)),
                           BRRES_WORD_SIZE);
    brres_track_writer_set_list (writer, field, list);
  }
}
