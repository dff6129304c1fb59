/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/motion/reduce.h"

#include <math.h>

enum {
  PATIENCE = 6, /* longer splines that may fail before the search for one ends */
  GROWTH = 16,  /* past this length, not every length is tried */
};

/* What a format of keys can store. Units of 0 stand for floats. */
typedef struct {
  BrresCurveFormat format;
  guint last_frame, top_level;
  float slope_unit, steepest;
} Precision;

static const Precision precisions[] = {
  { BRRES_CURVE_KEYS_96, G_MAXUINT16, 0, 0, 0 },
  { BRRES_CURVE_KEYS_48, 1023, 65535, 1 / 256.0F, 127 },
  { BRRES_CURVE_KEYS_32, 255, 4095, 1 / 32.0F, 63 },
};

typedef struct {
  const float *samples;
  guint n_frames;
  float tolerance;
  const Precision *precision;
  float step, base;
} Axis;

typedef struct {
  float least, greatest;
} Range;

static Range measure (const float *samples, guint n_frames) {
  Range range = { samples[0], samples[0] };
  for (guint frame = 1; frame <= n_frames; frame++)
    range = (Range){ MIN (range.least, samples[frame]), MAX (range.greatest, samples[frame]) };
  return range;
}

/* Plain values come first, as they spare the game work and read well in a list. */
static gboolean find_constant (Range range, float rest, float tolerance, float *constant) {
  float middle = range.least / 2 + range.greatest / 2;
  const float candidates[] = { rest, roundf (middle) + 0.0F, middle };
  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++) {
    *constant = candidates[i];
    if (range.greatest - *constant <= tolerance && *constant - range.least <= tolerance)
      return TRUE;
  }
  return FALSE;
}

static BrresCurveKey make_key (const Axis *axis, guint frame, float slope) {
  const Precision *precision = axis->precision;
  BrresCurveKey key = { (float) frame, axis->samples[frame], isfinite (slope) ? slope : 0, 0 };
  if (precision->top_level == 0)
    return key;
  key.level =
      (guint) lroundf (MIN ((key.value - axis->base) / axis->step, (float) precision->top_level));
  key.value = (float) key.level * axis->step + axis->base;
  key.slope = CLAMP (key.slope, -precision->steepest, precision->steepest);
  key.slope = roundf (key.slope / precision->slope_unit) * precision->slope_unit + 0.0F;
  return key;
}

/* Level where a hold starts or ends, so that slow motion shows no wobble there. */
static float estimate_slope (const Axis *axis, guint frame) {
  const float *at = axis->samples + frame;
  if (frame == 0 || frame == axis->n_frames)
    return frame == 0 ? at[1] - at[0] : at[0] - at[-1];
  float before = at[0] - at[-1];
  float after = at[1] - at[0];
  if (MIN (fabsf (before), fabsf (after)) <= axis->tolerance / 16)
    return 0;
  return (before + after) / 2;
}

/* The slope at `end` that brings the spline nearest to the samples, by least squares. */
static float fit_slope (const Axis *axis, BrresCurveKey from, guint end) {
  BrresCurveKey level = make_key (axis, end, 0);
  float along = 0;
  float squared = 0;
  for (guint frame = (guint) from.frame + 1; frame < end; frame++) {
    float effect =
        brres_spline_evaluate ((BrresCurveKey){ .frame = from.frame },
                               (BrresCurveKey){ .frame = level.frame, .slope = 1 }, (float) frame);
    along += effect * (axis->samples[frame] - brres_spline_evaluate (from, level, (float) frame));
    squared += effect * effect;
  }
  return along / squared;
}

static gboolean follows (const Axis *axis, BrresCurveKey from, BrresCurveKey to) {
  for (guint frame = (guint) from.frame + 1; frame < (guint) to.frame; frame++)
    if (!islessequal (
            fabsf (brres_spline_evaluate (from, to, (float) frame) - axis->samples[frame]),
            axis->tolerance))
      return FALSE;
  return TRUE;
}

/* The furthest key that a spline from `from` can reach. */
static BrresCurveKey find_next_key (const Axis *axis, BrresCurveKey from) {
  guint start = (guint) from.frame;
  BrresCurveKey best = make_key (axis, start + 1, estimate_slope (axis, start + 1));
  for (guint end = start + 1, n_failed = 0; end < axis->n_frames && n_failed < PATIENCE;) {
    end = MIN (end + 1 + (end - start) / GROWTH, axis->n_frames);
    BrresCurveKey key = make_key (axis, end, estimate_slope (axis, end));
    gboolean is_reached = follows (axis, from, key);
    if (!is_reached && end > start + 2) { /* one sample would be met by any wild slope */
      key = make_key (axis, end, fit_slope (axis, from, end));
      is_reached = follows (axis, from, key);
    }
    n_failed = is_reached ? 0 : n_failed + 1;
    best = is_reached ? key : best;
  }
  return best;
}

