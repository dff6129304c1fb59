/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Look-ups as the game does them, and the short cut down the left spine that bulk look-ups take. */

#include "private.h"

#include <stdlib.h>
#include <string.h>

static BrresOutcome compare (const BrresNode *nodes, size_t n_nodes, uint32_t reached,
                             const char *name, size_t length) {
  if (reached >= n_nodes)
    return BRRES_LOOKUP_BAD_LINK;
  if (reached == 0)
    return BRRES_LOOKUP_AT_ROOT;
  const BrresNode *node = &nodes[reached];
  bool same = node->length == length && (length == 0 || memcmp (node->name, name, length) == 0);
  return same ? BRRES_LOOKUP_FOUND : BRRES_LOOKUP_OTHER_NAME;
}

/* The rest of a look-up that leaves node `from` by its left link. */
static BrresLookup walk (const BrresNode *nodes, size_t n_nodes, unsigned from, const char *name,
                         size_t length, BrresStep *steps) {
  unsigned last_id = nodes[from].id;
  uint32_t here = nodes[from].left;
  uint32_t n_steps = 0;
  /* IDs fall at each step, so no node is tested twice, whatever the links say. */
  while (here < n_nodes && last_id > nodes[here].id) {
    last_id = nodes[here].id;
    unsigned value = brres_name_bit (name, length, last_id);
    uint32_t next = brres_node_link (&nodes[here], value);
    if (steps)
      steps[n_steps] = (BrresStep){ (uint16_t) here, (uint16_t) next, (uint8_t) value };
    n_steps++;
    here = next;
  }
  return (BrresLookup){ compare (nodes, n_nodes, here, name, length), here, n_steps };
}

BrresLookup brres_tree_lookup (const BrresNode *nodes, size_t n_nodes, const char *name,
                               size_t length, BrresStep *steps) {
  return walk (nodes, n_nodes, 0, name, length, steps);
}

bool brres_spine_init (BrresSpine *spine, const BrresNode *nodes, size_t n_nodes) {
  *spine = (BrresSpine){ nodes, n_nodes, malloc (n_nodes * sizeof *spine->path), 0 };
  if (!spine->path)
    return false;
  for (unsigned here = 0;; here = nodes[here].left) {
    spine->path[spine->length++] = (uint16_t) here;
    if (nodes[here].left >= n_nodes || nodes[nodes[here].left].id >= nodes[here].id)
      return true;
  }
}

void brres_spine_clear (BrresSpine *spine) {
  free (spine->path);
}

uint32_t brres_spine_skip (const BrresSpine *spine, size_t length) {
  uint32_t low = 0;
  for (uint32_t high = spine->length; high - low > 1;) {
    uint32_t middle = low + (high - low) / 2;
    if (brres_id_char (spine->nodes[spine->path[middle]].id) >= length)
      low = middle;
    else
      high = middle;
  }
  return low;
}

BrresLookup brres_spine_lookup (const BrresSpine *spine, const BrresNode *key, BrresStep *steps) {
  unsigned from = spine->path[brres_spine_skip (spine, key->length)];
  return walk (spine->nodes, spine->n_nodes, from, key->name, key->length, steps);
}
