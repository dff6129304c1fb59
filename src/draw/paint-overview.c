/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tree from afar, without text: plain boxes while they have an inside, and then a density that
 * darkens where nodes share pixels. The minimap is drawn the same way. */

#include "draw/frame.h"

#include <math.h>

/* Strengths of colour, out of 255. */
enum {
  EDGE_LEVEL = 72,
  OUTLINE_LEVEL = 128,
  SPECK_LEVEL = 88,
  PACKED_LEVEL = 150,
  TRACED_LEVEL = 170,
  FULL_LEVEL = 255,
};

/* In pixels. */
enum {
  LEAST_OUTLINED_SIZE = 6,
  LEAST_MARK_SIZE = 5,
};

/* A sheet that lies over the view. */
typedef struct {
  const BrresFrame *frame;
  BrresCoverage *coverage;
  BrresProjection projection;
} Sheet;

typedef void DrawMark (BrresCoverage *coverage, BrresRect box);

static Sheet begin_sheet (const BrresFrame *frame, BrresCoverage *coverage) {
  brres_coverage_reset (coverage, frame->view.width, frame->view.height, frame->device_scale);
  Sheet sheet = { frame, coverage, frame->projection };
  sheet.projection.origin.x -= frame->view.x;
  sheet.projection.origin.y -= frame->view.y;
  return sheet;
}

static void paint_sheet (const BrresFrame *frame, const BrresColour *colour) {
  brres_coverage_paint (&frame->painter->sheet, frame->cr,
                        (BrresPoint){ frame->view.x, frame->view.y }, colour);
}

static BrresRect get_box (const Sheet *sheet, guint node) {
  return brres_project (&sheet->projection, brres_layout_get_rect (sheet->frame->layout, node));
}

static const GArray *gather_crowds (const BrresFrame *frame, const guint16 *nodes, guint n_nodes) {
  BrresPoint scale = { frame->projection.scale.x * frame->device_scale,
                       frame->projection.scale.y * frame->device_scale };
  brres_crowds_gather (frame->painter->crowds, frame->layout, scale, nodes, n_nodes);
  return frame->painter->crowds;
}

static void draw_edge (const Sheet *sheet, guint child, double width, guint8 level) {
  if (!brres_layout_has_parent (sheet->frame->layout, child))
    return;
  BrresEdge edge = brres_layout_get_edge (sheet->frame->layout, child);
  BrresPoint from = brres_project_point (&sheet->projection, edge.points[0]);
  for (guint i = 1; i < edge.n_points; i++) {
    BrresPoint to = brres_project_point (&sheet->projection, edge.points[i]);
    BrresRect leg = brres_rect_grow (brres_rect_between (from, to), width / 2, width / 2);
    brres_coverage_fill (sheet->coverage, leg, level);
    from = to;
  }
}

static void draw_framed (BrresCoverage *coverage, BrresRect box, guint8 level) {
  brres_coverage_fill (coverage, box, level);
  brres_coverage_fill (coverage, brres_rect_grow (box, -1, -1), level / 4);
}

static void draw_crowd (const Sheet *sheet, BrresCrowd crowd) {
  BrresRect box = get_box (sheet, crowd.node);
  if (MIN (box.width, box.height) >= LEAST_OUTLINED_SIZE) {
    draw_framed (sheet->coverage, box, OUTLINE_LEVEL);
    return;
  }
  /* Nodes fill little of even a dense tree, and the square root brings out small shares. */
  double share = crowd.size * MIN (box.width, 1) * MIN (box.height, 1);
  double step = sqrt (MIN (share, 1)) * (PACKED_LEVEL - SPECK_LEVEL);
  brres_coverage_build_up (sheet->coverage, box, SPECK_LEVEL, (guint8) MAX (1, step));
}

