/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The inside of a layout, shared by the code that arranges, searches and paints it.
 *
 * Both layouts stand nodes in rows. Row 0 holds the root, and the tray's rows come last.
 *
 *     Tree        root               Size groups   root
 *                  |                                |
 *               [ node ]                           [ node ]-1-[ node ] tag
 *               0|   tag                           0|          tag
 *            [ node ]                              [ node ] tag
 *            tag  tag                               tag                            */

#pragma once

#include "draw/layout/rect.h"

/* Sizes, in layout units. */
enum {
  BRRES_NODE_HEIGHT = 56,
  BRRES_NODE_PADDING = 9,
  BRRES_NAME_CELL = 8,  /* the width of one character of a name */
  BRRES_DIGIT_CELL = 6, /* and of an entry index or a tag */
  BRRES_ROOT_WIDTH = 60,
  BRRES_ROOT_HEIGHT = 26,
  BRRES_TAG_WIDTH = 74,
  BRRES_TAG_HEIGHT = 17,
  BRRES_TAG_GAP = 5,
  BRRES_ELBOW_RISE = 16,  /* how far above its child an edge runs sideways */
  BRRES_BAND_GUTTER = 64, /* room for the labels of bands */
  BRRES_TRAY_PADDING = 18,
  BRRES_TRAY_HEADER = 42,
};

/* The rows of the names that have one length. */
typedef struct {
  double top, bottom;
  guint length;
} BrresBand;

struct BrresLayout {
  BrresLayoutKind kind;
  const BrresNode *nodes;
  guint n_nodes;

  BrresShape shape;
  BrresBranch *branches;
  guint16 *order; /* the root, and then the order of brres_tree_shape() */

  double node_width;   /* a multiple of 4, so that links leave it at whole units */
  guint name_cells;    /* how many fit beside the entry index */
  BrresPoint *final;   /* the top left corner of each node */
  BrresPoint *start;   /* where the glide began, or NULL */
  BrresPoint *current; /* between the two */
  guint revision;      /* names this layout with its nodes where they are now, for caches */

  BrresRect bounds;
  BrresRect tray; /* has no size if every entry is linked */
  GArray *bands;  /* of BrresBand, top down */

  guint16 *row; /* by node */
  guint n_rows;
  guint16 *by_row;  /* the nodes in reading order */
  guint *row_start; /* where each row begins in `by_row`, and where the last one ends */

  BrresRect *blocks; /* what each run of nodes in `order` covers, for culling */
};

/* The line from a node to its child: level and upright legs, with 2 or 4 points. */
typedef struct {
  BrresPoint points[4];
  guint n_points;
} BrresEdge;

/* The node below one link of `node`, or 0 if that link is shown as a tag. */
static inline guint brres_layout_child (const BrresLayout *layout, guint node, guint side) {
  bool is_child = layout->branches[node].links[side] == BRRES_LINK_CHILD;
  return is_child ? brres_node_link (&layout->nodes[node], side) : 0;
}

static inline bool brres_layout_has_parent (const BrresLayout *layout, guint node) {
  return layout->branches[node].depth > 0;
}

/* Which link of its parent leads to `child`. */
static inline guint brres_layout_side_of (const BrresLayout *layout, guint child) {
  return brres_layout_child (layout, layout->branches[child].parent, 0) != child;
}

/* Look-ups never take the root's right link, so it is not shown. */
static inline bool brres_layout_has_tag (const BrresLayout *layout, guint node, guint side) {
  return brres_layout_child (layout, node, side) == 0 && (node != 0 || side == 0);
}

/* Whether a link leaves by the right of its node, not by the bottom. */
static inline bool brres_layout_goes_across (const BrresLayout *layout, guint side) {
  return layout->kind == BRRES_LAYOUT_SIZE && side == 1;
}

/* These set `final` and `row` for the root and the nodes below it. */
void brres_layout_arrange_tree (BrresLayout *layout);
void brres_layout_arrange_size (BrresLayout *layout);

BrresEdge brres_layout_get_edge (const BrresLayout *layout, guint child);
BrresRect brres_layout_get_tag_rect (const BrresLayout *layout, guint node, guint side);
/* A node with the room for its tags and the edge from its parent. */
BrresRect brres_layout_get_extent (const BrresLayout *layout, guint node);

void brres_layout_index_rows (BrresLayout *layout);
void brres_layout_index_blocks (BrresLayout *layout);

/* Sets `found`, an array of guint16, to the nodes whose extents touch `area`. */
void brres_layout_collect (const BrresLayout *layout, BrresRect area, GArray *found);
/* Among the nodes whose boxes touch `area`, the one nearest its centre; or -1. */
int brres_layout_find_nearest (const BrresLayout *layout, BrresRect area);
