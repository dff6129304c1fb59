/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/animation/curve.h"

#include "format/gx/numbers.h"

#include <glib/gi18n.h>

/* The units of the whole numbers in keys. */
#define FRAME_UNIT (1 / 32.0F)
#define COARSE_SLOPE_UNIT (1 / 32.0F)
#define FINE_SLOPE_UNIT (1 / 256.0F)
#define ANGLE_UNIT (360 / 65536.0F)

/* Stored curves */

static gint64 locate_step (const BrresStoredCurve *curve) {
  return curve->at + brres_list_layout (curve->format)->header_size - BRRES_STEP_AND_BASE_SIZE;
}

static float widen (guint level, float step, float base) {
  return (float) level * step + base;
}

G_ALWAYS_INLINE static inline BrresCurveKey get_key (const BrresStoredCurve *curve, guint index) {
  const BrresListLayout *layout = brres_list_layout (curve->format);
  BrresSpan span = curve->span;
  gint64 at = curve->at + layout->header_size + (gint64) layout->element_size * index;
  BrresCurveKey key = { .frame = (float) index };
  if (!layout->has_keys && index > 0 && !brres_span_holds (span, at, layout->element_size))
    at -= layout->element_size; /* many tools leave the last sample out */
  guint32 word = brres_u32 (span, at);
  switch (curve->format) {
  case BRRES_CURVE_KEYS_32:
    key = (BrresCurveKey){ .frame = (float) (word >> 24),
                           .level = brres_bits (word, 12, 12),
                           .slope = (float) brres_signed_bits (word, 0, 12) * COARSE_SLOPE_UNIT };
    break;
  case BRRES_CURVE_KEYS_48:
  case BRRES_CURVE_ANGLE_KEYS:
    key = (BrresCurveKey){ brres_s16 (span, at) * FRAME_UNIT, brres_s16 (span, at + 2) * ANGLE_UNIT,
                           brres_s16 (span, at + 4) * FINE_SLOPE_UNIT, brres_u16 (span, at + 2) };
    break;
  case BRRES_CURVE_KEYS_96:
    key = (BrresCurveKey){ brres_f32 (span, at), brres_f32 (span, at + 4), brres_f32 (span, at + 8),
                           0 };
    break;
  case BRRES_CURVE_SAMPLES_8:
    key.level = brres_u8 (span, at);
    break;
  case BRRES_CURVE_SAMPLES_16:
    key.level = brres_u16 (span, at);
    break;
  default:
    key.value = brres_f32 (span, at);
    break;
  }
  if (layout->has_step)
    key.value = widen (key.level, brres_f32 (span, locate_step (curve)),
                       brres_f32 (span, locate_step (curve) + 4));
  return key;
}

G_ALWAYS_INLINE static inline BrresCurveKey get_finite_key (const BrresStoredCurve *curve,
                                                            guint index) {
  BrresCurveKey key = get_key (curve, index);
  return (BrresCurveKey){ brres_finite_or_zero (key.frame), brres_finite_or_zero (key.value),
                          brres_finite_or_zero (key.slope), key.level };
}

/* Only the frame, which is all that a search needs. */
static float get_frame (const BrresStoredCurve *curve, const BrresListLayout *layout, guint index) {
  gint64 at = curve->at + layout->header_size + (gint64) layout->element_size * index;
  if (curve->format == BRRES_CURVE_KEYS_32)
    return brres_u8 (curve->span, at);
  if (curve->format == BRRES_CURVE_KEYS_96)
    return brres_finite_f32 (curve->span, at);
  return brres_s16 (curve->span, at) * FRAME_UNIT;
}

