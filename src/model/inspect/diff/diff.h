/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How two files, or two versions of one, differ. Offsets, string pools, padding and compression
 * do not count. */

#pragma once

#include "model/snapshot/snapshot.h"

typedef enum {
  BRRES_DIFFERENCE_ADDED,   /* what it holds is not listed as well */
  BRRES_DIFFERENCE_REMOVED, /* likewise */
  BRRES_DIFFERENCE_RENAMED,
  BRRES_DIFFERENCE_ORDER, /* of a group's entries or a container's members */
  BRRES_DIFFERENCE_ID,
  BRRES_DIFFERENCE_LINK, /* it leads to another entry, and not just to another number */
  BRRES_DIFFERENCE_CONTENTS,
} BrresDifferenceKind;

/* Such as "added". */
const char *brres_difference_kind_name (BrresDifferenceKind kind);

typedef struct {
  BrresDifferenceKind kind;
  char *text;
  BrresTarget before, after; /* the item is NULL on a side that lacks it; a root node is entry 0 */
} BrresDifference;

/* BrresDifference elements, which the caller owns, and whose targets last as long as the snapshots.
 * For any thread; NULL only if it is cancelled. */
GArray *brres_diff (const BrresSnapshot *before, const BrresSnapshot *after,
                    BrresProgress *progress, GError **error);
