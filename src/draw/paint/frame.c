/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/paint/frame.h"

#include <math.h>
#include <string.h>

/* How far badges, rings and thick lines can stick out of what they belong to, at 100%. */
#define OVERHANG 24.0

static bool has_pixels (cairo_t *cr) {
  cairo_matrix_t matrix;
  cairo_get_matrix (cr, &matrix);
  switch (cairo_surface_get_type (cairo_get_group_target (cr))) {
  case CAIRO_SURFACE_TYPE_PDF:
  case CAIRO_SURFACE_TYPE_PS:
  case CAIRO_SURFACE_TYPE_RECORDING:
  case CAIRO_SURFACE_TYPE_SCRIPT:
  case CAIRO_SURFACE_TYPE_SVG:
    return false;
  default:
    return matrix.xx == 1 && matrix.yy == 1;
  }
}

static void follow_trace (BrresFrame *frame) {
  const BrresTrace *trace = frame->scene->trace;
  guint8 *traced = frame->painter->traced;
  memset (traced, 0, frame->layout->n_nodes);
  frame->current = -1;
  if (!trace)
    return;

  frame->n_steps = MIN (trace->position, trace->lookup.n_steps);
  frame->has_verdict = trace->position > trace->lookup.n_steps;
  frame->current = 0;
  traced[0] = BRRES_TRACED_NODE | BRRES_TRACED_LEFT;
  for (guint i = 0; i < frame->n_steps; i++) {
    BrresStep step = trace->steps[i];
    traced[step.node] = BRRES_TRACED_NODE | (step.value ? BRRES_TRACED_RIGHT : BRRES_TRACED_LEFT);
    frame->current = step.node;
  }
  if (trace->hides_turn)
    traced[frame->current] = BRRES_TRACED_NODE;
  if (frame->has_verdict && trace->lookup.reached < frame->layout->n_nodes) {
    frame->current = (int) trace->lookup.reached;
    traced[frame->current] |= BRRES_TRACED_NODE;
  }
}

void brres_frame_begin (BrresFrame *frame, BrresPainter *painter, cairo_t *cr,
                        const BrresScene *scene, BrresRect view, BrresProjection projection) {
  double zoom = MIN (projection.scale.x, projection.scale.y);
  double margin = OVERHANG * MAX (zoom, 0.5);
  *frame = (BrresFrame){
    .painter = painter,
    .cr = cr,
    .shades = &painter->shades,
    .scene = scene,
    .layout = scene->layout,
    .view = view,
    .limit = brres_rect_grow (view, margin, margin),
    .projection = projection,
    .zoom = zoom,
    .detail = brres_detail_at (zoom),
  };
  double vertical_scale;
  cairo_surface_get_device_scale (cairo_get_group_target (cr), &frame->device_scale,
                                  &vertical_scale);
  frame->grain = has_pixels (cr) ? 1 / frame->device_scale : 0;

  brres_layout_collect (frame->layout, brres_unproject (&projection, frame->limit),
                        painter->visible);
  frame->visible = (const guint16 *) painter->visible->data;
  frame->n_visible = painter->visible->len;
  follow_trace (frame);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, view.x, view.y, view.width, view.height);
  cairo_clip (cr);
}

void brres_frame_end (BrresFrame *frame) {
  cairo_restore (frame->cr);
}

/* Measures */

double brres_frame_snap (const BrresFrame *frame, double pixels) {
  return frame->grain > 0 ? floor (pixels * frame->device_scale + 0.5) * frame->grain : pixels;
}

double brres_frame_line_width (const BrresFrame *frame, double width) {
  return brres_frame_snap (frame, MAX (1, width * MAX (frame->zoom, 0.75)));
}

static BrresRect snap_rect (const BrresFrame *frame, BrresRect rect) {
  return (BrresRect){ brres_frame_snap (frame, rect.x), brres_frame_snap (frame, rect.y),
                      brres_frame_snap (frame, rect.width), brres_frame_snap (frame, rect.height) };
}

BrresRect brres_frame_place (const BrresFrame *frame, BrresRect rect) {
  return snap_rect (frame, brres_project (&frame->projection, rect));
}

BrresRect brres_frame_get_box (const BrresFrame *frame, guint node) {
  return brres_frame_place (frame, brres_layout_get_rect (frame->layout, node));
}

BrresFont brres_frame_sans (const BrresFrame *frame, double size) {
  return brres_font_sans (frame->painter->fonts, size * frame->zoom, frame->grain);
}

BrresFont brres_frame_mono (const BrresFrame *frame, double cell) {
  return brres_font_mono (frame->painter->fonts, cell * frame->zoom, frame->grain);
}

/* Shapes */

void brres_frame_use_pen (const BrresFrame *frame, BrresPen pen) {
  const double dashes[] = { 2 * pen.width + 2, pen.width + 2 };
  brres_set_colour (frame->cr, pen.colour);
  cairo_set_line_width (frame->cr, pen.width);
  cairo_set_dash (frame->cr, dashes, pen.is_dashed ? G_N_ELEMENTS (dashes) : 0, 0);
}

static void add_rounded_rect (cairo_t *cr, BrresRect rect, double radius) {
  radius = MIN (radius, MIN (rect.width, rect.height) / 2);
  if (radius <= 0) {
    cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
    return;
  }
  BrresRect centres = brres_rect_grow (rect, -radius, -radius);
  cairo_new_sub_path (cr);
  cairo_arc (cr, brres_rect_right (centres), centres.y, radius, -G_PI_2, 0);
  cairo_arc (cr, brres_rect_right (centres), brres_rect_bottom (centres), radius, 0, G_PI_2);
  cairo_arc (cr, centres.x, brres_rect_bottom (centres), radius, G_PI_2, G_PI);
  cairo_arc (cr, centres.x, centres.y, radius, G_PI, G_PI + G_PI_2);
  cairo_close_path (cr);
}

void brres_frame_fill (const BrresFrame *frame, BrresRect rect, double radius,
                       const BrresColour *colour) {
  if (!brres_rect_touches (rect, frame->limit))
    return;
  brres_set_colour (frame->cr, colour);
  add_rounded_rect (frame->cr, snap_rect (frame, brres_rect_clip (rect, frame->limit)), radius);
  cairo_fill (frame->cr);
}

void brres_frame_outline (const BrresFrame *frame, BrresRect rect, double radius, BrresPen pen) {
  if (!brres_rect_touches (rect, frame->limit))
    return;
  double inset = pen.width / 2;
  rect = snap_rect (frame, brres_rect_clip (rect, frame->limit));
  brres_frame_use_pen (frame, pen);
  add_rounded_rect (frame->cr, brres_rect_grow (rect, -inset, -inset), radius - inset);
  cairo_stroke (frame->cr);
}

void brres_frame_write (const BrresFrame *frame, const BrresFont *font, const char *text,
                        BrresPoint at, double align, const BrresColour *colour) {
  double width = brres_text_measure (font, text);
  BrresRect rect = { at.x - width * align, at.y - font->size, width, 2 * font->size };
  if (!brres_rect_touches (rect, frame->limit))
    return;
  brres_set_colour (frame->cr, colour);
  brres_text_show (frame->cr, font, text, rect.x, at.y);
}
