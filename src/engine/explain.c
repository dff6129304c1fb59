/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Answers questions about one node or one name of a stored tree. */

#include "private.h"

#include <stdlib.h>
#include <string.h>

/* `earlier` is a copy of the nodes before `entry`. An ID never changes once it is given, so the
 * tree of those alone decides it. */
static bool insert_last (const BrresNode *entry, BrresNode *earlier, size_t n_earlier,
                         const uint16_t *holders, BrresInsertion *insertion) {
  static const BrresNode nameless = { .name = "" };
  if (!brres_tree_build_holders (earlier, n_earlier, holders))
    return false;
  uint32_t rival = brres_tree_lookup (earlier, n_earlier, entry->name, entry->length, NULL).reached;
  insertion->rival = (uint16_t) rival;
  insertion->id = (uint16_t) brres_names_differ_at (entry, rival ? &earlier[rival] : &nameless);
  return true;
}

bool brres_tree_explain (const BrresNode *nodes, size_t n_nodes, unsigned entry,
                         BrresInsertion *insertion) {
  *insertion = (BrresInsertion){ 0 };
  if (entry == 0)
    return true;
  uint16_t *holders = malloc (n_nodes * sizeof *holders);
  BrresNode *earlier = malloc (entry * sizeof *earlier);
  bool done = holders && earlier && brres_tree_find_holders (nodes, n_nodes, holders);
  if (done)
    insertion->holder = holders[entry];
  if (done && insertion->holder == entry) {
    memcpy (earlier, nodes, entry * sizeof *earlier);
    done = insert_last (&nodes[entry], earlier, entry, holders, insertion);
  }
  free (earlier);
  free (holders);
  return done;
}

static bool tests_node (const BrresStep *steps, uint32_t n_steps, unsigned node) {
  for (uint32_t i = 0; i < n_steps; i++)
    if (steps[i].node == node)
      return true;
  return false;
}

static int32_t list_passing (const BrresSpine *spine, unsigned node, BrresStep *steps,
                             uint16_t *entries) {
  uint32_t on_spine = 0;
  while (on_spine < spine->length && spine->path[on_spine] != node)
    on_spine++;
  int32_t count = 0;
  for (unsigned entry = 1; entry < spine->n_nodes; entry++) {
    const BrresNode *key = &spine->nodes[entry];
    if (on_spine <= brres_spine_skip (spine, key->length) ||
        tests_node (steps, brres_spine_lookup (spine, key, steps).n_steps, node))
      entries[count++] = (uint16_t) entry;
  }
  return count;
}

int32_t brres_tree_find_passing (const BrresNode *nodes, size_t n_nodes, unsigned node,
                                 uint16_t *entries) {
  BrresSpine spine;
  if (!brres_spine_init (&spine, nodes, n_nodes))
    return -1;
  BrresStep *steps = malloc (n_nodes * sizeof *steps);
  int32_t count = steps ? list_passing (&spine, node, steps, entries) : -1;
  free (steps);
  brres_spine_clear (&spine);
  return count;
}

BrresDeparture brres_tree_resume_departure (const BrresNode *stored, const BrresNode *rebuilt,
                                            unsigned from, const char *name, size_t length) {
  for (BrresDeparture at = { .node = (uint16_t) from };; at.position++) {
    const BrresNode *expected = &rebuilt[at.node];
    unsigned side = at.node ? brres_name_bit (name, length, expected->id) : 0;
    unsigned next = brres_node_link (expected, side);
    if (stored[at.node].id != expected->id)
      at.field = BRRES_NODE_ID;
    else if (brres_node_link (&stored[at.node], side) != next)
      at.field = (BrresNodeField) side;
    else
      at.field = BRRES_NODE_NONE;
    if (at.field != BRRES_NODE_NONE || rebuilt[next].id >= expected->id)
      return at;
    at.node = (uint16_t) next;
  }
}

BrresDeparture brres_tree_find_departure (const BrresNode *stored, const BrresNode *rebuilt,
                                          const char *name, size_t length) {
  return brres_tree_resume_departure (stored, rebuilt, 0, name, length);
}
