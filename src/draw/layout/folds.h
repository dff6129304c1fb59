/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which entries of a tree are drawn, and which are folded away.
 *
 * A branch is an entry with all that hangs below it. A folded branch is drawn as one chip, which is
 * named after its top entry. A stray is an entry that no link leads down to; the folded strays
 * share one chip. A branch of one entry never folds, as its chip would save no room. */

#pragma once

#include "draw/layout/marks.h"
#include "engine/brres-engine.h"

#include <glib.h>

typedef struct {
  const BrresNode *nodes; /* borrowed */
  guint n_nodes;
  BrresShape shape;
  guint16 *order; /* the root, and then the order of brres_tree_shape() */

  /* By node */
  BrresBranch *branches;
  guint16 *n_entries; /* in its branch */
  guint16 *n_lost;    /* those of them that are marked BRRES_MARK_LOST */
  bool *is_folded;    /* inside a folded branch, this says what unfolding that will show */
} BrresFolds;

/* Nothing is folded at first. `nodes` must outlive the folds; `marks`, or NULL, is only read now.
 */
BrresFolds *brres_folds_new (const BrresNode *nodes, guint n_nodes, const guint8 *marks);
void brres_folds_free (BrresFolds *folds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresFolds, brres_folds_free)

static inline bool brres_folds_is_stray (const BrresFolds *folds, guint node) {
  return node != 0 && folds->branches[node].depth == 0;
}

/* The entry below one link of `node`, or 0 if that link does not lead down to a branch of its own.
 */
static inline guint brres_folds_get_child (const BrresFolds *folds, guint node, guint side) {
  bool is_child = folds->branches[node].links[side] == BRRES_LINK_CHILD;
  return is_child ? brres_node_link (&folds->nodes[node], side) : 0;
}

/* Folds the strays and every branch of up to `n_entries`, and unfolds the rest. */
void brres_folds_fold_up_to (BrresFolds *folds, guint n_entries);
void brres_folds_unfold_all (BrresFolds *folds);

/* Unfolds just enough for `entry` to be drawn. False if it was drawn already. */
bool brres_folds_reveal (BrresFolds *folds, guint entry);

/* Folds the smallest branch that holds `entry` and is still drawn, and returns its top entry. That
 * is 0 if nothing is left to fold. */
guint brres_folds_fold (BrresFolds *folds, guint entry);

/* Unfolds the branch of `entry`: all of a small one, and the largest parts of a large one. For a
 * stray, it unfolds the strays. */
void brres_folds_unfold (BrresFolds *folds, guint entry);

/* Folds an edited tree so that it draws the entries that `previous` drew, and the new ones.
 * `former` gives each node's number in `previous`, or -1; it is NULL if the numbers are the same.
 */
void brres_folds_carry (BrresFolds *folds, const BrresFolds *previous, const int *former);
