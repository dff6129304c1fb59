/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/subfile/track-layout.h"

#include "format/gx/numbers.h"

enum {
  TRACK_FIELDS = 8, /* after the name and the flags */
  LAYER_FIELDS = 4, /* after the flags */
  FIRST_VERSION_WITH_ALL_FORMATS = 4,
};

/* Where a CHR0's flags have the format of each channel. */
static const struct {
  guint8 first, count;
} format_bits[CHR0_N_CHANNELS] = { { 25, 2 }, { 27, 3 }, { 30, 2 } };

const BrresListLayout brres_list_layouts[] = {
  [BRRES_CURVE_KEYS_32] = { 16, 4, TRUE, TRUE },
  [BRRES_CURVE_KEYS_48] = { 16, 6, TRUE, TRUE },
  [BRRES_CURVE_KEYS_96] = { 8, 12, TRUE, FALSE },
  [BRRES_CURVE_SAMPLES_8] = { 8, 1, FALSE, TRUE },
  [BRRES_CURVE_SAMPLES_16] = { 8, 2, FALSE, TRUE },
  [BRRES_CURVE_SAMPLES_32] = { 0, 4, FALSE, FALSE },
  [BRRES_CURVE_ANGLE_KEYS] = { 8, 6, TRUE, FALSE },
  [BRRES_CURVE_COLOURS] = { 0, 4, FALSE, FALSE },
  [BRRES_CURVE_PATTERN_KEYS] = { 8, 8, TRUE, FALSE },
};

guint brres_list_count (BrresCurveFormat format, BrresSpan span, gint64 at, guint n_frames) {
  return brres_list_layout (format)->has_keys ? brres_u16 (span, at) : n_frames + 1;
}

gint64 brres_list_size (BrresCurveFormat format, BrresSpan span, gint64 at, guint n_frames) {
  const BrresListLayout *layout = brres_list_layout (format);
  gint64 size = layout->header_size +
                (gint64) layout->element_size * brres_list_count (format, span, at, n_frames);
  gint64 room = (gint64) span.size - at;
  gboolean lacks_last_sample =
      !layout->has_keys && room < size && room >= size - layout->element_size;
  return lacks_last_sample ? room : size;
}

static BrresCurveFormat get_bone_format (guint version, guint32 flags, guint channel) {
  if (version >= FIRST_VERSION_WITH_ALL_FORMATS)
    return brres_bits (flags, format_bits[channel].first, format_bits[channel].count);
  /* Before that only rotation has a format, and it is in the place of scale's. */
  static const BrresCurveFormat formats[] = { BRRES_CURVE_CONSTANT, BRRES_CURVE_UNKNOWN,
                                              BRRES_CURVE_ANGLE_KEYS, BRRES_CURVE_KEYS_96 };
  if (channel != CHR0_ROTATION)
    return BRRES_CURVE_KEYS_96;
  return formats[brres_bits (flags, format_bits[CHR0_SCALE].first, format_bits[CHR0_SCALE].count)];
}

gboolean brres_bone_track_encode_format (guint version, guint channel, BrresCurveFormat format,
                                         guint32 *flags) {
  guint place = version >= FIRST_VERSION_WITH_ALL_FORMATS ? channel : CHR0_SCALE;
  for (guint32 code = 0; code < 1U << format_bits[place].count; code++) {
    if (get_bone_format (version, code << format_bits[place].first, channel) == format) {
      *flags |= code << format_bits[place].first;
      return TRUE;
    }
  }
  return FALSE;
}

/* A `base` of -1 means that the offset counts from the field itself. */
static inline void add_field (BrresTrackFields *all, guint slot, gboolean is_constant,
                              BrresCurveFormat format, gint64 base) {
  all->fields[all->count++] = (BrresTrackField){ slot, is_constant ? BRRES_CURVE_CONSTANT : format,
                                                 all->end, base < 0 ? all->end : base };
  all->end += BRRES_WORD_SIZE;
}

static void list_bone_fields (BrresTrackFields *all, guint version, guint32 flags, gint64 start) {
  for (guint channel = 0; channel < CHR0_N_CHANNELS; channel++) {
    if (!(flags & CHR0_STORED << channel))
      continue;
    guint n_axes = channel == CHR0_SCALE && flags & CHR0_UNIFORM_SCALE ? 1 : 3;
    for (guint slot = 3 * channel; slot < 3 * channel + n_axes; slot++)
      add_field (all, slot, (flags & CHR0_CONSTANT << slot) != 0,
                 get_bone_format (version, flags, channel), start);
  }
}

static void list_layer_fields (BrresTrackFields *all, guint32 flags) {
  static const guint absent_if[SRT0_N_SLOTS] = { SRT0_NO_SCALE, SRT0_NO_SCALE | SRT0_UNIFORM_SCALE,
                                                 SRT0_NO_ROTATION, SRT0_NO_TRANSLATION,
                                                 SRT0_NO_TRANSLATION };
  for (guint slot = 0; slot < SRT0_N_SLOTS; slot++)
    if (!(flags & absent_if[slot]))
      add_field (all, slot, (flags & SRT0_CONSTANT << slot) != 0, BRRES_CURVE_KEYS_96, -1);
}

static void list_colour_fields (BrresTrackFields *all, guint32 flags) {
  for (guint slot = 0; slot < CLR0_N_SLOTS; slot++, flags >>= CLR0_SLOT_BITS) {
    if (!(flags & CLR0_PRESENT))
      continue;
    all->end += BRRES_WORD_SIZE; /* the mask */
    add_field (all, slot, (flags & CLR0_CONSTANT) != 0, BRRES_CURVE_COLOURS, -1);
  }
}

static void list_pattern_fields (BrresTrackFields *all, guint32 flags, gint64 start) {
  for (guint slot = 0; slot < PAT0_N_SLOTS; slot++, flags >>= PAT0_SLOT_BITS)
    if (flags & PAT0_PRESENT)
      add_field (all, slot, (flags & PAT0_CONSTANT) != 0, BRRES_CURVE_PATTERN_KEYS, start);
}

BrresTrackFields brres_track_list_fields (BrresType type, guint version, guint32 flags,
                                          gint64 start) {
  BrresTrackFields all; /* not cleared, as playing calls this for each bone on each frame */
  all.count = 0;
  all.end = start + (type == BRRES_SRT0 ? LAYER_FIELDS : TRACK_FIELDS);
  if (type == BRRES_CHR0)
    list_bone_fields (&all, version, flags, start);
  else if (type == BRRES_SRT0)
    list_layer_fields (&all, flags);
  else if (type == BRRES_CLR0)
    list_colour_fields (&all, flags);
  else if (type == BRRES_PAT0)
    list_pattern_fields (&all, flags, start);
  return all;
}

gint64 brres_visibility_track_size (const BrresRecord *track, const BrresGroup *tracks, guint entry,
                                    guint n_frames) {
  gint64 size = brres_bit_list_size (n_frames);
  gint64 next = entry + 1 < tracks->n_nodes ? brres_group_data_at (tracks, entry + 1)
                                            : (gint64) track->span.size;
  gboolean is_short = next == track->at + TRACK_FIELDS + size - BRRES_WORD_SIZE;
  return n_frames % 32 == 0 && is_short ? size - BRRES_WORD_SIZE : size;
}