void brres_overview_draw_shape (const BrresFrame *frame, BrresCoverage *coverage) {
  Sheet sheet = begin_sheet (frame, coverage);
  const GArray *crowds = gather_crowds (frame, frame->visible, frame->n_visible);
  for (guint i = 0; i < crowds->len; i++)
    draw_edge (&sheet, g_array_index (crowds, BrresCrowd, i).node, 0, EDGE_LEVEL);
  for (guint i = 0; i < crowds->len; i++)
    draw_crowd (&sheet, g_array_index (crowds, BrresCrowd, i));
}

/* Marks, which differ in shape as well as in colour */

static void draw_selected (BrresCoverage *coverage, BrresRect box) {
  brres_coverage_fill (coverage, box, FULL_LEVEL);
}

static void draw_changed (BrresCoverage *coverage, BrresRect box) {
  draw_framed (coverage, box, FULL_LEVEL);
}

static void draw_lost (BrresCoverage *coverage, BrresRect box) {
  BrresPoint centre = brres_rect_centre (box);
  BrresRect dot = brres_rect_at_least (brres_rect_between (centre, centre), 2);
  brres_coverage_fill (coverage, brres_rect_grow (dot, box.width / 2, 0), FULL_LEVEL);
  brres_coverage_fill (coverage, brres_rect_grow (dot, 0, box.height / 2), FULL_LEVEL);
}

static void paint_marked (const BrresFrame *frame, guint marks, DrawMark *draw,
                          const BrresColour *colour) {
  if (marks == 0)
    return;
  g_autofree guint16 *marked = g_new (guint16, frame->n_visible);
  guint n_marked = 0;
  for (guint i = 0; i < frame->n_visible; i++)
    if (frame->scene->marks[frame->visible[i]] & marks)
      marked[n_marked++] = frame->visible[i];

  Sheet sheet = begin_sheet (frame, &frame->painter->sheet);
  const GArray *crowds = gather_crowds (frame, marked, n_marked);
  for (guint i = 0; i < crowds->len; i++) {
    BrresRect box = get_box (&sheet, g_array_index (crowds, BrresCrowd, i).node);
    draw (sheet.coverage, brres_rect_at_least (box, LEAST_MARK_SIZE));
  }
  paint_sheet (frame, colour);
}

static void paint_trace (const BrresFrame *frame) {
  Sheet sheet = begin_sheet (frame, &frame->painter->sheet);
  for (guint i = 0; i <= frame->n_steps; i++) {
    BrresStep step = i == 0 ? (BrresStep){ 0 } : frame->scene->trace->steps[i - 1];
    brres_coverage_fill (sheet.coverage, get_box (&sheet, step.node), TRACED_LEVEL);
    if (brres_frame_link_is_traced (frame, step.node, step.value))
      draw_edge (&sheet, brres_layout_child (frame->layout, step.node, step.value), 2, FULL_LEVEL);
  }
  paint_sheet (frame, &frame->shades->accent);
}

/* The marks that occur anywhere in the tree. */
static guint find_marks (const BrresFrame *frame) {
  guint marks = 0;
  if (frame->scene->marks)
    for (guint node = 0; node < frame->layout->n_nodes; node++)
      marks |= frame->scene->marks[node];
  return marks;
}

void brres_overview_paint_marks (const BrresFrame *frame) {
  const guint changes =
      BRRES_MARK_NEW | BRRES_MARK_ID_CHANGED | BRRES_MARK_LEFT_CHANGED | BRRES_MARK_RIGHT_CHANGED;
  guint present = find_marks (frame);
  paint_marked (frame, present & changes, draw_changed, &frame->shades->tested);
  paint_marked (frame, present & BRRES_MARK_LOST, draw_lost, &frame->shades->error);
  if (frame->scene->trace)
    paint_trace (frame);
  paint_marked (frame, present & BRRES_MARK_SELECTED, draw_selected, &frame->shades->accent);
}

void brres_paint_overview (const BrresFrame *frame) {
  brres_overview_draw_shape (frame, &frame->painter->sheet);
  paint_sheet (frame, &frame->shades->text);
  brres_overview_paint_marks (frame);
}
