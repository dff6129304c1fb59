/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The layout of an animation's tracks, which their flags decide: which values a track stores,
 * where, and in what format. The walk, the decoded forms and the preview all go by these functions.
 */

#pragma once

#include "format/brres/subfile/layout.h"

enum {
  CHR0_PRESENT = 1 << 0,
  CHR0_AT_REST = 1 << 1,
  CHR0_ONLY_SCALED = 1 << 2, /* rotation and translation are both 0 */
  CHR0_NO_SCALE = 1 << 3,
  CHR0_UNIFORM_SCALE = 1 << 4,
  CHR0_NO_ROTATION = 1 << 5,
  CHR0_NO_TRANSLATION = 1 << 6,
  CHR0_FROM_MODEL = 1 << 7, /* shifted by the channel */
  CHR0_COMPENSATES = 1 << 10,
  CHR0_CHILD_COMPENSATES = 1 << 11,
  CHR0_SOFTIMAGE = 1 << 12,
  CHR0_CONSTANT = 1 << 13, /* shifted by the slot */
  CHR0_STORED = 1 << 22,   /* shifted by the channel */

  VIS0_VALUE = 1 << 0,
  VIS0_CONSTANT = 1 << 1,

  /* Of one layer's record */
  SRT0_PRESENT = 1 << 0,
  SRT0_NO_SCALE = 1 << 1,
  SRT0_NO_ROTATION = 1 << 2,
  SRT0_NO_TRANSLATION = 1 << 3,
  SRT0_UNIFORM_SCALE = 1 << 4,
  SRT0_CONSTANT = 1 << 5, /* shifted by the slot */

  CLR0_PRESENT = 1 << 0,
  CLR0_CONSTANT = 1 << 1,
  CLR0_SLOT_BITS = 2, /* those above repeat for each colour */

  PAT0_PRESENT = 1 << 0,
  PAT0_CONSTANT = 1 << 1,
  PAT0_NAMES = 1 << 2, /* shifted by the table */
  PAT0_SLOT_BITS = 4,  /* those above repeat for each layer */
};

/* A slot is one thing that a track can drive. A CHR0's is 3 × the channel + the axis, a CLR0's a
 * colour, and a PAT0's a layer. */
enum {
  CHR0_SCALE,
  CHR0_ROTATION,
  CHR0_TRANSLATION,
  CHR0_N_CHANNELS,
};

enum {
  SRT0_SCALE_U,
  SRT0_SCALE_V,
  SRT0_ROTATION,
  SRT0_TRANSLATION_U,
  SRT0_TRANSLATION_V,
  SRT0_N_SLOTS,
};

enum {
  CHR0_N_SLOTS = 3 * CHR0_N_CHANNELS,
  CLR0_N_SLOTS = 11,
  PAT0_N_SLOTS = BRRES_MAX_LAYERS,
  PAT0_N_TABLES = 2, /* of the names of textures, and of palettes */
  BRRES_MAX_TRACK_FIELDS = CLR0_N_SLOTS,
};

/* How the values of one slot are stored. The first seven are numbered as a CHR0 numbers them. */
typedef enum {
  BRRES_CURVE_CONSTANT,
  BRRES_CURVE_KEYS_32, /* by bits in a key */
  BRRES_CURVE_KEYS_48,
  BRRES_CURVE_KEYS_96,
  BRRES_CURVE_SAMPLES_8, /* a value for each frame */
  BRRES_CURVE_SAMPLES_16,
  BRRES_CURVE_SAMPLES_32,
  BRRES_CURVE_UNKNOWN,
  BRRES_CURVE_ANGLE_KEYS, /* what CHR0 v3 has for 48-bit keys */
  BRRES_CURVE_COLOURS,
  BRRES_CURVE_PATTERN_KEYS,
} BrresCurveFormat;

/* A list of keys starts with their count and a hint for searching them. Whole-numbered values, of
 * keys and of samples, come after a step and a base, which end the header. */
typedef struct {
  guint8 header_size, element_size;
  guint8 has_keys; /* or else frames + 1 samples */
  guint8 has_step;
} BrresListLayout;

enum {
  BRRES_KEYS_SEARCH_HINT = 4,
  BRRES_STEP_AND_BASE_SIZE = 8,
  PAT0_KEY_INDICES = 4, /* in a key, after its frame */
};

extern const BrresListLayout brres_list_layouts[];

/* All zeros for a constant and for an unknown format. */
static inline const BrresListLayout *brres_list_layout (BrresCurveFormat format) {
  return &brres_list_layouts[format];
}

/* How many keys or samples the list at `at` should have. */
guint brres_list_count (BrresCurveFormat format, BrresSpan span, gint64 at, guint n_frames);
/* How many bytes it takes. Many tools leave out the last sample, so a list of samples that runs
 * that far past the end of `span` counts as ending there. */
gint64 brres_list_size (BrresCurveFormat format, BrresSpan span, gint64 at, guint n_frames);

/* One word of a track, which holds a constant or an offset to a list. */
typedef struct {
  guint slot;
  BrresCurveFormat format;
  gint64 at, base;
} BrresTrackField;

typedef struct {
  guint count;
  BrresTrackField fields[BRRES_MAX_TRACK_FIELDS];
  gint64 end;
} BrresTrackFields;

/* The fields of a CHR0, CLR0 or PAT0 track that starts at `start` and has these flags, or of a
 * layer record of an SRT0. A CLR0's field follows the word with its mask. */
BrresTrackFields brres_track_list_fields (BrresType type, guint version, guint32 flags,
                                          gint64 start);

/* Where a field's constant or its list is. */
static inline gint64 brres_track_field_follow (const BrresTrackField *field, BrresSpan span) {
  return field->format == BRRES_CURVE_CONSTANT ? field->at
                                               : field->base + brres_s32 (span, field->at);
}

/* Whether a channel of a CHR0 can have a format in this version, and if so the flags for it. */
gboolean brres_bone_track_encode_format (guint version, guint channel, BrresCurveFormat format,
                                         guint32 *flags);

/* A VIS0 has a bit for each of the frames + 1, in whole words. */
static inline gint64 brres_bit_list_size (guint n_frames) {
  return (gint64) n_frames / 32 * 4 + 4;
}

/* The bytes that a VIS0 track really has for them, which is a word less where a tool left out the
 * last bit and that would have needed a word of its own. */
gint64 brres_visibility_track_size (const BrresRecord *track, const BrresGroup *tracks, guint entry,
                                    guint n_frames);
