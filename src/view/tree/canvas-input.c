/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The mouse, the touchpad and the keys on the canvas. */

#include "view/tree/canvas-private.h"
#include "view/widgets/actions.h"
#include "view/widgets/context-menu.h"
#include "view/widgets/wheel.h"

#include <math.h>

#define WHEEL_ZOOM 1.2
#define CLICK_RADIUS 4
#define THUMB_SLOP 4
#define STILL_MICROSECONDS (2 * G_USEC_PER_SEC)

const BrresCanvasKey brres_canvas_keys[] = {
  { GDK_KEY_Return, "open-entry" },   { GDK_KEY_KP_Enter, "open-entry" },
  { GDK_KEY_plus, "zoom-in" },        { GDK_KEY_minus, "zoom-out" },
  { GDK_KEY_bracketleft, "fold" },    { GDK_KEY_bracketright, "unfold" },
  { GDK_KEY_asterisk, "unfold-all" }, { GDK_KEY_KP_Multiply, "unfold-all" },
  { GDK_KEY_space, "play" },          { GDK_KEY_period, "step-forward" },
  { GDK_KEY_comma, "step-back" },     { GDK_KEY_Home, "step-first" },
  { GDK_KEY_End, "step-last" },       { 0 },
};

/* What was clicked or moved to is on screen already, so nothing unfolds or moves for it. */
static void select_here (BrresCanvas *self, guint entry, gboolean toggles, gboolean extends) {
  self->is_selecting = TRUE;
  self->still_until = g_get_monotonic_time () + STILL_MICROSECONDS;
  if (entry && (toggles || extends))
    brres_view_set_selected (self->view, entry,
                             extends || !brres_view_is_selected (self->view, entry));
  else
    brres_view_select (self->view, entry);
  self->is_selecting = FALSE;
}

/* The pointer */

static BrresDrag choose_drag (const BrresCanvas *self, BrresPoint pixel) {
  for (guint is_upright = 0; is_upright < 2; is_upright++) {
    BrresRect thumb = brres_viewport_get_thumb (&self->viewport, self->layout->bounds, is_upright);
    if (thumb.width > 0 && brres_rect_touches (brres_rect_grow (thumb, THUMB_SLOP, THUMB_SLOP),
                                               brres_rect_between (pixel, pixel)))
      return is_upright ? BRRES_DRAG_UPRIGHT_THUMB : BRRES_DRAG_LEVEL_THUMB;
  }
  return BRRES_DRAG_UNDECIDED;
}

static BrresHit hit_at (const BrresCanvas *self, BrresPoint pixel) {
  if (pixel.y < BRRES_LEGEND_HEIGHT || choose_drag (self, pixel) != BRRES_DRAG_UNDECIDED)
    return BRRES_NO_HIT;
  return brres_layout_hit (self->layout, brres_viewport_to_layout (&self->viewport, pixel));
}

static gboolean is_on_node (const BrresCanvas *self, BrresHit hit) {
  return hit.box >= 0 && hit.part == BRRES_PART_OF_BOX_BODY &&
         self->layout->boxes[hit.box].kind == BRRES_BOX_NODE;
}

static void show_menu_for (BrresCanvas *self, BrresHit hit, GdkEventButton *event) {
  gboolean is_on_chip =
      hit.box >= 0 && self->layout->boxes[hit.box].kind == BRRES_BOX_CHIP && !self->layout->column;
  guint entry = is_on_chip || is_on_node (self, hit) ? self->layout->boxes[hit.box].node : 0;
  if (!entry || !brres_view_is_selected (self->view, entry))
    select_here (self, entry, FALSE, FALSE);
  brres_context_menu_show (GTK_WIDGET (self), (GdkEvent *) event, NULL);
}

static gboolean brres_canvas_button_press (GtkWidget *widget, GdkEventButton *event) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  gtk_widget_grab_focus (widget);
  if (!self->layout)
    return GDK_EVENT_PROPAGATE;
  BrresPoint pixel = { event->x, event->y };
  BrresHit hit = hit_at (self, pixel);
  if (gdk_event_triggers_context_menu ((GdkEvent *) event)) {
    show_menu_for (self, hit, event);
  } else if (event->type == GDK_BUTTON_PRESS) {
    self->drag = choose_drag (self, pixel);
    self->drag_point = pixel;
  } else {
    /* A double click on a chip has unfolded it with its first click, and selected nothing. */
    self->drag = BRRES_DRAG_NONE;
    if (event->type == GDK_2BUTTON_PRESS && is_on_node (self, hit) &&
        self->layout->boxes[hit.box].node == brres_view_get_cursor (self->view))
      brres_activate_action (widget, "open-entry");
  }
  return GDK_EVENT_STOP;
}

/* Selects the other end of a link, or its node if there is no such entry. */
static void follow_link (BrresCanvas *self, guint node, guint side) {
  guint target = brres_node_link (&self->group->nodes[node], side);
  brres_view_select (self->view, target < self->group->n_nodes ? target : node);
}

