/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sorts the links of any stored tree into those that form a tree to draw, and the rest. */

#include "brres-engine.h"

static BrresLinkKind classify (const BrresNode *nodes, size_t n_nodes, unsigned from,
                               unsigned side) {
  unsigned to = brres_node_link (&nodes[from], side);
  if (to >= n_nodes)
    return BRRES_LINK_BAD;
  /* A cross link becomes a child once the descent takes it. */
  return nodes[from].id > nodes[to].id ? BRRES_LINK_CROSS : BRRES_LINK_BACK;
}

/* Claims the next unvisited child of `here`; 0 if there is none. */
static unsigned claim_child (const BrresNode *nodes, BrresBranch *branches, unsigned here) {
  for (unsigned side = 0; side < 2; side++) {
    unsigned to = brres_node_link (&nodes[here], side);
    if (branches[here].links[side] == BRRES_LINK_CROSS && to != 0 && branches[to].depth == 0) {
      branches[here].links[side] = BRRES_LINK_CHILD;
      branches[to].parent = (uint16_t) here;
      branches[to].depth = (uint16_t) (branches[here].depth + 1);
      return to;
    }
  }
  return 0;
}

BrresShape brres_tree_shape (const BrresNode *nodes, size_t n_nodes, BrresBranch *branches,
                             uint16_t *order) {
  for (unsigned i = 0; i < n_nodes; i++)
    branches[i] = (BrresBranch){ .links = { (uint8_t) classify (nodes, n_nodes, i, 0),
                                            (uint8_t) classify (nodes, n_nodes, i, 1) } };
  branches[0].links[1] = BRRES_LINK_BACK; /* the game never takes the root's right link */

  BrresShape shape = { 0 };
  for (unsigned here = claim_child (nodes, branches, 0); here != 0;) {
    order[shape.n_linked++] = (uint16_t) here;
    if (branches[here].depth > shape.depth)
      shape.depth = branches[here].depth;
    unsigned child = claim_child (nodes, branches, here);
    while (child == 0 && here != 0) {
      here = branches[here].parent;
      child = claim_child (nodes, branches, here);
    }
    here = child;
  }

  size_t n_ordered = shape.n_linked;
  for (unsigned i = 1; i < n_nodes; i++)
    if (branches[i].depth == 0)
      order[n_ordered++] = (uint16_t) i;
  return shape;
}
