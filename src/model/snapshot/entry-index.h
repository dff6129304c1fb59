/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The entries of a snapshot by name, for those who resolve many paths. Private to this folder. */

#pragma once

#include "model/snapshot/snapshot.h"

typedef struct {
  GHashTable *entries; /* by the bytes of a name, a GArray of BrresTarget */
  GArray *others;      /* BrresTarget: what a path can mean as an entry, though no group has it */
} BrresEntryIndex;

/* What a snapshot keeps for its paths. It frees the index. */
typedef struct {
  gint n_searches;
  BrresEntryIndex *index; /* set once */
} BrresPathCache;

BrresPathCache *brres_snapshot_get_path_cache (const BrresSnapshot *snapshot);
void brres_entry_index_free (BrresEntryIndex *index);
