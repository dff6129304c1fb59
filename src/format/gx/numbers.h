/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The kinds of number that geometry and key frames are stored in. */

#pragma once

#include "base/bytes.h"

#include <math.h>

static inline guint brres_bits (guint32 word, guint first, guint count) {
  return word >> first & ((1U << count) - 1);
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

/* What is not finite reads as 0, so that it cannot spread through a pose. */
static inline float brres_finite_f32 (BrresSpan span, gint64 at) {
  float value = brres_f32 (span, at);
  return isfinite (value) ? value : 0;
}
