/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tracks of a CHR0: a bone's scale, rotation and translation. The three axes of a channel share
 * one format. */

#include "format/brres/animation/track-private.h"

static const BrresCurve *get_axes (const BrresChr0Track *track, guint channel) {
  return &track->curves[3 * channel];
}

static gboolean is_at_rest (const BrresChr0Track *track, guint channel) {
  const BrresCurve *axes = get_axes (track, channel);
  for (guint axis = 0; axis < 3; axis++)
    if (!brres_curve_is_constant (&axes[axis], channel == CHR0_SCALE ? 1 : 0))
      return FALSE;
  return TRUE;
}

/* The format of the first axis that is not constant, if there is one. */
static BrresCurveFormat get_format (const BrresChr0Track *track, guint channel) {
  const BrresCurve *axes = get_axes (track, channel);
  for (guint axis = 0; axis < 3 && !track->is_from_model[channel]; axis++)
    if (axes[axis].format != BRRES_CURVE_CONSTANT)
      return axes[axis].format;
  return BRRES_CURVE_CONSTANT;
}

static guint32 imply_channel_flags (const BrresChr0Track *track, guint channel) {
  static const guint32 rest_flags[] = { CHR0_NO_SCALE, CHR0_NO_ROTATION, CHR0_NO_TRANSLATION };
  const BrresCurve *axes = get_axes (track, channel);
  guint32 flags = 0;
  for (guint axis = 0; axis < 3; axis++)
    if (track->is_from_model[channel] || axes[axis].format == BRRES_CURVE_CONSTANT)
      flags |= CHR0_CONSTANT << (3 * channel + axis);
  if (track->is_from_model[channel])
    return flags | CHR0_FROM_MODEL << channel;
  if (channel == CHR0_SCALE && brres_curve_equal (&axes[0], &axes[1]) &&
      brres_curve_equal (&axes[0], &axes[2]))
    flags |= CHR0_UNIFORM_SCALE;
  return flags |
         (is_at_rest (track, channel) ? rest_flags[channel] : (guint32) CHR0_STORED << channel);
}

static guint32 imply_flags (const BrresChr0Track *track, guint version,
                            const BrresCurveFormat *formats) {
  guint32 flags = CHR0_PRESENT;
  for (guint channel = 0; channel < CHR0_N_CHANNELS; channel++) {
    flags |= imply_channel_flags (track, channel);
    if (formats[channel] != BRRES_CURVE_CONSTANT)
      brres_bone_track_encode_format (version, channel, formats[channel], &flags);
  }
  if (flags & CHR0_NO_ROTATION && flags & CHR0_NO_TRANSLATION)
    flags |= flags & CHR0_NO_SCALE ? CHR0_ONLY_SCALED | CHR0_AT_REST : CHR0_ONLY_SCALED;
  flags |= track->compensates ? CHR0_COMPENSATES : 0;
  flags |= track->child_compensates ? CHR0_CHILD_COMPENSATES : 0;
  flags |= track->is_softimage ? CHR0_SOFTIMAGE : 0;
  return flags;
}

gboolean brres_chr0_read (BrresChr0Track *track, const BrresStoredTrack *stored, GError **error) {
  guint32 flags = stored->flags;
  BrresTrackFields all = brres_stored_track_list_fields (stored);
  if (!brres_stored_track_require (stored, stored->record.at, all.end - stored->record.at, error))
    return FALSE;
  for (const BrresTrackField *field = all.fields; field < all.fields + all.count; field++) {
    BrresStoredCurve curve = brres_stored_track_get_curve (stored, field);
    if (!brres_curve_read (&track->curves[field->slot], &curve, error))
      return FALSE;
  }
  for (guint axis = 1; axis < 3 && flags & CHR0_UNIFORM_SCALE; axis++)
    track->curves[axis] = brres_curve_copy (&track->curves[0]);

  BrresCurveFormat formats[CHR0_N_CHANNELS];
  for (guint channel = 0; channel < CHR0_N_CHANNELS; channel++) {
    track->is_from_model[channel] =
        flags & CHR0_FROM_MODEL << channel && !(flags & CHR0_STORED << channel);
    formats[channel] = get_format (track, channel);
  }
  track->compensates = (flags & CHR0_COMPENSATES) != 0;
  track->child_compensates = (flags & CHR0_CHILD_COMPENSATES) != 0;
  track->is_softimage = (flags & CHR0_SOFTIMAGE) != 0;
  track->version = stored->record.version;
  track->flags = (BrresFlagsAsRead){ flags, imply_flags (track, stored->record.version, formats) };
  return TRUE;
}

static void clear_lists (GByteArray **lists, guint count) {
  for (guint i = 0; i < count; i++)
    g_clear_pointer (&lists[i], g_byte_array_unref);
}

/* Fills in the list of each axis that is not constant, if `format` holds all of them exactly. */
static gboolean try_format (const BrresChr0Track *track, guint channel, BrresCurveFormat format,
                            const BrresTrackWriter *writer, GByteArray *lists[3]) {
  const BrresCurve *axes = get_axes (track, channel);
  guint32 unused_flags = 0;
  if (!brres_bone_track_encode_format (writer->record.version, channel, format, &unused_flags))
    return FALSE;
  for (guint axis = 0; axis < 3; axis++) {
    if (axes[axis].format == BRRES_CURVE_CONSTANT)
      continue;
    lists[axis] = brres_curve_encode (&axes[axis], format, writer->n_frames);
    if (!lists[axis]) {
      clear_lists (lists, 3);
      return FALSE;
    }
  }
  return TRUE;
}

/* The channel's own format if it will do, and otherwise floats. */
static BrresCurveFormat choose_format (const BrresChr0Track *track, guint channel,
                                       const BrresTrackWriter *writer, GByteArray *lists[3]) {
  BrresCurveFormat own = get_format (track, channel);
  if (own == BRRES_CURVE_CONSTANT || try_format (track, channel, own, writer, lists))
    return own;
  if (try_format (track, channel, BRRES_CURVE_SAMPLES_32, writer, lists))
    return BRRES_CURVE_SAMPLES_32;
  return BRRES_CURVE_KEYS_96;
}

gboolean brres_chr0_encode (const BrresChr0Track *track, BrresTrackWriter *writer, GError **error) {
  GByteArray *lists[CHR0_N_SLOTS] = { NULL };
  BrresCurveFormat formats[CHR0_N_CHANNELS];
  for (guint channel = 0; channel < CHR0_N_CHANNELS; channel++)
    formats[channel] = choose_format (track, channel, writer, &lists[3 * channel]);
  guint32 flags = imply_flags (track, writer->record.version, formats);
  if (track->version == writer->record.version)
    flags = brres_flags_choose (track->flags, flags);
  BrresTrackFields all = brres_track_writer_set_flags (writer, flags);
  gboolean is_encoded = TRUE;
  for (const BrresTrackField *field = all.fields; is_encoded && field < all.fields + all.count;
       field++) {
    if (lists[field->slot])
      brres_track_writer_set_list (writer, field, g_steal_pointer (&lists[field->slot]));
    else
      is_encoded = brres_track_writer_set_curve (writer, field, &track->curves[field->slot], error);
  }
  clear_lists (lists, CHR0_N_SLOTS);
  return is_encoded;
}
