/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Counts over all the names of a tree: which ones a look-up rules out, and what finding them costs.
 */

#include "private.h"

/* The first step that tests a character within a name of this length. IDs fall at every step. */
static uint32_t find_first_within (const BrresNode *nodes, const BrresStep *steps, uint32_t n_steps,
                                   uint32_t length) {
  uint32_t low = 0;
  for (uint32_t high = n_steps; low < high;) {
    uint32_t middle = low + (high - low) / 2;
    if (brres_id_char (nodes[steps[middle].node].id) >= length)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

void brres_tree_rule_out (const BrresNode *nodes, size_t n_nodes, const BrresStep *steps,
                          uint32_t n_steps, bool *ruled_out) {
  uint32_t n_leading_zeros = 0;
  while (n_leading_zeros < n_steps && steps[n_leading_zeros].value == 0)
    n_leading_zeros++;

  ruled_out[0] = false;
  for (size_t entry = 1; entry < n_nodes; entry++) {
    const BrresNode *node = &nodes[entry];
    /* Past its end a name reads as zeros, so it passes those tests only if the key had a 0 in each.
     */
    uint32_t i = find_first_within (nodes, steps, n_steps, node->length);
    bool differs = i > n_leading_zeros;
    for (; !differs && i < n_steps; i++)
      differs =
          brres_name_bit (node->name, node->length, nodes[steps[i].node].id) != steps[i].value;
    ruled_out[entry] = differs;
  }
}

bool brres_tree_count_tests (const BrresNode *nodes, size_t n_nodes, BrresCost *cost) {
  BrresSpine spine;
  if (!brres_spine_init (&spine, nodes, n_nodes))
    return false;
  *cost = (BrresCost){ 0 };
  for (size_t entry = 1; entry < n_nodes; entry++) {
    uint32_t n_tests = brres_spine_skip (&spine, nodes[entry].length) +
                       brres_spine_lookup (&spine, &nodes[entry], NULL).n_steps;
    cost->total += n_tests;
    if (n_tests > cost->worst)
      cost->worst = n_tests;
  }
  brres_spine_clear (&spine);
  return true;
}
