/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns a value for each frame into as few bytes of keys as an error allows. */

#pragma once

#include "format/brres/animation/curve.h"

/* The three axes of a scale, a rotation or a translation, which a CHR0 stores in one format. */
typedef struct {
  guint channel, version; /* these say which formats there are */
  guint n_frames;
  const float *samples[3]; /* `n_frames` + 1 each */
  const float *rest;       /* three values, which an axis that hardly moves keeps exactly */
  float tolerance;
} BrresSampledChannel;

/* Sets three curves, which the caller clears. On every frame they play the samples to within the
 * tolerance, or else as nearly as floats can. */
void brres_reduce_channel (const BrresSampledChannel *sampled, BrresCurve curves[3]);

/* What such a curve plays on each of `n_frames` + 1 frames. */
void brres_reduced_curve_play (const BrresCurve *curve, guint n_frames, float *values);
