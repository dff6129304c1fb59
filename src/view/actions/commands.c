/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/commands.h"

#include "view/widgets/actions.h"

static void clear_command (gpointer data) {
  BrresMenuCommand *command = data;
  g_free (command->menu);
  g_free (command->title);
  g_free (command->action);
  g_clear_pointer (&command->target, g_variant_unref);
  g_free (command->keys);
  g_free (command->keywords);
}

static char *get_text (GMenuModel *menu, int item, const char *attribute) {
  char *text = NULL;
  g_menu_model_get_item_attribute (menu, item, attribute, "s", &text);
  return text;
}

/* One underscore marks a mnemonic, and two stand for a real one. */
static char *get_title (GMenuModel *menu, int item, const char *prefix) {
  g_autofree char *label = get_text (menu, item, G_MENU_ATTRIBUTE_LABEL);
  GString *title = g_string_new (prefix);
  g_string_append (title, prefix ? ": " : "");
  for (const char *at = label; *at; at++) {
    at += at[0] == '_' && at[1];
    g_string_append_c (title, *at);
  }
  return g_string_free (title, FALSE);
}

static void add_command (GArray *commands, GMenuModel *menu, int item, const char *outer,
                         const char *inner) {
  BrresMenuCommand command = {
    .menu = g_strdup (outer ? outer : ""),
    .title = get_title (menu, item, inner),
    .action = get_text (menu, item, G_MENU_ATTRIBUTE_ACTION),
    .target = g_menu_model_get_item_attribute_value (menu, item, G_MENU_ATTRIBUTE_TARGET, NULL),
    .keywords = get_text (menu, item, "keywords"),
  };
  g_auto (GStrv) keys = brres_action_get_keys (command.action, command.target);
  command.keys = keys[0] ? g_strdup (keys[0]) : get_text (menu, item, "accel");
  g_array_append_val (commands, command);
}

/* `outer` and `inner` are the titles of the submenus around `menu`, or NULL. */
static void add_menu (GArray *commands, GMenuModel *menu, const char *outer, const char *inner) {
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++) {
    g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
    g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
    g_autofree char *title = submenu ? get_title (menu, i, NULL) : NULL;
    if (section)
      add_menu (commands, section, outer, inner);
    else if (submenu && outer)
      add_menu (commands, submenu, outer, title);
    else if (submenu)
      add_menu (commands, submenu, title, NULL);
    else
      add_command (commands, menu, i, outer, inner);
  }
}

GArray *brres_menu_commands_new (void) {
  GArray *commands = g_array_new (FALSE, FALSE, sizeof (BrresMenuCommand));
  g_array_set_clear_func (commands, clear_command);
  add_menu (commands, G_MENU_MODEL (brres_get_menu ("main-menu")), NULL, NULL);
  return commands;
}
