/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/playback/materials.h"

#include "format/brres/animation/animation.h"
#include "format/brres/mdl0/geometry/material.h"
#include "format/brres/playback/stored.h"
#include "format/gx/numbers.h"

enum {
  UV_FLAGS = BRRES_UV_IS_USED | BRRES_UV_NO_SCALE | BRRES_UV_NO_ROTATION | BRRES_UV_NO_TRANSLATION,

  /* The slots of a CLR0 track */
  FIRST_AMBIENT = BRRES_N_COLOUR_CHANNELS,
  FIRST_REGISTER = 2 * BRRES_N_COLOUR_CHANNELS,
  FIRST_CONSTANT = FIRST_REGISTER + BRRES_N_TEV_COLOURS - 1,
};

static BrresRecord find_track (BrresTrack track) {
  return brres_subfile_find_entry (track.animation, BRRES_GROUP_TRACKS, track.entry);
}

/* `at` is the position of a layer's record, which starts with its flags. */
static BrresUvTransform evaluate_layer (const BrresRecord *track, gint64 at, float frame) {
  guint32 flags = brres_u32 (track->span, at);
  BrresTrackFields all = brres_track_list_fields (BRRES_SRT0, track->version, flags, at);
  float values[SRT0_N_SLOTS] = { [SRT0_SCALE_U] = 1, [SRT0_SCALE_V] = 1 };
  for (const BrresTrackField *field = all.fields; field < all.fields + all.count; field++)
    values[field->slot] = brres_stored_number_evaluate (
        track->span, field->at, field->format == BRRES_CURVE_CONSTANT, frame);
  if (flags & SRT0_UNIFORM_SCALE)
    values[SRT0_SCALE_V] = values[SRT0_SCALE_U];
  return (BrresUvTransform){ values[SRT0_SCALE_U], values[SRT0_SCALE_V], values[SRT0_ROTATION],
                             values[SRT0_TRANSLATION_U], values[SRT0_TRANSLATION_V] };
}

BrresIndirectMatrix brres_indirect_matrix_from_floats (float cells[2][3]) {
  float largest = 0;
  int power;
  for (guint i = 0; i < 6; i++)
    largest = fmaxf (largest, fabsf (brres_finite_or_zero (cells[i / 3][i % 3])));
  frexpf (largest, &power);
  power = CLAMP (power, -BRRES_INDIRECT_EXPONENT_BIAS, 31 - BRRES_INDIRECT_EXPONENT_BIAS);
  BrresIndirectMatrix matrix = { .is_set = TRUE, .exponent = power + BRRES_INDIRECT_EXPONENT_BIAS };
  for (guint i = 0; i < 6; i++) {
    float cell = ldexpf (brres_finite_or_zero (cells[i / 3][i % 3]), -power) * BRRES_INDIRECT_ONE;
    matrix.cells[i / 3][i % 3] = (int) CLAMP (cell, -BRRES_INDIRECT_ONE, BRRES_INDIRECT_ONE - 1);
  }
  return matrix;
}

void brres_track_move_layers (BrresTrack track, float frame, BrresMaterialData *material) {
  BrresRecord record = find_track (track);
  guint32 bits = brres_bits (brres_record_get (&record, BRRES_TAG_FLAGS), 0, BRRES_MAX_LAYERS) |
                 brres_record_get_nth (&record, BRRES_TAG_FLAGS, 1) << BRRES_MAX_LAYERS;
  gint64 field = record.at + brres_record_size (&record);
  for (guint i = 0; i < BRRES_MAX_LAYERS + SRT0_N_INDIRECT_MATRICES; i++) {
    if (!brres_bits (bits, i, 1))
      continue;
    gint64 at = record.at + brres_s32 (record.span, field);
    guint flags = brres_u32 (record.span, at) & UV_FLAGS;
    field += BRRES_WORD_SIZE;
    if (!(flags & BRRES_UV_IS_USED))
      continue;
    BrresUvTransform transform = evaluate_layer (&record, at, frame);
    if (i < BRRES_MAX_LAYERS) {
      material->mappings[i].transform = transform;
      material->mappings[i].flags = flags;
      material->uv_convention = brres_animation_get_info (track.animation).mode;
    } else {
      float cells[2][3];
      brres_uv_transform_get_matrix (transform, BRRES_UV_MAYA, cells);
      material->state.indirect_matrices[i - BRRES_MAX_LAYERS] =
          brres_indirect_matrix_from_floats (cells);
    }
  }
}

static void set_tev_colour (BrresTevColour *colour, guint32 kept, guint32 value) {
  int *const components[] = { &colour->a, &colour->b, &colour->g, &colour->r };
  for (guint i = 0; i < G_N_ELEMENTS (components); i++)
    *components[i] =
        (*components[i] & (int) brres_bits (kept, 8 * i, 8)) | (int) brres_bits (value, 8 * i, 8);
}

static void set_colour (BrresMaterialData *material, guint slot, guint32 kept, guint32 value) {
  if (slot >= FIRST_CONSTANT) {
    set_tev_colour (&material->state.constants[slot - FIRST_CONSTANT], kept, value);
  } else if (slot >= FIRST_REGISTER) {
    set_tev_colour (&material->state.registers[1 + slot - FIRST_REGISTER], kept, value);
  } else {
    BrresColourChannel *channel = &material->channels[slot % BRRES_N_COLOUR_CHANNELS];
    guint *colour = slot >= FIRST_AMBIENT ? &channel->ambient : &channel->colour;
    *colour = (*colour & kept) | value;
  }
}

void brres_track_colour_material (BrresTrack track, float frame, BrresMaterialData *material) {
  BrresRecord record = find_track (track);
  guint n_frames = brres_animation_count_frames (track.animation);
  BrresTrackFields all = brres_track_list_fields (
      BRRES_CLR0, record.version, brres_record_get (&record, BRRES_TAG_FLAGS), record.at);
  for (const BrresTrackField *field = all.fields; field < all.fields + all.count; field++) {
    gint64 at = brres_track_field_follow (field, record.span);
    guint32 value = field->format == BRRES_CURVE_CONSTANT
                        ? brres_u32 (record.span, at)
                        : brres_stored_colours_evaluate (record.span, at, n_frames, frame);
    set_colour (material, field->slot, brres_u32 (record.span, field->at - BRRES_WORD_SIZE), value);
  }
}
