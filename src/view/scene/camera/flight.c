/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/camera/flight.h"

/* In radii of what was framed */
#define SPEED 0.4 /* in a second */
#define NOTCH 0.05

#define HASTE 4.0         /* with Shift */
#define LONGEST_STEP 0.25 /* seconds; a slow picture must not carry the camera out of sight */

enum {
  TICK_MS = 16,
};

/* In pairs: less and more of right, of up, and of ahead. */
static const guint keys[] = { GDK_KEY_a, GDK_KEY_d, GDK_KEY_q, GDK_KEY_e, GDK_KEY_s, GDK_KEY_w };

struct BrresFlight {
  GtkWidget *picture; /* a weak pointer */
  BrresViewpoint *viewpoint;
  gboolean is_held[G_N_ELEMENTS (keys)];
  gboolean hastens;
  guint ticker;
  gint64 last_tick;
};

static void fly (BrresFlight *flight, double right, double up, double ahead) {
  BrresCamera camera = brres_viewpoint_get_camera (flight->viewpoint, flight->picture);
  brres_camera_take_off (&camera);
  brres_camera_fly (&camera, right, up, ahead);
  brres_viewpoint_move (flight->viewpoint, &camera);
}

void brres_flight_advance (BrresFlight *flight, double notches) {
  fly (flight, 0, 0, notches * NOTCH);
}

static void follow_keys (BrresFlight *flight, double seconds) {
  double way = SPEED * seconds * (flight->hastens ? HASTE : 1);
  const gboolean *held = flight->is_held;
  fly (flight, way * (held[1] - held[0]), way * (held[3] - held[2]), way * (held[5] - held[4]));
  flight->last_tick = g_get_monotonic_time ();
}

static gboolean tick (gpointer data) {
  BrresFlight *flight = data;
  double seconds = (double) (g_get_monotonic_time () - flight->last_tick) / G_USEC_PER_SEC;
  follow_keys (flight, fmin (seconds, LONGEST_STEP));
  return G_SOURCE_CONTINUE;
}

static void stop (BrresFlight *flight) {
  memset (flight->is_held, 0, sizeof flight->is_held);
  g_clear_handle_id (&flight->ticker, g_source_remove);
}

static gboolean on_focus_out (BrresFlight *flight) {
  stop (flight);
  return GDK_EVENT_PROPAGATE;
}

static gboolean on_key (BrresFlight *flight, const GdkEventKey *event) {
  gboolean is_press = event->type == GDK_KEY_PRESS;
  gboolean is_shift = event->keyval == GDK_KEY_Shift_L || event->keyval == GDK_KEY_Shift_R;
  gboolean is_ours = FALSE;
  gboolean is_any_held = FALSE;
  if (is_press && event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK))
    return GDK_EVENT_PROPAGATE;
  flight->hastens = is_shift ? is_press : (event->state & GDK_SHIFT_MASK) != 0;
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (keys[i] == gdk_keyval_to_lower (event->keyval)) {
      flight->is_held[i] = is_press;
      is_ours = TRUE;
    }
    is_any_held |= flight->is_held[i];
  }
  if (!is_any_held) {
    stop (flight);
  } else if (!flight->ticker) {
    follow_keys (flight, TICK_MS / 1000.0); /* so that the shortest tap counts */
    flight->ticker = g_timeout_add_full (G_PRIORITY_LOW, TICK_MS, tick, flight, NULL);
  }
  return is_ours;
}

BrresFlight *brres_flight_new (GtkWidget *picture, BrresViewpoint *viewpoint) {
  BrresFlight *flight = g_new0 (BrresFlight, 1);
  flight->viewpoint = viewpoint;
  g_set_weak_pointer (&flight->picture, picture);
  g_signal_connect_swapped (picture, "key-press-event", G_CALLBACK (on_key), flight);
  g_signal_connect_swapped (picture, "key-release-event", G_CALLBACK (on_key), flight);
  g_signal_connect_swapped (picture, "focus-out-event", G_CALLBACK (on_focus_out), flight);
  g_signal_connect_swapped (picture, "unmap", G_CALLBACK (stop), flight);
  return flight;
}

void brres_flight_free (BrresFlight *flight) {
  stop (flight);
  if (flight->picture)
    g_signal_handlers_disconnect_by_data (flight->picture, flight);
  g_clear_weak_pointer (&flight->picture);
  g_free (flight);
}
