/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The names that a game's code or its other data asks for, which no reference in a BRRES shows. */

#pragma once

#include "model/snapshot/snapshot.h"

/* Its strings last as long as the program. */
typedef struct {
  const char *game;
  const char *reason; /* a sentence to be translated; NULL if no game is known to need the name */
  gboolean
      is_vital; /* its loss breaks the file for certain, and is refused unless the user insists */
} BrresNeed;

/* It caches what it works out, so it belongs to one thread at a time. */
typedef struct BrresNeeds BrresNeeds;

/* It borrows `scope`, the snapshots of the files that the game loads together. */
BrresNeeds *brres_needs_new (const GPtrArray *scope);
void brres_needs_free (BrresNeeds *needs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresNeeds, brres_needs_free)

/* For an entry or a member in one of those files. */
BrresNeed brres_needs_find (BrresNeeds *needs, BrresTarget target);

typedef struct {
  BrresTarget target; /* as it was */
  BrresNeed need;
} BrresUnmetNeed;

/* Appends to `unmet` (BrresUnmetNeed) what is needed of `before`, one of those files, and is not in
 * the same place under the same name in its later version `after`. */
void brres_needs_list_unmet (BrresNeeds *needs, const BrresSnapshot *before,
                             const BrresSnapshot *after, GArray *unmet);
