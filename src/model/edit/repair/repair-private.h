/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the parts of a repair share. Private to this folder. */

#pragma once

#include "model/edit/rules.h"

typedef struct {
  BrresPlan *plan;
  const BrresSnapshot *snapshot;
  GHashTable *mendings;     /* by item */
  GHashTable *relinked;     /* the items whose link lists were made anew */
  GHashTable *restored;     /* the subfiles whose stored names were pointed at their text */
  GHashTable *doubts;       /* by key_of_place(), its Doubt flags */
  GHashTable *stored_names; /* by the identity of an entry or a subfile, the copy of its name */
  GHashTable
      *sharing_models;    /* the identities of the Bones groups that have matrices to separate */
  GHashTable *referenced; /* every name that a reference has; filled when first needed */
} BrresRepair;

void brres_repair_say (const BrresRepair *r, BrresTarget place, const char *text);
/* Whether a structure is probably not where its entry says, and so must not be written to. */
gboolean brres_repair_is_doubtful (const BrresRepair *r, BrresTarget place);

GHashTable *brres_repair_mendings_new (void);
void brres_repair_cure_name (BrresRepair *r, BrresTarget place, const BrresProblem *problem);
void brres_repair_copy_name (BrresRepair *r, BrresTarget bearer, const BrresProblem *problem);
void brres_repair_mark_for_rebuild (BrresRepair *r, const BrresItem *item);
/* Rebuilds each group that was marked or had a name changed, once. */
void brres_repair_rebuild_mended (BrresRepair *r);

/* Gives bones that share a matrix id their own. This moves bytes, so it works on the plan's result,
 * once all other cures are in it. */
void brres_repair_separate_matrices (const BrresRepair *r);
