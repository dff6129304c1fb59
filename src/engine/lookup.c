/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "brres-engine.h"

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

BrresLookup brres_tree_lookup (const BrresNode *nodes, size_t n_nodes, const char *name,
                               size_t length, BrresStep *steps) {
  unsigned last_id = nodes[0].id;
  uint32_t here = nodes[0].left;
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
