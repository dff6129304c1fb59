/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/layout/label.h"
#include "draw/layout/layout-private.h"

#include <math.h>

enum {
  MIN_NODE_WIDTH = 156,
  MAX_NAME_CELLS = 28,
  TRAY_DISTANCE = 32,
  TRAY_GAP = 16,
  MIN_TRAY_WIDTH = 300, /* for its title */
  MIN_TRAY_COLUMNS = 4,
};

static void choose_node_width (BrresLayout *layout) {
  guint cells = 0;
  for (guint node = 1; node < layout->n_nodes && cells < MAX_NAME_CELLS; node++)
    cells = MAX (cells, brres_label_count_cells (&layout->nodes[node], MAX_NAME_CELLS));

  guint index_cells = 2; /* a space and the # */
  for (guint rest = layout->n_nodes - 1; rest > 0; rest /= 10)
    index_cells++;
  guint beside_name = 2 * BRRES_NODE_PADDING + index_cells * BRRES_DIGIT_CELL;
  guint width = MAX (beside_name + cells * BRRES_NAME_CELL + 3, MIN_NODE_WIDTH) / 4 * 4;
  layout->node_width = width;
  layout->name_cells = (width - beside_name) / BRRES_NAME_CELL;
}

/* A node with the room for its tags. */
static BrresRect get_footprint (const BrresLayout *layout, guint node) {
  BrresRect rect = brres_layout_get_rect (layout, node);
  rect.height += BRRES_TAG_GAP + BRRES_TAG_HEIGHT;
  if (brres_layout_goes_across (layout, 1))
    rect.width += BRRES_TAG_GAP + BRRES_TAG_WIDTH;
  else if (node == 0)
    rect = brres_rect_grow (rect, (BRRES_TAG_WIDTH - BRRES_ROOT_WIDTH) / 2.0, 0);
  return rect;
}

static void measure_tree (BrresLayout *layout) {
  layout->bounds = get_footprint (layout, 0);
  layout->n_rows = 1;
  for (guint i = 1; i <= layout->shape.n_linked; i++) {
    guint node = layout->order[i];
    layout->bounds = brres_rect_union (layout->bounds, get_footprint (layout, node));
    layout->n_rows = MAX (layout->n_rows, layout->row[node] + 1U);
  }
  if (layout->bands->len > 0) {
    layout->bounds.x -= BRRES_BAND_GUTTER;
    layout->bounds.width += BRRES_BAND_GUTTER;
  }
}

/* The entries that no link goes down to stand in a grid below the tree. */
static void arrange_tray (BrresLayout *layout) {
  const guint16 *strays = layout->order + 1 + layout->shape.n_linked;
  guint n_strays = layout->n_nodes - 1 - layout->shape.n_linked;
  if (n_strays == 0)
    return;

  guint n_columns = MIN (n_strays, MAX (MIN_TRAY_COLUMNS, (guint) sqrt (n_strays / 2.0)));
  guint n_rows = (n_strays + n_columns - 1) / n_columns;
  BrresRect cell = brres_rect_grow (get_footprint (layout, strays[0]), TRAY_GAP / 2.0, 4);
  BrresRect *tray = &layout->tray;
  tray->width = MAX (n_columns * cell.width - TRAY_GAP + 2 * BRRES_TRAY_PADDING, MIN_TRAY_WIDTH);
  tray->height = BRRES_TRAY_HEADER + n_rows * cell.height;
  tray->x = layout->kind == BRRES_LAYOUT_TREE ? -round (tray->width / 2) : -BRRES_TRAY_PADDING;
  tray->y = brres_rect_bottom (layout->bounds) + TRAY_DISTANCE;

  for (guint i = 0; i < n_strays; i++) {
    guint row = i / n_columns;
    layout->final[strays[i]] =
        (BrresPoint){ tray->x + BRRES_TRAY_PADDING + (i % n_columns) * cell.width,
                      tray->y + BRRES_TRAY_HEADER + row * cell.height };
    layout->row[strays[i]] = (guint16) (layout->n_rows + row);
  }
  layout->n_rows += n_rows;
  layout->bounds = brres_rect_union (layout->bounds, *tray);
}

static void note_move (BrresLayout *layout) {
  static int last_revision;
  layout->revision = g_atomic_int_add (&last_revision, 1) + 1;
  brres_layout_index_blocks (layout);
}

BrresLayout *brres_layout_new (const BrresNode *nodes, guint n_nodes, BrresLayoutKind kind) {
  g_return_val_if_fail (n_nodes >= 1 && n_nodes <= BRRES_MAX_ENTRIES + 1, NULL);

  BrresLayout *layout = g_new (BrresLayout, 1);
  *layout = (BrresLayout){
    .kind = kind,
    .nodes = nodes,
    .n_nodes = n_nodes,
    .branches = g_new (BrresBranch, n_nodes),
    .order = g_new0 (guint16, n_nodes),
    .final = g_new0 (BrresPoint, n_nodes),
    .bands = g_array_new (FALSE, FALSE, sizeof (BrresBand)),
    .row = g_new0 (guint16, n_nodes),
  };
  layout->current = layout->final;
  layout->shape = brres_tree_shape (nodes, n_nodes, layout->branches, layout->order + 1);

  choose_node_width (layout);
  if (kind == BRRES_LAYOUT_TREE)
    brres_layout_arrange_tree (layout);
  else
    brres_layout_arrange_size (layout);
  measure_tree (layout);
  arrange_tray (layout);
  brres_layout_index_rows (layout);
  note_move (layout);
  return layout;
}