static float evaluate_keys (const BrresStoredCurve *curve, float frame) {
  const BrresListLayout *layout = brres_list_layout (curve->format);
  guint count = brres_u16 (curve->span, curve->at);
  guint passed = 0; /* two keys on one frame make a step, and the later one counts */
  for (guint high = count; passed < high;) {
    guint middle = (passed + high) / 2;
    if (get_frame (curve, layout, middle) <= frame)
      passed = middle + 1;
    else
      high = middle;
  }
  BrresCurveKey from = get_finite_key (curve, MAX (passed, 1) - 1);
  if (passed == 0 || passed == count)
    return from.value;
  return brres_spline_evaluate (from, get_finite_key (curve, passed), frame);
}

float brres_spline_get_slope (BrresCurveKey from, BrresCurveKey to, float frame) {
  float length = to.frame - from.frame;
  float done = (frame - from.frame) / length;
  float left = 1 - done;
  return 6 * done * left * (to.value - from.value) / length + left * (1 - 3 * done) * from.slope +
         done * (3 * done - 2) * to.slope;
}

static float evaluate_samples (const BrresStoredCurve *curve, float frame) {
  frame = CLAMP (frame, 0, (float) curve->n_frames);
  float before = get_finite_key (curve, (guint) frame).value;
  float after = get_finite_key (curve, MIN ((guint) frame + 1, curve->n_frames)).value;
  return before + (frame - floorf (frame)) * (after - before);
}

float brres_stored_curve_evaluate (const BrresStoredCurve *curve, float frame) {
  if (curve->format == BRRES_CURVE_CONSTANT)
    return brres_finite_f32 (curve->span, curve->at);
  if (curve->format == BRRES_CURVE_UNKNOWN)
    return 0;
  return brres_list_layout (curve->format)->has_keys ? evaluate_keys (curve, frame)
                                                     : evaluate_samples (curve, frame);
}

/* Decoded curves */

static BrresCurveKey *key_at (const GArray *keys, guint i) {
  return &g_array_index (keys, BrresCurveKey, i);
}

static float measure_keys (const GArray *keys) {
  return keys->len ? key_at (keys, keys->len - 1)->frame - key_at (keys, 0)->frame : 0;
}

/* So that NaN equals itself, and -0 is not 0. */
static gboolean same_bits (float a, float b) {
  return brres_float_to_bits (a) == brres_float_to_bits (b);
}

BrresSearchHint brres_search_hint_read (BrresSpan span, gint64 list, float n_frames) {
  return (BrresSearchHint){ brres_f32 (span, list + BRRES_KEYS_SEARCH_HINT), n_frames,
                            brres_u16 (span, list + 2) };
}

gboolean brres_curve_read (BrresCurve *curve, const BrresStoredCurve *stored, GError **error) {
  BrresSpan span = stored->span;
  const BrresListLayout *layout = brres_list_layout (stored->format);
  gboolean is_constant = stored->format == BRRES_CURVE_CONSTANT;
  gint64 size = is_constant ? BRRES_WORD_SIZE
                            : brres_list_size (stored->format, span, stored->at, stored->n_frames);
  *curve = BRRES_CURVE_OF (0);
  if (stored->format == BRRES_CURVE_UNKNOWN)
    return brres_fail (error, BRRES_ERROR_DAMAGED,
                       _ ("The keys at 0x%X have a format that does not exist"),
                       (guint) stored->at);
  if (!brres_span_holds (span, stored->at, size))
    return brres_fail (error, BRRES_ERROR_DAMAGED,
                       _ ("The keys at 0x%X run past the end of their animation"),
                       (guint) stored->at);
  if (is_constant) {
    curve->constant = brres_f32 (span, stored->at);
    return TRUE;
  }
  guint count = brres_list_count (stored->format, span, stored->at, stored->n_frames);
  curve->format = stored->format;
  curve->keys = g_array_sized_new (FALSE, FALSE, sizeof (BrresCurveKey), count);
  g_array_set_size (curve->keys, count);
  for (guint i = 0; i < count; i++)
    *key_at (curve->keys, i) = get_key (stored, i);
  if (layout->has_keys)
    curve->hint = brres_search_hint_read (span, stored->at, measure_keys (curve->keys));
  if (layout->has_step) {
    curve->step = brres_f32 (span, locate_step (stored));
    curve->base = brres_f32 (span, locate_step (stored) + 4);
  }
  return TRUE;
}

