/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/camera/controller.h"

#include "model/preview/pose.h"
#include "view/scene/camera/flight.h"
#include "view/widgets/context-menu.h"
#include "view/widgets/wheel.h"

#include <glib/gi18n.h>
#include <math.h>

#define ZOOM_FACTOR 1.2
#define PIXELS_PER_KEY 15.0

struct _BrresCameraController {
  GObject parent_instance;
  GtkWidget *picture;
  BrresViewpoint *viewpoint;
  const BrresPickingHooks *hooks;
  GtkGesture *drag;
  double dragged_x, dragged_y; /* as far as the camera has followed */
  gboolean has_dragged, lacks_menu;
  guint hovered;
  BrresFlight *flight; /* NULL while it orbits */
};

G_DEFINE_FINAL_TYPE (BrresCameraController, brres_camera_controller, G_TYPE_OBJECT)

static GdkModifierType get_modifiers (void) {
  GdkModifierType held = 0;
  gtk_get_current_event_state (&held);
  return held;
}

static void move (BrresCameraController *self, double dx, double dy) {
  BrresCamera camera = brres_viewpoint_get_camera (self->viewpoint, self->picture);
  if (get_modifiers () & (GDK_SHIFT_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK))
    brres_camera_pan (&camera, dx, dy);
  else if (self->flight)
    brres_camera_turn (&camera, dx, dy);
  else
    brres_camera_orbit (&camera, dx, dy);
  brres_viewpoint_move (self->viewpoint, &camera);
}

void brres_camera_controller_zoom (BrresCameraController *self, double steps) {
  if (self->flight) {
    brres_flight_advance (self->flight, steps);
    return;
  }
  BrresCamera camera = brres_viewpoint_get_camera (self->viewpoint, self->picture);
  brres_camera_zoom (&camera, pow (ZOOM_FACTOR, steps));
  brres_viewpoint_move (self->viewpoint, &camera);
}

void brres_camera_controller_look_from (BrresCameraController *self, BrresSide side) {
  BrresCamera camera = brres_viewpoint_get_camera (self->viewpoint, self->picture);
  brres_camera_look_from (&camera, side);
  brres_viewpoint_move (self->viewpoint, &camera);
}

void brres_camera_controller_set_flying (BrresCameraController *self, gboolean is_flying) {
  g_clear_pointer (&self->flight, brres_flight_free);
  if (is_flying)
    self->flight = brres_flight_new (self->picture, self->viewpoint);
}

gboolean brres_camera_controller_is_flying (BrresCameraController *self) {
  return self->flight != NULL;
}

void brres_camera_controller_forgo_menu (BrresCameraController *self) {
  self->lacks_menu = TRUE;
}

static void hover (BrresCameraController *self, guint bone) {
  if (bone != self->hovered)
    gtk_widget_queue_draw (self->picture);
  self->hovered = bone;
}

guint brres_camera_controller_get_hovered (BrresCameraController *self) {
  return self->hovered;
}

static void on_drag_begin (BrresCameraController *self) {
  self->dragged_x = self->dragged_y = 0;
  self->has_dragged = FALSE;
  gtk_widget_grab_focus (self->picture);
}

static void on_drag_update (BrresCameraController *self, double x, double y) {
  self->has_dragged |= gtk_drag_check_threshold (self->picture, 0, 0, (int) x, (int) y);
  if (!self->has_dragged)
    return;
  hover (self, BRRES_NO_BONE);
  move (self, x - self->dragged_x, y - self->dragged_y);
  self->dragged_x = x;
  self->dragged_y = y;
}

/* The menu waits for the release, as the same button pans. */
static void on_drag_end (BrresCameraController *self) {
  g_autoptr (GdkEvent) event = gtk_get_current_event ();
  if (self->has_dragged || !event || event->type != GDK_BUTTON_RELEASE)
    return;
  guint bone = self->hooks->pick (self->picture, event->button.x, event->button.y);
  gboolean toggles = (event->button.state & GDK_CONTROL_MASK) != 0;
  gboolean is_on_surface = bone == BRRES_NO_BONE && self->hooks->click;
  if (event->button.button == GDK_BUTTON_PRIMARY) {
    if (is_on_surface)
      self->hooks->click (self->picture, event->button.x, event->button.y,
                          toggles ? BRRES_CLICK_TOGGLING : BRRES_CLICK_PLAIN);
    else
      self->hooks->select (self->picture, bone, toggles);
  } else if (event->button.button == GDK_BUTTON_SECONDARY && !self->lacks_menu) {
    if (is_on_surface)
      self->hooks->click (self->picture, event->button.x, event->button.y, BRRES_CLICK_FOR_MENU);
    else if (bone != BRRES_NO_BONE && !self->hooks->is_selected (self->picture, bone))
      self->hooks->select (self->picture, bone, FALSE);
    brres_context_menu_show (self->picture, event, NULL);
  }
}

