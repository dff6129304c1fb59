/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/animation/curve.h"

#include "format/gx/numbers.h"

/* A list of keys starts with their count and a hint for searching them. Whole-numbered values, of
 * keys and of samples, come after a step and a base. */
enum {
  KEYS_HEADER = 8,
  RANGE_SIZE = 8,
};

typedef struct {
  float frame, value, slope;
} Key;

static float widen (BrresSpan span, gint64 range_at, guint steps) {
  return (float) steps * brres_finite_f32 (span, range_at) + brres_finite_f32 (span, range_at + 4);
}

static Key get_key (const BrresCurve *curve, guint index) {
  BrresSpan span = curve->span;
  gint64 body = curve->at + KEYS_HEADER;
  gint64 at;
  switch (curve->format) {
  case BRRES_CURVE_KEYS_32: {
    guint32 word = brres_u32 (span, body + RANGE_SIZE + 4 * index);
    int slope = (int) brres_bits (word, 0, 11) - (int) (word & 1 << 11);
    return (Key){ (float) (word >> 24), widen (span, body, brres_bits (word, 12, 12)),
                  (float) slope / 32 };
  }
  case BRRES_CURVE_KEYS_48:
    at = body + RANGE_SIZE + 6 * index;
    return (Key){ brres_s16 (span, at) / 32, widen (span, body, brres_u16 (span, at + 2)),
                  brres_s16 (span, at + 4) / 256 };
  case BRRES_CURVE_ANGLE_KEYS:
    at = body + 6 * index;
    return (Key){ brres_s16 (span, at) / 32, brres_s16 (span, at + 2) * 360 / 65536,
                  brres_s16 (span, at + 4) / 256 };
  default:
    at = body + 12 * index;
    return (Key){ brres_finite_f32 (span, at), brres_finite_f32 (span, at + 4),
                  brres_finite_f32 (span, at + 8) };
  }
}

static float evaluate_keys (const BrresCurve *curve, float frame) {
  guint count = brres_u16 (curve->span, curve->at);
  guint passed = 0; /* two keys on one frame make a step, and the later one counts */
  for (guint high = count; passed < high;) {
    guint middle = (passed + high) / 2;
    if (get_key (curve, middle).frame <= frame)
      passed = middle + 1;
    else
      high = middle;
  }
  Key from = get_key (curve, MAX (passed, 1) - 1);
  if (passed == 0 || passed == count)
    return from.value;
  Key to = get_key (curve, passed);
  float elapsed = frame - from.frame;
  float done = elapsed / (to.frame - from.frame);
  float left = 1 - done;
  return from.value + (to.value - from.value) * done * done * (3 - 2 * done) +
         elapsed * left * (left * from.slope - done * to.slope);
}

static float get_sample (const BrresCurve *curve, guint frame) {
  BrresSpan span = curve->span;
  gint64 size = 1 << (curve->format - BRRES_CURVE_SAMPLES_8);
  gint64 at = curve->at + (size < 4 ? RANGE_SIZE : 0) + size * MIN (frame, curve->n_frames);
  if (!brres_span_holds (span, at, size)) /* many tools leave the last one out */
    at -= size;
  if (size == 4)
    return brres_finite_f32 (span, at);
  return widen (span, curve->at, size == 1 ? brres_u8 (span, at) : brres_u16 (span, at));
}

static float evaluate_samples (const BrresCurve *curve, float frame) {
  frame = CLAMP (frame, 0, (float) curve->n_frames);
  float before = get_sample (curve, (guint) frame);
  return before + (frame - floorf (frame)) * (get_sample (curve, (guint) frame + 1) - before);
}

float brres_curve_evaluate (const BrresCurve *curve, float frame) {
  switch (curve->format) {
  case BRRES_CURVE_CONSTANT:
    return brres_finite_f32 (curve->span, curve->at);
  case BRRES_CURVE_SAMPLES_8:
  case BRRES_CURVE_SAMPLES_16:
  case BRRES_CURVE_SAMPLES_32:
    return evaluate_samples (curve, frame);
  case BRRES_CURVE_UNKNOWN:
    return 0;
  default:
    return evaluate_keys (curve, frame);
  }
}
