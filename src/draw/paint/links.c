/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Links: an edge to each box below, a tag on a card for each other link, and an arrow for those
 * that the cursor, the pointer or the trace is on. */

#include "draw/paint/writer.h"

#include <math.h>

#define ARROWHEAD_LENGTH 5.0
#define MIN_GAP_FOR_DIGIT 11.0

static bool is_changed (const BrresFrame *frame, guint node, guint side) {
  return brres_frame_marks (frame, node) &
         (side ? BRRES_MARK_RIGHT_CHANGED : BRRES_MARK_LEFT_CHANGED);
}

/* NULL for a link that has nothing to call attention to. */
static const BrresColour *get_emphasis (const BrresFrame *frame, guint node, guint side) {
  if (brres_frame_link_is_faulty (frame, node, side))
    return &frame->shades->error;
  if (brres_frame_link_is_traced (frame, node, side))
    return &frame->shades->accent_text;
  return is_changed (frame, node, side) ? &frame->shades->tested_text : NULL;
}

/* Draws level and upright legs through points of the layout. Each is filled as a rectangle on whole
 * pixels, which cairo does far more quickly than it strokes. */
static void draw_legs (const BrresFrame *frame, const BrresPoint *points, guint n_points,
                       BrresPen pen) {
  cairo_t *cr = frame->cr;
  brres_frame_use_pen (frame, pen);
  double half = brres_frame_snap (frame, pen.width / 2);
  for (guint i = 1; i < n_points; i++) {
    BrresRect leg = brres_rect_between (brres_frame_place_point (frame, points[i - 1]),
                                        brres_frame_place_point (frame, points[i]));
    if (!brres_rect_touches (leg, frame->limit))
      continue;
    leg = brres_rect_clip (leg, frame->limit);
    if (pen.is_dashed) {
      cairo_move_to (cr, leg.x, leg.y);
      cairo_rel_line_to (cr, leg.width, leg.height);
      cairo_stroke (cr);
    } else {
      cairo_rectangle (cr, leg.x - half, leg.y - half, leg.width + pen.width,
                       leg.height + pen.width);
      cairo_fill (cr);
    }
  }
}

/* Edges */

static BrresPen get_edge_pen (const BrresFrame *frame, guint node, guint side) {
  const BrresShades *shades = frame->shades;
  if (brres_frame_link_is_traced (frame, node, side))
    return (BrresPen){ &shades->accent, brres_frame_line_width (frame, 3), false };
  if (is_changed (frame, node, side))
    return (BrresPen){ &shades->tested, brres_frame_line_width (frame, 2), true };
  return (BrresPen){ &shades->edge, brres_frame_line_width (frame, 1), false };
}

/* Beside the start of an edge, if there is room for it. */
static void paint_digit (const BrresFrame *frame, const BrresEdge *edge, guint node, guint side) {
  BrresPoint exit = edge->points[0];
  BrresPoint end = edge->points[edge->n_points - 1];
  double dx = edge->points[1].x - exit.x;
  bool is_outward = frame->layout->column || side == 1;
  BrresPoint at = { exit.x + (is_outward ? 8 : -8), exit.y + MIN ((end.y - exit.y) / 2, 10) };
  if (dx != 0)
    at = (BrresPoint){ exit.x + copysign (frame->layout->column ? 14 : 8, dx), exit.y - 7 };
  else if (end.y - exit.y < MIN_GAP_FOR_DIGIT)
    return;

  const BrresColour *emphasis = get_emphasis (frame, node, side);
  BrresFont font = brres_frame_mono (frame);
  if (emphasis)
    font = brres_font_bold (font);
  brres_frame_write (frame, &font, side ? "1" : "0", brres_frame_place_point (frame, at),
                     BRRES_ALIGN_CENTRE, emphasis ? emphasis : &frame->shades->faint_text);
}

static void paint_edge (const BrresFrame *frame, guint index) {
  const BrresLayout *layout = frame->layout;
  const BrresBox *box = &layout->boxes[index];
  if (box->parent < 0)
    return;
  guint node = layout->boxes[box->parent].node;
  BrresEdge edge = brres_layout_get_edge (layout, index);
  draw_legs (frame, edge.points, edge.n_points, get_edge_pen (frame, node, box->side));
  bool has_room = layout->style.form == BRRES_FORM_CARD || layout->column;
  if (has_room && node != 0 && box->kind != BRRES_BOX_LINK) /* a link has its digit inside */
    paint_digit (frame, &edge, node, box->side);
}

/* Tags and arrows */

