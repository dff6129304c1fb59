/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/posing/handle-paint.h"

/* In pixels */
#define LINE_WIDTH 2.0
#define LIT_WIDTH 3.5
#define RIM 2.0
#define TIP 5.0
#define LETTER_GAP 17.0

/* They lie over a model of any colour, so they have a dark rim and do not follow the theme. */
static void set_colour (cairo_t *cr, BrresHandle handle, gboolean is_lit, double opacity) {
  static const double axes[][3] = { { 0.96, 0.3, 0.28 }, { 0.42, 0.84, 0.24 }, { 0.32, 0.6, 1 } };
  const double *axis = axes[handle % 3];
  if (is_lit)
    cairo_set_source_rgba (cr, 1, 0.88, 0.2, opacity);
  else if (handle == BRRES_HANDLE_FREE)
    cairo_set_source_rgba (cr, 0.95, 0.95, 0.95, opacity);
  else
    cairo_set_source_rgba (cr, axis[0], axis[1], axis[2], opacity);
}

static void stroke_rim (cairo_t *cr, double width) {
  cairo_set_source_rgba (cr, 0, 0, 0, 0.6);
  cairo_set_line_width (cr, width + RIM);
  cairo_stroke_preserve (cr);
}

static void paint_shape (cairo_t *cr, const BrresHandleShape *shape, BrresHandle handle,
                         gboolean is_lit) {
  double width = is_lit ? LIT_WIDTH : LINE_WIDTH;
  for (guint i = 0; i < shape->n_points; i++)
    cairo_line_to (cr, shape->points[i].x, shape->points[i].y);
  if (shape->is_filled) {
    set_colour (cr, handle, is_lit, 0.4);
    cairo_fill_preserve (cr);
    width /= 2;
  }
  stroke_rim (cr, width);
  set_colour (cr, handle, is_lit, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void fill_with_rim (cairo_t *cr, BrresHandle handle, gboolean is_lit) {
  stroke_rim (cr, 0.5);
  set_colour (cr, handle, is_lit, 1);
  cairo_fill (cr);
}

/* An arrow to move by, and a square to scale by. */
static void trace_tip (cairo_t *cr, BrresTool tool, double x, double y, double angle) {
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, angle);
  if (tool == BRRES_TOOL_SCALE) {
    cairo_rectangle (cr, -TIP, -TIP, 2 * TIP, 2 * TIP);
  } else {
    cairo_move_to (cr, TIP + 1, 0);
    cairo_line_to (cr, -2 * TIP, TIP);
    cairo_line_to (cr, -2 * TIP, -TIP);
    cairo_close_path (cr);
  }
  cairo_restore (cr);
}

static void paint_axis_ends (const BrresHandles *handles, const BrresHandleShape *shape,
                             BrresHandle axis, gboolean is_lit, cairo_t *cr, PangoLayout *layout) {
  gboolean is_ring = handles->tool == BRRES_TOOL_ROTATE;
  guint end = is_ring ? shape->n_points / 8 : shape->n_points - 1;
  double x = shape->points[end].x;
  double y = shape->points[end].y;
  BrresVector origin = { 0 };
  int width;
  int height;
  brres_camera_project (&handles->camera, handles->origin, &origin);
  double angle = atan2 (y - origin.v[1], x - origin.v[0]);
  double gap = is_ring ? -LETTER_GAP / 2 : LETTER_GAP;
  if (!is_ring) {
    trace_tip (cr, handles->tool, x, y, angle);
    fill_with_rim (cr, axis, is_lit);
  }
  pango_layout_set_text (layout, &"XYZ"[axis], 1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, x + gap * cos (angle) - width / 2.0, y + gap * sin (angle) - height / 2.0);
  pango_cairo_layout_path (cr, layout);
  fill_with_rim (cr, axis, is_lit);
}

void brres_handles_paint (const BrresHandles *handles, BrresHandle lit, cairo_t *cr,
                          PangoLayout *layout) {
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (BrresHandle handle = 0; handle < BRRES_N_HANDLES; handle++) {
    BrresHandleShape shape = brres_handles_get_shape (handles, handle);
    paint_shape (cr, &shape, handle, handle == lit);
    if (handle <= BRRES_HANDLE_Z && shape.n_points > 0)
      paint_axis_ends (handles, &shape, handle, handle == lit, cr, layout);
  }
  cairo_restore (cr);
}
