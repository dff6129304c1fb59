/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/help.h"

#include "view/actions/commands.h"
#include "view/widgets/actions.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

typedef struct {
  GtkContainer *columns[2];
  guint n_rows[2];
  guint column; /* the one that is being filled */
  GtkSizeGroup *keys;
} Sheet;

/* In the shorter column. */
static void begin_group (Sheet *sheet, const char *title) {
  GtkWidget *heading =
      g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "margin-top", 14, NULL);
  brres_widget_set_class (heading, "strong", TRUE);
  sheet->column = sheet->n_rows[1] < sheet->n_rows[0];
  sheet->n_rows[sheet->column]++;
  gtk_container_add (sheet->columns[sheet->column], heading);
}

static void add_row (Sheet *sheet, const char *title, const char *keys) {
  GtkContainer *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkWidget *caps = gtk_shortcut_label_new (keys);
  gtk_size_group_add_widget (sheet->keys, caps);
  gtk_container_add (row, caps);
  gtk_container_add (row, g_object_new (GTK_TYPE_LABEL, "label", title, NULL));
  sheet->n_rows[sheet->column]++;
  gtk_container_add (sheet->columns[sheet->column], GTK_WIDGET (row));
}

/* A command's keys, and the plain key that does the same on the tree. */
static char *list_keys (const BrresMenuCommand *command) {
  for (const BrresCanvasKey *plain = brres_canvas_keys; plain->action; plain++) {
    const char *name = gdk_keyval_name (plain->key);
    if (g_str_equal (plain->action, command->action + strlen ("win.")) &&
        g_strcmp0 (command->keys, name) != 0)
      return command->keys ? g_strjoin (" ", command->keys, name, NULL) : g_strdup (name);
  }
  return g_strdup (command->keys);
}

static void add_commands (Sheet *sheet) {
  g_autoptr (GArray) commands = brres_menu_commands_new ();
  const char *menu = "";
  for (guint i = 0; i < commands->len; i++) {
    const BrresMenuCommand *command = &g_array_index (commands, BrresMenuCommand, i);
    g_autofree char *keys = list_keys (command);
    if (!keys)
      continue;
    if (!g_str_equal (command->menu, menu))
      begin_group (sheet, command->menu);
    menu = command->menu;
    add_row (sheet, command->title, keys);
  }
}

/* These keys stand for no action, so no menu knows them. */
static void add_moves (Sheet *sheet) {
  begin_group (sheet, _ ("Moving Around"));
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
  add_commands (&sheet);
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
