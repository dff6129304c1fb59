/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/paint/frame.h"

#include <math.h>
#include <string.h>

/* How far badges, rings and thick lines can stick out of what they belong to, at scale 1. */
#define OVERHANG 16.0
#define SANS_SIZE 11.0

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
  const BrresTrace *trace = frame->scene->tracing.trace;
  guint8 *traced = frame->painter->traced;
  memset (traced, 0, frame->layout->folds->n_nodes);
  frame->current = -1;
  if (!trace)
    return;

  frame->has_verdict = trace->position > trace->lookup.n_steps;
  frame->current = (int) brres_trace_get_last_tested (trace);
  traced[0] = BRRES_TRACED_NODE | BRRES_TRACED_LEFT;
  for (guint i = 0; i < MIN (trace->position, trace->lookup.n_steps); i++) {
    BrresStep step = trace->steps[i];
    traced[step.node] = BRRES_TRACED_NODE | (step.value ? BRRES_TRACED_RIGHT : BRRES_TRACED_LEFT);
  }
  if (trace->hides_turn)
    traced[frame->current] = BRRES_TRACED_NODE;
  if (frame->has_verdict && trace->lookup.outcome != BRRES_LOOKUP_BAD_LINK)
    frame->current = (int) trace->lookup.reached;
}

static void drop_stale_stamps (BrresFrame *frame) {
  BrresPainter *painter = frame->painter;
  bool has_same_scale =
      painter->last_scale == frame->scale && painter->last_device_scale == frame->device_scale;
  frame->is_repeat = has_same_scale && painter->last_serial == frame->layout->serial;
  if (!has_same_scale)
    brres_stamps_clear (&painter->shapes);
  if (!frame->is_repeat)
    brres_stamps_clear (&painter->boxes);
  painter->last_scale = frame->scale;
  painter->last_device_scale = frame->device_scale;
  painter->last_serial = frame->layout->serial;
}

static void find_visible (BrresFrame *frame) {
  BrresRect limit = frame->limit;
  BrresPoint first = brres_viewport_to_layout (frame->viewport, (BrresPoint){ limit.x, limit.y });
  GArray *visible = frame->painter->visible;
  brres_layout_collect (
      frame->layout,
      (BrresRect){ first.x, first.y, limit.width / frame->scale, limit.height / frame->scale },
      visible);
  frame->visible = (const guint *) visible->data;
  frame->n_visible = visible->len;
}

void brres_frame_begin (BrresFrame *frame, BrresPainter *painter, cairo_t *cr,
                        const BrresScene *scene, const BrresViewport *viewport) {
  BrresRect view = { 0, 0, viewport->width, viewport->height };
  double margin = OVERHANG * viewport->scale;
  *frame = (BrresFrame){
    .painter = painter,
    .cr = cr,
    .shades = &painter->shades,
    .scene = scene,
    .layout = scene->layout,
    .nodes = scene->layout->folds->nodes,
    .viewport = viewport,
    .view = view,
    .limit = brres_rect_grow (view, margin, margin),
    .scale = viewport->scale,
  };
  double vertical_scale;
  cairo_surface_get_device_scale (cairo_get_group_target (cr), &frame->device_scale,
                                  &vertical_scale);
  frame->grain = has_pixels (cr) ? 1 / frame->device_scale : 0;
  drop_stale_stamps (frame);
  find_visible (frame);
  follow_trace (frame);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, view.x, view.y, view.width, view.height);
  cairo_clip (cr);
}

void brres_frame_end (BrresFrame *frame) {
  cairo_restore (frame->cr);
}

/* The scene */

bool brres_frame_has_missed (const BrresFrame *frame) {
  const BrresTracing *tracing = &frame->scene->tracing;
  return frame->has_verdict && !tracing->seeks_rival &&
         tracing->trace->lookup.outcome != BRRES_LOOKUP_FOUND;
}

int brres_frame_get_hovered (const BrresFrame *frame) {
  return frame->scene->hover ? frame->scene->hover->box : -1;
}

int brres_frame_get_cursor_box (const BrresFrame *frame) {
  return frame->scene->cursor ? frame->layout->box_of[frame->scene->cursor] : -1;
}

bool brres_frame_link_is_faulty (const BrresFrame *frame, guint node, guint side) {
  const BrresFolds *folds = frame->layout->folds;
  BrresLinkKind kind = folds->branches[node].links[side];
  /* Every link down from a stray counts as a cross link, through no fault of its own. */
  return kind == BRRES_LINK_BAD ||
         (kind == BRRES_LINK_CROSS && !brres_folds_is_stray (folds, node));
}

/* Measures */

double brres_frame_snap (const BrresFrame *frame, double pixels) {
  return frame->grain > 0 ? floor (pixels * frame->device_scale + 0.5) * frame->grain : pixels;
}

double brres_frame_line_width (const BrresFrame *frame, double width) {
  return brres_frame_snap (frame, width * frame->scale);
}

static BrresRect snap_rect (const BrresFrame *frame, BrresRect rect) {
  return (BrresRect){ brres_frame_snap (frame, rect.x), brres_frame_snap (frame, rect.y),
                      brres_frame_snap (frame, rect.width), brres_frame_snap (frame, rect.height) };
}

BrresRect brres_frame_place (const BrresFrame *frame, BrresRect rect) {
  return snap_rect (frame, brres_viewport_to_pixels (frame->viewport, rect));
}

BrresPoint brres_frame_place_point (const BrresFrame *frame, BrresPoint point) {
  BrresRect placed = brres_frame_place (frame, (BrresRect){ point.x, point.y, 0, 0 });
  return (BrresPoint){ placed.x, placed.y };
}

BrresRect brres_frame_get_box (const BrresFrame *frame, guint box) {
  return brres_frame_place (frame, brres_layout_get_rect (frame->layout, box));
}

BrresFont brres_frame_sans (const BrresFrame *frame) {
  return brres_font_sans (frame->painter->fonts, SANS_SIZE * frame->scale, frame->grain);
}

BrresFont brres_frame_mono (const BrresFrame *frame) {
  return brres_font_mono (frame->painter->fonts, BRRES_CELL * frame->scale, frame->grain);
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

void brres_frame_stamp (const BrresFrame *frame, BrresStamps *stamps, guint64 key, BrresRect rect,
                        BrresDrawFunc *draw, const void *data) {
  if (frame->grain == 0) {
    draw (frame, rect, data);
    return;
  }
  rect = snap_rect (frame, rect);
  cairo_surface_t *stamp = brres_stamps_find (stamps, key);
  if (!stamp) {
    stamp = brres_stamps_add (stamps, key, cairo_get_group_target (frame->cr),
                              (int) ceil (rect.width), (int) ceil (rect.height));
    BrresFrame on_stamp = *frame;
    on_stamp.cr = cairo_create (stamp);
    on_stamp.limit = (BrresRect){ 0, 0, rect.width, rect.height };
    draw (&on_stamp, on_stamp.limit, data);
    cairo_destroy (on_stamp.cr);
  }
  cairo_set_source_surface (frame->cr, stamp, rect.x, rect.y);
  cairo_paint (frame->cr);
}
