/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tree from afar, without text: plain boxes while they have an inside, and then a density that
 * darkens where nodes share pixels. The minimap is drawn the same way. */

#include "draw/frame.h"

/* Strengths of colour, out of 255. */
enum {
  EDGE_LEVEL = 72,
  BOX_LEVEL = 36,
  OUTLINE_LEVEL = 128,
  SPECK_LEVEL = 104,
  TRACED_LEVEL = 170,
  FULL_LEVEL = 255,
};

/* In pixels. */
enum {
  LEAST_OUTLINED_SIZE = 6,
  LEAST_MARK_SIZE = 4,
};

/* From the layout to a sheet that lies over the view. */
static BrresProjection get_sheet_projection (const BrresFrame *frame) {
  BrresProjection projection = frame->projection;
  projection.origin.x -= frame->view.x;
  projection.origin.y -= frame->view.y;
  return projection;
}

static void reset_sheet (const BrresFrame *frame, BrresCoverage *sheet) {
  brres_coverage_reset (sheet, frame->view.width, frame->view.height, frame->device_scale);
}

static void paint_sheet (const BrresFrame *frame, const BrresColour *colour) {
  brres_coverage_paint (&frame->painter->sheet, frame->cr,
                        (BrresPoint){ frame->view.x, frame->view.y }, colour);
}

static void draw_edge (BrresCoverage *sheet, const BrresProjection *projection,
                       const BrresEdge *edge, double width, guint8 level) {
  BrresPoint from = brres_project_point (projection, edge->points[0]);
  for (guint i = 1; i < edge->n_points; i++) {
    BrresPoint to = brres_project_point (projection, edge->points[i]);
    brres_coverage_fill (
        sheet, brres_rect_grow (brres_rect_between (from, to), width / 2, width / 2), level);
    from = to;
  }
}

static void draw_box (BrresCoverage *sheet, BrresRect box) {
  if (MIN (box.width, box.height) >= LEAST_OUTLINED_SIZE) {
    brres_coverage_fill (sheet, box, OUTLINE_LEVEL);
    brres_coverage_fill (sheet, brres_rect_grow (box, -1, -1), BOX_LEVEL);
    return;
  }
  /* Scaled so that a pixel reaches full strength about when it is packed with nodes. */
  double share = MIN (box.width, 1) * MIN (box.height, 1);
  brres_coverage_build_up (sheet, box, SPECK_LEVEL,
                           (guint8) MAX (1, share * (FULL_LEVEL - SPECK_LEVEL)));
}

void brres_overview_draw_shape (const BrresFrame *frame, BrresCoverage *sheet) {
  const BrresLayout *layout = frame->layout;
  BrresProjection projection = get_sheet_projection (frame);
  reset_sheet (frame, sheet);
  for (guint i = 0; i < frame->n_visible; i++) {
    if (!brres_layout_has_parent (layout, frame->visible[i]))
      continue;
    BrresEdge edge = brres_layout_get_edge (layout, frame->visible[i]);
    draw_edge (sheet, &projection, &edge, 0, EDGE_LEVEL);
  }
  for (guint i = 0; i < frame->n_visible; i++)
    draw_box (sheet,
              brres_project (&projection, brres_layout_get_rect (layout, frame->visible[i])));
}

/* A marked node is solid, and never too small to see. */
static void draw_mark (const BrresFrame *frame, const BrresProjection *projection, guint node,
                       guint8 level) {
  BrresRect box = brres_project (projection, brres_layout_get_rect (frame->layout, node));
  box = brres_rect_grow (box, MAX (0, LEAST_MARK_SIZE - box.width) / 2,
                         MAX (0, LEAST_MARK_SIZE - box.height) / 2);
  brres_coverage_fill (&frame->painter->sheet, box, level);
}

/* The marks that occur anywhere in the tree. */
static guint gather_marks (const BrresFrame *frame) {
  guint marks = 0;
  if (frame->scene->marks)
    for (guint node = 0; node < frame->layout->n_nodes; node++)
      marks |= frame->scene->marks[node];
  return marks;
}

static void paint_marked (const BrresFrame *frame, guint marks, const BrresColour *colour) {
  if (marks == 0)
    return;
  BrresProjection projection = get_sheet_projection (frame);
  reset_sheet (frame, &frame->painter->sheet);
  for (guint i = 0; i < frame->n_visible; i++)
    if (frame->scene->marks[frame->visible[i]] & marks)
      draw_mark (frame, &projection, frame->visible[i], FULL_LEVEL);
  paint_sheet (frame, colour);
}

static void paint_trace (const BrresFrame *frame) {
  BrresCoverage *sheet = &frame->painter->sheet;
  BrresProjection projection = get_sheet_projection (frame);
  const BrresStep *steps = frame->scene->trace->steps;
  reset_sheet (frame, sheet);
  for (guint i = 0; i <= frame->n_steps; i++) {
    BrresStep step = i == 0 ? (BrresStep){ 0 } : steps[i - 1];
    guint child = brres_layout_child (frame->layout, step.node, step.value);
    if (child) {
      BrresEdge edge = brres_layout_get_edge (frame->layout, child);
      draw_edge (sheet, &projection, &edge, 2, FULL_LEVEL);
    }
    draw_mark (frame, &projection, step.node, TRACED_LEVEL);
  }
  paint_sheet (frame, &frame->shades->accent);
}

void brres_overview_paint_marks (const BrresFrame *frame) {
  const guint changes =
      BRRES_MARK_NEW | BRRES_MARK_ID_CHANGED | BRRES_MARK_LEFT_CHANGED | BRRES_MARK_RIGHT_CHANGED;
  guint present = gather_marks (frame);
  if (frame->scene->trace)
    paint_trace (frame);
  paint_marked (frame, present & changes, &frame->shades->tested);
  paint_marked (frame, present & BRRES_MARK_LOST, &frame->shades->error);
  paint_marked (frame, present & BRRES_MARK_SELECTED, &frame->shades->accent);
}

void brres_paint_overview (const BrresFrame *frame) {
  brres_overview_draw_shape (frame, &frame->painter->sheet);
  paint_sheet (frame, &frame->shades->text);
  brres_overview_paint_marks (frame);
}
