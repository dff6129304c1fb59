/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/canvas.h"

#include "view/context-menu.h"
#include "view/theme.h"

#include <math.h>

#define GLIDE_SECONDS 0.3
#define WHEEL_ZOOM 1.2
#define READABLE_ZOOM 0.9
#define STRETCHED_ZOOM 0.2 /* below this, layout units are no longer square */

enum {
  PAN_STEP = 60,
  DRAG_THRESHOLD = 4,
};

typedef enum {
  DRAG_NONE,
  DRAG_UNDECIDED, /* a click, unless the pointer moves on */
  DRAG_PANNING,
  DRAG_MINIMAP,
} Drag;

struct _BrresCanvas {
  GtkDrawingArea parent_instance;
  BrresView *view;
  BrresPainter *painter;
  BrresGroup *group; /* keeps the layout's nodes alive */
  BrresLayout *layout;
  BrresLayoutKind kind;
  gboolean comparing;
  BrresGroup *rebuilt; /* while comparing */
  BrresViewport viewport;
  gboolean placed;       /* the viewport has been set for this tree at a real size */
  gboolean is_untouched; /* it is still as it was first placed, and so may be placed again */
  BrresHit hover;

  Drag drag;
  double drag_x, drag_y;
  GtkGesture *pinch;
  double pinch_zoom;

  gboolean pinned;
  BrresRect pin;
  guint zoom_notice;
  guint glide_tick;
  gint64 glide_start;
};

G_DEFINE_FINAL_TYPE (BrresCanvas, brres_canvas, GTK_TYPE_DRAWING_AREA)

static GParamSpec *zoom_property;

static gboolean announce_zoom (gpointer data) {
  BrresCanvas *self = data;
  self->zoom_notice = 0;
  g_object_notify_by_pspec (data, zoom_property);
  return G_SOURCE_REMOVE;
}

static void viewport_changed (BrresCanvas *self) {
  self->is_untouched = FALSE;
  if (!self->pinned)
    brres_viewport_clamp (&self->viewport, brres_layout_get_bounds (self->layout));
  /* This can run during layout, when no label may change its text. */
  if (!self->zoom_notice)
    self->zoom_notice = g_idle_add_full (G_PRIORITY_HIGH_IDLE, announce_zoom, self, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void pan_by (BrresCanvas *self, double dx, double dy) {
  self->viewport.x += dx / self->viewport.zoom;
  self->viewport.y += dy / self->viewport.zoom;
  viewport_changed (self);
}

static void zoom_at (BrresCanvas *self, double zoom, double x, double y) {
  if (!self->layout || self->pinned)
    return;
  brres_viewport_zoom_at (&self->viewport, zoom, x, y, brres_layout_get_bounds (self->layout));
  viewport_changed (self);
}

static gboolean is_in_view (const BrresViewport *viewport, BrresRect pixels) {
  return pixels.x >= 0 && pixels.y >= 0 && pixels.x + pixels.width <= viewport->width &&
         pixels.y + pixels.height <= viewport->height;
}

static void reveal (BrresCanvas *self, guint node) {
  if (!self->placed || self->pinned)
    return;
  BrresViewport *viewport = &self->viewport;
  BrresRect rect = brres_layout_get_final_rect (self->layout, node);
  BrresRect pixels = brres_viewport_locate (viewport, self->layout, node);
  if (viewport->zoom < STRETCHED_ZOOM && is_in_view (viewport, pixels))
    return;
  if (viewport->zoom < STRETCHED_ZOOM)
    viewport->zoom = READABLE_ZOOM;
  pixels = brres_viewport_to_pixels (viewport, rect);
  /* After a long jump there is nothing to keep in sight, so show what is all around. */
  if (pixels.y < -viewport->height / 2 || pixels.y > viewport->height * 1.3)
    viewport->y = rect.y + (rect.height - viewport->height / viewport->zoom) / 2;
  if (pixels.x < -viewport->width / 2 || pixels.x > viewport->width * 1.3)
    viewport->x = rect.x + (rect.width - viewport->width / viewport->zoom) / 2;
  brres_viewport_reveal (viewport, rect);

  BrresRect map = brres_minimap_get_rect (self->layout, viewport);
  pixels = brres_viewport_to_pixels (viewport, rect);
  if (map.width > 0 && pixels.x + pixels.width > map.x && pixels.y < map.y + map.height)
    viewport->x += (pixels.x + pixels.width - map.x + PAN_STEP) / viewport->zoom;
  viewport_changed (self);
}

static void place (BrresCanvas *self) {
  self->placed = self->layout && self->viewport.width > 1;
  if (!self->placed)
    return;
  brres_viewport_start (&self->viewport, self->layout);
  viewport_changed (self);
  const BrresMoment *moment = brres_view_get_moment (self->view);
  if (brres_view_get_cursor (self->view))
    reveal (self, brres_view_get_cursor (self->view));
  else if (moment)
    reveal (self, moment->node);
  self->is_untouched = TRUE;
}

static gboolean on_glide_tick (GtkWidget *widget, GdkFrameClock *clock,
                               gpointer data G_GNUC_UNUSED) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  self->glide_start = self->glide_start ? self->glide_start : now;
  double time = MIN ((double) (now - self->glide_start) / G_USEC_PER_SEC / GLIDE_SECONDS, 1);
  brres_layout_glide (self->layout, 1 - pow (1 - time, 3));
  gtk_widget_queue_draw (widget);
  self->glide_tick = time < 1 ? self->glide_tick : 0;
  return time < 1;
}

static void stop_glide (BrresCanvas *self) {
  if (!self->glide_tick)
    return;
  gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->glide_tick);
  self->glide_tick = 0;
}