BrresCurve brres_curve_copy (const BrresCurve *curve) {
  BrresCurve copy = *curve;
  copy.keys = curve->keys ? g_array_copy (curve->keys) : NULL;
  return copy;
}

void brres_curve_clear (BrresCurve *curve) {
  g_clear_pointer (&curve->keys, g_array_unref);
  *curve = BRRES_CURVE_OF (0);
}

gboolean brres_curve_is_constant (const BrresCurve *curve, float value) {
  return curve->format == BRRES_CURVE_CONSTANT && same_bits (curve->constant, value);
}

static gboolean same_key (const BrresCurveKey *a, const BrresCurveKey *b) {
  return same_bits (a->frame, b->frame) && same_bits (a->value, b->value) &&
         same_bits (a->slope, b->slope);
}

gboolean brres_curve_equal (const BrresCurve *a, const BrresCurve *b) {
  if (a->format == BRRES_CURVE_CONSTANT)
    return brres_curve_is_constant (b, a->constant);
  if (a->format != b->format || a->keys->len != b->keys->len)
    return FALSE;
  for (guint i = 0; i < a->keys->len; i++)
    if (!same_key (key_at (a->keys, i), key_at (b->keys, i)))
      return FALSE;
  return TRUE;
}

gboolean brres_curve_has_samples (const BrresCurve *curve) {
  return curve->format != BRRES_CURVE_CONSTANT && !brres_list_layout (curve->format)->has_keys;
}

/* A spline is a straight line where both its slopes are the line's. Where the line bends, a sample
 * takes two keys, one with each slope. */
static GArray *join_samples (const GArray *samples) {
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (BrresCurveKey));
  for (guint i = 0; i < samples->len; i++) {
    float value = key_at (samples, i)->value;
    float before = i > 0 ? value - key_at (samples, i - 1)->value : 0;
    float after = i + 1 < samples->len ? key_at (samples, i + 1)->value - value : before;
    if (i > 0 && before != after)
      g_array_append_vals (keys, &(BrresCurveKey){ (float) i, value, before, 0 }, 1);
    g_array_append_vals (keys, &(BrresCurveKey){ (float) i, value, after, 0 }, 1);
  }
  return keys;
}

void brres_curve_use_keys (BrresCurve *curve) {
  if (curve->keys && !brres_curve_has_samples (curve))
    return;
  BrresCurve old = *curve;
  *curve = BRRES_CURVE_OF (0);
  curve->format = BRRES_CURVE_KEYS_96;
  curve->keys =
      old.keys ? join_samples (old.keys) : g_array_new (FALSE, FALSE, sizeof (BrresCurveKey));
  brres_curve_clear (&old);
}

void brres_curve_set_key (BrresCurve *curve, BrresCurveKey key) {
  brres_curve_use_keys (curve);
  guint position = 0;
  while (position < curve->keys->len && key_at (curve->keys, position)->frame < key.frame)
    position++;
  while (position < curve->keys->len && key_at (curve->keys, position)->frame == key.frame)
    g_array_remove_index (curve->keys, position);
  g_array_insert_val (curve->keys, position, key);
}

/* Encoding rounds each number as best it can, and then reads the list back to see if that was
 * exact. */

static guint32 count_units (float value, float unit) {
  double count = round ((double) value / unit);
  return fabs (count) <= G_MAXINT32 ? (guint32) (gint32) count : 0;
}

static guint32 choose_level (const BrresCurve *curve, const BrresCurveKey *key) {
  if (same_bits (widen (key->level, curve->step, curve->base), key->value) || curve->step == 0)
    return key->level;
  return count_units (key->value - curve->base, curve->step);
}

