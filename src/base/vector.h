/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Arithmetic on directions and points. */

#pragma once

#include "base/matrix.h"

#include <math.h>

/* a + b × factor */
static inline BrresVector brres_vector_add_scaled (BrresVector a, BrresVector b, double factor) {
  return (BrresVector){ { a.v[0] + b.v[0] * factor, a.v[1] + b.v[1] * factor,
                          a.v[2] + b.v[2] * factor } };
}

static inline BrresVector brres_vector_scale (BrresVector vector, double factor) {
  return brres_vector_add_scaled ((BrresVector){ 0 }, vector, factor);
}

static inline BrresVector brres_vector_add (BrresVector a, BrresVector b) {
  return brres_vector_add_scaled (a, b, 1);
}

static inline BrresVector brres_vector_subtract (BrresVector a, BrresVector b) {
  return brres_vector_add_scaled (a, b, -1);
}

static inline double brres_vector_dot (BrresVector a, BrresVector b) {
  return a.v[0] * b.v[0] + a.v[1] * b.v[1] + a.v[2] * b.v[2];
}

static inline BrresVector brres_vector_cross (BrresVector a, BrresVector b) {
  return (BrresVector){ { a.v[1] * b.v[2] - a.v[2] * b.v[1], a.v[2] * b.v[0] - a.v[0] * b.v[2],
                          a.v[0] * b.v[1] - a.v[1] * b.v[0] } };
}

static inline double brres_vector_length (BrresVector vector) {
  return sqrt (brres_vector_dot (vector, vector));
}

/* Zeros stay zeros. */
static inline BrresVector brres_vector_normalise (BrresVector vector) {
  double length = brres_vector_length (vector);
  return length > 0 ? brres_vector_scale (vector, 1 / length) : vector;
}

/* Where a matrix takes the unit vector along an axis. */
static inline BrresVector brres_matrix_get_axis (BrresMatrix matrix, int axis) {
  return (BrresVector){ { matrix.m[0][axis], matrix.m[1][axis], matrix.m[2][axis] } };
}

/* Applies it without its translation. */
static inline BrresVector brres_matrix_turn (BrresMatrix matrix, BrresVector direction) {
  for (int row = 0; row < 3; row++)
    matrix.m[row][3] = 0;
  return brres_matrix_apply (matrix, direction);
}

/* The view from an eye at the origin, whose Z axis is the unit vector `back` and whose Y axis is as
 * near to the world's as can be. Straight up or down, its X axis is the world's. */
static inline BrresMatrix brres_matrix_look_from (BrresVector back) {
  BrresVector right = brres_vector_cross ((BrresVector){ { 0, 1, 0 } }, back);
  right = brres_vector_length (right) > 1e-6 ? brres_vector_normalise (right)
                                             : (BrresVector){ { 1, 0, 0 } };
  BrresVector up = brres_vector_cross (back, right);
  return (BrresMatrix){ { { right.v[0], right.v[1], right.v[2] },
                          { up.v[0], up.v[1], up.v[2] },
                          { back.v[0], back.v[1], back.v[2] } } };
}
