/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/games/minimap-area.h"

#include "view/widgets/theme.h"

#include <math.h>

enum {
  X = 0,
  Z = 2,
};

enum {
  MASK_SIDE = 1024,
  MARGIN = 40, /* in pixels, as the rest are */
  REACH = 8,
  HANDLE_RADIUS = 5,
};

struct _BrresMinimapArea {
  GtkDrawingArea parent_instance;
  cairo_surface_t *mask;
  BrresCorners bounds, present, corners;
  gboolean has_present;
  BrresCorners shown; /* what fills the widget; it holds still during a drag */

  GtkGesture *drag;
  float *held_x, *held_z; /* what a drag moves, in `corners`; either may be NULL */
};

G_DEFINE_FINAL_TYPE (BrresMinimapArea, brres_minimap_area, GTK_TYPE_DRAWING_AREA)

static guint dragged_signal;

static cairo_rectangle_t to_rectangle (const BrresCorners *corners) {
  const float *left_down = corners->at[BRRES_LEFT_DOWN];
  const float *right_up = corners->at[BRRES_RIGHT_UP];
  return (cairo_rectangle_t){ left_down[X], right_up[Z], (double) right_up[X] - left_down[X],
                              (double) left_down[Z] - right_up[Z] };
}

/* Triangles go one at a time, since cairo is slow on a path that crosses itself often. Adding up
 * their coverage leaves no seams between them. */
cairo_surface_t *brres_minimap_mask_new (const GArray *triangles, const BrresCorners *bounds) {
  cairo_surface_t *mask = cairo_image_surface_create (CAIRO_FORMAT_A8, MASK_SIDE, MASK_SIDE);
  cairo_t *cr = cairo_create (mask);
  cairo_rectangle_t box = to_rectangle (bounds);
  cairo_scale (cr, MASK_SIDE / box.width, MASK_SIDE / box.height);
  cairo_translate (cr, -box.x, -box.y);
  cairo_set_operator (cr, CAIRO_OPERATOR_ADD);
  for (guint i = 0; i < triangles->len; i++) {
    const BrresFlatTriangle *triangle = &g_array_index (triangles, BrresFlatTriangle, i);
    for (guint k = 0; k < 3; k++)
      cairo_line_to (cr, CLAMP (triangle->x[k], box.x, box.x + box.width),
                     CLAMP (triangle->z[k], box.y, box.y + box.height));
    cairo_fill (cr);
  }
  cairo_destroy (cr);
  return mask;
}

/* From the model's X and Z to the widget's pixels. */
static cairo_matrix_t get_transform (BrresMinimapArea *self) {
  double width = gtk_widget_get_allocated_width (GTK_WIDGET (self));
  double height = gtk_widget_get_allocated_height (GTK_WIDGET (self));
  cairo_rectangle_t box = to_rectangle (&self->shown);
  double zoom = MIN ((width - 2 * MARGIN) / box.width, (height - 2 * MARGIN) / box.height);
  return (cairo_matrix_t){ .xx = zoom,
                           .yy = zoom,
                           .x0 = width / 2 - zoom * (box.x + box.width / 2),
                           .y0 = height / 2 - zoom * (box.y + box.height / 2) };
}

static cairo_rectangle_t place (BrresMinimapArea *self, const BrresCorners *corners) {
  cairo_matrix_t transform = get_transform (self);
  cairo_rectangle_t box = to_rectangle (corners);
  cairo_matrix_transform_point (&transform, &box.x, &box.y);
  cairo_matrix_transform_distance (&transform, &box.width, &box.height);
  return box;
}

static void paint_map (BrresMinimapArea *self, cairo_t *cr, BrresColour colour, double opacity) {
  cairo_rectangle_t box = place (self, &self->bounds);
  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, box.width / MASK_SIDE, box.height / MASK_SIDE);
  brres_theme_set_source (cr, colour, opacity);
  cairo_mask_surface (cr, self->mask, 0, 0);
  cairo_restore (cr);
}

static void trace (cairo_t *cr, cairo_rectangle_t box) {
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
}

