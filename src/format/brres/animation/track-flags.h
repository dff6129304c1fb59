/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the flags of an animation's track say. */

#pragma once

#include <glib.h>

/* In the order in which a track stores its channels. */
enum {
  CHR0_SCALE,
  CHR0_ROTATION,
  CHR0_TRANSLATION,
  CHR0_N_CHANNELS,
};

enum {
  CHR0_UNIFORM_SCALE = 1 << 4,
  CHR0_FROM_MODEL = 1 << 7, /* shifted by the channel */
  CHR0_COMPENSATES = 1 << 10,
  CHR0_SOFTIMAGE = 1 << 12,
  CHR0_CONSTANT = 1 << 13, /* shifted by 3 × the channel + the axis */
  CHR0_STORED = 1 << 22,   /* shifted by the channel */
  CHR0_FULL_KEYS = 3,      /* the last format that has keys, and not a value for each frame */

  VIS0_VALUE = 1 << 0,
  VIS0_CONSTANT = 1 << 1,

  SRT0_NO_SCALE = 1 << 1,
  SRT0_NO_ROTATION = 1 << 2,
  SRT0_NO_TRANSLATION = 1 << 3,
  SRT0_UNIFORM_SCALE = 1 << 4,
  SRT0_CONSTANT = 1 << 5, /* shifted by the value's position */

  CLR0_PRESENT = 1 << 0,
  CLR0_CONSTANT = 1 << 1,
  CLR0_COLOUR_BITS = 2, /* those above repeat for each colour */
  CLR0_N_COLOURS = 11,

  PAT0_PRESENT = 1 << 0,
  PAT0_CONSTANT = 1 << 1,
  PAT0_NAMES = 1 << 2, /* shifted by the table: 0 for textures, 1 for palettes */
  PAT0_LAYER_BITS = 4, /* those above repeat for each layer */
};

/* How one axis of a stored CHR0 channel is kept; 0 for a constant. */
static inline guint brres_bone_track_format (guint version, guint32 flags, guint channel,
                                             guint axis) {
  const guint formats[CHR0_N_CHANNELS] = { flags >> 25 & 3, flags >> 27 & 7, flags >> 30 };
  if (flags & CHR0_CONSTANT << (3 * channel + axis))
    return 0;
  if (version == 3) /* only rotation has a format, and it is in the place of scale's */
    return channel == CHR0_ROTATION ? formats[CHR0_SCALE] : CHR0_FULL_KEYS;
  return formats[channel];
}
