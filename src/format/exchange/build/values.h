/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses a format for the values of one attribute, and lists the distinct ones. Private to this
 * folder. */

#pragma once

#include "format/gx/attribute.h"

typedef struct {
  double noise; /* values that differ by no more than this are one */
  /* For whole numbers, the range of fraction bits to choose from. With `most_bits` below 0, values
   * stay floats. */
  int least_bits, most_bits;
  gboolean rounds_floats;     /* to `least_bits`, so that they meet the values of other arrays */
  BrresAttributeFormat usual; /* taken if it is as exact as `least_bits`; or all zeros */
} BrresRounding;

typedef struct {
  BrresAttributeFormat format;
  float *values; /* the distinct ones, as the format stores them */
  guint count;
  guint32 *indices; /* by vertex */
  double error;     /* the most that a component changed */
} BrresValueSet;

/* `values` are finite, with the components that an asset has for the attribute. */
BrresValueSet brres_value_set_new (BrresAttribute attribute, const float *values, guint n_vertices,
                                   BrresRounding rounding);
/* Also takes one that is all zeros. */
void brres_value_set_clear (BrresValueSet *set);
