/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The marks on a tree that is seen from afar or on the minimap. They differ in shape as well as in
 * colour. */

#include "draw/paint/overview/overlay.h"

enum {
  /* Strengths of colour, out of 255. */
  TRACED_LEVEL = 170,
  FULL_LEVEL = 255,

  LEAST_MARK_SIZE = 5, /* in pixels */
};

typedef void DrawMark (BrresCoverage *coverage, BrresRect box);

static BrresOverlay begin_overlay (const BrresFrame *frame) {
  return brres_overlay_begin (frame, &frame->painter->marks, brres_overlay_get_view (frame));
}

static void paint_overlay (const BrresFrame *frame, const BrresColour *colour) {
  brres_overlay_paint (frame, &frame->painter->marks, brres_overlay_get_view (frame), colour);
}

static void draw_selected (BrresCoverage *coverage, BrresRect box) {
  brres_coverage_fill (coverage, box, FULL_LEVEL);
}

static void draw_changed (BrresCoverage *coverage, BrresRect box) {
  brres_coverage_frame (coverage, box, FULL_LEVEL);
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

  BrresOverlay overlay = begin_overlay (frame);
  const GArray *crowds = brres_overlay_gather (&overlay, marked, n_marked);
  for (guint i = 0; i < crowds->len; i++) {
    BrresRect box = brres_overlay_get_box (&overlay, g_array_index (crowds, BrresCrowd, i).node);
    draw (overlay.coverage, brres_rect_at_least (box, LEAST_MARK_SIZE));
  }
  paint_overlay (frame, colour);
}

static void paint_trace (const BrresFrame *frame) {
  BrresOverlay overlay = begin_overlay (frame);
  for (guint i = 0; i <= frame->n_steps; i++) {
    BrresStep step = i == 0 ? (BrresStep){ 0 } : frame->scene->trace->steps[i - 1];
    brres_coverage_fill (overlay.coverage, brres_overlay_get_box (&overlay, step.node),
                         TRACED_LEVEL);
    if (brres_frame_link_is_traced (frame, step.node, step.value))
      brres_overlay_draw_edge (&overlay, brres_layout_child (frame->layout, step.node, step.value),
                               2, FULL_LEVEL);
  }
  paint_overlay (frame, &frame->shades->accent);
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
  brres_paint_silhouette (frame, &frame->painter->overview, &frame->shades->text);
  brres_overview_paint_marks (frame);
}
