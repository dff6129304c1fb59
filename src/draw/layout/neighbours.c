/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the arrow keys go: along a row, along an edge, or else to the nearest box that way. Box 0
 * is the root, which cannot be selected, so it stands for none here. */

#include "draw/layout/layout.h"

#include <math.h>

static bool is_stop (const BrresLayout *layout, guint box) {
  BrresBoxKind kind = layout->boxes[box].kind;
  return kind == BRRES_BOX_NODE || (kind == BRRES_BOX_CHIP && !layout->column);
}

/* The box of `row` that is nearest to `box`. A `sign` of -1 or 1 counts only those to that side. */
static guint find_in_row (const BrresLayout *layout, guint row, guint box, int sign) {
  if (row >= layout->n_rows)
    return 0;
  guint nearest = 0;
  double least = INFINITY;
  for (guint i = layout->rows[row].first; i < layout->rows[row].end; i++) {
    guint other = layout->by_row[i];
    double dx = brres_rect_centre (layout->boxes[other].rect).x -
                brres_rect_centre (layout->boxes[box].rect).x;
    if (is_stop (layout, other) && (sign == 0 || dx * sign > 0) && fabs (dx) < least) {
      nearest = other;
      least = fabs (dx);
    }
  }
  return nearest;
}

static guint find_child (const BrresLayout *layout, guint box, guint side) {
  guint child = brres_folds_get_child (layout->folds, layout->boxes[box].node, side);
  int found = layout->box_of[child];
  return found > 0 && layout->boxes[found].parent == (int) box ? (guint) found : 0;
}

static guint go_up (const BrresLayout *layout, guint box) {
  const BrresBox *from = &layout->boxes[box];
  if (from->parent >= 0 && layout->boxes[from->parent].row < from->row)
    return from->parent;
  return find_in_row (layout, from->row - 1, box, 0);
}

/* Not to a lowered child, or the rows above that could be out of reach. */
static guint go_down (const BrresLayout *layout, guint box) {
  for (guint side = 0; side < 2; side++) {
    const BrresBox *child = &layout->boxes[find_child (layout, box, side)];
    if (child->row > layout->boxes[box].row && !child->is_lowered)
      return find_child (layout, box, side);
  }
  return find_in_row (layout, layout->boxes[box].row + 1, box, 0);
}

static guint go_sideways (const BrresLayout *layout, guint box, guint side) {
  if (layout->column) { /* left is the branch not taken, which comes next among the boxes */
    bool has_chip = box + 1 < layout->n_boxes && layout->boxes[box + 1].kind == BRRES_BOX_CHIP &&
                    layout->boxes[box + 1].row == layout->boxes[box].row;
    return side == 0 && has_chip ? box + 1 : 0;
  }
  guint beside = find_in_row (layout, layout->boxes[box].row, box, side ? 1 : -1);
  if (beside == 0 && layout->style.kind == BRRES_LAYOUT_TREE)
    return find_child (layout, box, side);
  return beside;
}

static guint find_first_stop (const BrresLayout *layout) {
  for (guint box = 1; box < layout->n_boxes; box++)
    if (is_stop (layout, box))
      return box;
  return 0;
}

guint brres_layout_neighbour (const BrresLayout *layout, guint node, BrresDirection direction) {
  g_return_val_if_fail (node < layout->folds->n_nodes, 0);
  int box = layout->box_of[node];
  guint neighbour;
  if (box <= 0)
    neighbour = find_first_stop (layout);
  else if (direction == BRRES_TOWARD_DOWN)
    neighbour = go_down (layout, box);
  else if (direction == BRRES_TOWARD_UP)
    neighbour = go_up (layout, box);
  else
    neighbour = go_sideways (layout, box, direction == BRRES_TOWARD_RIGHT);
  return neighbour ? layout->boxes[neighbour].node : node;
}
