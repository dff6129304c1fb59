/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns folds into boxes, and has them arranged. */

#include "draw/layout/arrange.h"
#include "draw/layout/measure.h"

#include <math.h>

enum {
  TRAY_DISTANCE = 10,
  MIN_TRAY_WIDTH = 300, /* for its title */
  WRAPPING_WIDTH = 580, /* the least at which its lines wrap, which takes three cards */
};

BrresLayout *brres_layout_allocate (const BrresFolds *folds, BrresStyle style, guint max_boxes) {
  static int last_serial;
  BrresLayout *layout = g_new (BrresLayout, 1);
  *layout = (BrresLayout){
    .folds = folds,
    .style = style,
    .serial = g_atomic_int_add (&last_serial, 1) + 1,
    .boxes = g_new (BrresBox, max_boxes),
    .bands = g_array_new (FALSE, FALSE, sizeof (BrresBand)),
  };
  return layout;
}

void brres_layout_free (BrresLayout *layout) {
  if (!layout)
    return;
  g_free (layout->boxes);
  g_free (layout->box_of);
  g_array_unref (layout->bands);
  g_free (layout->column);
  g_free (layout->rows);
  g_free (layout->by_row);
  g_free (layout->blocks);
  g_free (layout->glide_offsets);
  g_free (layout);
}

int brres_layout_add_box (BrresLayout *layout, BrresBox box) {
  layout->boxes[layout->n_boxes] = box;
  return (int) layout->n_boxes++;
}

/* Boxes */

/* The boxes are in the tree's order, so the parent's is the last one or above that. */
static int find_parent_box (const BrresLayout *layout, guint entry) {
  int box = (int) layout->n_boxes - 1;
  while (layout->boxes[box].node != layout->folds->branches[entry].parent)
    box = layout->boxes[box].parent;
  return box;
}

static bool add_branches (BrresLayout *layout, guint max_boxes) {
  const BrresFolds *folds = layout->folds;
  brres_layout_add_box (layout, (BrresBox){ .kind = BRRES_BOX_ROOT, .parent = -1 });
  for (guint i = 1; i <= folds->shape.n_linked;) {
    if (layout->n_boxes == max_boxes)
      return false;
    guint16 entry = folds->order[i];
    BrresBox box = { .kind = BRRES_BOX_NODE,
                     .node = entry,
                     .parent = find_parent_box (layout, entry),
                     .side =
                         brres_folds_get_child (folds, folds->branches[entry].parent, 0) != entry };
    if (folds->is_folded[entry]) {
      box.kind = BRRES_BOX_CHIP;
      box.count = folds->n_entries[entry];
      box.n_lost = folds->n_lost[entry];
    }
    brres_layout_add_box (layout, box);
    layout->n_folded += box.count;
    i += MAX (box.count, 1);
  }
  layout->n_linked = layout->n_boxes;
  return true;
}

static bool add_strays (BrresLayout *layout, guint max_boxes) {
  const BrresFolds *folds = layout->folds;
  BrresBox chip = { .kind = BRRES_BOX_CHIP, .parent = -1 };
  for (guint i = folds->shape.n_linked + 1; i < folds->n_nodes; i++) {
    guint16 entry = folds->order[i];
    if (layout->n_boxes == max_boxes)
      return false;
    if (!folds->is_folded[entry]) {
      brres_layout_add_box (layout,
                            (BrresBox){ .kind = BRRES_BOX_NODE, .node = entry, .parent = -1 });
      continue;
    }
    if (chip.count++ == 0)
      chip.node = entry;
    chip.n_lost += folds->n_lost[entry];
  }
  if (chip.count == 0)
    return true;
  if (layout->n_boxes == max_boxes)
    return false;
  brres_layout_add_box (layout, chip);
  layout->n_folded += chip.count;
  return true;
}

/* Places */

static void measure_tree (BrresLayout *layout) {
  layout->bounds = layout->boxes[0].rect;
  for (guint i = 0; i < layout->n_linked; i++) {
    layout->bounds = brres_rect_union (layout->bounds, brres_layout_get_footprint (layout, i));
    layout->n_rows = MAX (layout->n_rows, layout->boxes[i].row + 1);
  }
  if (layout->bands->len > 0) {
    layout->bounds.x -= BRRES_BAND_GUTTER;
    layout->bounds.width += BRRES_BAND_GUTTER;
  }
}

