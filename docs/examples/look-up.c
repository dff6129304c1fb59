/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Builds the tree of three names, prints it as a file stores it, and traces a look-up.
 *
 *     cc look-up.c $(pkg-config --cflags --libs brres-engine) */

#include <brres-engine.h>
#include <stdio.h>
#include <string.h>

#define N_NODES 4

int main (void) {
  const char *names[N_NODES] = { "", "TopN", "HipN", "LegN" }; /* node 0 is the root */
  BrresNode nodes[N_NODES];
  for (int i = 0; i < N_NODES; i++)
    nodes[i] = (BrresNode){ .name = names[i], .length = (uint32_t) strlen (names[i]) };

  if (brres_tree_build (nodes, N_NODES, NULL).status != BRRES_BUILD_OK)
    return 1;
  for (int i = 1; i < N_NODES; i++)
    printf ("%s: id %d, left %d, right %d\n", names[i], nodes[i].id, nodes[i].left, nodes[i].right);

  BrresStep steps[N_NODES];
  BrresLookup lookup = brres_tree_lookup (nodes, N_NODES, "HipN", 4, steps);
  for (uint32_t i = 0; i < lookup.n_steps; i++)
    printf ("At %s, go %s\n", names[steps[i].node], steps[i].value ? "right" : "left");
  if (lookup.outcome != BRRES_LOOKUP_FOUND)
    return 1;
  printf ("Found entry %u\n", (unsigned) lookup.reached);
  return 0;
}
