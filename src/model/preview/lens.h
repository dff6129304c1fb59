/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a picture is taken from, and how wide. A plain value. */

#pragma once

#include "base/matrix.h"

typedef struct {
  BrresMatrix view;         /* from the world to the eye, which looks along -Z */
  double width, height;     /* of the picture, in pixels */
  double focal_length;      /* how many pixels a unit spans at a depth of one unit */
  double nearest, farthest; /* the depths at which the picture is clipped */
  gboolean is_orthographic; /* a unit spans `focal_length` pixels at every depth */
  double shift;             /* how many pixels right of the middle its axis meets the picture */
} BrresLens;
