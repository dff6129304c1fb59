/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/widgets/actions.h"

static GtkApplication *get_application (void) {
  return GTK_APPLICATION (g_application_get_default ());
}

static void add (GActionMap *map, GSimpleAction *action, const char *signal, GCallback run,
                 gpointer object) {
  g_signal_connect_object (action, signal, run, object, G_CONNECT_SWAPPED);
  g_action_map_add_action (map, G_ACTION (action));
  g_object_unref (action);
}

static void set_keys (const BrresAction *action) {
  g_autofree char *detailed_name = g_strconcat ("win.", action->name, NULL);
  gtk_application_set_accels_for_action (get_application (), detailed_name, action->keys);
}

void brres_actions_add (GActionMap *map, const BrresAction *actions, gsize count, gpointer object) {
  for (const BrresAction *action = actions; action < actions + count; action++) {
    add (map, g_simple_action_new (action->name, NULL), "activate", action->run, object);
    set_keys (action);
  }
}

void brres_actions_reserve (GActionMap *map, const BrresAction *actions, gsize count) {
  for (const BrresAction *action = actions; action < actions + count; action++) {
    g_autoptr (GSimpleAction) placeholder = g_simple_action_new (action->name, NULL);
    g_simple_action_set_enabled (placeholder, FALSE);
    g_action_map_add_action (map, G_ACTION (placeholder));
    set_keys (action);
  }
}

void brres_action_add_with_parameter (GActionMap *map, const char *name, const char *type,
                                      GCallback run, gpointer object) {
  add (map, g_simple_action_new (name, G_VARIANT_TYPE (type)), "activate", run, object);
}

void brres_action_add_with_state (GActionMap *map, const char *name, GVariant *state, GCallback run,
                                  gpointer object) {
  gboolean toggles = g_variant_is_of_type (state, G_VARIANT_TYPE_BOOLEAN);
  GSimpleAction *action =
      g_simple_action_new_stateful (name, toggles ? NULL : g_variant_get_type (state), state);
  g_signal_connect (action, "change-state", G_CALLBACK (g_simple_action_set_state), NULL);
  add (map, action, "change-state", run, object);
}

void brres_action_set_keys (const char *detailed_name, const char *keys) {
  gtk_application_set_accels_for_action (get_application (), detailed_name,
                                         (const char *const[]){ keys, NULL });
}

GStrv brres_action_get_keys (const char *name, GVariant *target) {
  g_autofree char *detailed_name = g_action_print_detailed_name (name, target);
  return gtk_application_get_accels_for_action (get_application (), detailed_name);
}

void brres_action_set_enabled (GActionMap *map, const char *name, gboolean enabled) {
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), enabled);
}

void brres_actions_set_enabled (GActionMap *map, const BrresAction *actions, gsize count,
                                gboolean enabled) {
  for (gsize i = 0; i < count; i++)
    brres_action_set_enabled (map, actions[i].name, enabled);
}

static void show_state (GActionMap *map, const char *name, GVariant *state) {
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (map, name)), state);
}

void brres_action_show_flag (GActionMap *map, const char *name, gboolean is_on) {
  show_state (map, name, g_variant_new_boolean (is_on));
}

void brres_action_show_choice (GActionMap *map, const char *name, const char *choice) {
  show_state (map, name, g_variant_new_string (choice));
}

void brres_activate_action (GtkWidget *widget, const char *name) {
  GActionGroup *actions = gtk_widget_get_action_group (widget, "win");
  if (actions && g_action_group_get_action_enabled (actions, name))
    g_action_group_activate_action (actions, name, NULL);
}

GMenu *brres_get_menu (const char *id) {
  return gtk_application_get_menu_by_id (get_application (), id);
}