/* Pans so that one node keeps its pixels, and lets the others glide to their new places. */
static void re_form (BrresCanvas *self, const BrresLayout *previous, const int *former) {
  BrresViewport old = self->viewport;
  guint cursor = brres_view_get_cursor (self->view);
  guint anchor = self->pinned || former[cursor] >= 0 ? cursor : 0;
  BrresRect pixels =
      self->pinned && anchor
          ? self->pin
          : brres_viewport_to_pixels (&old, brres_layout_get_final_rect (previous, former[anchor]));
  BrresRect rect = brres_layout_get_final_rect (self->layout, anchor);
  self->viewport.x = rect.x - pixels.x / old.zoom;
  self->viewport.y = rect.y - pixels.y / old.zoom;
  viewport_changed (self);

  gboolean animates;
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animates,
                NULL);
  if (!animates || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  brres_layout_start_glide (self->layout, previous, former, self->viewport.x - old.x,
                            self->viewport.y - old.y);
  brres_layout_glide (self->layout, 0);
  self->glide_start = 0;
  self->glide_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_glide_tick, NULL, NULL);
}

static void rebuild_for_comparing (BrresCanvas *self) {
  g_clear_pointer (&self->rebuilt, brres_group_unref);
  if (self->comparing && self->group)
    self->rebuilt = brres_group_edit (self->group, BRRES_CHANGE_REBUILD, 0, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void lay_out (BrresCanvas *self, const int *former) {
  const BrresGroup *group = brres_view_get_group (self->view);
  g_autoptr (BrresGroup) previous_group G_GNUC_UNUSED = self->group;
  g_autoptr (BrresLayout) previous = self->layout;
  stop_glide (self);
  self->group = group ? brres_group_ref (group) : NULL;
  self->layout = group ? brres_layout_new (group->nodes, group->n_nodes, self->kind) : NULL;
  self->hover = (BrresHit){ -1, -1 };
  rebuild_for_comparing (self);
  if (former && previous && self->layout && self->placed)
    re_form (self, previous, former);
  else
    place (self);
}

static void on_view_changed (BrresCanvas *self, guint changes) {
  if (changes & BRRES_VIEW_TREE)
    lay_out (self, brres_view_get_former (self->view));
  const BrresMoment *moment = brres_view_get_moment (self->view);
  if (changes & BRRES_VIEW_STEP && moment)
    reveal (self, moment->node);
  else if (changes & BRRES_VIEW_SELECTION && brres_view_get_cursor (self->view) &&
           self->drag == DRAG_NONE)
    reveal (self, brres_view_get_cursor (self->view));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean brres_canvas_draw (GtkWidget *widget, cairo_t *cr) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  if (!self->layout)
    return GDK_EVENT_PROPAGATE;
  const BrresMoment *moment = brres_view_get_moment (self->view);
  guint cursor = brres_view_get_cursor (self->view);
  BrresScene scene = { .layout = self->layout,
                       .marks = brres_view_get_marks (self->view),
                       .trace = moment ? moment->trace : NULL,
                       .cursor = cursor ? (int) cursor : -1,
                       .hover = self->hover,
                       .rebuilt = self->rebuilt ? self->rebuilt->nodes : NULL };
  brres_paint_tree (self->painter, cr, &scene, &self->viewport);
  brres_paint_minimap (self->painter, cr, &scene, &self->viewport);
  if (gtk_widget_has_visible_focus (widget))
    gtk_render_focus (gtk_widget_get_style_context (widget), cr, 0, 0, self->viewport.width,
                      self->viewport.height);
  return GDK_EVENT_PROPAGATE;
}

static void brres_canvas_style_updated (GtkWidget *widget) {
  GTK_WIDGET_CLASS (brres_canvas_parent_class)->style_updated (widget);
  BrresPalette palette = brres_theme_get_palette (widget);
  brres_painter_set_palette (BRRES_CANVAS (widget)->painter, &palette);
  gtk_widget_queue_draw (widget);
}

/* A bar or a pane that opens must not hide what was in sight. */
static void make_up_for_shrinking (BrresCanvas *self, const BrresViewport *old) {
  const BrresMoment *moment = brres_view_get_moment (self->view);
  guint cursor = brres_view_get_cursor (self->view);
  guint followed = cursor || !moment ? cursor : moment->node;
  BrresRect bounds = brres_layout_get_bounds (self->layout);
  if (!self->pinned && is_in_view (old, brres_viewport_to_pixels (old, bounds)))
    brres_viewport_reveal (&self->viewport, bounds);
  if (followed && is_in_view (old, brres_viewport_locate (old, self->layout, followed)))
    reveal (self, followed);
}

static void brres_canvas_size_allocate (GtkWidget *widget, GtkAllocation *allocation) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  GTK_WIDGET_CLASS (brres_canvas_parent_class)->size_allocate (widget, allocation);
  BrresViewport old = self->viewport;
  self->viewport.width = allocation->width;
  self->viewport.height = allocation->height;
  if (!self->placed ||
      (self->is_untouched && (old.width != allocation->width || old.height != allocation->height)))
    place (self);
  else if (old.width > allocation->width || old.height > allocation->height)
    make_up_for_shrinking (self, &old);
}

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
  viewport_changed (self);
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
    self->drag = DRAG_NONE;
    brres_activate_action (widget, "open-entry");
  } else if (event->type == GDK_BUTTON_PRESS) {
    self->drag = is_on_minimap (self, event->x, event->y) ? DRAG_MINIMAP : DRAG_UNDECIDED;
    self->drag_x = event->x;
    self->drag_y = event->y;
    if (self->drag == DRAG_MINIMAP)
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
    reveal (self, node);
  } else if (hit.node > 0 && event->state & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) {
    brres_view_set_selected (self->view, hit.node, !brres_view_is_selected (self->view, hit.node));
  } else {
    brres_view_select (self->view, MAX (hit.node, 0));
  }
}

