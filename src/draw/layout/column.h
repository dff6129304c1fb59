/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A look-up as one column, with a row for each step that it has taken so far:
 *
 *     branch not taken         node             the key and its tested bit      names left
 *     ( 104 names: Hip… )-[ Neck  30 3·6 ]      Ar[m]  0[1]101101  → right      #####   612
 *
 * Nothing in it depends on steps still to come, nor on a turn that the trace hides. */

#pragma once

#include "draw/layout/layout.h"

/* A trace with what it is for. Both pointers are borrowed. */
typedef struct {
  const BrresTrace *trace; /* NULL for none */
  const char *key;         /* bytes */
  bool seeks_rival;        /* it is an insertion's, in which a miss is no failure */
} BrresTracing;

/* The last node that the trace has tested so far, or 0. */
guint brres_trace_get_last_tested (const BrresTrace *trace);

/* Where the text beside the nodes goes. A part has no width if there is no room for it. */
struct BrresColumn {
  double branch_x, node_x;
  double key_x, bits_x, turn_x, bar_x, right;
  guint key_cells;
  double bar_width;
  bool has_branches; /* those not taken, left of the nodes */
  bool is_roomy;     /* nothing is left out or squeezed, at any step of any look-up in this tree */

  guint n_counted;    /* the rows, from the root's, whose turn is shown */
  guint names_left[]; /* by row, how many names the look-up can still reach after it */
};

enum {
  BRRES_COLUMN_BIT_CELL = 9,
  BRRES_COLUMN_ARROW_ROOM = 22, /* right of the nodes, for the link that ends the walk */
};

/* Spreads out over `width` and `height`, and takes more only if it must. The nodes of `folds` are
 * those of the trace; how they are folded makes no difference. The layout keeps nothing of
 * `tracing`. */
BrresLayout *brres_layout_new_column (const BrresFolds *folds, BrresTracing tracing, double width,
                                      double height);
