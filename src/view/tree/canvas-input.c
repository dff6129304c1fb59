/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The mouse, the touchpad and the keys on the canvas. */

#include "view/tree/canvas-private.h"
#include "view/widgets/actions.h"
#include "view/widgets/context-menu.h"
#include "view/widgets/wheel.h"

#include <math.h>

#define WHEEL_ZOOM 1.2
#define CLICK_RADIUS 4

const BrresCanvasKey brres_canvas_keys[] = {
  { GDK_KEY_Return, "open-entry" }, { GDK_KEY_KP_Enter, "open-entry" },
  { GDK_KEY_plus, "zoom-in" },      { GDK_KEY_minus, "zoom-out" },
  { GDK_KEY_space, "play" },        { GDK_KEY_period, "step-forward" },
  { GDK_KEY_comma, "step-back" },   { GDK_KEY_Home, "step-first" },
  { GDK_KEY_End, "step-last" },     { 0 },
};

static gboolean is_on_minimap (const BrresCanvas *self, double x, double y) {
  BrresRect map = brres_minimap_get_rect (self->layout, &self->viewport);
  return x >= map.x && x < map.x + map.width && y >= map.y && y < map.y + map.height;
}

static BrresHit hit_at (const BrresCanvas *self, double x, double y) {
  return is_on_minimap (self, x, y) ? (BrresHit){ -1, -1 }
                                    : brres_viewport_hit (&self->viewport, self->layout, x, y);
}

static void drag_minimap (BrresCanvas *self, double x, double y) {
  brres_minimap_go_to (self->layout, &self->viewport, x, y);
  brres_canvas_viewport_changed (self);
}

static gboolean brres_canvas_button_press (GtkWidget *widget, GdkEventButton *event) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  gtk_widget_grab_focus (widget);
  if (!self->layout)
    return GDK_EVENT_PROPAGATE;
  BrresHit hit = hit_at (self, event->x, event->y);
  if (gdk_event_triggers_context_menu ((GdkEvent *) event)) {
    if (hit.node <= 0 || !brres_view_is_selected (self->view, hit.node))
      brres_view_select (self->view, MAX (hit.node, 0));
    brres_context_menu_show (widget, (GdkEvent *) event, NULL);
  } else if (event->type == GDK_2BUTTON_PRESS && hit.node > 0 && hit.side < 0) {
    self->drag = BRRES_DRAG_NONE;
    brres_activate_action (widget, "open-entry");
  } else if (event->type == GDK_BUTTON_PRESS) {
    self->drag =
        is_on_minimap (self, event->x, event->y) ? BRRES_DRAG_MINIMAP : BRRES_DRAG_UNDECIDED;
    self->drag_x = event->x;
    self->drag_y = event->y;
    if (self->drag == BRRES_DRAG_MINIMAP)
      drag_minimap (self, event->x, event->y);
  }
  return GDK_EVENT_STOP;
}

static void click (BrresCanvas *self, const GdkEventButton *event) {
  BrresHit hit = hit_at (self, event->x, event->y);
  if (hit.node >= 0 && hit.side >= 0) { /* a tag leads to the other end of its link */
    guint target = brres_node_link (&self->group->nodes[hit.node], hit.side);
    guint node = target < self->group->n_nodes ? target : (guint) hit.node;
    brres_view_select (self->view, node);
    brres_canvas_reveal (self, node);
  } else if (hit.node > 0 && event->state & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) {
    brres_view_set_selected (self->view, hit.node, !brres_view_is_selected (self->view, hit.node));
  } else {
    brres_view_select (self->view, MAX (hit.node, 0));
  }
}

static gboolean brres_canvas_button_release (GtkWidget *widget, GdkEventButton *event) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  if (self->drag == BRRES_DRAG_UNDECIDED && self->layout && event->button == GDK_BUTTON_PRIMARY)
    click (self, event);
  self->drag = BRRES_DRAG_NONE;
  return GDK_EVENT_STOP;
}

static void set_hover (BrresCanvas *self, BrresHit hit) {
  if (hit.node != self->hover.node || hit.side != self->hover.side)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hover = hit;
}

static gboolean brres_canvas_motion (GtkWidget *widget, GdkEventMotion *event) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  if (!self->layout)
    return GDK_EVENT_PROPAGATE;
  if (self->drag == BRRES_DRAG_UNDECIDED &&
      hypot (event->x - self->drag_x, event->y - self->drag_y) > CLICK_RADIUS)
    self->drag = BRRES_DRAG_PANNING;
  if (self->drag == BRRES_DRAG_PANNING) {
    brres_canvas_pan_by (self, self->drag_x - event->x, self->drag_y - event->y);
    self->drag_x = event->x;
    self->drag_y = event->y;
  } else if (self->drag == BRRES_DRAG_MINIMAP) {
    drag_minimap (self, event->x, event->y);
  } else {
    set_hover (self, hit_at (self, event->x, event->y));
  }
  return GDK_EVENT_PROPAGATE;
}

