/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Look-up statistics: how much work a group's tree saves, compared with a linear search. */

#pragma once

#include "format/group.h"

/* Measured by looking up the name of every entry in the stored tree. */
typedef struct {
  guint n_entries;
  guint depth;
  double average_tests; /* of one bit each; a look-up also compares one whole name */
  guint worst_tests;
  double linear_average; /* comparisons of whole names */
  guint linear_worst;
} BrresFigures;

BrresFigures brres_figures_measure (const BrresGroup *group);

/* The figures in two sentences, which the caller frees. */
char *brres_figures_describe (const BrresFigures *figures);
