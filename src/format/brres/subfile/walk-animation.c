/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The parts of animations whose shape depends on flags: tracks, key frames and name tables. */

#include "format/brres/animation/track-flags.h"
#include "format/brres/subfile/walk.h"

#include <glib/gi18n.h>

static const BrresField keys_field = { .label = "key frames", .type = BRRES_FIELD_KEYS };

static gint64 count_frames (const BrresWalk *walk) {
  return brres_record_get (&walk->header, BRRES_TAG_FRAMES);
}

static gint64 bit_array_size (const BrresWalk *walk) {
  return count_frames (walk) / 32 * 4 + 4;
}

/* Many tools leave out the last of the frames + 1 values. */
static void walk_per_frame (BrresWalk *walk, gint64 at, gint64 size, gint64 value_size) {
  gint64 room = (gint64) walk->header.span.size - at;
  brres_walk_bytes (walk, "per-frame values", at,
                    size - value_size <= room && room < size ? room : size);
}

void brres_walk_animated (BrresWalk *walk, const BrresField *field, gint64 at, gboolean constant) {
  BrresSpan span = walk->header.span;
  if (constant || (field->optional && brres_u32 (span, at) == 0)) {
    const BrresField value = { .label = field->label,
                               .type = field->type == BRRES_FIELD_KEYS ? BRRES_FIELD_FLOAT
                                                                       : BRRES_FIELD_BYTES };
    brres_walk_field (walk, &value, at, 4, at);
    return;
  }
  gint64 data = brres_walk_offset (walk, field->label, at, at);
  if (data && field->type == BRRES_FIELD_KEYS)
    brres_walk_bytes (walk, "key frames", data, 8 + 12 * brres_u16 (span, data));
  else if (data && field->type == BRRES_FIELD_COLOURS)
    walk_per_frame (walk, data, 4 * count_frames (walk) + 4, 4);
  else if (data)
    walk_per_frame (walk, data, bit_array_size (walk), 4);
}

static void walk_bone_keys (BrresWalk *walk, gint64 at, guint format) {
  static const struct {
    guint8 header, step;
  } formats[] = { [1] = { 16, 4 }, { 16, 6 }, { 8, 12 }, { 8, 1 }, { 8, 2 }, { 0, 4 } };
  if (format >= G_N_ELEMENTS (formats)) {
    brres_walk_fault (walk, BRRES_PROBLEM_BAD_VALUE, _ ("There is no key format %u"), format);
    return;
  }
  gint64 header = walk->header.version == 3 ? 8 : formats[format].header;
  gint64 step = formats[format].step;
  if (format <= CHR0_FULL_KEYS)
    brres_walk_bytes (walk, "key frames", at, header + step * brres_u16 (walk->header.span, at));
  else
    walk_per_frame (walk, at, header + step * (count_frames (walk) + 1), step);
}

static void walk_bone_track (BrresWalk *walk, const BrresRecord *track, gint64 at, guint32 flags) {
  static const char *const labels[] = { "scale", "rotation", "translation" };
  for (guint channel = 0; channel < CHR0_N_CHANNELS; channel++) {
    if (!(flags & CHR0_STORED << channel))
      continue;
    const BrresField value = { .label = labels[channel], .type = BRRES_FIELD_FLOAT };
    guint n_axes = channel == CHR0_SCALE && flags & CHR0_UNIFORM_SCALE ? 1 : 3;
    for (guint axis = 0; axis < n_axes; axis++, at += 4) {
      guint format = brres_bone_track_format (track->version, flags, channel, axis);
      gint64 keys = 0;
      if (format == 0)
        brres_walk_field (walk, &value, at, 4, at);
      else
        keys = brres_walk_offset (walk, labels[channel], at, track->at);
      if (keys)
        walk_bone_keys (walk, keys, format);
    }
  }
}

static void walk_colour_track (BrresWalk *walk, gint64 at, guint32 flags) {
  static const BrresField colours = { .label = "colour", .type = BRRES_FIELD_COLOURS };
  for (guint colour = 0; colour < CLR0_N_COLOURS; colour++, flags >>= CLR0_COLOUR_BITS) {
    if (flags & CLR0_PRESENT) {
      brres_walk_bytes (walk, "colour mask", at, 4);
      brres_walk_animated (walk, &colours, at + 4, (flags & CLR0_CONSTANT) != 0);
      at += 8;
    }
  }
}

static void walk_transform_layer (BrresWalk *walk, gint64 at) {
  static const guint absent_if[] = { SRT0_NO_SCALE, SRT0_NO_SCALE | SRT0_UNIFORM_SCALE,
                                     SRT0_NO_ROTATION, SRT0_NO_TRANSLATION, SRT0_NO_TRANSLATION };
  guint32 flags = brres_u32 (walk->header.span, at);
  if (!brres_walk_bytes (walk, "layer flags", at, 4))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (absent_if); i++)
    if (!(flags & absent_if[i]))
      brres_walk_animated (walk, &keys_field, at += 4, (flags & SRT0_CONSTANT << i) != 0);
}

