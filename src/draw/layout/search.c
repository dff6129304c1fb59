/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finding boxes by place. Boxes that are near in the tree's order are near in the picture, so one
 * rectangle for each run of them rules out most of a large tree. */

#include "draw/layout/arrange.h"
#include "draw/layout/measure.h"

#include <math.h>

enum {
  BLOCK_SIZE = 32,
};

/* A box with its tags and its knob, and the edge from its parent. */
static BrresRect get_extent (const BrresLayout *layout, guint box, BrresRect footprint) {
  BrresRect extent = brres_rect_grow (footprint, BRRES_BOX_GAP, 0);
  BrresEdge edge = brres_layout_get_edge (layout, box);
  if (edge.n_points > 0)
    extent = brres_rect_union (extent, brres_rect_between (edge.points[0], edge.points[0]));
  return extent;
}

/* Within a row, the order of the boxes is already left to right. */
static void sort_into_rows (BrresLayout *layout) {
  layout->rows = g_new0 (BrresRow, layout->n_rows);
  layout->by_row = g_new (guint, layout->n_boxes);
  for (guint i = 0; i < layout->n_boxes; i++)
    layout->rows[layout->boxes[i].row].end++;
  for (guint row = 0, first = 0; row < layout->n_rows; row++) {
    guint count = layout->rows[row].end;
    layout->rows[row] = (BrresRow){ INFINITY, -INFINITY, first, first };
    first += count;
  }
  for (guint i = 0; i < layout->n_boxes; i++)
    layout->by_row[layout->rows[layout->boxes[i].row].end++] = i;
}

void brres_layout_index (BrresLayout *layout) {
  sort_into_rows (layout);
  layout->blocks = g_new (BrresRect, layout->n_boxes / BLOCK_SIZE + 1);
  for (guint i = 0; i < layout->n_boxes; i++) {
    BrresRect footprint = brres_layout_get_footprint (layout, i);
    BrresRow *row = &layout->rows[layout->boxes[i].row];
    row->top = MIN (row->top, footprint.y);
    row->bottom = MAX (row->bottom, brres_rect_bottom (footprint));

    BrresRect extent = get_extent (layout, i, footprint);
    BrresRect *block = &layout->blocks[i / BLOCK_SIZE];
    *block = i % BLOCK_SIZE == 0 ? extent : brres_rect_union (*block, extent);
  }
}

void brres_layout_collect (const BrresLayout *layout, BrresRect area, GArray *found) {
  g_array_set_size (found, 0);
  for (guint first = 0; first < layout->n_boxes; first += BLOCK_SIZE) {
    /* The blocks say where boxes end up, and not where they are during a glide. */
    if (!layout->glide_offsets && !brres_rect_touches (area, layout->blocks[first / BLOCK_SIZE]))
      continue;
    for (guint i = first; i < MIN (first + BLOCK_SIZE, layout->n_boxes); i++)
      if (brres_rect_touches (area, get_extent (layout, i, brres_layout_get_footprint (layout, i))))
        g_array_append_val (found, i);
  }
}

BrresHit brres_layout_hit (const BrresLayout *layout, BrresPoint point) {
  BrresRect spot = brres_rect_between (point, point);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
  brres_layout_collect (layout, spot, found);
  for (guint i = 0; i < found->len; i++) {
    int box = g_array_index (found, int, i);
    if (brres_rect_touches (spot, brres_layout_get_rect (layout, box)))
      return (BrresHit){ box, BRRES_PART_OF_BOX_BODY };
    if (brres_layout_has_knob (layout, box) &&
        brres_rect_touches (spot, brres_layout_get_knob (layout, box)))
      return (BrresHit){ box, BRRES_PART_OF_BOX_KNOB };
    for (guint side = 0; side < 2; side++)
      if (brres_layout_has_tag (layout, box, side) &&
          brres_rect_touches (spot, brres_layout_get_tag (layout, box, side)))
        return (BrresHit){ box, side };
  }
  return BRRES_NO_HIT;
}