static gboolean brres_canvas_button_release (GtkWidget *widget, GdkEventButton *event) {
  BrresCanvas *self = BRRES_CANVAS (widget);
  if (self->drag == DRAG_UNDECIDED && self->layout && event->button == GDK_BUTTON_PRIMARY)
    click (self, event);
  self->drag = DRAG_NONE;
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
  if (self->drag == DRAG_UNDECIDED &&
      hypot (event->x - self->drag_x, event->y - self->drag_y) > DRAG_THRESHOLD)
    self->drag = DRAG_PANNING;
  if (self->drag == DRAG_PANNING) {
    pan_by (self, self->drag_x - event->x, self->drag_y - event->y);
    self->drag_x = event->x;
    self->drag_y = event->y;
  } else if (self->drag == DRAG_MINIMAP) {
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
  double dx = (event->direction == GDK_SCROLL_RIGHT) - (event->direction == GDK_SCROLL_LEFT);
  double dy = (event->direction == GDK_SCROLL_DOWN) - (event->direction == GDK_SCROLL_UP);
  gdk_event_get_scroll_deltas ((GdkEvent *) event, &dx, &dy);
  if (event->state & GDK_CONTROL_MASK)
    zoom_at (self, self->viewport.zoom * pow (WHEEL_ZOOM, -dy), event->x, event->y);
  else if (event->state & GDK_SHIFT_MASK)
    pan_by (self, PAN_STEP * dy, PAN_STEP * dx);
  else
    pan_by (self, PAN_STEP * dx, PAN_STEP * dy);
  return GDK_EVENT_STOP;
}

static void on_pinch_begin (BrresCanvas *self) {
  self->pinch_zoom = self->viewport.zoom;
}

static void on_pinch (BrresCanvas *self, double scale) {
  double x;
  double y;
  if (gtk_gesture_get_bounding_box_center (self->pinch, &x, &y))
    zoom_at (self, self->pinch_zoom * scale, x, y);
}

static void move (BrresCanvas *self, BrresDirection direction, guint modifiers) {
  if (modifiers & GDK_CONTROL_MASK) {
    pan_by (self, PAN_STEP * ((direction == BRRES_TOWARD_RIGHT) - (direction == BRRES_TOWARD_LEFT)),
            PAN_STEP * ((direction == BRRES_TOWARD_DOWN) - (direction == BRRES_TOWARD_UP)));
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
  static const struct {
    guint key;
    const char *action;
  } keys[] = {
    { GDK_KEY_Return, "open-entry" }, { GDK_KEY_KP_Enter, "open-entry" },
    { GDK_KEY_space, "play" },        { GDK_KEY_period, "step-forward" },
    { GDK_KEY_comma, "step-back" },   { GDK_KEY_Home, "step-first" },
    { GDK_KEY_End, "step-last" },     { GDK_KEY_plus, "zoom-in" },
    { GDK_KEY_minus, "zoom-out" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (event->keyval == keys[i].key) {
      brres_activate_action (widget, keys[i].action);
      return GDK_EVENT_STOP;
    }
  }
  if (event->keyval != GDK_KEY_Escape)
    return GTK_WIDGET_CLASS (brres_canvas_parent_class)->key_press_event (widget, event);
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

static void brres_canvas_get_property (GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                                       GParamSpec *spec G_GNUC_UNUSED) {
  g_value_set_double (value, BRRES_CANVAS (object)->viewport.zoom);
}

static void brres_canvas_finalize (GObject *object) {
  BrresCanvas *self = BRRES_CANVAS (object);
  g_clear_handle_id (&self->zoom_notice, g_source_remove);
  g_clear_pointer (&self->layout, brres_layout_free);
  g_clear_pointer (&self->group, brres_group_unref);
  g_clear_pointer (&self->rebuilt, brres_group_unref);
  brres_painter_free (self->painter);
  g_clear_object (&self->pinch);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_canvas_parent_class)->finalize (object);
}

static void brres_canvas_class_init (BrresCanvasClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  object_class->finalize = brres_canvas_finalize;
  object_class->get_property = brres_canvas_get_property;
  widget_class->draw = brres_canvas_draw;
  widget_class->style_updated = brres_canvas_style_updated;
  widget_class->size_allocate = brres_canvas_size_allocate;
  widget_class->button_press_event = brres_canvas_button_press;
  widget_class->button_release_event = brres_canvas_button_release;
  widget_class->motion_notify_event = brres_canvas_motion;
  widget_class->leave_notify_event = brres_canvas_leave;
  widget_class->scroll_event = brres_canvas_scroll;
  widget_class->key_press_event = brres_canvas_key_press;
  widget_class->popup_menu = brres_canvas_popup_menu;
  zoom_property = g_param_spec_double ("zoom", NULL, NULL, 0, G_MAXDOUBLE, 1,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, zoom_property);
}

static void brres_canvas_init (BrresCanvas *self) {
  self->painter = brres_painter_new ();
  self->viewport.zoom = 1;
  self->pinch = gtk_gesture_zoom_new (GTK_WIDGET (self));
  g_signal_connect_swapped (self->pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (self->pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  gtk_widget_set_can_focus (GTK_WIDGET (self), TRUE);
  gtk_widget_add_events (GTK_WIDGET (self), GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                                GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK |
                                                GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK |
                                                GDK_TOUCHPAD_GESTURE_MASK);
}

void brres_canvas_set_view (BrresCanvas *self, BrresView *view) {
  self->view = g_object_ref (view);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
}

void brres_canvas_set_layout (BrresCanvas *self, BrresLayoutKind kind) {
  if (kind == self->kind)
    return;
  self->kind = kind;
  lay_out (self, NULL);
}

BrresLayoutKind brres_canvas_get_layout (BrresCanvas *self) {
  return self->kind;
}

void brres_canvas_set_comparing (BrresCanvas *self, gboolean comparing) {
  self->comparing = comparing;
  rebuild_for_comparing (self);
}

void brres_canvas_zoom_to (BrresCanvas *self, double zoom) {
  double x = self->viewport.width / 2;
  double y = self->viewport.height / 2;
  guint cursor = brres_view_get_cursor (self->view);
  BrresRect node = cursor ? brres_viewport_locate (&self->viewport, self->layout, cursor)
                          : (BrresRect){ -1, -1, 0, 0 };
  if (is_in_view (&self->viewport, node)) {
    x = node.x + node.width / 2;
    y = node.y + node.height / 2;
  }
  zoom_at (self, zoom, x, y);
}

void brres_canvas_zoom_by (BrresCanvas *self, double factor) {
  brres_canvas_zoom_to (self, self->viewport.zoom * factor);
}

void brres_canvas_fit (BrresCanvas *self) {
  if (!self->layout || self->pinned)
    return;
  brres_viewport_fit (&self->viewport, brres_layout_get_bounds (self->layout));
  viewport_changed (self);
}

BrresRect brres_canvas_pin (BrresCanvas *self, gboolean for_new_node) {
  guint cursor = for_new_node ? 0 : brres_view_get_cursor (self->view);
  if (self->viewport.zoom < READABLE_ZOOM || self->viewport.zoom > 1)
    brres_canvas_zoom_to (self, CLAMP (self->viewport.zoom, READABLE_ZOOM, 1));
  if (cursor)
    reveal (self, cursor);
  self->pin = brres_viewport_to_pixels (&self->viewport,
                                        brres_layout_get_final_rect (self->layout, cursor));
  if (!cursor) {
    self->pin.x = self->viewport.width * 0.4;
    self->pin.y = self->viewport.height / 2;
  }
  self->pinned = TRUE;
  return self->pin;
}

void brres_canvas_unpin (BrresCanvas *self) {
  self->pinned = FALSE;
}