static gboolean brres_canvas_leave (GtkWidget *widget, GdkEventCrossing *event G_GNUC_UNUSED) {
  set_hover (BRRES_CANVAS (widget), (BrresHit){ -1, -1 });
  return GDK_EVENT_PROPAGATE;
}

static gboolean brres_canvas_scroll (GtkWidget *widget, GdkEventScroll *event) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  if (!self->layout || self->pinned)
    return GDK_EVENT_STOP;
  BrresWheel wheel = brres_wheel_of (event);
  if (event->state & GDK_CONTROL_MASK)
    brres_canvas_zoom_at (self, self->viewport.zoom * pow (WHEEL_ZOOM, -wheel.down), event->x,
                          event->y);
  else if (event->state & GDK_SHIFT_MASK)
    brres_canvas_pan_by (self, BRRES_PAN_STEP * wheel.down, BRRES_PAN_STEP * wheel.right);
  else
    brres_canvas_pan_by (self, BRRES_PAN_STEP * wheel.right, BRRES_PAN_STEP * wheel.down);
  return GDK_EVENT_STOP;
}

static void on_pinch_begin (BrresCanvas *self) {
  self->pinch_zoom = self->viewport.zoom;
}

static void on_pinch (BrresCanvas *self, double scale) {
  double x;
  double y;
  if (gtk_gesture_get_bounding_box_center (self->pinch, &x, &y))
    brres_canvas_zoom_at (self, self->pinch_zoom * scale, x, y);
}

static void move (BrresCanvas *self, BrresDirection direction, guint modifiers) {
  if (modifiers & GDK_CONTROL_MASK) {
    brres_canvas_pan_by (
        self,
        BRRES_PAN_STEP * ((direction == BRRES_TOWARD_RIGHT) - (direction == BRRES_TOWARD_LEFT)),
        BRRES_PAN_STEP * ((direction == BRRES_TOWARD_DOWN) - (direction == BRRES_TOWARD_UP)));
    return;
  }
  guint next = brres_layout_neighbour (self->layout, brres_view_get_cursor (self->view), direction);
  if (next && modifiers & GDK_SHIFT_MASK)
    brres_view_set_selected (self->view, next, TRUE);
  else if (next)
    brres_view_select (self->view, next);
}

static gboolean brres_canvas_key_press (GtkWidget *widget, GdkEventKey *event) {
  static const guint arrows[][2] = {
    [BRRES_TOWARD_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up },
    [BRRES_TOWARD_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down },
    [BRRES_TOWARD_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left },
    [BRRES_TOWARD_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right },
  };
  BrresCanvas *self = BRRES_CANVAS (widget);
  for (guint direction = 0; self->layout && direction < G_N_ELEMENTS (arrows); direction++) {
    if (event->keyval == arrows[direction][0] || event->keyval == arrows[direction][1]) {
      move (self, direction, event->state);
      return GDK_EVENT_STOP;
    }
  }
  for (const BrresCanvasKey *key = brres_canvas_keys; key->action; key++) {
    if (event->keyval == key->key) {
      brres_activate_action (widget, key->action);
      return GDK_EVENT_STOP;
    }
  }
  if (event->keyval != GDK_KEY_Escape || !brres_view_get_cursor (self->view))
    return GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_DRAWING_AREA))
        ->key_press_event (widget, event);
  brres_view_select (self->view, 0);
  return GDK_EVENT_STOP;
}

static gboolean brres_canvas_popup_menu (GtkWidget *widget) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  if (!self->layout)
    return FALSE;
  BrresRect node =
      brres_viewport_locate (&self->viewport, self->layout, brres_view_get_cursor (self->view));
  GdkRectangle anchor = { (int) CLAMP (node.x, 0, self->viewport.width),
                          (int) CLAMP (node.y + node.height, 0, self->viewport.height), 1, 1 };
  brres_context_menu_show (widget, NULL, &anchor);
  return TRUE;
}

void brres_canvas_class_take_input (GtkWidgetClass *widget_class) {
  widget_class->button_press_event = brres_canvas_button_press;
  widget_class->button_release_event = brres_canvas_button_release;
  widget_class->motion_notify_event = brres_canvas_motion;
  widget_class->leave_notify_event = brres_canvas_leave;
  widget_class->scroll_event = brres_canvas_scroll;
  widget_class->key_press_event = brres_canvas_key_press;
  widget_class->popup_menu = brres_canvas_popup_menu;
}

void brres_canvas_take_input (BrresCanvas *self) {
  self->pinch = gtk_gesture_zoom_new (GTK_WIDGET (self));
  g_signal_connect_swapped (self->pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (self->pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  gtk_widget_set_can_focus (GTK_WIDGET (self), TRUE);
  gtk_widget_add_events (GTK_WIDGET (self), GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                                GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK |
                                                GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK |
                                                GDK_TOUCHPAD_GESTURE_MASK);
}
