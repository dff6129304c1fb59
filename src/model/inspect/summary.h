/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Folds the problems of a file into the lines that a person reads. */

#pragma once

#include "model/snapshot/snapshot.h"

typedef enum {
  BRRES_FOLD_NOTHING,
  /* Problems of one kind in one subfile or folder make one line, and so do those of one group that
   * a cause explains. A group that is too small to tell takes a cause that other groups show. */
  BRRES_FOLD_KINDS,
  BRRES_FOLD_CAUSES_TOO, /* and all groups that share a cause make one line */
} BrresFolding;

/* The snapshot's problems and its `notes` (which may be NULL), as BrresProblem elements. A line
 * that stands for several lies where the first does, and has them as its members. The caller owns
 * the array. */
GPtrArray *brres_problems_summarise (const BrresSnapshot *snapshot, const GPtrArray *notes,
                                     BrresFolding folding);

/* How many problems a line stands for. */
static inline guint brres_problem_count (const BrresProblem *line) {
  return line->members ? line->members->len : 1;
}
