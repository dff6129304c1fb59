/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The arc from a lit tag to the node that its link leads to. */

#include "draw/paint/frame.h"

#include <math.h>

enum {
  N_SEGMENTS = 64,
};

/* Where an arc meets a box, and the way out of the box from there. */
typedef struct {
  BrresPoint at;
  BrresPoint outward;
} Port;

/* `along` is how far along that side of the box the port is, from 0 to 1. */
static Port get_port (BrresRect box, BrresDirection side, double along) {
  double x = box.x + box.width * along;
  double y = box.y + box.height * along;
  switch (side) {
  case BRRES_TOWARD_UP:
    return (Port){ { x, box.y }, { 0, -1 } };
  case BRRES_TOWARD_DOWN:
    return (Port){ { x, brres_rect_bottom (box) }, { 0, 1 } };
  case BRRES_TOWARD_LEFT:
    return (Port){ { box.x, y }, { -1, 0 } };
  default:
    return (Port){ { brres_rect_right (box), y }, { 1, 0 } };
  }
}

static Port choose_start (const BrresFrame *frame, guint node, guint side) {
  BrresRect tag = brres_link_get_tag (frame, node, side);
  if (brres_layout_goes_across (frame->layout, side))
    return get_port (tag, BRRES_TOWARD_UP, 0.5);
  return get_port (tag, side ? BRRES_TOWARD_RIGHT : BRRES_TOWARD_LEFT, 0.5);
}

/* How far an arc that starts below a box must run outward to get round it. */
static double get_clearance (Port start, BrresRect box) {
  if (start.outward.x == 0)
    return 0;
  return start.outward.x < 0 ? start.at.x - box.x : brres_rect_right (box) - start.at.x;
}

/* The side of the target that the arc can reach without crossing the target or lying on an edge. */
static Port choose_end (const BrresFrame *frame, Port start, BrresRect target) {
  /* From the side, an arc down into the tray would seem to end at the target's neighbour. */
  if (start.at.y < target.y)
    return get_port (target, BRRES_TOWARD_UP, 0.7);
  bool is_past = start.at.x > brres_rect_right (target);
  if (start.outward.y < 0 && start.at.y <= brres_rect_bottom (target))
    return get_port (target, BRRES_TOWARD_UP, 0.8);
  if (frame->layout->kind == BRRES_LAYOUT_SIZE && is_past && start.outward.y == 0)
    return get_port (target, BRRES_TOWARD_DOWN, 0.8);
  if (is_past || (start.at.x > brres_rect_centre (target).x && start.outward.x >= 0))
    return get_port (target, BRRES_TOWARD_RIGHT, 0.7);
  return get_port (target, BRRES_TOWARD_LEFT, 0.7);
}

static BrresPoint step_out (Port port, double distance) {
  return (BrresPoint){ port.at.x + port.outward.x * distance,
                       port.at.y + port.outward.y * distance };
}

static BrresPoint between (BrresPoint a, BrresPoint b, double t) {
  return (BrresPoint){ a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t };
}

static BrresPoint point_on_curve (const BrresPoint controls[4], double t) {
  BrresPoint middle = between (controls[1], controls[2], t);
  return between (between (between (controls[0], controls[1], t), middle, t),
                  between (middle, between (controls[2], controls[3], t), t), t);
}

/* Narrows `range`, a part of the way from `from` to `to`, to what lies from `low` to `high`. */
static void narrow (double range[2], double from, double to, double low, double high) {
  if (from == to)
    return;
  double at_low = (low - from) / (to - from);
  double at_high = (high - from) / (to - from);
  range[0] = MAX (range[0], MIN (at_low, at_high));
  range[1] = MIN (range[1], MAX (at_low, at_high));
}

/* Adds the part of a line that is inside `limit` to the path. */
static void add_segment (cairo_t *cr, BrresRect limit, BrresPoint from, BrresPoint to) {
  double range[2] = { 0, 1 };
  narrow (range, from.x, to.x, limit.x, brres_rect_right (limit));
  narrow (range, from.y, to.y, limit.y, brres_rect_bottom (limit));
  if (range[0] > range[1] || !brres_rect_touches (limit, brres_rect_between (from, to)))
    return;
  BrresPoint first = between (from, to, range[0]);
  BrresPoint last = between (from, to, range[1]);
  if (range[0] > 0 || !cairo_has_current_point (cr))
    cairo_move_to (cr, first.x, first.y);
  cairo_line_to (cr, last.x, last.y);
}

