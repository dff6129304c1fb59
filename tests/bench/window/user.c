/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Input, as events handed to GTK, so that no other process adds to the time. */

#include "window.h"

#include "model/snapshot/path.h"
#include "view/actions/file/open.h"

static GdkSeat *get_seat (void) {
  return gdk_display_get_default_seat (gdk_display_get_default ());
}

static GdkEvent *new_event (GdkEventType type, GtkWidget *widget, GdkDevice *device) {
  GdkEvent *event = gdk_event_new (type);
  event->any.window = g_object_ref (gtk_widget_get_window (widget));
  gdk_event_set_device (event, device);
  gdk_event_set_source_device (event, device);
  return event;
}

void bench_press (BrresWindow *window, guint key) {
  g_autofree GdkKeymapKey *places = NULL;
  int n_places;
  bench_require (
      gdk_keymap_get_entries_for_keyval (gdk_keymap_get_for_display (gdk_display_get_default ()),
                                         key, &places, &n_places),
      NULL);
  g_autoptr (GdkEvent) event =
      new_event (GDK_KEY_PRESS, GTK_WIDGET (window), gdk_seat_get_keyboard (get_seat ()));
  event->key.keyval = key;
  event->key.hardware_keycode = (guint16) places[0].keycode;
  gtk_main_do_event (event);
}

void bench_scroll (GtkWidget *widget, double dx, double dy, GdkModifierType modifiers) {
  g_autoptr (GdkEvent) event = new_event (GDK_SCROLL, widget, gdk_seat_get_pointer (get_seat ()));
  event->scroll.direction = GDK_SCROLL_SMOOTH;
  event->scroll.delta_x = dx;
  event->scroll.delta_y = dy;
  event->scroll.state = modifiers;
  event->scroll.x = gtk_widget_get_allocated_width (widget) / 2.0;
  event->scroll.y = gtk_widget_get_allocated_height (widget) / 2.0;
  gtk_main_do_event (event);
}

void bench_activate (BrresWindow *window, const char *action) {
  bench_require (g_action_group_get_action_enabled (G_ACTION_GROUP (window), action), NULL);
  g_action_group_activate_action (G_ACTION_GROUP (window), action, NULL);
}

void bench_open_in (BrresWindow *window, const char *path) {
  brres_open_paths (window, (const char *const[]){ path, NULL });
}

void bench_show_group (BrresWindow *window, const char *path, guint entry) {
  BrresView *view = brres_window_get_view (window);
  g_autoptr (GError) error = NULL;
  BrresTarget target =
      brres_path_resolve (brres_view_get_item (view)->snapshot, path, BRRES_WANT_GROUP, &error);
  bench_require (target.item != NULL, error);
  brres_view_go_to (view, (BrresTarget){ target.item, entry });
}

void bench_close_all (BrresWindow *window) {
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  while (brres_workspace_get_n_documents (workspace) > 0)
    brres_workspace_close (workspace, brres_workspace_get_document (workspace, 0));
}