/* As wide as the tree, or wider if the tray would otherwise be a tall, thin tower. */
static double choose_tray_width (const BrresLayout *layout) {
  double length = 0;
  for (guint i = layout->n_linked; i < layout->n_boxes; i++)
    length += layout->boxes[i].rect.width + BRRES_BOX_GAP;
  double least = MAX (layout->bounds.width, WRAPPING_WIDTH);
  return MAX (least, 2 * sqrt (length * brres_measure_pitch (layout->style)));
}

/* The strays stand below the tree, in lines that wrap as text does. */
static void arrange_tray (BrresLayout *layout) {
  if (layout->n_linked == layout->n_boxes)
    return;
  BrresPoint corner = { layout->bounds.x, brres_rect_bottom (layout->bounds) + TRAY_DISTANCE };
  double left = corner.x + BRRES_TRAY_PADDING;
  double right = corner.x + choose_tray_width (layout) - BRRES_TRAY_PADDING;
  BrresPoint at = { left, corner.y + BRRES_TRAY_HEADER };
  layout->tray = (BrresRect){ corner.x, corner.y, MIN_TRAY_WIDTH, 0 };
  for (guint i = layout->n_linked; i < layout->n_boxes; i++) {
    BrresBox *box = &layout->boxes[i];
    if (at.x > left && at.x + brres_layout_get_footprint (layout, i).width > right) {
      at = (BrresPoint){ left, at.y + brres_measure_pitch (layout->style) };
      layout->n_rows++;
    }
    box->rect.x = at.x;
    box->rect.y = at.y;
    box->row = layout->n_rows;
    BrresRect footprint = brres_layout_get_footprint (layout, i);
    at.x += footprint.width + BRRES_BOX_GAP;
    layout->tray = brres_rect_union (
        layout->tray, brres_rect_grow (footprint, BRRES_TRAY_PADDING, BRRES_TRAY_PADDING / 2.0));
  }
  layout->n_rows++;
  layout->bounds = brres_rect_union (layout->bounds, layout->tray);
}

BrresLayout *brres_layout_sketch (const BrresFolds *folds, BrresStyle style, guint max_boxes) {
  max_boxes = CLAMP (max_boxes, 1, folds->n_nodes);
  g_autoptr (BrresLayout) layout = brres_layout_allocate (folds, style, max_boxes);
  if (!add_branches (layout, max_boxes) || !add_strays (layout, max_boxes))
    return NULL;
  for (guint i = 0; i < layout->n_boxes; i++)
    brres_measure_box (layout, &layout->boxes[i]);
  if (style.kind == BRRES_LAYOUT_TREE)
    brres_layout_arrange_top_down (layout);
  else
    brres_layout_arrange_by_length (layout);
  measure_tree (layout);
  arrange_tray (layout);
  return g_steal_pointer (&layout);
}

/* An entry that has no box of its own is in its parent's chip, or if it is a stray in the last. */
static void assign_boxes (BrresLayout *layout) {
  const BrresFolds *folds = layout->folds;
  layout->box_of = g_new0 (int, folds->n_nodes);
  for (guint i = 0; i < layout->n_boxes; i++)
    layout->box_of[layout->boxes[i].node] = (int) i;
  for (guint i = 1; i < folds->n_nodes; i++) {
    guint entry = folds->order[i];
    if (layout->box_of[entry] == 0)
      layout->box_of[entry] = brres_folds_is_stray (folds, entry)
                                  ? (int) layout->n_boxes - 1
                                  : layout->box_of[folds->branches[entry].parent];
  }
}

BrresLayout *brres_layout_new (const BrresFolds *folds, BrresStyle style) {
  g_return_val_if_fail (style.kind != BRRES_LAYOUT_COLUMN, NULL);
  BrresLayout *layout = brres_layout_sketch (folds, style, folds->n_nodes);
  assign_boxes (layout);
  brres_layout_index (layout);
  return layout;
}