/* An arc can be millions of pixels long, so it is flattened and cut here. Its segments are
 * shortest at the ends, where it bends. */
static void add_curve (const BrresFrame *frame, const BrresPoint controls[4]) {
  BrresPoint from = controls[0];
  for (guint i = 1; i <= N_SEGMENTS; i++) {
    double even = (double) i / N_SEGMENTS;
    BrresPoint to = point_on_curve (controls, even * even * (3 - 2 * even));
    add_segment (frame->cr, frame->limit, from, to);
    from = to;
  }
}

static void fill_arrowhead (const BrresFrame *frame, Port end, double length) {
  if (!brres_rect_touches (frame->limit, brres_rect_between (end.at, end.at)))
    return;
  BrresPoint base = step_out (end, length);
  BrresPoint wing = { end.outward.y * length / 2, end.outward.x * length / 2 };
  cairo_move_to (frame->cr, end.at.x, end.at.y);
  cairo_line_to (frame->cr, base.x + wing.x, base.y + wing.y);
  cairo_line_to (frame->cr, base.x - wing.x, base.y - wing.y);
  cairo_fill (frame->cr);
}

static void paint_arc (const BrresFrame *frame, guint node, guint side) {
  const BrresLayout *layout = frame->layout;
  guint target = brres_node_link (&layout->nodes[node], side);
  if (!brres_layout_has_tag (layout, node, side) || target >= layout->n_nodes ||
      !brres_link_is_lit (frame, node, side))
    return;
  if (target == node && frame->detail == BRRES_DETAIL_OVERVIEW)
    return; /* the loop would be a blot */

  BrresRect box = (int) target == frame->current ? brres_focus_get_ring (frame, target)
                                                 : brres_frame_get_box (frame, target);
  Port start = choose_start (frame, node, side);
  Port end = choose_end (frame, start, box);
  double scale = MAX (frame->zoom, 0.6);
  double head = 8 * scale;
  double distance = hypot (end.at.x - start.at.x, end.at.y - start.at.y);
  double reach = MIN (12 * scale + distance / 6, 72 * scale);
  /* Up a column of size groups, it keeps to the gap between the boxes and the band labels. */
  if (frame->layout->kind == BRRES_LAYOUT_SIZE && start.outward.x < 0 && end.outward.x < 0)
    reach = 14 * scale;
  /* A loop must turn within the gap between two boxes. */
  double approach = target == node && end.outward.y == 0 ? head : reach;
  double clearance = get_clearance (start, brres_frame_get_box (frame, node));
  const BrresPoint controls[4] = { start.at, step_out (start, reach + 1.5 * clearance),
                                   step_out (end, head + approach), step_out (end, head - 1) };

  BrresPen pen = brres_link_get_pen (frame, node, side);
  if (pen.colour == &frame->shades->edge)
    pen.colour = &frame->shades->faint_text;
  pen.width = (brres_frame_link_is_traced (frame, node, side) ? 2.5 : 1.4) * scale;
  add_curve (frame, controls);
  brres_frame_use_pen (frame, pen);
  cairo_stroke (frame->cr);
  fill_arrowhead (frame, end, head);
}

static void paint_arcs_of (const BrresFrame *frame, int node) {
  if (node < 0 || (guint) node >= frame->layout->n_nodes)
    return;
  for (guint side = 0; side < 2; side++)
    if (!brres_frame_link_is_traced (frame, node, side))
      paint_arc (frame, node, side);
}

void brres_paint_arcs (const BrresFrame *frame) {
  const BrresScene *scene = frame->scene;
  paint_arcs_of (frame, scene->cursor);
  if (scene->hover.node != scene->cursor)
    paint_arcs_of (frame, scene->hover.node);
  if (!scene->trace)
    return;
  paint_arc (frame, 0, 0);
  for (guint i = 0; i < frame->n_steps; i++) {
    BrresStep step = scene->trace->steps[i];
    if (brres_frame_link_is_traced (frame, step.node, step.value))
      paint_arc (frame, step.node, step.value);
  }
}
