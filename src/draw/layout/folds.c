/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/layout/folds.h"

enum {
  MAX_UNFOLDED_AT_ONCE = 16, /* nodes, so that one click does not bury the rest of the tree */
};

BrresFolds *brres_folds_new (const BrresNode *nodes, guint n_nodes, const guint8 *marks) {
  g_return_val_if_fail (n_nodes >= 1 && n_nodes <= BRRES_MAX_ENTRIES + 1, NULL);
  BrresFolds *folds = g_new (BrresFolds, 1);
  *folds = (BrresFolds){
    .nodes = nodes,
    .n_nodes = n_nodes,
    .order = g_new0 (guint16, n_nodes),
    .branches = g_new (BrresBranch, n_nodes),
    .n_entries = g_new0 (guint16, n_nodes),
    .n_lost = g_new0 (guint16, n_nodes),
    .is_folded = g_new0 (bool, n_nodes),
  };
  folds->shape = brres_tree_shape (nodes, n_nodes, folds->branches, folds->order + 1);

  /* Backwards, each entry comes before its parent. The parent of a stray is the root. */
  for (guint i = n_nodes - 1; i > 0; i--) {
    guint entry = folds->order[i];
    guint parent = folds->branches[entry].parent;
    folds->n_entries[entry]++;
    if (marks && marks[entry] & BRRES_MARK_LOST)
      folds->n_lost[entry]++;
    folds->n_entries[parent] += folds->n_entries[entry];
    folds->n_lost[parent] += folds->n_lost[entry];
  }
  return folds;
}

void brres_folds_free (BrresFolds *folds) {
  if (!folds)
    return;
  g_free (folds->order);
  g_free (folds->branches);
  g_free (folds->n_entries);
  g_free (folds->n_lost);
  g_free (folds->is_folded);
  g_free (folds);
}

static bool can_fold (const BrresFolds *folds, guint entry) {
  if (!brres_folds_is_stray (folds, entry))
    return entry != 0 && folds->n_entries[entry] > 1;
  guint n_strays = folds->n_nodes - 1 - folds->shape.n_linked;
  return n_strays > 1;
}

void brres_folds_fold_up_to (BrresFolds *folds, guint n_entries) {
  for (guint entry = 1; entry < folds->n_nodes; entry++)
    folds->is_folded[entry] = folds->n_entries[entry] <= n_entries && can_fold (folds, entry);
}

void brres_folds_unfold_all (BrresFolds *folds) {
  brres_folds_fold_up_to (folds, 0);
}

bool brres_folds_reveal (BrresFolds *folds, guint entry) {
  bool was_hidden = false;
  for (; entry != 0; entry = folds->branches[entry].parent) {
    was_hidden |= folds->is_folded[entry];
    folds->is_folded[entry] = false;
  }
  return was_hidden;
}

static void fold_strays (BrresFolds *folds, bool is_folded) {
  for (guint i = folds->shape.n_linked + 1; i < folds->n_nodes; i++)
    folds->is_folded[folds->order[i]] = is_folded;
}

guint brres_folds_fold (BrresFolds *folds, guint entry) {
  guint top = entry;
  for (guint above = entry; above != 0; above = folds->branches[above].parent)
    if (folds->is_folded[above] || !can_fold (folds, above))
      top = folds->branches[above].parent;
  if (brres_folds_is_stray (folds, top))
    fold_strays (folds, true);
  folds->is_folded[top] = top != 0;
  return top;
}

/* Takes the entry with the largest branch out of `entries`. */
static guint take_largest (const BrresFolds *folds, GArray *entries) {
  guint largest = 0;
  const guint *items = (const guint *) entries->data;
  for (guint i = 1; i < entries->len; i++)
    if (folds->n_entries[items[i]] > folds->n_entries[items[largest]])
      largest = i;
  guint entry = items[largest];
  g_array_remove_index (entries, largest);
  return entry;
}

void brres_folds_unfold (BrresFolds *folds, guint entry) {
  if (brres_folds_is_stray (folds, entry)) {
    fold_strays (folds, false);
    return;
  }
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (guint));
  g_array_append_val (waiting, entry);
  for (guint n_unfolded = 0; waiting->len > 0 && n_unfolded < MAX_UNFOLDED_AT_ONCE;) {
    guint largest = take_largest (folds, waiting);
    n_unfolded += folds->is_folded[largest];
    folds->is_folded[largest] = false;
    for (guint side = 0; side < 2; side++) {
      guint child = brres_folds_get_child (folds, largest, side);
      if (child)
        g_array_append_val (waiting, child);
    }
  }
  brres_folds_reveal (folds, entry);
}

static bool *list_drawn (const BrresFolds *folds) {
  bool *is_drawn = g_new0 (bool, folds->n_nodes);
  is_drawn[0] = true;
  for (guint i = 1; i < folds->n_nodes; i++) {
    guint entry = folds->order[i];
    is_drawn[entry] = !folds->is_folded[entry] && is_drawn[folds->branches[entry].parent];
  }
  return is_drawn;
}

void brres_folds_carry (BrresFolds *folds, const BrresFolds *previous, const int *former) {
  g_autofree bool *was_drawn = list_drawn (previous);
  g_autofree bool *is_needed = g_new0 (bool, folds->n_nodes);
  for (guint i = folds->n_nodes - 1; i > 0; i--) {
    guint entry = folds->order[i];
    int was = former ? former[entry] : (int) entry;
    is_needed[entry] |= was < 0 || was_drawn[was];
    is_needed[folds->branches[entry].parent] |= is_needed[entry];
    folds->is_folded[entry] = !is_needed[entry] && can_fold (folds, entry);
  }
}
