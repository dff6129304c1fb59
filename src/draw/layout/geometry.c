/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What follows from the places of the boxes: their edges, tags and knobs, and their glide. */

#include "draw/layout/measure.h"

#include <math.h>

enum {
  KNOB_SIZE = BRRES_BOX_GAP - 2,
  CORNER_CLEARANCE = 4, /* an edge that left a box nearer to its corner would look detached */
  MAX_GLIDING_BOXES = 2000,
};

BrresRect brres_layout_get_rect (const BrresLayout *layout, guint box) {
  BrresRect rect = layout->boxes[box].rect;
  if (layout->glide_offsets) {
    rect.x += layout->glide_offsets[box].x * layout->glide_left;
    rect.y += layout->glide_offsets[box].y * layout->glide_left;
  }
  return rect;
}

/* Edges. While boxes glide, a straight one gets two bends. */

static BrresEdge go_down (BrresPoint from, BrresPoint to) {
  if (from.x == to.x)
    return (BrresEdge){ { from, to }, 2 };
  double turn = (from.y + to.y) / 2;
  return (BrresEdge){ { from, { from.x, turn }, { to.x, turn }, to }, 4 };
}

static BrresEdge go_across (BrresRect parent, BrresRect child) {
  bool is_leftward = brres_rect_right (child) < parent.x;
  BrresPoint from = { is_leftward ? parent.x : brres_rect_right (parent),
                      brres_rect_centre (parent).y };
  BrresPoint to = { is_leftward ? brres_rect_right (child) : child.x, brres_rect_centre (child).y };
  if (from.y == to.y)
    return (BrresEdge){ { from, to }, 2 };
  double turn = (from.x + to.x) / 2;
  return (BrresEdge){ { from, { turn, from.y }, { turn, to.y }, to }, 4 };
}

/* Straight down if the child is below the parent, and else out of the parent's side. */
static BrresEdge get_top_down_edge (const BrresBox *box, BrresRect parent, BrresRect child) {
  double corner =
      box->side ? brres_rect_right (parent) - BRRES_EDGE_INSET : parent.x + BRRES_EDGE_INSET;
  double x =
      CLAMP (corner, child.x + BRRES_EDGE_INSET, brres_rect_right (child) - BRRES_EDGE_INSET);
  if (box->is_lowered || box->parent == 0)
    x = child.x + round (child.width / 2);

  double outside = MAX (parent.x - x, x - brres_rect_right (parent));
  if (outside > CORNER_CLEARANCE) {
    BrresPoint exit = brres_rect_nearest (parent, (BrresPoint){ x, brres_rect_centre (parent).y });
    return (BrresEdge){ { exit, { x, exit.y }, { x, child.y } }, 3 };
  }
  x = CLAMP (x, parent.x + CORNER_CLEARANCE, brres_rect_right (parent) - CORNER_CLEARANCE);
  return go_down ((BrresPoint){ x, brres_rect_bottom (parent) }, (BrresPoint){ x, child.y });
}

BrresEdge brres_layout_get_edge (const BrresLayout *layout, guint box) {
  const BrresBox *end = &layout->boxes[box];
  if (end->parent < 0)
    return (BrresEdge){ 0 };
  BrresRect parent = brres_layout_get_rect (layout, end->parent);
  BrresRect child = brres_layout_get_rect (layout, box);
  if (layout->style.kind == BRRES_LAYOUT_TREE)
    return get_top_down_edge (end, parent, child);
  if (end->row == layout->boxes[end->parent].row)
    return go_across (parent, child);
  return go_down ((BrresPoint){ parent.x + BRRES_EDGE_INSET, brres_rect_bottom (parent) },
                  (BrresPoint){ child.x + BRRES_EDGE_INSET, child.y });
}

/* Tags and knobs */

bool brres_layout_has_back_link (const BrresLayout *layout, guint box, guint side) {
  return layout->boxes[box].kind == BRRES_BOX_NODE &&
         !brres_folds_get_child (layout->folds, layout->boxes[box].node, side);
}

bool brres_layout_has_tag (const BrresLayout *layout, guint box, guint side) {
  return layout->style.form == BRRES_FORM_CARD && brres_layout_has_back_link (layout, box, side);
}

BrresRect brres_layout_get_tag (const BrresLayout *layout, guint box, guint side) {
  BrresRect card = brres_layout_get_rect (layout, box);
  BrresRect tag = { card.x, brres_rect_bottom (card) + BRRES_TAG_GAP,
                    brres_measure_tag (layout->folds, layout->boxes[box].node, side),
                    BRRES_TAG_HEIGHT };
  if (side == 0)
    return tag;
  if (layout->style.kind == BRRES_LAYOUT_SIZE) {
    tag.x = brres_rect_right (card) + BRRES_TAG_GAP;
    tag.y = brres_rect_centre (card).y - tag.height / 2;
    return tag;
  }
  tag.x = brres_rect_right (card) - tag.width;
  if (brres_layout_has_tag (layout, box, 0))
    tag.y += tag.height + 1;
  return tag;
}

BrresRect brres_layout_get_footprint (const BrresLayout *layout, guint box) {
  BrresRect footprint = brres_layout_get_rect (layout, box);
  for (guint side = 0; side < 2; side++)
    if (brres_layout_has_tag (layout, box, side))
      footprint = brres_rect_union (footprint, brres_layout_get_tag (layout, box, side));
  return footprint;
}

bool brres_layout_has_knob (const BrresLayout *layout, guint box) {
  return !layout->column && layout->boxes[box].kind == BRRES_BOX_NODE &&
         layout->folds->n_entries[layout->boxes[box].node] > 1;
}

BrresRect brres_layout_get_knob (const BrresLayout *layout, guint box) {
  BrresRect rect = brres_layout_get_rect (layout, box);
  return (BrresRect){ rect.x - KNOB_SIZE, brres_rect_centre (rect).y - KNOB_SIZE / 2.0, KNOB_SIZE,
                      KNOB_SIZE };
}

/* Gliding */

bool brres_layout_start_glide (BrresLayout *layout, const BrresLayout *previous, const int *former,
                               double scale, BrresPoint shift) {
  if (layout->n_boxes > MAX_GLIDING_BOXES)
    return false;
  g_free (layout->glide_offsets);
  layout->glide_offsets = g_new0 (BrresPoint, layout->n_boxes);
  layout->glide_left = 1;
  for (guint i = 0; i < layout->n_boxes; i++) {
    const BrresBox *box = &layout->boxes[i];
    int was = former ? former[box->node] : box->node;
    if (was < 0 || previous->box_of[was] < 0)
      continue;
    BrresRect start = brres_layout_get_rect (previous, previous->box_of[was]);
    layout->glide_offsets[i] = (BrresPoint){ start.x * scale + shift.x - box->rect.x,
                                             start.y * scale + shift.y - box->rect.y };
  }
  return true;
}

void brres_layout_glide (BrresLayout *layout, double fraction) {
  layout->glide_left = 1 - CLAMP (fraction, 0, 1);
  if (layout->glide_left == 0)
    g_clear_pointer (&layout->glide_offsets, g_free);
}
