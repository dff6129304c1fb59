/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The graph's mouse and keys. */

#include "view/timeline/graph-private.h"

#include <math.h>

#define ZOOM_STEP 1.5

enum {
  REACH = 8,     /* of a click, in pixels */
  DEAD_ZONE = 4, /* a drag shorter than this along one axis leaves that alone */
  N_NUDGES = 20, /* about as many presses take a key across the graph */
  PAGE_FRAMES = 10,
};

static float snap_frame (BrresGraph *self, double x) {
  return (float) CLAMP (round (brres_graph_x_to_frame (self, x)), 0, self->n_frames);
}

/* To a round number, no finer than a pixel can tell. */
static float snap_value (BrresGraph *self, double y) {
  double value = brres_graph_y_to_value (self, y);
  if (self->kind == BRRES_KEYS_VISIBILITY)
    return value > 0.5 ? 1 : 0;
  double step =
      brres_graph_round_step (brres_graph_y_to_value (self, 0) - brres_graph_y_to_value (self, 1));
  return (float) (round (value / step) * step) + 0.0F; /* which turns -0 into 0 */
}

static void zoom (BrresGraph *self, double centre, double factor) {
  brres_graph_show_frames (self, centre - (centre - self->first_frame) / factor,
                           (self->last_frame - self->first_frame) / factor);
}

/* The mouse */

static double measure (GraphPoint point, const GdkEventButton *event) {
  return hypot (point.x - event->x, point.y - event->y);
}

static const BrresKey *find_key_near (BrresGraph *self, const GdkEventButton *event) {
  const BrresKey *nearest = NULL;
  double least = REACH;
  for (guint i = 0; event->y > GRAPH_RULER && i < self->keys->len; i++) {
    double distance =
        measure (brres_graph_locate_key (self, brres_keys_get (self->keys, i)), event);
    if (distance <= least) {
      least = distance;
      nearest = brres_keys_get (self->keys, i);
    }
  }
  return nearest;
}

static void add_key_at (BrresGraph *self, const GdkEventButton *event) {
  BrresKey key = brres_graph_get_key (self);
  if (self->kind == BRRES_KEYS_NUMBER || self->kind == BRRES_KEYS_VISIBILITY)
    key.value = snap_value (self, event->y);
  self->drag = GRAPH_DRAG_NONE;
  brres_graph_ask_for_key (self, key, NULL);
}

static gboolean on_button_press (GtkWidget *widget, GdkEventButton *event) {
  BrresGraph *self = BRRES_GRAPH (widget);
  if (event->button != GDK_BUTTON_PRIMARY)
    return GDK_EVENT_PROPAGATE;
  gtk_widget_grab_focus (widget);
  if (event->type != GDK_BUTTON_PRESS) {
    if (self->drag == GRAPH_DRAG_CURSOR && event->y > GRAPH_RULER)
      add_key_at (self, event);
    return GDK_EVENT_STOP;
  }
  const BrresKey *key = brres_keys_find (self->keys, self->frame);
  if (brres_graph_has_handle (self, key) &&
      measure (brres_graph_locate_handle (self, key), event) <= REACH) {
    self->drag = GRAPH_DRAG_SLOPE;
  } else {
    key = find_key_near (self, event);
    self->drag = key ? GRAPH_DRAG_KEY : GRAPH_DRAG_CURSOR;
  }
  self->drag_start = (GraphPoint){ event->x, event->y };
  self->has_dragged = FALSE;
  if (key)
    self->grabbed = self->dragged = *key;
  brres_graph_set_frame (self, key ? key->frame : snap_frame (self, event->x));
  return GDK_EVENT_STOP;
}

static void drag_key (BrresGraph *self, double x, double y) {
  gboolean moves = fabs (x - self->drag_start.x) > DEAD_ZONE;
  gboolean rises = fabs (y - self->drag_start.y) > DEAD_ZONE &&
                   (self->kind == BRRES_KEYS_NUMBER || self->kind == BRRES_KEYS_VISIBILITY);
  self->dragged.frame = moves ? snap_frame (self, x) : self->grabbed.frame;
  self->dragged.value = rises ? snap_value (self, y) : self->grabbed.value;
  self->has_dragged = moves || rises;
}

static void drag_slope (BrresGraph *self, double x, double y) {
  if (fabs (x - brres_graph_frame_to_x (self, self->grabbed.frame)) < DEAD_ZONE)
    return;
  self->dragged.slope = (float) ((brres_graph_y_to_value (self, y) - self->grabbed.value) /
                                 (brres_graph_x_to_frame (self, x) - self->grabbed.frame));
  self->has_dragged = TRUE;
}

