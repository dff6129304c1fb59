/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A recorded look-up, and each of its positions in words. A walkthrough owns all that it points to.
 * The caller frees the strings that these functions return. */

#pragma once

#include "format/group.h"

/* Its positions are 0 for the start, k for steps[k - 1], and last for the final comparison. */
typedef struct {
  BrresGroup *group;
  char *key;
  gsize key_length;
  BrresLookup lookup;
  BrresStep *steps;
} BrresWalkthrough;

BrresWalkthrough *brres_walkthrough_new (const BrresGroup *group, const char *key);
void brres_walkthrough_free (BrresWalkthrough *walkthrough);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresWalkthrough, brres_walkthrough_free)

static inline guint brres_walkthrough_get_last (const BrresWalkthrough *walkthrough) {
  return walkthrough->lookup.n_steps + 1;
}

/* The step that a position shows, or NULL at the start and the end. */
const BrresStep *brres_walkthrough_get_step (const BrresWalkthrough *walkthrough, guint position);
/* The node that a position is about, or 0 for the root. At a link out of range, it is the node that
 * has that link. */
guint brres_walkthrough_get_node (const BrresWalkthrough *walkthrough, guint position);

/* The two sentences for a position: where the look-up stands, and what follows from that. */
char *brres_walkthrough_describe (const BrresWalkthrough *walkthrough, guint position);
char *brres_walkthrough_conclude (const BrresWalkthrough *walkthrough, guint position);