static bool has_arrow (const BrresFrame *frame, guint box, guint side) {
  const BrresHit *hover = frame->scene->hover;
  if (brres_frame_link_is_traced (frame, frame->layout->boxes[box].node, side))
    return true;
  if (frame->layout->column)
    return false;
  bool is_hovered = hover && hover->box == (int) box &&
                    (hover->part == BRRES_PART_OF_BOX_BODY || hover->part == side);
  return is_hovered || brres_frame_get_cursor_box (frame) == (int) box;
}

typedef struct {
  guint node, side;
  const BrresColour *colour;
  bool is_outlined, is_changed;
} Tag;

static void draw_tag (const BrresFrame *frame, BrresRect rect, const void *data) {
  const Tag *tag = data;
  if (tag->is_outlined) {
    brres_frame_fill (frame, rect, rect.height / 2, &frame->shades->box);
    brres_frame_outline (
        frame, rect, rect.height / 2,
        (BrresPen){ tag->colour, brres_frame_line_width (frame, 1), tag->is_changed });
  }
  BrresWriter writer = brres_writer_start (frame, rect, BRRES_LINE_PADDING);
  brres_write_link (&writer, tag->node, tag->side, tag->colour);
}

static void paint_tag (const BrresFrame *frame, guint box, guint side) {
  BrresRect rect = brres_frame_place (frame, brres_layout_get_tag (frame->layout, box, side));
  if (!brres_rect_touches (rect, frame->view))
    return;
  guint node = frame->layout->boxes[box].node;
  Tag tag = { node, side, get_emphasis (frame, node, side),
              .is_changed = is_changed (frame, node, side) };
  tag.is_outlined = tag.is_changed || has_arrow (frame, box, side);
  bool is_plain = !tag.colour && !tag.is_outlined;
  if (!tag.colour)
    tag.colour = tag.is_outlined ? &frame->shades->text : &frame->shades->faint_text;
  /* The top bit keeps the key apart from those of boxes. */
  if (is_plain && frame->is_repeat)
    brres_frame_stamp (frame, &frame->painter->boxes,
                       G_GUINT64_CONSTANT (1) << 63 | box << 1 | side, rect, draw_tag, &tag);
  else
    draw_tag (frame, rect, &tag);
}

void brres_paint_links (const BrresFrame *frame) {
  for (guint i = 0; i < frame->n_visible; i++) {
    paint_edge (frame, frame->visible[i]);
    for (guint side = 0; side < 2; side++)
      if (brres_layout_has_tag (frame->layout, frame->visible[i], side))
        paint_tag (frame, frame->visible[i], side);
  }
}

/* An arrow always ends level. */
static void fill_arrowhead (const BrresFrame *frame, BrresPoint tip, double length, BrresPen pen) {
  if (!brres_rect_touches (frame->limit, brres_rect_between (tip, tip)))
    return;
  tip.y += pen.width / 2 - brres_frame_snap (frame, pen.width / 2);
  cairo_move_to (frame->cr, tip.x, tip.y);
  cairo_rel_line_to (frame->cr, length, 0.7 * length);
  cairo_rel_line_to (frame->cr, 0, -1.4 * length);
  cairo_fill (frame->cr);
}

static void paint_arrow (const BrresFrame *frame, guint box, guint side) {
  if (!brres_layout_has_back_link (frame->layout, box, side) || !has_arrow (frame, box, side))
    return;
  g_autoptr (GArray) route = brres_layout_route_back_link (frame->layout, box, side);
  if (route->len == 0)
    return;
  guint node = frame->layout->boxes[box].node;
  const BrresColour *emphasis = get_emphasis (frame, node, side);
  bool is_traced = brres_frame_link_is_traced (frame, node, side);
  BrresPen pen = { emphasis ? emphasis : &frame->shades->accent_text,
                   brres_frame_line_width (frame, is_traced ? 2 : 1), false };

  BrresPoint *last = &g_array_index (route, BrresPoint, route->len - 1);
  BrresPoint tip = brres_frame_place_point (frame, *last);
  double length = copysign (ARROWHEAD_LENGTH, last[-1].x - last->x);
  last->x += length;
  draw_legs (frame, (const BrresPoint *) route->data, route->len, pen);
  fill_arrowhead (frame, tip, length * frame->scale, pen);
}

void brres_paint_arrows (const BrresFrame *frame) {
  const BrresTrace *trace = frame->scene->tracing.trace;
  if (frame->layout->glide_offsets)
    return; /* the lanes are free only once the boxes have arrived */
  const int boxes[] = { brres_frame_get_cursor_box (frame), brres_frame_get_hovered (frame),
                        trace ? frame->layout->box_of[brres_trace_get_last_tested (trace)] : -1 };
  for (guint i = 0; i < G_N_ELEMENTS (boxes); i++)
    for (guint side = 0; side < 2 && boxes[i] >= 0; side++)
      paint_arrow (frame, boxes[i], side);
}
