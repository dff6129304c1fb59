/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a group's tree saves over searching its entries in order. */

#pragma once

#include "format/group.h"

/* Over the look-ups of all its entries' names, in the stored tree. */
typedef struct {
  guint n_entries;
  guint depth;
  double average_tests; /* of one bit each; a look-up also compares one whole name */
  guint worst_tests;
  double linear_average; /* comparisons of whole names */
  guint linear_worst;
} BrresFigures;

BrresFigures brres_figures_measure (const BrresGroup *group);

/* The same in two sentences. */
char *brres_figures_describe (const BrresFigures *figures);