static void append_key (GByteArray *out, const BrresCurve *curve, BrresCurveFormat format,
                        const BrresCurveKey *key) {
  switch (format) {
  case BRRES_CURVE_KEYS_32:
    brres_append_number (out,
                         count_units (key->frame, 1) << 24 |
                             brres_bits (choose_level (curve, key), 0, 12) << 12 |
                             brres_bits (count_units (key->slope, COARSE_SLOPE_UNIT), 0, 12),
                         4);
    break;
  case BRRES_CURVE_KEYS_48:
  case BRRES_CURVE_ANGLE_KEYS:
    brres_append_number (out, count_units (key->frame, FRAME_UNIT), 2);
    brres_append_number (out,
                         format == BRRES_CURVE_KEYS_48 ? choose_level (curve, key)
                                                       : count_units (key->value, ANGLE_UNIT),
                         2);
    brres_append_number (out, count_units (key->slope, FINE_SLOPE_UNIT), 2);
    break;
  case BRRES_CURVE_KEYS_96:
    brres_append_float (out, key->frame);
    brres_append_float (out, key->value);
    brres_append_float (out, key->slope);
    break;
  case BRRES_CURVE_SAMPLES_32:
    brres_append_float (out, key->value);
    break;
  default:
    brres_append_number (out, choose_level (curve, key), brres_list_layout (format)->element_size);
    break;
  }
}

void brres_keys_append_header (GByteArray *out, guint count, BrresSearchHint hint, float n_frames) {
  if (!same_bits (hint.n_frames, n_frames)) /* rounded down, so that no guess passes the last key */
    hint.value = n_frames > 0 ? nextafterf (1 / n_frames, 0) : 0;
  brres_append_number (out, count, 2);
  brres_append_number (out, hint.padding, 2);
  brres_append_float (out, hint.value);
}

/* The keys that a list in `format` should read back as; NULL if it is for another kind of curve. */
static GArray *adapt_keys (const BrresCurve *curve, BrresCurveFormat format, guint n_frames) {
  if (brres_list_layout (format)->has_keys)
    return brres_curve_has_samples (curve) ? join_samples (curve->keys) : g_array_ref (curve->keys);
  if (!brres_curve_has_samples (curve) || curve->keys->len == 0)
    return NULL;
  GArray *samples = g_array_sized_new (FALSE, FALSE, sizeof (BrresCurveKey), n_frames + 1);
  g_array_set_size (samples, n_frames + 1);
  for (guint i = 0; i <= n_frames; i++) {
    const BrresCurveKey *sample = key_at (curve->keys, MIN (i, curve->keys->len - 1));
    *key_at (samples, i) = (BrresCurveKey){ (float) i, sample->value, 0, sample->level };
  }
  return samples;
}

GByteArray *brres_curve_encode (const BrresCurve *curve, BrresCurveFormat format, guint n_frames) {
  const BrresListLayout *layout = brres_list_layout (format);
  g_autoptr (GArray) keys = adapt_keys (curve, format, n_frames);
  if (!keys || (layout->has_keys && keys->len > G_MAXUINT16))
    return NULL;
  g_autoptr (GByteArray) out =
      g_byte_array_sized_new (layout->header_size + layout->element_size * keys->len);
  if (layout->has_keys)
    brres_keys_append_header (out, keys->len, curve->hint, measure_keys (keys));
  if (layout->has_step) {
    brres_append_float (out, curve->step);
    brres_append_float (out, curve->base);
  }
  for (guint i = 0; i < keys->len; i++)
    append_key (out, curve, format, key_at (keys, i));

  BrresStoredCurve stored = { { out->data, out->len }, 0, format, n_frames };
  for (guint i = 0; i < keys->len; i++) {
    BrresCurveKey read_back = get_key (&stored, i);
    if (!same_key (&read_back, key_at (keys, i)))
      return NULL;
  }
  return g_steal_pointer (&out);
}
