/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Affine matrices as models store them: three rows of four, which act on column vectors.
 *
 * They hold doubles, so that a bone which goes from parent to parent does not creep. */

#pragma once

#include <glib.h>

typedef struct {
  double v[3];
} BrresVector;

/* Column 3 is the translation; the fourth row is 0 0 0 1. */
typedef struct {
  double m[3][4];
} BrresMatrix;

#define BRRES_MATRIX_IDENTITY ((BrresMatrix){ { { 1, 0, 0, 0 }, { 0, 1, 0, 0 }, { 0, 0, 1, 0 } } })

/* Applies `b` first. */
BrresMatrix brres_matrix_multiply (BrresMatrix a, BrresMatrix b);
/* Scales along the axes, and then applies `matrix`. */
BrresMatrix brres_matrix_scale (BrresMatrix matrix, BrresVector scale);
/* FALSE, with `inverse` left as it was, if the matrix flattens space. */
gboolean brres_matrix_invert (BrresMatrix matrix, BrresMatrix *inverse);

BrresVector brres_matrix_apply (BrresMatrix matrix, BrresVector point);
BrresVector brres_matrix_get_position (BrresMatrix matrix);
double brres_vector_distance (BrresVector a, BrresVector b);

/* Turns about X, then Y, then Z. */
BrresMatrix brres_matrix_from_angles (BrresVector degrees);
BrresVector brres_matrix_to_angles (BrresMatrix rotation);

/* The nearest rotation × scale to the first three columns. A mirror image gets a negative X scale.
 * FALSE if the matrix flattens space. */
gboolean brres_matrix_split (BrresMatrix matrix, BrresMatrix *rotation, BrresVector *scale);

/* Whether they differ by no more than storing them as floats could explain. */
gboolean brres_matrix_is_near (BrresMatrix a, BrresMatrix b);
gboolean brres_matrix_fits_floats (BrresMatrix matrix);