static void click (BrresCanvas *self, const GdkEventButton *event) {
  BrresHit hit = hit_at (self, (BrresPoint){ event->x, event->y });
  if (hit.box < 0) {
    select_here (self, 0, FALSE, FALSE);
    return;
  }
  BrresBox box = self->layout->boxes[hit.box];
  if (hit.part == BRRES_PART_OF_BOX_KNOB)
    brres_canvas_fold (self, box.node);
  else if (hit.part != BRRES_PART_OF_BOX_BODY)
    follow_link (self, box.node, hit.part);
  else if (box.kind == BRRES_BOX_LINK)
    follow_link (self, box.node, box.side);
  else if (box.kind == BRRES_BOX_CHIP && self->layout->column)
    brres_view_select (self->view, box.node); /* which shows it in the whole tree */
  else if (box.kind == BRRES_BOX_CHIP)
    brres_canvas_unfold (self, box.node);
  else if (box.kind != BRRES_BOX_VERDICT)
    select_here (self, box.node, event->state & (GDK_CONTROL_MASK | GDK_SHIFT_MASK), FALSE);
}

static gboolean brres_canvas_button_release (GtkWidget *widget, GdkEventButton *event) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  if (self->drag == BRRES_DRAG_UNDECIDED && self->layout && event->button == GDK_BUTTON_PRIMARY)
    click (self, event);
  self->drag = BRRES_DRAG_NONE;
  return GDK_EVENT_STOP;
}

static void set_hover (BrresCanvas *self, BrresHit hit) {
  if (hit.box != self->hover.box || hit.part != self->hover.part)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->hover = hit;
}

static void drag_to (BrresCanvas *self, BrresPoint pixel) {
  double dx = pixel.x - self->drag_point.x;
  double dy = pixel.y - self->drag_point.y;
  gboolean is_upright = self->drag == BRRES_DRAG_UPRIGHT_THUMB;
  if (self->drag == BRRES_DRAG_PANNING)
    brres_viewport_pan (&self->viewport, -dx, -dy);
  else
    brres_viewport_drag_thumb (&self->viewport, self->layout->bounds, is_upright,
                               is_upright ? dy : dx);
  self->drag_point = pixel;
  brres_canvas_note_panned (self);
}

static gboolean brres_canvas_motion (GtkWidget *widget, GdkEventMotion *event) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  if (!self->layout)
    return GDK_EVENT_PROPAGATE;
  BrresPoint pixel = { event->x, event->y };
  if (self->drag == BRRES_DRAG_UNDECIDED &&
      hypot (pixel.x - self->drag_point.x, pixel.y - self->drag_point.y) > CLICK_RADIUS)
    self->drag = BRRES_DRAG_PANNING;
  if (self->drag == BRRES_DRAG_NONE || self->drag == BRRES_DRAG_UNDECIDED)
    set_hover (self, hit_at (self, pixel));
  else
    drag_to (self, pixel);
  return GDK_EVENT_PROPAGATE;
}

static gboolean brres_canvas_leave (GtkWidget *widget, GdkEventCrossing *event G_GNUC_UNUSED) {
  set_hover (BRRES_CANVAS (widget), BRRES_NO_HIT);
  return GDK_EVENT_PROPAGATE;
}

static gboolean brres_canvas_scroll (GtkWidget *widget, GdkEventScroll *event) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  if (!self->layout || self->is_pinned)
    return GDK_EVENT_STOP;
  BrresWheel wheel = brres_wheel_of (event);
  if (event->state & GDK_CONTROL_MASK)
    brres_canvas_zoom_at (self, brres_canvas_get_zoom (self) * pow (WHEEL_ZOOM, -wheel.down),
                          (BrresPoint){ event->x, event->y });
  else if (event->state & GDK_SHIFT_MASK)
    brres_canvas_pan_by (self, BRRES_PAN_STEP * wheel.down, BRRES_PAN_STEP * wheel.right);
  else
    brres_canvas_pan_by (self, BRRES_PAN_STEP * wheel.right, BRRES_PAN_STEP * wheel.down);
  return GDK_EVENT_STOP;
}

static void on_pinch_begin (BrresCanvas *self) {
  self->pinch_zoom = brres_canvas_get_zoom (self);
}

static void on_pinch (BrresCanvas *self, double scale) {
  double x;
  double y;
  if (gtk_gesture_get_bounding_box_center (self->pinch, &x, &y))
    brres_canvas_zoom_at (self, self->pinch_zoom * scale, (BrresPoint){ x, y });
}

/* Keys */

static void move (BrresCanvas *self, BrresDirection direction, guint modifiers) {
  if (modifiers & GDK_CONTROL_MASK) {
    brres_canvas_pan_by (
        self,
        BRRES_PAN_STEP * ((direction == BRRES_TOWARD_RIGHT) - (direction == BRRES_TOWARD_LEFT)),
        BRRES_PAN_STEP * ((direction == BRRES_TOWARD_DOWN) - (direction == BRRES_TOWARD_UP)));
    return;
  }
  guint next = brres_layout_neighbour (self->layout, brres_view_get_cursor (self->view), direction);
  if (next == 0)
    return;
  select_here (self, next, FALSE, modifiers & GDK_SHIFT_MASK);
  if (self->layout->box_of[next] < 0) /* it is in a branch that the column has not taken */
    brres_canvas_follow (self, next);
  else
    brres_canvas_pan_to (self, next);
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
  select_here (self, 0, FALSE, FALSE);
  return GDK_EVENT_STOP;
}

static gboolean brres_canvas_popup_menu (GtkWidget *widget) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  if (!self->layout)
    return FALSE;
  int box = self->layout->box_of[brres_view_get_cursor (self->view)];
  BrresRect node = brres_canvas_locate (self, MAX (box, 0));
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