static gboolean on_menu_key (BrresCameraController *self) {
  GdkRectangle place;
  if (self->lacks_menu)
    return FALSE;
  gtk_widget_get_allocation (self->picture, &place);
  if (gtk_widget_get_has_window (self->picture))
    place.x = place.y = 0;
  place.height = 1;
  brres_context_menu_show (self->picture, NULL, &place);
  return TRUE;
}

static gboolean on_motion (BrresCameraController *self, const GdkEventMotion *event) {
  if (!gtk_gesture_is_active (self->drag))
    hover (self, self->hooks->pick (self->picture, event->x, event->y));
  return GDK_EVENT_PROPAGATE;
}

static gboolean on_leave (BrresCameraController *self) {
  hover (self, BRRES_NO_BONE);
  return GDK_EVENT_PROPAGATE;
}

static gboolean on_scroll (BrresCameraController *self, const GdkEventScroll *event) {
  brres_camera_controller_zoom (self, -brres_wheel_of (event).down);
  return GDK_EVENT_STOP;
}

static gboolean on_key_press (BrresCameraController *self, const GdkEventKey *event) {
  guint key = event->keyval;
  int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  if (right || down)
    move (self, PIXELS_PER_KEY * right, PIXELS_PER_KEY * down);
  else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    brres_camera_controller_zoom (self, 1);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    brres_camera_controller_zoom (self, -1);
  else if (key == GDK_KEY_Home)
    self->hooks->frame (self->picture);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* The tooltip stays away while it would cover a bone's name, or the picture has the keyboard. */
static gboolean on_tooltip (BrresCameraController *self, int x G_GNUC_UNUSED, int y G_GNUC_UNUSED,
                            gboolean by_keyboard G_GNUC_UNUSED, GtkTooltip *tooltip) {
  gtk_tooltip_set_text (tooltip, _ ("Drag to orbit, Shift+drag to pan, scroll to zoom"));
  return !self->flight && self->hovered == BRRES_NO_BONE && !gtk_widget_is_focus (self->picture);
}

static void brres_camera_controller_finalize (GObject *object) {
  g_clear_pointer (&BRRES_CAMERA_CONTROLLER (object)->flight, brres_flight_free);
  g_object_unref (BRRES_CAMERA_CONTROLLER (object)->drag);
  g_object_unref (BRRES_CAMERA_CONTROLLER (object)->viewpoint);
  G_OBJECT_CLASS (brres_camera_controller_parent_class)->finalize (object);
}

static void brres_camera_controller_class_init (BrresCameraControllerClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_camera_controller_finalize;
}

static void brres_camera_controller_init (BrresCameraController *self) {
  self->hovered = BRRES_NO_BONE;
}

static void handle (BrresCameraController *self, gpointer source, const char *signal,
                    GCallback handler) {
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

BrresCameraController *brres_camera_controller_new (GtkWidget *picture, BrresViewpoint *viewpoint,
                                                    const BrresPickingHooks *hooks) {
  BrresCameraController *self = g_object_new (BRRES_TYPE_CAMERA_CONTROLLER, NULL);
  self->picture = picture;
  self->viewpoint = g_object_ref (viewpoint);
  self->hooks = hooks;
  self->drag = gtk_gesture_drag_new (picture);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (self->drag), 0);
  handle (self, self->drag, "drag-begin", G_CALLBACK (on_drag_begin));
  handle (self, self->drag, "drag-update", G_CALLBACK (on_drag_update));
  handle (self, self->drag, "drag-end", G_CALLBACK (on_drag_end));
  handle (self, picture, "motion-notify-event", G_CALLBACK (on_motion));
  handle (self, picture, "leave-notify-event", G_CALLBACK (on_leave));
  handle (self, picture, "scroll-event", G_CALLBACK (on_scroll));
  handle (self, picture, "key-press-event", G_CALLBACK (on_key_press));
  handle (self, picture, "popup-menu", G_CALLBACK (on_menu_key));
  handle (self, picture, "query-tooltip", G_CALLBACK (on_tooltip));
  brres_viewpoint_watch (viewpoint, picture);
  g_object_set (picture, "can-focus", TRUE, "has-tooltip", TRUE, NULL);
  gtk_widget_add_events (picture, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                      GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK |
                                      GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK);
  atk_object_set_description (gtk_widget_get_accessible (picture),
                              _ ("Arrows orbit, Shift+arrows pan, plus and minus zoom, Home fits"));
  return self;
}
