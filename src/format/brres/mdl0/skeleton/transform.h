/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A bone's transform, and how the game chains it to that of the parent. */

#pragma once

#include "base/matrix.h"

/* In the order in which bones and tracks store them. */
typedef enum {
  BRRES_SCALE,
  BRRES_ROTATION, /* in degrees */
  BRRES_TRANSLATION,
  BRRES_N_CHANNELS,
} BrresChannel;

typedef struct {
  float values[BRRES_N_CHANNELS][3];
} BrresTransform;

#define BRRES_TRANSFORM_IDENTITY ((BrresTransform){ { [BRRES_SCALE] = { 1, 1, 1 } } })

/* What a bone makes of its parent's scale. In each case that scale stretches its translation. */
typedef enum {
  BRRES_SCALING_STANDARD,  /* inherits it, which can shear */
  BRRES_SCALING_SOFTIMAGE, /* multiplies its own by it, axis by axis */
  BRRES_SCALING_MAYA,      /* ignores it */
} BrresScaling;

/* Where a bone is in the world. Its scale is kept apart, since not all children inherit it. */
typedef struct {
  BrresMatrix unscaled;
  BrresVector scale;
} BrresFrame;

/* The parent of the roots. */
#define BRRES_FRAME_BASE ((BrresFrame){ BRRES_MATRIX_IDENTITY, { { 1, 1, 1 } } })

BrresFrame brres_frame_chain (BrresFrame parent, const BrresTransform *local, BrresScaling scaling);
BrresMatrix brres_frame_get_world (BrresFrame frame);

typedef enum {
  BRRES_FIT_EXACT,
  BRRES_FIT_NEAREST,    /* the position is kept, but no rotation and scale give the same axes */
  BRRES_FIT_IMPOSSIBLE, /* the parent has a scale of 0, or the values would not fit in floats */
} BrresFit;

/* Changes `local` so that chaining it to `parent` gives `wanted`. */
BrresFit brres_frame_fit (BrresFrame parent, BrresFrame wanted, BrresScaling scaling,
                          BrresTransform *local);

/* For these, NaN equals NaN. */
gboolean brres_transform_channel_equal (const BrresTransform *a, const BrresTransform *b,
                                        BrresChannel channel);
gboolean brres_transform_equal (const BrresTransform *a, const BrresTransform *b);
