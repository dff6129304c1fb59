/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One animated number of a CHR0 or an SRT0: as it is stored, for playing, and decoded, for editing.
 */

#pragma once

#include "base/error.h"
#include "format/brres/subfile/track-layout.h"

/* A constant or a list inside a subfile, whose bytes it borrows. */
typedef struct {
  BrresSpan span;
  gint64 at;
  BrresCurveFormat format;
  guint n_frames;
} BrresStoredCurve;

/* Keys are joined by Hermite splines and samples by lines; outside them the nearest holds. */
float brres_stored_curve_evaluate (const BrresStoredCurve *curve, float frame);

/* A sample is a key too, on its own frame and without a slope. */
typedef struct {
  float frame, value, slope;
  guint level; /* how many steps it was stored as; only tried first when it is written again */
} BrresCurveKey;

/* The spline between two keys on different frames. */
static inline float brres_spline_evaluate (BrresCurveKey from, BrresCurveKey to, float frame) {
  float elapsed = frame - from.frame;
  float done = elapsed / (to.frame - from.frame);
  float left = 1 - done;
  return from.value + (to.value - from.value) * done * done * (3 - 2 * done) +
         elapsed * left * (left * from.slope - done * to.slope);
}

float brres_spline_get_slope (BrresCurveKey from, BrresCurveKey to, float frame);

/* The start of a list of keys. The game multiplies by `value` to guess which key a frame is near,
 * so a stale one would take it outside the list. It is kept only while the keys span `n_frames`. */
typedef struct {
  float value, n_frames;
  guint padding;
} BrresSearchHint;

/* It owns `keys`, which the caller may change, but must keep in the order of their frames. */
typedef struct {
  BrresCurveFormat format; /* one that cannot hold the keys exactly gives way to floats */
  float constant;          /* for BRRES_CURVE_CONSTANT */
  GArray *keys;            /* BrresCurveKey; NULL for a constant */
  float step, base;        /* of the formats with whole-numbered values */
  BrresSearchHint hint;
} BrresCurve;

#define BRRES_CURVE_OF(value) ((BrresCurve){ .constant = (value) })

/* A missing last sample repeats the one before. After a failure `curve` is the constant 0. */
gboolean brres_curve_read (BrresCurve *curve, const BrresStoredCurve *stored, GError **error);
BrresCurve brres_curve_copy (const BrresCurve *curve);
/* Leaves the constant 0. */
void brres_curve_clear (BrresCurve *curve);

gboolean brres_curve_equal (const BrresCurve *a, const BrresCurve *b);
gboolean brres_curve_is_constant (const BrresCurve *curve, float value);

gboolean brres_curve_has_samples (const BrresCurve *curve);
/* Turns a list of samples into float keys that play the same, and a constant into no keys. */
void brres_curve_use_keys (BrresCurve *curve);
/* Sets the key on its frame, or adds one. A constant or a list of samples becomes float keys. */
void brres_curve_set_key (BrresCurve *curve, BrresCurveKey key);

/* The list of a curve that is not constant, for the caller to free; NULL if `format` cannot hold it
 * exactly. Samples are cut or continued to `n_frames`, or else become keys that play the same. */
GByteArray *brres_curve_encode (const BrresCurve *curve, BrresCurveFormat format, guint n_frames);

/* For any list of keys, whose first and last are `n_frames` apart: */
BrresSearchHint brres_search_hint_read (BrresSpan span, gint64 list, float n_frames);
void brres_keys_append_header (GByteArray *out, guint count, BrresSearchHint hint, float n_frames);