void brres_layout_free (BrresLayout *layout) {
  if (!layout)
    return;
  if (layout->current != layout->final)
    g_free (layout->current);
  g_free (layout->branches);
  g_free (layout->order);
  g_free (layout->final);
  g_free (layout->start);
  g_array_unref (layout->bands);
  g_free (layout->row);
  g_free (layout->by_row);
  g_free (layout->row_start);
  g_free (layout->blocks);
  g_free (layout);
}

/* Geometry */

BrresRect brres_layout_get_bounds (const BrresLayout *layout) {
  return layout->bounds;
}

static BrresRect get_box (const BrresLayout *layout, guint node, BrresPoint corner) {
  if (node == 0)
    return (BrresRect){ corner.x, corner.y, BRRES_ROOT_WIDTH, BRRES_ROOT_HEIGHT };
  return (BrresRect){ corner.x, corner.y, layout->node_width, BRRES_NODE_HEIGHT };
}

BrresRect brres_layout_get_rect (const BrresLayout *layout, guint node) {
  return get_box (layout, node, layout->current[node]);
}

BrresRect brres_layout_get_final_rect (const BrresLayout *layout, guint node) {
  return get_box (layout, node, layout->final[node]);
}

/* Where a link leaves its node. */
static BrresPoint get_exit (const BrresLayout *layout, guint node, guint side) {
  BrresRect box = brres_layout_get_rect (layout, node);
  if (brres_layout_goes_across (layout, side))
    return (BrresPoint){ brres_rect_right (box), brres_rect_centre (box).y };
  double inset = BRRES_ROOT_WIDTH / 2.0;
  if (layout->kind == BRRES_LAYOUT_TREE && node != 0)
    inset = box.width * (side ? 0.75 : 0.25);
  return (BrresPoint){ box.x + inset, brres_rect_bottom (box) };
}

BrresEdge brres_layout_get_edge (const BrresLayout *layout, guint child) {
  guint side = brres_layout_side_of (layout, child);
  BrresPoint from = get_exit (layout, layout->branches[child].parent, side);
  BrresRect box = brres_layout_get_rect (layout, child);

  if (brres_layout_goes_across (layout, side)) {
    BrresPoint to = { box.x, brres_rect_centre (box).y };
    double turn = to.x - BRRES_ELBOW_RISE;
    if (from.y == to.y)
      return (BrresEdge){ { from, to }, 2 };
    return (BrresEdge){ { from, { turn, from.y }, { turn, to.y }, to }, 4 };
  }

  double inset = layout->kind == BRRES_LAYOUT_TREE ? box.width / 2 : BRRES_ROOT_WIDTH / 2.0;
  BrresPoint to = { box.x + inset, box.y };
  double turn = to.y - BRRES_ELBOW_RISE;
  if (from.x == to.x)
    return (BrresEdge){ { from, to }, 2 };
  return (BrresEdge){ { from, { from.x, turn }, { to.x, turn }, to }, 4 };
}

BrresRect brres_layout_get_tag_rect (const BrresLayout *layout, guint node, guint side) {
  BrresPoint exit = get_exit (layout, node, side);
  BrresRect tag = { exit.x - BRRES_TAG_WIDTH / 2.0, exit.y + BRRES_TAG_GAP, BRRES_TAG_WIDTH,
                    BRRES_TAG_HEIGHT };
  if (brres_layout_goes_across (layout, side)) {
    tag.x = exit.x + BRRES_TAG_GAP;
    tag.y = exit.y - BRRES_TAG_HEIGHT / 2.0;
  } else if (layout->kind == BRRES_LAYOUT_SIZE) {
    tag.x = layout->current[node].x;
  }
  return tag;
}

BrresRect brres_layout_get_extent (const BrresLayout *layout, guint node) {
  BrresRect extent = get_footprint (layout, node);
  if (!brres_layout_has_parent (layout, node))
    return extent;
  guint parent = layout->branches[node].parent;
  BrresPoint from = get_exit (layout, parent, brres_layout_side_of (layout, node));
  return brres_rect_union (extent, brres_rect_between (from, from));
}

/* Gliding */

void brres_layout_start_glide (BrresLayout *layout, const BrresLayout *previous, const int *former,
                               double dx, double dy) {
  if (!layout->start) {
    layout->start = g_new (BrresPoint, layout->n_nodes);
    layout->current = g_memdup2 (layout->final, layout->n_nodes * sizeof (BrresPoint));
  }
  for (guint node = 0; node < layout->n_nodes; node++) {
    layout->start[node] = layout->final[node];
    if (former[node] >= 0 && (guint) former[node] < previous->n_nodes) {
      BrresPoint was = previous->current[former[node]];
      layout->start[node] = (BrresPoint){ was.x + dx, was.y + dy };
    }
  }
  brres_layout_glide (layout, 0);
}

void brres_layout_glide (BrresLayout *layout, double fraction) {
  if (!layout->start)
    return;
  /* Counted back from the end, so that nodes arrive exactly and edges end up straight. */
  double rest = 1 - CLAMP (fraction, 0, 1);
  for (guint node = 0; node < layout->n_nodes; node++) {
    BrresPoint from = layout->start[node];
    BrresPoint to = layout->final[node];
    layout->current[node] =
        (BrresPoint){ to.x + (from.x - to.x) * rest, to.y + (from.y - to.y) * rest };
  }
  note_move (layout);
}
