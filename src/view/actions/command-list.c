/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/command-list.h"

#include "view/actions/commands.h"
#include "view/widgets/actions.h"
#include "view/widgets/row-model.h"

#define LIST_KEY "command-list"

enum {
  KEYS_COLUMN_DIGITS = 14,
  MENU_COLUMN_DIGITS = 10,
};

struct _BrresCommandList {
  GtkPopover parent_instance;
  GtkWidget *content, *nothing;
  GtkEntry *search;
  GtkTreeView *list;
  GArray *commands; /* BrresMenuCommand; NULL before it first opens */
  GPtrArray *shown; /* those that match, by row */
};

G_DEFINE_FINAL_TYPE (BrresCommandList, brres_command_list, GTK_TYPE_POPOVER)

typedef enum {
  RANK_TITLE_STARTS,
  RANK_TITLE,
  RANK_OTHER_WORDS,
  RANK_DISABLED,
  RANK_NO_MATCH,
} Rank;

static GActionGroup *get_actions (BrresCommandList *self) {
  return G_ACTION_GROUP (gtk_widget_get_toplevel (GTK_WIDGET (self)));
}

static const char *get_action_name (const BrresMenuCommand *command) {
  return command->action + strlen ("win.");
}

static gboolean is_enabled (BrresCommandList *self, const BrresMenuCommand *command) {
  return g_action_group_get_action_enabled (get_actions (self), get_action_name (command));
}

static Rank get_rank (BrresCommandList *self, const BrresMenuCommand *command, const char *text) {
  g_autofree char *words = g_strjoin (" ", command->title, command->menu, command->keywords, NULL);
  if (g_str_equal (command->action, "win.commands") || !g_str_match_string (text, words, TRUE))
    return RANK_NO_MATCH;
  if (!is_enabled (self, command))
    return RANK_DISABLED;
  if (g_ascii_strncasecmp (command->title, text, strlen (text)) == 0)
    return RANK_TITLE_STARTS;
  return g_str_match_string (text, command->title, TRUE) ? RANK_TITLE : RANK_OTHER_WORDS;
}

static void choose_row (BrresCommandList *self, int row) {
  if (row < 0 || row >= (int) self->shown->len)
    return;
  g_autoptr (GtkTreePath) path = brres_row_model_get_path (self->list, row);
  gtk_tree_view_set_cursor (self->list, path, NULL, FALSE);
}

static void fill (BrresCommandList *self) {
  const char *text = gtk_entry_get_text (self->search);
  g_autofree Rank *ranks = g_new (Rank, self->commands->len);
  for (guint i = 0; i < self->commands->len; i++)
    ranks[i] = get_rank (self, &g_array_index (self->commands, BrresMenuCommand, i), text);
  gtk_tree_view_set_model (self->list, NULL);
  g_ptr_array_set_size (self->shown, 0);
  for (Rank rank = 0; rank < RANK_NO_MATCH; rank++)
    for (guint i = 0; i < self->commands->len; i++)
      if (ranks[i] == rank)
        g_ptr_array_add (self->shown, &g_array_index (self->commands, BrresMenuCommand, i));
  brres_row_model_show (self->list, self->shown->len, NULL);
  gtk_widget_set_visible (self->nothing, self->shown->len == 0);
  choose_row (self, 0);
}

static void run_chosen (BrresCommandList *self) {
  int row = brres_row_model_get_cursor (self->list);
  const BrresMenuCommand *command = row < 0 ? NULL : self->shown->pdata[row];
  if (!command || !is_enabled (self, command)) {
    gtk_widget_error_bell (GTK_WIDGET (self));
    return;
  }
  gtk_widget_hide (GTK_WIDGET (self)); /* first, since the command may want the keyboard */
  g_action_group_activate_action (get_actions (self), get_action_name (command), command->target);
}

