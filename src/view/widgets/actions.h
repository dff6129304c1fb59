/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's actions, each declared beside its code with its keys. */

#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *name;
  GCallback run; /* takes the object that it was added with */
  const char *keys[4];
} BrresAction;

#define BRRES_ACTION(name, run, ...)                                                               \
  {                                                                                                \
    (name), G_CALLBACK (run), {                                                                    \
      __VA_ARGS__                                                                                  \
    }                                                                                              \
  }

/* The actions hold no reference to `object`, and do nothing once it is finalised. */
void brres_actions_add (GActionMap *map, const BrresAction *actions, gsize count, gpointer object);

/* Adds them disabled, with their keys, for a pane that is built later and then adds them again. */
void brres_actions_reserve (GActionMap *map, const BrresAction *actions, gsize count);

/* An action with a parameter or a state, which is then its parameter. `run` takes the object and
 * the parameter; for a state, the new state. */
void brres_action_add_with_parameter (GActionMap *map, const char *name, const char *type,
                                      GCallback run, gpointer object);
void brres_action_add_with_state (GActionMap *map, const char *name, GVariant *state, GCallback run,
                                  gpointer object);
void brres_action_set_keys (const char *detailed_name, const char *keys);
/* `name` starts with "win.", and `target` may be NULL. The caller frees the result. */
GStrv brres_action_get_keys (const char *name, GVariant *target);

void brres_action_set_enabled (GActionMap *map, const char *name, gboolean enabled);
void brres_actions_set_enabled (GActionMap *map, const BrresAction *actions, gsize count,
                                gboolean enabled);

/* These two announce the new state without calling `run`, for a state that the code has chosen. */
void brres_action_show_flag (GActionMap *map, const char *name, gboolean is_on);
void brres_action_show_choice (GActionMap *map, const char *name, const char *choice);

/* From a widget in the window. Does nothing while the action is disabled. */
void brres_activate_action (GtkWidget *widget, const char *name);

/* A menu of ui/gtk/menus.ui, which the application owns. */
GMenu *brres_get_menu (const char *id);
