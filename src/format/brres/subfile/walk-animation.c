/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The parts of animations whose shape depends on flags: tracks, key frames and name tables. */

#include "format/brres/subfile/track-layout.h"
#include "format/brres/subfile/walk.h"

#include <glib/gi18n.h>

static const BrresField keys_field = { .label = "key frames", .type = BRRES_FIELD_KEYS };

static guint count_frames (const BrresWalk *walk) {
  return brres_record_get (&walk->header, BRRES_TAG_FRAMES);
}

static gboolean walk_list (BrresWalk *walk, BrresCurveFormat format, gint64 at) {
  static const BrresField keys = { .label = "key frames",
                                   .type = BRRES_FIELD_BYTES,
                                   .is_list = TRUE };
  static const BrresField samples = { .label = "per-frame values",
                                      .type = BRRES_FIELD_BYTES,
                                      .is_list = TRUE };
  if (format == BRRES_CURVE_UNKNOWN) {
    brres_walk_fault (walk, BRRES_PROBLEM_BAD_VALUE,
                      _ ("The track has a key format that does not exist"));
    return FALSE;
  }
  return brres_walk_field (walk, brres_list_layout (format)->has_keys ? &keys : &samples, at,
                           brres_list_size (format, walk->header.span, at, count_frames (walk)),
                           at);
}

/* Many tools leave out the last bit, and with it a word if it would have had one of its own. */
static void walk_bits (BrresWalk *walk, gint64 at, gint64 size) {
  gint64 room = (gint64) walk->header.span.size - at;
  gboolean is_short = room < size && room >= size - BRRES_WORD_SIZE;
  brres_walk_bytes (walk, "per-frame values", at, is_short ? room : size);
}

void brres_walk_animated (BrresWalk *walk, const BrresField *field, gint64 at, gboolean constant) {
  if (constant || (field->optional && brres_u32 (walk->header.span, at) == 0)) {
    const BrresField value = { .label = field->label,
                               .type = field->type == BRRES_FIELD_KEYS ? BRRES_FIELD_FLOAT
                                                                       : BRRES_FIELD_BYTES };
    brres_walk_field (walk, &value, at, BRRES_WORD_SIZE, at);
    return;
  }
  gint64 data = brres_walk_offset (walk, field->label, at, at);
  if (!data)
    return;
  if (field->type == BRRES_FIELD_BITS)
    walk_bits (walk, data, brres_bit_list_size (count_frames (walk)));
  else
    walk_list (walk, field->type == BRRES_FIELD_KEYS ? BRRES_CURVE_KEYS_96 : BRRES_CURVE_COLOURS,
               data);
}

static void walk_bone_track (BrresWalk *walk, const BrresTrackFields *all) {
  static const char *const labels[] = { "scale", "rotation", "translation" };
  for (const BrresTrackField *field = all->fields; field < all->fields + all->count; field++) {
    const BrresField value = { .label = labels[field->slot / 3], .type = BRRES_FIELD_FLOAT };
    if (field->format == BRRES_CURVE_CONSTANT) {
      brres_walk_field (walk, &value, field->at, BRRES_WORD_SIZE, field->at);
      continue;
    }
    gint64 list = brres_walk_offset (walk, value.label, field->at, field->base);
    if (list)
      walk_list (walk, field->format, list);
  }
}

static void walk_colour_track (BrresWalk *walk, const BrresTrackFields *all) {
  static const BrresField colours = { .label = "colour", .type = BRRES_FIELD_COLOURS };
  for (const BrresTrackField *field = all->fields; field < all->fields + all->count; field++) {
    brres_walk_bytes (walk, "colour mask", field->at - BRRES_WORD_SIZE, BRRES_WORD_SIZE);
    brres_walk_animated (walk, &colours, field->at, field->format == BRRES_CURVE_CONSTANT);
  }
}

static void walk_transform_layer (BrresWalk *walk, gint64 at) {
  if (!brres_walk_bytes (walk, "layer flags", at, BRRES_WORD_SIZE))
    return;
  BrresTrackFields all = brres_track_list_fields (BRRES_SRT0, walk->header.version,
                                                  brres_u32 (walk->header.span, at), at);
  for (const BrresTrackField *field = all.fields; field < all.fields + all.count; field++)
    brres_walk_animated (walk, &keys_field, field->at, field->format == BRRES_CURVE_CONSTANT);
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
  for (guint table = 0; table < PAT0_N_TABLES; table++)
    if (mode & PAT0_NAMES << table &&
        !require_in_table (walk, table, brres_u16 (walk->header.span, at + 2 * table)))
      return FALSE;
  return TRUE;
}

static void walk_pattern_keys (BrresWalk *walk, gint64 at, guint mode) {
  const BrresListLayout *layout = brres_list_layout (BRRES_CURVE_PATTERN_KEYS);
  if (!at || !walk_list (walk, BRRES_CURVE_PATTERN_KEYS, at))
    return;
  gint64 indices = at + layout->header_size + PAT0_KEY_INDICES;
  for (guint i = 0; i < brres_u16 (walk->header.span, at); i++, indices += layout->element_size)
    if (!require_pattern (walk, indices, mode))
      return;
}

static void walk_pattern_track (BrresWalk *walk, const BrresTrackFields *all, guint32 flags) {
  for (const BrresTrackField *field = all->fields; field < all->fields + all->count; field++) {
    guint mode = flags >> PAT0_SLOT_BITS * field->slot;
    if (field->format != BRRES_CURVE_CONSTANT)
      walk_pattern_keys (walk, brres_walk_offset (walk, "layer", field->at, field->base), mode);
    else if (brres_walk_bytes (walk, "texture and palette index", field->at, BRRES_WORD_SIZE))
      require_pattern (walk, field->at, mode);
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
  BrresTrackFields fields = brres_track_list_fields (walk->type, track->version, flags, track->at);
  if (walk->type == BRRES_CHR0)
    walk_bone_track (walk, &fields);
  else if (walk->type == BRRES_VIS0 && !(flags & VIS0_CONSTANT))
    walk_bits (walk, at,
               brres_visibility_track_size (track, walk->group, walk->entry, count_frames (walk)));
  else if (walk->type == BRRES_CLR0)
    walk_colour_track (walk, &fields);
  else if (walk->type == BRRES_SRT0)
    walk_transform_track (walk, track, at);
  else if (walk->type == BRRES_PAT0)
    walk_pattern_track (walk, &fields, flags);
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
