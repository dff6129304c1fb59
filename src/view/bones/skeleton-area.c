/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/bones/skeleton-area.h"

#include "view/context-menu.h"
#include "view/theme.h"

#include <glib/gi18n.h>
#include <math.h>

#define ZOOM_STEP 1.2
#define KEY_STEP 15.0 /* pixels */
#define CLICK_SLOP 4.0

struct _BrresSkeletonArea {
  GtkDrawingArea parent_instance;
  BrresRig *rig;
  BrresCamera camera;
  BrresUid framed; /* the group that the camera was set for */
  guint hovered;
  double last_x, last_y;
  gboolean is_pressed, is_dragging;
};

G_DEFINE_FINAL_TYPE (BrresSkeletonArea, brres_skeleton_area, GTK_TYPE_DRAWING_AREA)

BrresCamera *brres_skeleton_area_get_camera (BrresSkeletonArea *self) {
  return &self->camera;
}

BrresFigure brres_skeleton_area_get_figure (BrresSkeletonArea *self) {
  BrresFigure figure = brres_rig_get_figure (self->rig);
  self->camera.width = gtk_widget_get_allocated_width (GTK_WIDGET (self));
  self->camera.height = gtk_widget_get_allocated_height (GTK_WIDGET (self));
  figure.camera = &self->camera;
  figure.hovered = self->hovered;
  return figure;
}

