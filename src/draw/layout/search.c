/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finding nodes by place. Nodes that are near in the tree's order are near in the picture, so one
 * rectangle for each run of them rules out most of a large tree, also while it glides. */

#include "draw/layout/layout-private.h"

#include <math.h>

enum {
  BLOCK_SIZE = 64,
};

void brres_layout_index_blocks (BrresLayout *layout) {
  if (!layout->blocks)
    layout->blocks = g_new (BrresRect, layout->n_nodes / BLOCK_SIZE + 1);
  for (guint i = 0; i < layout->n_nodes; i++) {
    BrresRect extent = brres_layout_get_extent (layout, layout->order[i]);
    BrresRect *block = &layout->blocks[i / BLOCK_SIZE];
    *block = i % BLOCK_SIZE == 0 ? extent : brres_rect_union (*block, extent);
  }
}

void brres_layout_collect (const BrresLayout *layout, BrresRect area, GArray *found) {
  g_array_set_size (found, 0);
  for (guint first = 0; first < layout->n_nodes; first += BLOCK_SIZE) {
    BrresRect block = layout->blocks[first / BLOCK_SIZE];
    const guint16 *nodes = layout->order + first;
    guint count = MIN (BLOCK_SIZE, layout->n_nodes - first);
    if (brres_rect_contains (area, block)) {
      g_array_append_vals (found, nodes, count);
    } else if (brres_rect_touches (area, block)) {
      for (guint i = 0; i < count; i++)
        if (brres_rect_touches (area, brres_layout_get_extent (layout, nodes[i])))
          g_array_append_val (found, nodes[i]);
    }
  }
}

static GArray *collect_new (const BrresLayout *layout, BrresRect area) {
  GArray *found = g_array_new (FALSE, FALSE, sizeof (guint16));
  brres_layout_collect (layout, area, found);
  return found;
}

int brres_layout_find_nearest (const BrresLayout *layout, BrresRect area) {
  g_autoptr (GArray) found = collect_new (layout, area);
  BrresPoint centre = brres_rect_centre (area);
  int nearest = -1;
  double least = INFINITY;
  for (guint i = 0; i < found->len; i++) {
    guint16 node = g_array_index (found, guint16, i);
    BrresRect box = brres_layout_get_rect (layout, node);
    BrresPoint near = brres_rect_nearest (box, centre);
    /* In proportion to the area, which is a square on screen however the tree is stretched. */
    double distance = hypot ((near.x - centre.x) * area.height, (near.y - centre.y) * area.width);
    if (brres_rect_touches (area, box) && distance <= least) {
      nearest = node;
      least = distance;
    }
  }
  return nearest;
}

BrresHit brres_layout_hit (const BrresLayout *layout, double x, double y) {
  BrresRect spot = { x, y, 0, 0 };
  int boxed = brres_layout_find_nearest (layout, spot);
  if (boxed >= 0)
    return (BrresHit){ boxed, -1 };

  g_autoptr (GArray) found = collect_new (layout, spot);
  for (guint i = 0; i < found->len; i++) {
    guint16 node = g_array_index (found, guint16, i);
    for (int side = 0; side < 2; side++)
      if (brres_layout_has_tag (layout, node, side) &&
          brres_rect_touches (spot, brres_layout_get_tag_rect (layout, node, side)))
        return (BrresHit){ node, side };
  }
  return (BrresHit){ -1, -1 };
}
