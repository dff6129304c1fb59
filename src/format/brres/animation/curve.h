/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The value of one animated number at any frame. */

#pragma once

#include "base/bytes.h"

/* The first seven are numbered as a CHR0 numbers them. */
typedef enum {
  BRRES_CURVE_CONSTANT,
  BRRES_CURVE_KEYS_32, /* by bits in a key */
  BRRES_CURVE_KEYS_48,
  BRRES_CURVE_KEYS_96,
  BRRES_CURVE_SAMPLES_8,
  BRRES_CURVE_SAMPLES_16,
  BRRES_CURVE_SAMPLES_32,
  BRRES_CURVE_UNKNOWN,
  BRRES_CURVE_ANGLE_KEYS, /* what CHR0 v3 has for 48-bit keys */
} BrresCurveFormat;

typedef struct {
  BrresSpan span;
  gint64 at;
  BrresCurveFormat format;
  guint n_frames;
} BrresCurve;

/* Keys are joined by Hermite splines and samples by lines; outside them the nearest holds. */
float brres_curve_evaluate (const BrresCurve *curve, float frame);
