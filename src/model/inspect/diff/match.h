/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides which entries of two versions of a group, or members of a container, are the same one. */

#pragma once

#include "model/inspect/diff/digest.h"
#include "model/snapshot/snapshot.h"

typedef struct {
  BrresTarget target;
  const char *name; /* interned; NULL where things go by position alone */
  guint match;      /* 1 + its position on the other side, which for entries is the entry; or 0 */
} BrresRow;

/* The entries of an item's group, or the members of a container, as BrresRow. The caller frees the
 * array, which points into the item's snapshot. */
GArray *brres_rows_new (const BrresItem *item);

static inline BrresRow *brres_rows_get (const GArray *rows, guint i) {
  return &g_array_index (rows, BrresRow, i);
}

/* Pairs rows by name, and those that are left by what they hold. With `by_position`, rows that are
 * still left and in the same place are paired too. */
void brres_rows_match (GArray *before, GArray *after, BrresDigests *digests, gboolean by_position);
