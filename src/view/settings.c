/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/settings.h"

#include "view/widgets/panes.h"

enum {
  USUAL_WIDTH = 1480,
  USUAL_HEIGHT = 850,
  /* In these states the size is not the user's choice. */
  FORCED_SIZES = GDK_WINDOW_STATE_MAXIMIZED | GDK_WINDOW_STATE_FULLSCREEN | GDK_WINDOW_STATE_TILED,
};

static GSettingsSchema *get_schema (GSettings *settings) {
  GSettingsSchema *schema;
  g_object_get (settings, "settings-schema", &schema, NULL);
  return schema;
}

/* Does nothing for a key or a value that the schema does not have. */
static void store (GSettings *settings, const char *name, GVariant *value) {
  g_autoptr (GVariant) held = g_variant_ref_sink (value);
  g_autoptr (GSettingsSchema) schema = get_schema (settings);
  g_autoptr (GSettingsSchemaKey) key =
      g_settings_schema_has_key (schema, name) ? g_settings_schema_get_key (schema, name) : NULL;
  if (key && g_settings_schema_key_range_check (key, held))
    g_settings_set_value (settings, name, held);
}

/* The size */

static void restore_size (GtkWindow *window, GSettings *settings) {
  GdkMonitor *monitor = gdk_display_get_monitor (gtk_widget_get_display (GTK_WIDGET (window)), 0);
  GdkRectangle room = { .width = USUAL_WIDTH, .height = USUAL_HEIGHT };
  int width = 0;
  int height = 0;
  if (monitor)
    gdk_monitor_get_workarea (monitor, &room);
  if (settings)
    g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (
      window, width > 0 ? MIN (width, room.width) : MIN (USUAL_WIDTH, room.width * 19 / 20),
      height > 0 ? MIN (height, room.height) : MIN (USUAL_HEIGHT, room.height * 17 / 20));
  if (settings && g_settings_get_boolean (settings, "maximized"))
    gtk_window_maximize (window);
}

static void on_size_allocate (GtkWindow *window, GdkRectangle *place G_GNUC_UNUSED,
                              GSettings *settings) {
  GdkWindow *surface = gtk_widget_get_window (GTK_WIDGET (window));
  if (!surface || gdk_window_get_state (surface) & FORCED_SIZES)
    return;
  int width;
  int height;
  gtk_window_get_size (window, &width, &height);
  store (settings, "window-size", g_variant_new ("(ii)", width, height));
}

static gboolean on_window_state (GSettings *settings, const GdkEventWindowState *event) {
  if (event->changed_mask & GDK_WINDOW_STATE_MAXIMIZED &&
      !(event->new_window_state & (GDK_WINDOW_STATE_WITHDRAWN | GDK_WINDOW_STATE_FULLSCREEN)))
    store (settings, "maximized",
           g_variant_new_boolean ((event->new_window_state & GDK_WINDOW_STATE_MAXIMIZED) != 0));
  return GDK_EVENT_PROPAGATE;
}

/* The panes: a GtkPaned that is named after a key has the size of its side child kept there. */

static void store_pane (GtkPaned *paned, GParamSpec *spec G_GNUC_UNUSED, GSettings *settings) {
  gboolean is_chosen;
  g_object_get (paned, "position-set", &is_chosen, NULL);
  if (is_chosen)
    store (settings, gtk_widget_get_name (GTK_WIDGET (paned)),
           g_variant_new_int32 (brres_paned_get_side_size (paned)));
}

/* As it first shares out its room: only then is its own size known. */
static void restore_pane (GtkPaned *paned, GParamSpec *spec G_GNUC_UNUSED, GSettings *settings) {
  int size = g_settings_get_int (settings, gtk_widget_get_name (GTK_WIDGET (paned)));
  g_signal_handlers_disconnect_by_func (paned, restore_pane, settings);
  if (size > 0)
    brres_paned_set_side_size (paned, size);
  g_signal_connect_object (paned, "notify::position", G_CALLBACK (store_pane), settings,
                           G_CONNECT_DEFAULT);
}

static void watch_panes (GtkWidget *widget, gpointer settings) {
  g_autoptr (GSettingsSchema) schema = GTK_IS_PANED (widget) ? get_schema (settings) : NULL;
  if (schema && g_settings_schema_has_key (schema, gtk_widget_get_name (widget)))
    g_signal_connect_object (widget, "notify::max-position", G_CALLBACK (restore_pane), settings,
                             G_CONNECT_DEFAULT);
  if (GTK_IS_CONTAINER (widget))
    gtk_container_foreach (GTK_CONTAINER (widget), watch_panes, settings);
}

/* The choices: an action that is named after a key has its state kept there. */

static void on_state_changed (GActionGroup *actions, const char *name, GVariant *state,
                              GSettings *settings) {
  g_autoptr (GVariant) presenting = g_action_group_get_action_state (actions, "present");
  if (!g_variant_get_boolean (presenting))
    store (settings, name, state);
}

static void restore_choices (GActionGroup *actions, GSettings *settings, GSettingsSchema *schema) {
  g_auto (GStrv) names = g_settings_schema_list_keys (schema);
  for (GStrv name = names; *name; name++) {
    g_autoptr (GVariant) state = g_settings_get_user_value (settings, *name);
    if (state && g_action_group_has_action (actions, *name))
      g_action_group_change_action_state (actions, *name, state);
  }
}

void brres_settings_install (BrresWindow *window) {
  /* g_settings_new() would abort where the schema is not installed. */
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup (source, BRRES_APP_ID, TRUE) : NULL;
  GSettings *settings = schema ? g_settings_new_full (schema, NULL, NULL) : NULL;
  restore_size (GTK_WINDOW (window), settings);
  if (!settings)
    return;
  g_object_set_data_full (G_OBJECT (window), "settings", settings, g_object_unref);
  g_settings_delay (settings);
  restore_choices (G_ACTION_GROUP (window), settings, schema);
  watch_panes (GTK_WIDGET (window), settings);
  g_signal_connect (window, "action-state-changed", G_CALLBACK (on_state_changed), settings);
  g_signal_connect_after (window, "size-allocate", G_CALLBACK (on_size_allocate), settings);
  g_signal_connect_swapped (window, "window-state-event", G_CALLBACK (on_window_state), settings);
  g_signal_connect_swapped (window, "destroy", G_CALLBACK (g_settings_apply), settings);
}
