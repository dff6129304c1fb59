/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the arrow keys go: along a row, along an edge, or else to the nearest node that way. */

#include "draw/layout/layout-private.h"

#include <math.h>

/* Within a row, the tree's order is already left to right. */
void brres_layout_index_rows (BrresLayout *layout) {
  layout->by_row = g_new (guint16, layout->n_nodes);
  layout->row_start = g_new0 (guint, layout->n_rows + 1);
  for (guint node = 0; node < layout->n_nodes; node++)
    layout->row_start[layout->row[node]]++;
  for (guint row = 1; row <= layout->n_rows; row++)
    layout->row_start[row] += layout->row_start[row - 1];
  for (guint i = layout->n_nodes; i-- > 0;) {
    guint16 node = layout->order[i];
    layout->by_row[--layout->row_start[layout->row[node]]] = node;
  }
}

/* The node of `row` that is nearest to `node`, counting only those that lie to one side of it if
 * `sign` is -1 or 1. It is 0 if there is none. */
static guint find_in_row (const BrresLayout *layout, guint row, guint node, int sign) {
  if (row >= layout->n_rows)
    return 0;
  guint nearest = 0;
  double least = INFINITY;
  for (guint i = layout->row_start[row]; i < layout->row_start[row + 1]; i++) {
    guint other = layout->by_row[i];
    double dx = layout->final[other].x - layout->final[node].x;
    if ((sign == 0 || dx * sign > 0) && fabs (dx) < least) {
      nearest = other;
      least = fabs (dx);
    }
  }
  return nearest;
}

static guint go_up (const BrresLayout *layout, guint node) {
  guint parent = layout->branches[node].parent;
  if (brres_layout_has_parent (layout, node) && layout->row[parent] < layout->row[node])
    return parent;
  return find_in_row (layout, layout->row[node] - 1U, node, 0);
}

static guint go_down (const BrresLayout *layout, guint node) {
  for (guint side = 0; side < 2; side++)
    if (brres_layout_child (layout, node, side) && !brres_layout_goes_across (layout, side))
      return brres_layout_child (layout, node, side);
  return find_in_row (layout, layout->row[node] + 1U, node, 0);
}

static guint go_sideways (const BrresLayout *layout, guint node, guint side) {
  guint beside = find_in_row (layout, layout->row[node], node, side ? 1 : -1);
  if (beside == 0 && layout->kind == BRRES_LAYOUT_TREE)
    return brres_layout_child (layout, node, side);
  return beside;
}

guint brres_layout_neighbour (const BrresLayout *layout, guint node, BrresDirection direction) {
  g_return_val_if_fail (node < layout->n_nodes, 0);
  guint neighbour;
  if (node == 0 || direction == BRRES_TOWARD_DOWN)
    neighbour = go_down (layout, node);
  else if (direction == BRRES_TOWARD_UP)
    neighbour = go_up (layout, node);
  else
    neighbour = go_sideways (layout, node, direction == BRRES_TOWARD_RIGHT);
  return neighbour ? neighbour : node;
}
