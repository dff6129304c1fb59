/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Insertion as it is taught, with its steps recorded. To build a whole tree, build.c is quicker. */

#include "brres-engine.h"

static uint16_t *link_for (BrresNode *node, const BrresNode *key) {
  return brres_name_bit (key->name, key->length, node->id) ? &node->right : &node->left;
}

BrresGraft brres_tree_insert (BrresNode *nodes, size_t n_nodes, BrresStep *steps) {
  static const BrresNode nameless = { .name = "" };
  uint16_t entry = (uint16_t) (n_nodes - 1);
  BrresNode *added = &nodes[entry];
  BrresGraft splice = { .lookup =
                            brres_tree_lookup (nodes, entry, added->name, added->length, steps) };
  const BrresNode *rival = splice.lookup.reached ? &nodes[splice.lookup.reached] : &nameless;
  int32_t id = brres_names_differ_at (added, rival);

  /* The second walk takes the same turns as the first, so it repeats the first steps of that one.
   */
  bool is_duplicate = id < 0;
  int32_t lowest_passed = is_duplicate ? rival->id : id + 1;
  while (splice.n_passed < splice.lookup.n_steps &&
         nodes[steps[splice.n_passed].node].id >= lowest_passed)
    splice.parent = steps[splice.n_passed++].node;

  uint16_t *link = splice.parent ? link_for (&nodes[splice.parent], added) : &nodes[0].left;
  splice.displaced = *link;
  added->id = (uint16_t) (is_duplicate ? BRRES_TWIN_ID : (uint32_t) id);
  added->left = added->right = splice.displaced;
  *link_for (added, added) = entry;
  *link = entry;
  return splice;
}