static void walk_transform_track (BrresWalk *walk, const BrresRecord *track, gint64 at) {
  int n_layers = __builtin_popcount (brres_record_get_nth (track, BRRES_TAG_FLAGS, 0)) +
                 __builtin_popcount (brres_record_get_nth (track, BRRES_TAG_FLAGS, 1));
  for (; n_layers > 0; n_layers--, at += 4) {
    gint64 layer = brres_walk_offset (walk, "layer", at, track->at);
    if (layer)
      walk_transform_layer (walk, layer);
  }
}

static gboolean require_in_table (BrresWalk *walk, guint table, guint index) {
  guint size = brres_record_get_nth (&walk->header, BRRES_TAG_TABLE_SIZES, table);
  if (index >= size)
    brres_walk_fault (walk, BRRES_PROBLEM_BAD_VALUE,
                      _ ("The track uses name %u of a table that has %u"), index, size);
  return index < size;
}

static gboolean require_pattern (BrresWalk *walk, gint64 at, guint mode) {
  for (guint table = 0; table < 2; table++)
    if (mode & PAT0_NAMES << table &&
        !require_in_table (walk, table, brres_u16 (walk->header.span, at + 2 * table)))
      return FALSE;
  return TRUE;
}

static void walk_pattern_keys (BrresWalk *walk, gint64 at, guint mode) {
  gint64 end = at + 8 + 8 * brres_u16 (walk->header.span, at);
  if (!at || !brres_walk_bytes (walk, "key frames", at, end - at))
    return;
  for (at += 8; at < end && require_pattern (walk, at + 4, mode);)
    at += 8;
}

static void walk_pattern_track (BrresWalk *walk, const BrresRecord *track, gint64 at,
                                guint32 flags) {
  for (; flags; flags >>= PAT0_LAYER_BITS) {
    if (!(flags & PAT0_PRESENT))
      continue;
    if (!(flags & PAT0_CONSTANT))
      walk_pattern_keys (walk, brres_walk_offset (walk, "layer", at, track->at), flags);
    else if (brres_walk_bytes (walk, "texture and palette index", at, 4))
      require_pattern (walk, at, flags);
    at += 4;
  }
}

static void walk_shape_track (BrresWalk *walk, const BrresRecord *track, gint64 at, guint32 flags) {
  guint n_shapes = brres_record_get (track, BRRES_TAG_COUNT);
  gint64 indices = brres_record_follow (track, BRRES_TAG_DATA, 0);
  if (!require_in_table (walk, 0, brres_record_get (track, BRRES_TAG_REFERENCE)) ||
      !brres_walk_bytes (walk, "shape indices", indices, 2 * n_shapes))
    return;
  for (guint i = 0; i < n_shapes; i++, flags >>= 1) {
    if (!require_in_table (walk, 0, brres_u16 (track->span, indices + 2 * i)))
      return;
    brres_walk_animated (walk, &keys_field, at + 4 * i, flags & 1);
  }
}

void brres_walk_track (BrresWalk *walk, const BrresRecord *track) {
  gint64 at = track->at + brres_record_size (track);
  guint32 flags = brres_record_get (track, BRRES_TAG_FLAGS);
  if (walk->type == BRRES_CHR0)
    walk_bone_track (walk, track, at, flags);
  else if (walk->type == BRRES_VIS0 && !(flags & VIS0_CONSTANT))
    walk_per_frame (walk, at, bit_array_size (walk), 4);
  else if (walk->type == BRRES_CLR0)
    walk_colour_track (walk, at, flags);
  else if (walk->type == BRRES_SRT0)
    walk_transform_track (walk, track, at);
  else if (walk->type == BRRES_PAT0)
    walk_pattern_track (walk, track, at, flags);
  else if (walk->type == BRRES_SHP0)
    walk_shape_track (walk, track, at, flags);
}

static void walk_name_table (BrresWalk *walk, guint table, BrresRole role) {
  static const BrresField run_time = { .label = "run-time table", .type = BRRES_FIELD_ZERO };
  const BrresField name = { .label = "listed name",
                            .type = BRRES_FIELD_NAME,
                            .detail = (guint8) role };
  gint64 at = brres_record_follow (&walk->header, BRRES_TAG_TABLES, table);
  gint64 size = 4 * brres_record_get_nth (&walk->header, BRRES_TAG_TABLE_SIZES, table);
  if (size == 0 || !brres_walk_bytes (walk, "name table", at, size))
    return;
  for (gint64 field = at; field < at + size; field += 4)
    brres_walk_field (walk, &name, field, 4, at);
  if (walk->type == BRRES_PAT0 && walk->visitor->deep)
    brres_walk_field (walk, &run_time,
                      brres_record_follow (&walk->header, BRRES_TAG_RUN_TIME_TABLES, table), size,
                      0);
}

void brres_walk_animation (BrresWalk *walk) {
  if (walk->type == BRRES_SHP0) {
    walk_name_table (walk, 0, BRRES_ROLE_ARRAY);
  } else if (walk->type == BRRES_PAT0) {
    walk_name_table (walk, 0, BRRES_ROLE_TEXTURE);
    walk_name_table (walk, 1, BRRES_ROLE_PALETTE);
  }
}
