/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/help.h"

#include "view/widgets/actions.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

typedef struct {
  GtkContainer *columns[2];
  guint n_rows[2];
  guint column; /* the one that is being filled */
  GtkSizeGroup *keys;
} Sheet;

/* Without its mnemonic and its ellipsis. */
static char *make_title (const char *label) {
  GString *title = g_string_new (label);
  g_string_replace (title, "_", "", 0);
  g_string_replace (title, "…", "", 0);
  return g_string_free (title, FALSE);
}

/* In the shorter column. */
static void begin_group (Sheet *sheet, const char *label) {
  g_autofree char *title = make_title (label);
  GtkWidget *heading =
      g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "margin-top", 14, NULL);
  brres_widget_set_class (heading, "strong", TRUE);
  sheet->column = sheet->n_rows[1] < sheet->n_rows[0];
  sheet->n_rows[sheet->column]++;
  gtk_container_add (sheet->columns[sheet->column], heading);
}

static void add_row (Sheet *sheet, const char *label, const char *keys) {
  g_autofree char *title = make_title (label);
  GtkContainer *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkWidget *caps = gtk_shortcut_label_new (keys);
  gtk_size_group_add_widget (sheet->keys, caps);
  gtk_container_add (row, caps);
  gtk_container_add (row, g_object_new (GTK_TYPE_LABEL, "label", title, NULL));
  sheet->n_rows[sheet->column]++;
  gtk_container_add (sheet->columns[sheet->column], GTK_WIDGET (row));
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

/* Not a GtkShortcutsWindow, which once closed makes every change of theme a critical warning. */
static void show_shortcuts (BrresWindow *window) {
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/brres/actions/shortcuts.ui");
  g_autoptr (GtkSizeGroup) keys = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  Sheet sheet = { { GTK_CONTAINER (gtk_builder_get_object (builder, "left")),
                    GTK_CONTAINER (gtk_builder_get_object (builder, "right")) },
                  .keys = keys };
  add_moves (&sheet);
  add_menu (&sheet, G_MENU_MODEL (brres_get_menu ("main-menu")), NULL);
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  gtk_window_set_transient_for (dialog, GTK_WINDOW (window));
  gtk_widget_show_all (GTK_WIDGET (dialog));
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