void brres_skeleton_area_frame (BrresSkeletonArea *self) {
  BrresFigure figure = brres_skeleton_area_get_figure (self);
  if (figure.skeleton)
    brres_figure_frame (&figure, &self->camera);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void on_rig_changed (BrresSkeletonArea *self) {
  const BrresItem *item = brres_rig_get_target (self->rig, BRRES_NO_BONE).item;
  self->hovered = BRRES_NO_BONE;
  if (brres_rig_get_skeleton (self->rig) && item->uid != self->framed) {
    self->framed = item->uid;
    brres_skeleton_area_frame (self);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean draw (GtkWidget *widget, cairo_t *cr) {
  BrresFigure figure = brres_skeleton_area_get_figure (BRRES_SKELETON_AREA (widget));
  BrresPalette palette = brres_theme_get_palette (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  brres_theme_set_source (cr, palette.background, 1);
  cairo_paint (cr);
  if (figure.skeleton)
    brres_figure_paint (&figure, cr, &palette, layout);
  if (gtk_widget_has_focus (widget)) {
    brres_theme_set_source (cr, palette.accent, 0.6);
    cairo_rectangle (cr, 1, 1, figure.camera->width - 2, figure.camera->height - 2);
    cairo_stroke (cr);
  }
  return GDK_EVENT_STOP;
}

static guint pick (BrresSkeletonArea *self, double x, double y) {
  BrresFigure figure = brres_skeleton_area_get_figure (self);
  return figure.skeleton ? brres_figure_pick (&figure, x, y) : BRRES_NO_BONE;
}

static void move_camera (BrresSkeletonArea *self, gboolean pans, double dx, double dy) {
  (pans ? brres_camera_pan : brres_camera_orbit) (&self->camera, dx, dy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void zoom (BrresSkeletonArea *self, double steps) {
  brres_camera_zoom (&self->camera, pow (ZOOM_STEP, steps));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void hover (BrresSkeletonArea *self, guint bone) {
  if (bone != self->hovered)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hovered = bone;
}

static gboolean button_press (GtkWidget *widget, GdkEventButton *event) {
  BrresSkeletonArea *self = BRRES_SKELETON_AREA (widget);
  gtk_widget_grab_focus (widget);
  if (gdk_event_triggers_context_menu ((GdkEvent *) event)) {
    guint bone = pick (self, event->x, event->y);
    if (bone != BRRES_NO_BONE && !brres_rig_get_figure (self->rig).selected[bone])
      brres_rig_select (self->rig, bone, FALSE);
    brres_context_menu_show (widget, (GdkEvent *) event, NULL);
    return GDK_EVENT_STOP;
  }
  self->is_pressed = TRUE;
  self->is_dragging = FALSE;
  self->last_x = event->x;
  self->last_y = event->y;
  return GDK_EVENT_STOP;
}

static gboolean motion_notify (GtkWidget *widget, GdkEventMotion *event) {
  BrresSkeletonArea *self = BRRES_SKELETON_AREA (widget);
  double dx = event->x - self->last_x;
  double dy = event->y - self->last_y;
  self->is_dragging |= self->is_pressed && hypot (dx, dy) > CLICK_SLOP;
  hover (self, self->is_dragging ? BRRES_NO_BONE : pick (self, event->x, event->y));
  if (self->is_dragging) {
    move_camera (self, (event->state & (GDK_SHIFT_MASK | GDK_BUTTON2_MASK)) != 0, dx, dy);
    self->last_x = event->x;
    self->last_y = event->y;
  }
  return GDK_EVENT_STOP;
}

static gboolean button_release (GtkWidget *widget, GdkEventButton *event) {
  BrresSkeletonArea *self = BRRES_SKELETON_AREA (widget);
  if (self->is_pressed && !self->is_dragging && event->button == GDK_BUTTON_PRIMARY)
    brres_rig_select (self->rig, pick (self, event->x, event->y),
                      (event->state & GDK_CONTROL_MASK) != 0);
  self->is_pressed = self->is_dragging = FALSE;
  return GDK_EVENT_STOP;
}

static gboolean leave_notify (GtkWidget *widget, GdkEventCrossing *event G_GNUC_UNUSED) {
  hover (BRRES_SKELETON_AREA (widget), BRRES_NO_BONE);
  return GDK_EVENT_PROPAGATE;
}

static gboolean scroll (GtkWidget *widget, GdkEventScroll *event) {
  zoom (BRRES_SKELETON_AREA (widget),
        event->direction == GDK_SCROLL_SMOOTH
            ? -event->delta_y
            : (event->direction == GDK_SCROLL_UP) - (event->direction == GDK_SCROLL_DOWN));
  return GDK_EVENT_STOP;
}

static gboolean key_press (GtkWidget *widget, GdkEventKey *event) {
  BrresSkeletonArea *self = BRRES_SKELETON_AREA (widget);
  guint key = event->keyval;
  int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  if (dx || dy)
    move_camera (self, (event->state & GDK_SHIFT_MASK) != 0, KEY_STEP * dx, KEY_STEP * dy);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    zoom (self, 1);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    zoom (self, -1);
  else if (key == GDK_KEY_Home)
    brres_skeleton_area_frame (self);
  else
    return GTK_WIDGET_CLASS (brres_skeleton_area_parent_class)->key_press_event (widget, event);
  return GDK_EVENT_STOP;
}

/* The hint would be in the way of a bone's name. */
static gboolean query_tooltip (GtkWidget *widget, int x G_GNUC_UNUSED, int y G_GNUC_UNUSED,
                               gboolean by_keyboard G_GNUC_UNUSED, GtkTooltip *tooltip) {
  const BrresSkeletonArea *self = BRRES_SKELETON_AREA (widget);
  gtk_tooltip_set_text (tooltip, _ ("Drag to orbit, Shift+drag to pan, scroll to zoom"));
  return self->hovered == BRRES_NO_BONE && !self->is_pressed;
}

static void brres_skeleton_area_finalize (GObject *object) {
  g_clear_object (&BRRES_SKELETON_AREA (object)->rig);
  G_OBJECT_CLASS (brres_skeleton_area_parent_class)->finalize (object);
}

static void brres_skeleton_area_class_init (BrresSkeletonAreaClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_skeleton_area_finalize;
  widget_class->draw = draw;
  widget_class->button_press_event = button_press;
  widget_class->motion_notify_event = motion_notify;
  widget_class->button_release_event = button_release;
  widget_class->leave_notify_event = leave_notify;
  widget_class->scroll_event = scroll;
  widget_class->key_press_event = key_press;
  widget_class->query_tooltip = query_tooltip;
}

static void brres_skeleton_area_init (BrresSkeletonArea *self) {
  self->camera = BRRES_CAMERA_INIT;
  self->hovered = BRRES_NO_BONE;
  g_object_set (self, "can-focus", TRUE, "has-tooltip", TRUE, NULL);
  brres_widget_set_class (GTK_WIDGET (self), "small", TRUE);
  gtk_widget_add_events (GTK_WIDGET (self), GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                                GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK |
                                                GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK);
}

void brres_skeleton_area_set_rig (BrresSkeletonArea *self, BrresRig *rig) {
  self->rig = g_object_ref (rig);
  brres_rig_watch (rig, G_CALLBACK (on_rig_changed), self);
}