/* FALSE if the format is too coarse. */
static gboolean make_keys (Axis axis, BrresCurve *curve) {
  const Precision *precision = axis.precision;
  if (precision->top_level > 0) {
    Range range = measure (axis.samples, axis.n_frames);
    axis.base = range.least;
    axis.step = (range.greatest - range.least) / (float) precision->top_level;
    if (!isnormal (axis.step) || axis.step > axis.tolerance)
      return FALSE;
  }
  *curve = (BrresCurve){ .format = precision->format,
                         .keys = g_array_new (FALSE, FALSE, sizeof (BrresCurveKey)),
                         .step = axis.step,
                         .base = axis.base };
  BrresCurveKey key = make_key (&axis, 0, estimate_slope (&axis, 0));
  g_array_append_val (curve->keys, key);
  while ((guint) key.frame < axis.n_frames) {
    key = find_next_key (&axis, key);
    g_array_append_val (curve->keys, key);
  }
  return TRUE;
}

static BrresCurve make_samples (const float *samples, guint n_frames) {
  BrresCurve curve = { .format = BRRES_CURVE_SAMPLES_32,
                       .keys =
                           g_array_sized_new (FALSE, FALSE, sizeof (BrresCurveKey), n_frames + 1) };
  for (guint frame = 0; frame <= n_frames; frame++)
    g_array_append_vals (curve.keys, &(BrresCurveKey){ (float) frame, samples[frame], 0, 0 }, 1);
  return curve;
}

static gsize count_bytes (const BrresCurve curves[3]) {
  gsize size = 0;
  for (guint i = 0; i < 3; i++) {
    const BrresListLayout *layout = brres_list_layout (curves[i].format);
    size += curves[i].keys ? layout->header_size + layout->element_size * curves[i].keys->len : 0;
  }
  return size;
}

/* Replaces the curves that are not constant, if this format takes fewer bytes than `*size`. Without
 * a precision the format is a float for each frame. */
static void try_format (const BrresSampledChannel *sampled, const Precision *precision,
                        const gboolean moves[3], BrresCurve curves[3], gsize *size) {
  guint32 flags = 0;
  BrresCurve trial[3] = { 0 };
  gboolean fits = brres_bone_track_encode_format (
      sampled->version, sampled->channel, precision ? precision->format : BRRES_CURVE_SAMPLES_32,
      &flags);
  fits &= !precision || sampled->n_frames <= precision->last_frame;
  for (guint i = 0; fits && i < 3; i++) {
    if (moves[i] && precision)
      fits = make_keys (
          (Axis){ sampled->samples[i], sampled->n_frames, sampled->tolerance, precision, 0, 0 },
          &trial[i]);
    else if (moves[i])
      trial[i] = make_samples (sampled->samples[i], sampled->n_frames);
  }
  gboolean is_better = fits && count_bytes (trial) < *size;
  *size = is_better ? count_bytes (trial) : *size;
  for (guint i = 0; i < 3; i++) {
    if (moves[i])
      brres_curve_clear (is_better ? &curves[i] : &trial[i]);
    if (moves[i] && is_better)
      curves[i] = trial[i];
  }
}

void brres_reduce_channel (const BrresSampledChannel *sampled, BrresCurve curves[3]) {
  gboolean moves[3];
  for (guint i = 0; i < 3; i++) {
    curves[i] = BRRES_CURVE_OF (0);
    moves[i] = !find_constant (measure (sampled->samples[i], sampled->n_frames), sampled->rest[i],
                               sampled->tolerance, &curves[i].constant);
  }
  gsize size = G_MAXSIZE;
  for (gsize i = 0; size > 0 && i < G_N_ELEMENTS (precisions); i++)
    try_format (sampled, &precisions[i], moves, curves, &size);
  try_format (sampled, NULL, moves, curves, &size);
}

void brres_reduced_curve_play (const BrresCurve *curve, guint n_frames, float *values) {
  const BrresCurveKey *key = curve->keys ? &g_array_index (curve->keys, BrresCurveKey, 0) : NULL;
  for (guint frame = 0; frame <= n_frames; frame++) {
    if (!key) {
      values[frame] = curve->constant;
      continue;
    }
    key += frame > 0 && key[1].frame == (float) frame;
    values[frame] = key->frame == (float) frame
                        ? key->value
                        : brres_spline_evaluate (key[0], key[1], (float) frame);
  }
}
