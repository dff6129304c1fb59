/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses the form, the zoom and the folds with which a tree fits a view. Nothing is kept of the
 * arguments. */

#pragma once

#include "draw/layout/column.h"
#include "draw/viewport/viewport.h"

typedef struct {
  BrresLayoutKind kind;
  const BrresNode *rebuilt; /* as in BrresStyle */
  const guint8 *marks;      /* or NULL */
  guint needed[2];          /* entries to draw even if the tree then does not fit; 0 for none */
  double width, height;     /* the room, in pixels */
  double max_zoom;          /* above BRRES_CARD_ZOOM, as in a presentation, all text is larger */
} BrresFit;

/* Unfolds the whole tree if it fits in some form. Otherwise it folds it, and keeps room first for
 * the problems, then for the changes, and then for the largest branches. Returns the zoom. */
double brres_fit_tree (BrresFolds *folds, const BrresFit *fit);

/* The column for a trace, at the largest scale that leaves it roomy. Only the room and the zoom of
 * `fit` count. */
BrresLayout *brres_fit_column (const BrresFolds *folds, BrresTracing tracing, const BrresFit *fit,
                               double *scale);
