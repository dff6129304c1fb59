/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The kinds of number that registers, geometry and key frames are stored in. */

#pragma once

#include "base/bytes.h"

#include <math.h>

/* `count` is below 32. */
static inline guint brres_bits (guint32 word, guint first, guint count) {
  return word >> first & ((1U << count) - 1);
}

static inline int brres_signed_bits (guint32 word, guint first, guint count) {
  guint sign = 1U << (count - 1);
  return (int) (brres_bits (word, first, count) ^ sign) - (int) sign;
}

static inline guint32 brres_float_to_bits (float value) {
  guint32 bits;
  memcpy (&bits, &value, sizeof bits);
  return bits;
}

static inline float brres_s16 (BrresSpan span, gint64 at) {
  return (gint16) brres_u16 (span, at);
}

static inline float brres_f32 (BrresSpan span, gint64 at) {
  guint32 bits = brres_u32 (span, at);
  float value;
  memcpy (&value, &bits, sizeof value);
  return value;
}

/* What is not finite counts as 0, so that it cannot spread through a pose. */
static inline float brres_finite_or_zero (float value) {
  return isfinite (value) ? value : 0;
}

static inline float brres_finite_f32 (BrresSpan span, gint64 at) {
  return brres_finite_or_zero (brres_f32 (span, at));
}

/* Appends the low `size` bytes of `value`, from 1 to 4, big-endian. */
static inline void brres_append_number (GByteArray *out, guint32 value, guint size) {
  guint32 stored = GUINT32_TO_BE (value);
  g_byte_array_append (out, (const guint8 *) &stored + 4 - size, size);
}

static inline void brres_append_float (GByteArray *out, float value) {
  brres_append_number (out, brres_float_to_bits (value), 4);
}
