/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tidy layout, after Reingold and Tilford: bottom up, the two subtrees of each node are pushed
 * together until their facing outlines nearly touch. Comparing them takes as many steps as the
 * shallower one has rows, so the whole layout takes linear time. */

#include "draw/layout/layout-private.h"

enum {
  SIBLING_GAP = 24,
  ROW_GAP = 44,
};

/* A node, and how far right of some other node it is. Node 0 stands for none. */
typedef struct {
  guint node;
  int x;
} Place;

/* Each array has the left outline and then the right one. Places count from the subtree's top. */
typedef struct {
  Place next[2]; /* one row further down the outline */
  Place last[2]; /* where the outline ends */
} Outlines;

static Place shifted (Place place, int dx) {
  return (Place){ place.node, place.x + dx };
}

static Place step_down (const Outlines *outlines, Place place, guint side) {
  return shifted (outlines[place.node].next[side], place.x);
}

/* An only child hangs straight below its link. */
static void adopt_one (const BrresLayout *layout, Outlines *outlines, guint node, guint child) {
  int offset = (int) layout->node_width / (brres_layout_side_of (layout, child) ? 4 : -4);
  layout->final[child].x = offset;
  for (guint side = 0; side < 2; side++) {
    outlines[node].next[side] = shifted ((Place){ child, 0 }, offset);
    outlines[node].last[side] = shifted (outlines[child].last[side], offset);
  }
}

static void adopt_two (const BrresLayout *layout, Outlines *outlines, guint node,
                       const guint children[2]) {
  Place facing[2] = { { children[0], 0 }, { children[1], 0 } };
  int overlap = 0;
  while (facing[0].node && facing[1].node) {
    overlap = MAX (overlap, facing[0].x - facing[1].x);
    facing[0] = step_down (outlines, facing[0], 1);
    facing[1] = step_down (outlines, facing[1], 0);
  }

  int reach = (overlap + (int) layout->node_width + SIBLING_GAP + 1) / 2;
  const int offsets[2] = { -reach, reach };
  for (guint side = 0; side < 2; side++) {
    guint other = !side;
    Place last = shifted (outlines[children[side]].last[side], offsets[side]);
    if (facing[other].node) {
      /* The other subtree is deeper, so this outline continues along it. */
      outlines[last.node].next[side] = shifted (facing[other], offsets[other] - last.x);
      last = shifted (outlines[children[other]].last[side], offsets[other]);
    }
    layout->final[children[side]].x = offsets[side];
    outlines[node].next[side] = shifted ((Place){ children[side], 0 }, offsets[side]);
    outlines[node].last[side] = last;
  }
}

/* Leaves in `final` how far right of its parent each node is. */
static void space_siblings (const BrresLayout *layout) {
  g_autofree Outlines *outlines = g_new0 (Outlines, layout->n_nodes);
  for (guint i = layout->shape.n_linked; i > 0; i--) {
    guint node = layout->order[i];
    const guint children[2] = { brres_layout_child (layout, node, 0),
                                brres_layout_child (layout, node, 1) };
    if (children[0] && children[1])
      adopt_two (layout, outlines, node, children);
    else if (children[0] || children[1])
      adopt_one (layout, outlines, node, children[0] ? children[0] : children[1]);
    else
      outlines[node].last[0] = outlines[node].last[1] = (Place){ node, 0 };
  }
}

void brres_layout_arrange_tree (BrresLayout *layout) {
  space_siblings (layout);
  layout->final[0] = (BrresPoint){ -BRRES_ROOT_WIDTH / 2.0, 0 };
  for (guint i = 1; i <= layout->shape.n_linked; i++) {
    guint node = layout->order[i];
    BrresBranch branch = layout->branches[node];
    layout->final[node].x +=
        branch.parent ? layout->final[branch.parent].x : -layout->node_width / 2;
    layout->final[node].y =
        2 * BRRES_ROOT_HEIGHT + (branch.depth - 1.0) * (BRRES_NODE_HEIGHT + ROW_GAP);
    layout->row[node] = branch.depth;
  }
}
