/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/help.h"

#include "view/actions.h"
#include "view/theme.h"

#include <glib/gi18n.h>

enum {
  ROWS_A_COLUMN = 18,
};

typedef struct {
  GtkContainer *section, *group;
} Sheet;

/* Without its mnemonic and its ellipsis. */
static char *make_title (const char *label) {
  GString *title = g_string_new (label);
  g_string_replace (title, "_", "", 0);
  g_string_replace (title, "…", "", 0);
  return g_string_free (title, FALSE);
}

static void begin_group (Sheet *sheet, const char *label) {
  g_autofree char *title = make_title (label);
  sheet->group =
      g_object_new (GTK_TYPE_SHORTCUTS_GROUP, "title", title, "spacing", 4, "visible", TRUE, NULL);
  gtk_container_add (sheet->section, GTK_WIDGET (sheet->group));
}

static void add_row (Sheet *sheet, const char *label, const char *keys) {
  g_autofree char *title = make_title (label);
  gtk_container_add (sheet->group, g_object_new (GTK_TYPE_SHORTCUTS_SHORTCUT, "title", title,
                                                 "accelerator", keys, "visible", TRUE, NULL));
}

static char *get_text (GMenuModel *menu, int item, const char *attribute) {
  char *text = NULL;
  g_menu_model_get_item_attribute (menu, item, attribute, "s", &text);
  return text;
}

/* An item's first accelerator, and the plain key that does the same in a page; or NULL. */
static char *find_keys (GMenuModel *menu, int item) {
  g_autofree char *action = get_text (menu, item, G_MENU_ATTRIBUTE_ACTION);
  g_autoptr (GVariant) target =
      g_menu_model_get_item_attribute_value (menu, item, G_MENU_ATTRIBUTE_TARGET, NULL);
  g_auto (GStrv) keys = brres_action_get_keys (action, target);
  if (!keys[0])
    return get_text (menu, item, "accel");
  const BrresCanvasKey *plain = brres_canvas_keys;
  while (plain->action && strcmp (plain->action, action + strlen ("win.")) != 0)
    plain++;
  return g_strjoin (" ", keys[0], plain->action ? gdk_keyval_name (plain->key) : NULL, NULL);
}

/* `within` is NULL in the main menu, "" in its submenus, and below those the label above. */
static void add_menu (Sheet *sheet, GMenuModel *menu, const char *within) {
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++) {
    g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
    g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
    g_autofree char *label = get_text (menu, i, G_MENU_ATTRIBUTE_LABEL);
    g_autofree char *keys = section || submenu ? NULL : find_keys (menu, i);
    if (section) {
      add_menu (sheet, section, within);
    } else if (submenu) {
      if (!within)
        begin_group (sheet, label);
      add_menu (sheet, submenu, within ? label : "");
    } else if (keys) {
      g_autofree char *whole = within && *within ? g_strdup_printf ("%s: %s", within, label) : NULL;
      add_row (sheet, whole ? whole : label, keys);
    }
  }
}

/* These keys stand for no action, so no menu knows them. */
static void add_moves (Sheet *sheet) {
  begin_group (sheet, _ ("Getting About"));
  g_auto (GStrv) menu_keys = brres_action_get_keys ("win.menu", NULL);
  add_row (sheet, _ ("Main Menu"), menu_keys[0]);
  add_row (sheet, _ ("Context Menu"), "<Shift>F10");
  add_row (sheet, _ ("Select a Neighbour in the Tree"), "Left Right Up Down");
  add_row (sheet, _ ("Add It to the Selection"), "<Shift>Left...Down");
  add_row (sheet, _ ("Pan the Tree"), "<Primary>Left...Down");
  add_row (sheet, _ ("Select Nothing"), "Escape");
}

static void show_shortcuts (BrresWindow *window) {
  Sheet sheet = { .section = g_object_new (GTK_TYPE_SHORTCUTS_SECTION, "section-name", "all",
                                           "max-height", ROWS_A_COLUMN, "visible", TRUE, NULL) };
  add_moves (&sheet);
  add_menu (&sheet, G_MENU_MODEL (brres_get_menu ("main-menu")), NULL);
  GtkWidget *shortcuts =
      g_object_new (GTK_TYPE_SHORTCUTS_WINDOW, "transient-for", window, "window-position",
                    GTK_WIN_POS_CENTER_ON_PARENT, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_container_add (GTK_CONTAINER (shortcuts), GTK_WIDGET (sheet.section));
  brres_widget_set_class (shortcuts, "shortcuts", TRUE);
  gtk_widget_show (shortcuts);
}

static void show_about (BrresWindow *window) {
  gtk_show_about_dialog (GTK_WINDOW (window), "version", BRRES_VERSION, "license-type",
                         GTK_LICENSE_GPL_3_0, "logo-icon-name", BRRES_APP_ID, "comments",
                         _ ("Draws, traces and edits the look-up trees of Wii BRRES files."),
                         "translator-credits", _ ("translator-credits"), NULL);
}

void brres_help_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("shortcuts", show_shortcuts, "<Primary>question", "<Primary>F1"),
    BRRES_ACTION ("about", show_about, NULL),
  };
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
