/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/animation/track.h"

#include "format/brres/animation/curve.h"
#include "format/brres/animation/track-flags.h"
#include "format/gx/numbers.h"

typedef struct {
  BrresRecord record;
  guint32 flags;
  gint64 body;
} Opened;

static Opened open_track (BrresTrack track) {
  BrresRecord record = brres_subfile_get_entry (
      track.animation, brres_part_find_group (track.animation, BRRES_GROUP_TRACKS), track.entry);
  return (Opened){ record, brres_record_get (&record, BRRES_TAG_FLAGS),
                   record.at + brres_record_size (&record) };
}

static gboolean has (const Opened *track, guint32 flag) {
  return (track->flags & flag) != 0;
}

guint brres_animation_count_frames (const BrresPart *animation) {
  BrresRecord header = brres_subfile_get_header (animation);
  return brres_record_get (&header, BRRES_TAG_FRAMES);
}

static BrresCurveFormat get_format (const Opened *track, BrresChannel channel, guint axis) {
  guint version = track->record.version;
  BrresCurveFormat format = brres_bone_track_format (version, track->flags, channel, axis);
  return version == 3 && format == BRRES_CURVE_KEYS_48 ? BRRES_CURVE_ANGLE_KEYS : format;
}

void brres_track_move_bone (BrresTrack track, float frame, BrresBone *bone) {
  Opened opened = open_track (track);
  BrresCurve curve = { .span = opened.record.span,
                       .n_frames = brres_animation_count_frames (track.animation) };
  gint64 field = opened.body;
  for (BrresChannel channel = 0; channel < BRRES_N_CHANNELS; channel++) {
    float *values = bone->transform.values[channel];
    for (guint axis = 0; axis < 3; axis++) {
      if (!has (&opened, CHR0_STORED << channel)) {
        if (!has (&opened, CHR0_FROM_MODEL << channel))
          values[axis] = BRRES_TRANSFORM_IDENTITY.values[channel][axis];
      } else if (axis > 0 && channel == BRRES_SCALE && has (&opened, CHR0_UNIFORM_SCALE)) {
        values[axis] = values[0];
      } else {
        curve.format = get_format (&opened, channel, axis);
        curve.at = curve.format == BRRES_CURVE_CONSTANT
                       ? field
                       : opened.record.at + brres_s32 (curve.span, field);
        values[axis] = brres_curve_evaluate (&curve, frame);
        field += 4;
      }
    }
  }
  bone->flags &= ~(guint32) BRRES_BONE_COMPENSATES;
  bone->flags |= has (&opened, CHR0_COMPENSATES) ? BRRES_BONE_COMPENSATES : 0;
  bone->flags |= has (&opened, CHR0_SOFTIMAGE) ? BRRES_BONE_SOFTIMAGE : 0;
}

gboolean brres_track_is_visible (BrresTrack track, float frame) {
  Opened opened = open_track (track);
  if (has (&opened, VIS0_CONSTANT))
    return has (&opened, VIS0_VALUE);
  guint bit = (guint) CLAMP (frame, 0, (float) brres_animation_count_frames (track.animation));
  return brres_bits (brres_u8 (opened.record.span, opened.body + bit / 8), 7 - bit % 8, 1) != 0;
}

/* Table 0 names textures, and table 1 palettes. */
static const char *get_listed_name (const BrresPart *animation, guint table, guint index) {
  BrresRecord header = brres_subfile_get_header (animation);
  gint64 at = brres_record_follow (&header, BRRES_TAG_TABLES, table) + 4 * index;
  guint hint = animation->names->len + index; /* the tables were read last */
  for (guint later = table; later < 2; later++)
    hint -= brres_record_get_nth (&header, BRRES_TAG_TABLE_SIZES, later);
  const BrresNameField *field = index < brres_record_get_nth (&header, BRRES_TAG_TABLE_SIZES, table)
                                    ? brres_subfile_name_at (animation, at, &hint)
                                    : NULL;
  return field ? field->name : NULL;
}

GArray *brres_track_list_patterns (BrresTrack track, guint layer) {
  enum {
    HEADER_SIZE = 8,
    KEY_SIZE = 8, /* a frame, and an index into each table */
  };
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (BrresPatternKey));
  Opened opened = open_track (track);
  BrresSpan span = opened.record.span;
  gint64 field = opened.body;
  for (; layer > 0; layer--, opened.flags >>= PAT0_LAYER_BITS)
    field += has (&opened, PAT0_PRESENT) ? 4 : 0;
  if (!has (&opened, PAT0_PRESENT))
    return keys;

  gboolean is_constant = has (&opened, PAT0_CONSTANT);
  gint64 list = opened.record.at + brres_s32 (span, field);
  guint count = is_constant ? 1 : brres_u16 (span, list);
  gint64 indices = is_constant ? field : list + HEADER_SIZE + 4;
  for (; keys->len < count && brres_span_holds (span, indices, 4); indices += KEY_SIZE) {
    const char *names[2] = { NULL };
    for (guint table = 0; table < 2; table++)
      if (has (&opened, PAT0_NAMES << table))
        names[table] =
            get_listed_name (track.animation, table, brres_u16 (span, indices + 2 * table));
    BrresPatternKey key = { is_constant ? 0 : brres_finite_f32 (span, indices - 4),
                            { names[0], names[1] } };
    g_array_append_val (keys, key);
  }
  return keys;
}