/* The name stands outside the frame: below the left corner, and above the right one. */
static void paint_corner (GtkWidget *widget, cairo_t *cr, BrresCorner corner, double x, double y) {
  g_autoptr (PangoLayout) name =
      gtk_widget_create_pango_layout (widget, brres_corner_bones[corner]);
  int width;
  int height;
  pango_layout_get_pixel_size (name, &width, &height);
  cairo_arc (cr, x, y, HANDLE_RADIUS, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_move_to (cr, x - width / 2.0, corner == BRRES_LEFT_DOWN ? y + REACH : y - REACH - height);
  pango_cairo_show_layout (cr, name);
  cairo_new_path (cr);
}

static gboolean brres_minimap_area_draw (GtkWidget *widget, cairo_t *cr) {
  BrresMinimapArea *self = BRRES_MINIMAP_AREA (widget);
  BrresPalette palette = brres_theme_get_palette (widget);
  cairo_rectangle_t frame = place (self, &self->corners);
  brres_theme_set_source (cr, palette.background, 1);
  cairo_paint (cr);
  paint_map (self, cr, palette.error, 1); /* which stays where the frame cuts it off */

  cairo_save (cr);
  trace (cr, frame);
  cairo_clip (cr);
  cairo_paint (cr);
  paint_map (self, cr, palette.text, 0.6);
  cairo_restore (cr);

  if (self->has_present) {
    cairo_set_dash (cr, (const double[]){ 4 }, 1, 0);
    cairo_set_line_width (cr, 1);
    brres_theme_set_source (cr, palette.text, 1);
    trace (cr, place (self, &self->present));
    cairo_stroke (cr);
    cairo_set_dash (cr, NULL, 0, 0);
  }
  cairo_set_line_width (cr, 2);
  brres_theme_set_source (cr, palette.accent, 1);
  trace (cr, frame);
  cairo_stroke (cr);
  paint_corner (widget, cr, BRRES_LEFT_DOWN, frame.x, frame.y + frame.height);
  paint_corner (widget, cr, BRRES_RIGHT_UP, frame.x + frame.width, frame.y);
  return GDK_EVENT_PROPAGATE;
}

static void take_in (BrresCorners *shown, const BrresCorners *corners) {
  float *left_down = shown->at[BRRES_LEFT_DOWN];
  float *right_up = shown->at[BRRES_RIGHT_UP];
  for (BrresCorner corner = 0; corner < BRRES_N_CORNERS; corner++) {
    left_down[X] = MIN (left_down[X], corners->at[corner][X]);
    left_down[Z] = MAX (left_down[Z], corners->at[corner][Z]);
    right_up[X] = MAX (right_up[X], corners->at[corner][X]);
    right_up[Z] = MIN (right_up[Z], corners->at[corner][Z]);
  }
}

static void show_all (BrresMinimapArea *self) {
  self->shown = self->bounds;
  take_in (&self->shown, &self->corners);
  if (self->has_present)
    take_in (&self->shown, &self->present);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Of two sides, at `start` and `size` further on, the value of the one that `at` is on; or NULL. */
static float *find_side (double at, double start, double size, float *first, float *second) {
  if (fabs (at - start) <= REACH)
    return first;
  return fabs (at - start - size) <= REACH ? second : NULL;
}

static void on_drag_begin (BrresMinimapArea *self, double x, double y) {
  float *left_down = self->corners.at[BRRES_LEFT_DOWN];
  float *right_up = self->corners.at[BRRES_RIGHT_UP];
  cairo_rectangle_t frame = place (self, &self->corners);
  self->held_x = find_side (x, frame.x, frame.width, &left_down[X], &right_up[X]);
  self->held_z = find_side (y, frame.y, frame.height, &right_up[Z], &left_down[Z]);
}

static void on_drag (BrresMinimapArea *self) {
  double x;
  double z;
  cairo_matrix_t transform = get_transform (self);
  if (!gtk_gesture_get_bounding_box_center (self->drag, &x, &z) ||
      cairo_matrix_invert (&transform) != CAIRO_STATUS_SUCCESS)
    return;
  cairo_matrix_transform_point (&transform, &x, &z);
  if (self->held_x)
    *self->held_x = (float) round (x);
  if (self->held_z)
    *self->held_z = (float) round (z);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, dragged_signal, 0);
}

static void brres_minimap_area_finalize (GObject *object) {
  BrresMinimapArea *self = BRRES_MINIMAP_AREA (object);
  g_clear_pointer (&self->mask, cairo_surface_destroy);
  g_clear_object (&self->drag);
  G_OBJECT_CLASS (brres_minimap_area_parent_class)->finalize (object);
}

static void brres_minimap_area_class_init (BrresMinimapAreaClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_minimap_area_finalize;
  GTK_WIDGET_CLASS (klass)->draw = brres_minimap_area_draw;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), ATK_ROLE_IMAGE);
  dragged_signal = g_signal_new ("dragged", BRRES_TYPE_MINIMAP_AREA, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void brres_minimap_area_init (BrresMinimapArea *self) {
  GtkWidget *widget = GTK_WIDGET (self);
  gtk_widget_add_events (widget,
                         GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK | GDK_BUTTON_MOTION_MASK);
  self->drag = gtk_gesture_drag_new (widget);
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (self->drag, "drag-end", G_CALLBACK (show_all), self);
}

void brres_minimap_area_set_map (BrresMinimapArea *self, cairo_surface_t *mask,
                                 const BrresCorners *bounds, const BrresCorners *present) {
  self->mask = cairo_surface_reference (mask);
  self->bounds = *bounds;
  self->has_present = present != NULL;
  if (present)
    self->present = *present;
  brres_minimap_area_set_corners (self, bounds);
}

BrresCorners brres_minimap_area_get_corners (BrresMinimapArea *self) {
  return self->corners;
}

void brres_minimap_area_set_corners (BrresMinimapArea *self, const BrresCorners *corners) {
  self->corners = *corners;
  show_all (self);
}
