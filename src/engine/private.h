/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Functions that the engine's files share, and that the library does not export. */

#pragma once

#include "brres-engine.h"

#pragma GCC visibility push(hidden)

/* The path of left links down from the root, for looking up many names in one tree.
 *
 * A name reads as zeros past its end, so its look-up follows this path until the IDs come within
 * the name, and from there takes at most one step for each of its bits. Skipping the first part
 * keeps 65,535 look-ups quick in a tree that is 65,535 deep. */
typedef struct {
  const BrresNode *nodes;
  size_t n_nodes;
  uint16_t *path; /* starts with the root */
  uint32_t length;
} BrresSpine;

/* The spine borrows `nodes` until brres_spine_clear(). False if memory ran out. */
bool brres_spine_init (BrresSpine *spine, const BrresNode *nodes, size_t n_nodes);
void brres_spine_clear (BrresSpine *spine);

/* The last position on the path from which every name of this length goes left. */
uint32_t brres_spine_skip (const BrresSpine *spine, size_t length);
/* As brres_tree_lookup(), but the skipped steps are neither recorded nor counted. */
BrresLookup brres_spine_lookup (const BrresSpine *spine, const BrresNode *key, BrresStep *steps);

/* Builds the tree of the entries that are their own holders. False if memory ran out. */
bool brres_tree_build_holders (BrresNode *nodes, size_t n_nodes, const uint16_t *holders);

/* As brres_tree_find_departure(), from a node that both look-ups come to. */
BrresDeparture brres_tree_resume_departure (const BrresNode *stored, const BrresNode *rebuilt,
                                            unsigned from, const char *name, size_t length);

#pragma GCC visibility pop
