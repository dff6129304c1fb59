/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/preview/model-area.h"

#include "view/bones/figure.h"
#include "view/preview/renderer.h"
#include "view/theme.h"

#include <math.h>

#define LEASH 0.2 /* how many radii a model may travel before the camera goes along */
#define ZOOM_FACTOR 1.2
#define PIXELS_PER_KEY 15.0

struct _BrresModelArea {
  GtkGLArea parent_instance;
  BrresRenderer *renderer; /* NULL without OpenGL */
  const BrresPose *pose;
  const BrresHighlight *highlight;
  BrresCamera camera;
  BrresCamera following; /* the same, taken along by the model */
  guint cursor, hovered;
  gboolean shows_skeleton;
  GtkGesture *drag;
  double dragged_x, dragged_y;
  gboolean has_dragged;
};

G_DEFINE_FINAL_TYPE (BrresModelArea, brres_model_area, GTK_TYPE_GL_AREA)

static guint picked_signal, moved_signal;

static void announce_move (BrresModelArea *self) {
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

static void take_along (BrresCamera *camera, const BrresPose *pose, double sense) {
  double distance = brres_vector_distance (pose->travel, (BrresVector){ 0 });
  double leash = LEASH * camera->radius;
  for (int axis = 0; axis < 3 && distance > leash; axis++)
    camera->target.v[axis] += sense * pose->travel.v[axis] * (1 - leash / distance);
}

static const BrresCamera *follow_model (BrresModelArea *self) {
  self->following = *brres_model_area_get_camera (self);
  take_along (&self->following, self->pose, 1);
  return &self->following;
}

static gboolean has_figure (const BrresModelArea *self) {
  return self->pose && (self->shows_skeleton || !self->renderer);
}

static BrresFigure get_figure (BrresModelArea *self) {
  return (BrresFigure){ self->pose->skeleton,   self->pose->worlds, follow_model (self),
                        self->highlight->bones, self->cursor,       self->hovered };
}

static guint pick (BrresModelArea *self, double x, double y) {
  if (!has_figure (self))
    return BRRES_NO_BONE;
  BrresFigure figure = get_figure (self);
  return brres_figure_pick (&figure, x, y);
}

static void realize (GtkWidget *widget) {
  GtkGLArea *area = GTK_GL_AREA (widget);
  g_autoptr (GError) error = NULL;
  GTK_WIDGET_CLASS (brres_model_area_parent_class)->realize (widget);
  if (gtk_gl_area_get_error (area))
    return;
  gtk_gl_area_make_current (area);
  BRRES_MODEL_AREA (widget)->renderer = brres_renderer_new (&error);
  gtk_gl_area_set_error (area, error);
}

static void unrealize (GtkWidget *widget) {
  gtk_gl_area_make_current (GTK_GL_AREA (widget));
  g_clear_pointer (&BRRES_MODEL_AREA (widget)->renderer, brres_renderer_free);
  GTK_WIDGET_CLASS (brres_model_area_parent_class)->unrealize (widget);
}

static gboolean render (GtkGLArea *area, GdkGLContext *context G_GNUC_UNUSED) {
  BrresModelArea *self = BRRES_MODEL_AREA (area);
  BrresPalette palette = brres_theme_get_palette (GTK_WIDGET (area));
  brres_renderer_draw (self->renderer, self->pose, self->highlight, follow_model (self), &palette);
  return TRUE;
}

static gboolean draw (GtkWidget *widget, cairo_t *cr) {
  BrresModelArea *self = BRRES_MODEL_AREA (widget);
  BrresPalette palette = brres_theme_get_palette (widget);
  if (self->renderer && self->pose) {
    GTK_WIDGET_CLASS (brres_model_area_parent_class)->draw (widget, cr);
    /* Otherwise GDK drops what cairo paints over OpenGL's pixels. */
    gdk_window_mark_paint_from_clip (gtk_widget_get_window (widget), cr);
  } else {
    brres_theme_set_source (cr, palette.background, 1);
    cairo_paint (cr);
  }
  if (has_figure (self)) {
    g_autoptr (PangoLayout) names = gtk_widget_create_pango_layout (widget, NULL);
    BrresFigure figure = get_figure (self);
    brres_figure_paint (&figure, cr, &palette, names);
  }
  if (gtk_widget_has_visible_focus (widget))
    gtk_render_focus (gtk_widget_get_style_context (widget), cr, 0, 0,
                      gtk_widget_get_allocated_width (widget),
                      gtk_widget_get_allocated_height (widget));
  return GDK_EVENT_STOP;
}

static void move (BrresModelArea *self, GdkModifierType held, double dx, double dy) {
  if (held & (GDK_SHIFT_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK))
    brres_camera_pan (brres_model_area_get_camera (self), dx, dy);
  else
    brres_camera_orbit (&self->camera, dx, dy);
  announce_move (self);
}

static void on_drag_begin (BrresModelArea *self) {
  self->dragged_x = self->dragged_y = 0;
  self->has_dragged = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void on_drag_update (BrresModelArea *self, double x, double y) {
  GdkModifierType held = 0;
  self->has_dragged |= gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) x, (int) y);
  if (!self->has_dragged)
    return;
  gtk_get_current_event_state (&held);
  move (self, held, x - self->dragged_x, y - self->dragged_y);
  self->dragged_x = x;
  self->dragged_y = y;
}