static gboolean on_motion (GtkWidget *widget, GdkEventMotion *event) {
  BrresGraph *self = BRRES_GRAPH (widget);
  if (self->drag == GRAPH_DRAG_CURSOR)
    brres_graph_set_frame (self, snap_frame (self, event->x));
  else if (self->drag == GRAPH_DRAG_KEY)
    drag_key (self, event->x, event->y);
  else if (self->drag == GRAPH_DRAG_SLOPE)
    drag_slope (self, event->x, event->y);
  gtk_widget_queue_draw (widget);
  return GDK_EVENT_STOP;
}

static gboolean on_button_release (GtkWidget *widget, GdkEventButton *event) {
  BrresGraph *self = BRRES_GRAPH (widget);
  if (event->button != GDK_BUTTON_PRIMARY)
    return GDK_EVENT_PROPAGATE;
  gboolean has_changed = self->drag != GRAPH_DRAG_NONE && self->has_dragged;
  self->drag = GRAPH_DRAG_NONE;
  gtk_widget_queue_draw (widget);
  if (has_changed)
    brres_graph_ask_for_key (self, self->dragged, &self->grabbed);
  return GDK_EVENT_STOP;
}

static gboolean on_scroll (GtkWidget *widget, GdkEventScroll *event) {
  BrresGraph *self = BRRES_GRAPH (widget);
  gboolean is_back = event->direction == GDK_SCROLL_UP || event->direction == GDK_SCROLL_LEFT;
  gboolean is_sideways = event->direction == GDK_SCROLL_LEFT ||
                         event->direction == GDK_SCROLL_RIGHT || event->state & GDK_SHIFT_MASK;
  double count = self->last_frame - self->first_frame;
  if (is_sideways)
    brres_graph_show_frames (self, self->first_frame + count / (is_back ? -8 : 8), count);
  else
    zoom (self, brres_graph_x_to_frame (self, event->x), is_back ? ZOOM_STEP : 1 / ZOOM_STEP);
  return GDK_EVENT_STOP;
}

/* The keyboard */

static void step (BrresGraph *self, int direction, guint modifiers) {
  float next = direction > 0 ? floorf (self->frame) + 1 : ceilf (self->frame) - 1;
  const BrresKey *old = brres_keys_find (self->keys, self->frame);
  if (modifiers & GDK_CONTROL_MASK) {
    brres_graph_skip_to_key (self, direction);
  } else if (!(modifiers & GDK_SHIFT_MASK)) {
    brres_graph_set_frame (self, next);
  } else if (old && next >= 0 && next <= (float) self->n_frames &&
             !brres_keys_find (self->keys, next)) {
    BrresKey key = *old;
    key.frame = next;
    brres_graph_ask_for_key (self, key, old);
  } else {
    gtk_widget_error_bell (GTK_WIDGET (self));
  }
}

static void nudge (BrresGraph *self, int direction) {
  BrresKey key = brres_graph_get_key (self);
  double size = brres_graph_round_step ((self->high - self->low) / N_NUDGES);
  if (self->kind == BRRES_KEYS_NUMBER)
    key.value = (float) ((round (key.value / size) + direction) * size);
  else if (self->kind == BRRES_KEYS_VISIBILITY)
    key.value = direction > 0 ? 1 : 0;
  else
    return;
  brres_graph_ask_for_key (self, key, NULL);
}

static gboolean on_key_press (GtkWidget *widget, GdkEventKey *event) {
  BrresGraph *self = BRRES_GRAPH (widget);
  switch (event->keyval) {
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    step (self, event->keyval == GDK_KEY_Left ? -1 : 1, event->state);
    break;
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    nudge (self, event->keyval == GDK_KEY_Up ? 1 : -1);
    break;
  case GDK_KEY_Page_Up:
  case GDK_KEY_Page_Down:
    brres_graph_set_frame (self,
                           roundf (self->frame) +
                               (event->keyval == GDK_KEY_Page_Up ? -PAGE_FRAMES : PAGE_FRAMES));
    break;
  case GDK_KEY_Home:
  case GDK_KEY_End:
    brres_graph_set_frame (self, event->keyval == GDK_KEY_Home ? 0 : (float) self->n_frames);
    break;
  case GDK_KEY_plus:
  case GDK_KEY_equal:
  case GDK_KEY_minus:
    zoom (self, self->frame, event->keyval == GDK_KEY_minus ? 1 / ZOOM_STEP : ZOOM_STEP);
    break;
  default:
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

static gboolean on_focus_changed (GtkWidget *widget, GdkEventFocus *event G_GNUC_UNUSED) {
  gtk_widget_queue_draw (widget);
  return GDK_EVENT_PROPAGATE;
}

void brres_graph_class_init_input (GtkWidgetClass *widget_class) {
  widget_class->button_press_event = on_button_press;
  widget_class->motion_notify_event = on_motion;
  widget_class->button_release_event = on_button_release;
  widget_class->scroll_event = on_scroll;
  widget_class->key_press_event = on_key_press;
  widget_class->focus_in_event = on_focus_changed;
  widget_class->focus_out_event = on_focus_changed;
}
