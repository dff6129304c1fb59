/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the finders of notes share. */

#pragma once

#include "model/inspect/notes/notes.h"

/* Things of one kind, which make a single note at the first of them. */
typedef struct {
  BrresTarget first;
  guint count;
} BrresTally;

static inline void brres_tally_add (BrresTally *tally, BrresTarget target) {
  if (tally->count++ == 0)
    tally->first = target;
}

static inline BrresPlace brres_place_of (BrresTarget target) {
  const BrresItem *item = target.item;
  return (BrresPlace){ item->part->uid, item->group ? item->group->uid : 0, target.entry };
}

void brres_note_names (GPtrArray *notes, const BrresBindings *bindings,
                       const BrresSnapshot *snapshot);
void brres_note_shapes (GPtrArray *notes, const BrresBindings *bindings,
                        const BrresSnapshot *snapshot);
void brres_note_pose (GPtrArray *notes, const BrresItem *bones);
