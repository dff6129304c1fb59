/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/matrix.h"

#include <float.h>
#include <math.h>

#define RADIANS_PER_DEGREE (G_PI / 180)
#define FLAT 1e-12   /* of a volume, relative to that of a box with the same edges */
#define UPRIGHT 1e-7 /* the cosine of a Y angle at which X and Z turn about one axis */
#define NEAR 1e-5
#define SETTLED 1e-9 /* a step that small leaves an error of about its square */

enum {
  POLAR_STEPS = 40,
};

BrresMatrix brres_matrix_multiply (BrresMatrix a, BrresMatrix b) {
  BrresMatrix product;
  for (int row = 0; row < 3; row++) {
    for (int column = 0; column < 4; column++) {
      product.m[row][column] = column == 3 ? a.m[row][3] : 0;
      for (int k = 0; k < 3; k++)
        product.m[row][column] += a.m[row][k] * b.m[k][column];
    }
  }
  return product;
}

BrresMatrix brres_matrix_scale (BrresMatrix matrix, BrresVector scale) {
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      matrix.m[row][column] *= scale.v[column];
  return matrix;
}

static double cofactor (const BrresMatrix *a, int row, int column) {
  const double *next = a->m[(row + 1) % 3];
  const double *last = a->m[(row + 2) % 3];
  return next[(column + 1) % 3] * last[(column + 2) % 3] -
         next[(column + 2) % 3] * last[(column + 1) % 3];
}

static double determinant (const BrresMatrix *a) {
  return a->m[0][0] * cofactor (a, 0, 0) + a->m[0][1] * cofactor (a, 0, 1) +
         a->m[0][2] * cofactor (a, 0, 2);
}

static double column_length (const BrresMatrix *a, int column) {
  double squared = 0;
  for (int row = 0; row < 3; row++)
    squared += a->m[row][column] * a->m[row][column];
  if (isnormal (squared)) /* hypot() is slow, and only needed at the ends of the range */
    return sqrt (squared);
  return hypot (hypot (a->m[0][column], a->m[1][column]), a->m[2][column]);
}

static gboolean has_volume (const BrresMatrix *a) {
  return fabs (determinant (a)) >
         FLAT * column_length (a, 0) * column_length (a, 1) * column_length (a, 2);
}

gboolean brres_matrix_invert (BrresMatrix matrix, BrresMatrix *inverse) {
  if (!has_volume (&matrix))
    return FALSE;
  double volume = determinant (&matrix);
  for (int row = 0; row < 3; row++) {
    inverse->m[row][3] = 0;
    for (int column = 0; column < 3; column++) {
      inverse->m[row][column] = cofactor (&matrix, column, row) / volume;
      inverse->m[row][3] -= inverse->m[row][column] * matrix.m[column][3];
    }
  }
  return TRUE;
}

BrresVector brres_matrix_apply (BrresMatrix matrix, BrresVector point) {
  BrresVector result = brres_matrix_get_position (matrix);
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      result.v[row] += matrix.m[row][column] * point.v[column];
  return result;
}

BrresVector brres_matrix_get_position (BrresMatrix matrix) {
  return (BrresVector){ { matrix.m[0][3], matrix.m[1][3], matrix.m[2][3] } };
}

double brres_vector_distance (BrresVector a, BrresVector b) {
  return hypot (hypot (a.v[0] - b.v[0], a.v[1] - b.v[1]), a.v[2] - b.v[2]);
}

BrresMatrix brres_matrix_from_angles (BrresVector degrees) {
  BrresMatrix rotation = BRRES_MATRIX_IDENTITY;
  for (int axis = 0; axis < 3; axis++) {
    int u = (axis + 1) % 3;
    int v = (axis + 2) % 3;
    BrresMatrix turn = BRRES_MATRIX_IDENTITY;
    turn.m[u][u] = turn.m[v][v] = cos (degrees.v[axis] * RADIANS_PER_DEGREE);
    turn.m[v][u] = sin (degrees.v[axis] * RADIANS_PER_DEGREE);
    turn.m[u][v] = -turn.m[v][u];
    rotation = brres_matrix_multiply (turn, rotation);
  }
  return rotation;
}

BrresVector brres_matrix_to_angles (BrresMatrix rotation) {
  double (*m)[4] = rotation.m;
  double cos_y = hypot (m[0][0], m[1][0]);
  gboolean is_upright = cos_y < UPRIGHT;
  double x = is_upright ? atan2 (-m[1][2], m[1][1]) : atan2 (m[2][1], m[2][2]);
  double y = atan2 (-m[2][0], cos_y);
  double z = is_upright ? 0 : atan2 (m[1][0], m[0][0]);
  return (
      BrresVector){ { x / RADIANS_PER_DEGREE, y / RADIANS_PER_DEGREE, z / RADIANS_PER_DEGREE } };
}

gboolean brres_matrix_split (BrresMatrix matrix, BrresMatrix *rotation, BrresVector *scale) {
  if (!has_volume (&matrix))
    return FALSE;
  BrresMatrix r =
      brres_matrix_scale (matrix, (BrresVector){ { copysign (1, determinant (&matrix)), 1, 1 } });
  /* Averaging a matrix with its inverse transpose converges on the nearest rotation. */
  double change = 1;
  for (int step = 0; step < POLAR_STEPS && change > SETTLED; step++) {
    BrresMatrix next = { 0 };
    double size = cbrt (determinant (&r));
    change = 0;
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        next.m[row][column] = (r.m[row][column] + cofactor (&r, row, column) / size) / size / 2;
        change += fabs (next.m[row][column] - r.m[row][column] / size);
      }
    }
    r = next;
  }
  *rotation = r;
  *scale = (BrresVector){ 0 };
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      scale->v[column] += r.m[row][column] * matrix.m[row][column];
  return TRUE;
}

gboolean brres_matrix_is_near (BrresMatrix a, BrresMatrix b) {
  for (int column = 0; column < 4; column++) {
    double size = column_length (&a, column) + (column == 3);
    for (int row = 0; row < 3; row++)
      if (!islessequal (fabs (a.m[row][column] - b.m[row][column]), NEAR * size))
        return FALSE;
  }
  return TRUE;
}

gboolean brres_matrix_fits_floats (BrresMatrix matrix) {
  for (int column = 0; column < 4; column++)
    if (!islessequal (column_length (&matrix, column), FLT_MAX))
      return FALSE;
  return TRUE;
}