static gboolean on_key_pressed (BrresCommandList *self, const GdkEventKey *event) {
  int row = brres_row_model_get_cursor (self->list);
  if (event->keyval == GDK_KEY_Down)
    choose_row (self, row + 1);
  else if (event->keyval == GDK_KEY_Up)
    choose_row (self, row - 1);
  else if (event->keyval == GDK_KEY_Escape)
    gtk_widget_hide (GTK_WIDGET (self));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static const BrresMenuCommand *get_shown (BrresCommandList *self, const GtkTreeIter *iter) {
  return self->shown->pdata[brres_row_model_get_row (iter)];
}

static void fill_title (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                        GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer self) {
  const BrresMenuCommand *command = get_shown (self, iter);
  g_object_set (cell, "text", command->title, "sensitive", is_enabled (self, command), NULL);
}

static void set_dim_text (GtkCellRenderer *cell, const char *text) {
  g_autofree char *markup =
      g_markup_printf_escaped ("<span size='small' alpha='70%%'>%s</span>", text);
  g_object_set (cell, "markup", markup, NULL);
}

static void fill_menu (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                       GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer self) {
  set_dim_text (cell, get_shown (self, iter)->menu);
}

static void fill_keys (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                       GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer self) {
  guint key = 0;
  GdkModifierType modifiers = 0;
  if (get_shown (self, iter)->keys)
    gtk_accelerator_parse (get_shown (self, iter)->keys, &key, &modifiers);
  g_autofree char *label = gtk_accelerator_get_label (key, modifiers);
  set_dim_text (cell, label);
}

static void brres_command_list_finalize (GObject *object) {
  BrresCommandList *self = BRRES_COMMAND_LIST (object);
  g_ptr_array_unref (self->shown);
  g_clear_pointer (&self->commands, g_array_unref);
  G_OBJECT_CLASS (brres_command_list_parent_class)->finalize (object);
}

static void brres_command_list_class_init (BrresCommandListClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_command_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/actions/command-list.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresCommandList, content);
  gtk_widget_class_bind_template_child (widget_class, BrresCommandList, nothing);
  gtk_widget_class_bind_template_child (widget_class, BrresCommandList, search);
  gtk_widget_class_bind_template_child (widget_class, BrresCommandList, list);
  gtk_widget_class_bind_template_callback (widget_class, fill);
  gtk_widget_class_bind_template_callback (widget_class, run_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void add_column (BrresCommandList *self, int n_digits, GtkTreeCellDataFunc fill_cell) {
  brres_row_model_add_cell (brres_row_model_add_column (self->list, NULL, n_digits), TRUE,
                            fill_cell, self);
}

static void brres_command_list_init (BrresCommandList *self) {
  self->shown = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  add_column (self, 0, fill_title);
  add_column (self, MENU_COLUMN_DIGITS, fill_menu);
  add_column (self, KEYS_COLUMN_DIGITS, fill_keys);
  gtk_widget_show_all (self->content);
}

static void open_list (GtkWidget *anchor) {
  BrresCommandList *self = g_object_get_data (G_OBJECT (anchor), LIST_KEY);
  if (!self) {
    self = g_object_new (BRRES_TYPE_COMMAND_LIST, "relative-to", anchor, "position", GTK_POS_BOTTOM,
                         NULL);
    g_object_set_data (G_OBJECT (anchor), LIST_KEY, self);
  }
  /* Afresh, since the recent files are among them. */
  g_autoptr (GArray) former G_GNUC_UNUSED = self->commands;
  self->commands = brres_menu_commands_new ();
  gtk_entry_set_text (self->search, "");
  fill (self);
  gtk_widget_show (GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

void brres_command_list_install (GtkWidget *anchor) {
  static const BrresAction action = BRRES_ACTION ("commands", open_list, "<Primary><Shift>p");
  brres_actions_add (G_ACTION_MAP (gtk_widget_get_toplevel (anchor)), &action, 1, anchor);
}