static void on_drag_end (BrresModelArea *self) {
  double x;
  double y;
  if (!self->has_dragged &&
      gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->drag), &x, &y))
    g_signal_emit (self, picked_signal, 0, pick (self, x, y));
}

static gboolean motion_notify (GtkWidget *widget, GdkEventMotion *event) {
  BrresModelArea *self = BRRES_MODEL_AREA (widget);
  guint before = self->hovered;
  self->hovered =
      gtk_gesture_is_active (self->drag) ? BRRES_NO_BONE : pick (self, event->x, event->y);
  if (self->hovered != before)
    gtk_widget_queue_draw (widget);
  return GTK_WIDGET_CLASS (brres_model_area_parent_class)->motion_notify_event (widget, event);
}

static gboolean scroll (GtkWidget *widget, GdkEventScroll *event) {
  double down = (event->direction == GDK_SCROLL_DOWN) - (event->direction == GDK_SCROLL_UP);
  gdk_event_get_scroll_deltas ((GdkEvent *) event, NULL, &down);
  brres_model_area_zoom (BRRES_MODEL_AREA (widget), -down);
  return GDK_EVENT_STOP;
}

static gboolean key_press (GtkWidget *widget, GdkEventKey *event) {
  int right = (event->keyval == GDK_KEY_Right) - (event->keyval == GDK_KEY_Left);
  int down = (event->keyval == GDK_KEY_Down) - (event->keyval == GDK_KEY_Up);
  if (right == 0 && down == 0)
    return GTK_WIDGET_CLASS (brres_model_area_parent_class)->key_press_event (widget, event);
  move (BRRES_MODEL_AREA (widget), event->state, PIXELS_PER_KEY * right, PIXELS_PER_KEY * down);
  return GDK_EVENT_STOP;
}

static void brres_model_area_finalize (GObject *object) {
  g_object_unref (BRRES_MODEL_AREA (object)->drag);
  G_OBJECT_CLASS (brres_model_area_parent_class)->finalize (object);
}

static void brres_model_area_class_init (BrresModelAreaClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_model_area_finalize;
  GTK_GL_AREA_CLASS (klass)->render = render;
  widget_class->realize = realize;
  widget_class->unrealize = unrealize;
  widget_class->draw = draw;
  widget_class->motion_notify_event = motion_notify;
  widget_class->scroll_event = scroll;
  widget_class->key_press_event = key_press;
  picked_signal = g_signal_new ("picked", BRRES_TYPE_MODEL_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  moved_signal = g_signal_new ("moved", BRRES_TYPE_MODEL_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void brres_model_area_init (BrresModelArea *self) {
  self->camera = BRRES_CAMERA_INIT;
  self->cursor = self->hovered = BRRES_NO_BONE;
  self->shows_skeleton = TRUE;
  self->drag = gtk_gesture_drag_new (GTK_WIDGET (self));
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (self->drag), 0);
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (self->drag, "drag-end", G_CALLBACK (on_drag_end), self);

  g_object_set (self, "can-focus", TRUE, "has-depth-buffer", TRUE, NULL);
  gtk_widget_add_events (GTK_WIDGET (self), GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                                GDK_POINTER_MOTION_MASK | GDK_SCROLL_MASK |
                                                GDK_SMOOTH_SCROLL_MASK);
}

void brres_model_area_show (BrresModelArea *self, const BrresPose *pose,
                            const BrresHighlight *highlight, guint cursor) {
  self->pose = pose;
  self->highlight = highlight;
  self->cursor = cursor;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void brres_model_area_set_shows_skeleton (BrresModelArea *self, gboolean shown) {
  self->shows_skeleton = shown;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

BrresCamera *brres_model_area_get_camera (BrresModelArea *self) {
  self->camera.width = gtk_widget_get_allocated_width (GTK_WIDGET (self));
  self->camera.height = gtk_widget_get_allocated_height (GTK_WIDGET (self));
  return &self->camera;
}

static void frame (BrresModelArea *self, const BrresHighlight *highlight) {
  if (!self->pose)
    return;
  brres_camera_frame_pose (&self->camera, self->pose, highlight);
  take_along (&self->camera, self->pose, -1);
  announce_move (self);
}

void brres_model_area_frame_all (BrresModelArea *self) {
  frame (self, NULL);
}

void brres_model_area_frame_selection (BrresModelArea *self) {
  frame (self, self->highlight);
}

void brres_model_area_zoom (BrresModelArea *self, double steps) {
  brres_camera_zoom (&self->camera, pow (ZOOM_FACTOR, steps));
  announce_move (self);
}
