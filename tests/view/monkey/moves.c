/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "moves.h"

#include "base/name.h"
#include "editors.h"
#include "files.h"
#include "screen.h"

static guint roll (Monkey *monkey, guint sides) {
  return g_rand_int_range (monkey->random, 0, (int) sides);
}

/* Work that may open a dialog has to run on the viewer's thread. */
typedef struct {
  void (*run) (const char *text);
  char *text;
} Errand;

static gboolean run_errand (gpointer data) {
  g_autofree Errand *errand = data;
  g_autofree char *text = errand->text;
  errand->run (text);
  return G_SOURCE_REMOVE;
}

static void dispatch (const char *what, void (*run) (const char *), const char *text) {
  g_printerr ("%s %.40s\n", what, text);
  Errand errand = { run, g_strdup (text) };
  g_idle_add_full (G_PRIORITY_HIGH, run_errand, g_memdup2 (&errand, sizeof errand), NULL);
  release ();
}

static gboolean on_event (GtkWidget *widget, GdkEvent *event G_GNUC_UNUSED, const char *command) {
  g_signal_handlers_disconnect_by_data (widget, (gpointer) command);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  g_action_parse_detailed_name (command, &name, &target, NULL);
  g_action_group_activate_action (G_ACTION_GROUP (widget), name, target);
  return GDK_EVENT_STOP;
}

/* From within a key press, as GTK expects an event behind whatever pops up a menu. */
static void activate (const char *command) {
  GdkSeat *seat = gdk_display_get_default_seat (gdk_display_get_default ());
  g_autoptr (GdkEvent) event = gdk_event_new (GDK_KEY_PRESS);
  event->key.window = g_object_ref (gtk_widget_get_window (GTK_WIDGET (window)));
  gdk_event_set_device (event, gdk_seat_get_keyboard (seat));
  g_autoptr (GObject) target = g_object_ref (G_OBJECT (window));
  g_signal_connect (target, "event", G_CALLBACK (on_event), (gpointer) command);
  gtk_main_do_event (event);
  g_signal_handlers_disconnect_by_data (target, (gpointer) command);
}

static guint count_runs (Monkey *monkey, const char *command) {
  return GPOINTER_TO_UINT (g_hash_table_lookup (monkey->runs, command));
}

/* Mostly the one that has run least, so that those that are seldom enabled get their turn. FALSE,
 * with the viewer still held, if none is enabled. */
static gboolean give_one_of (Monkey *monkey, const GPtrArray *commands) {
  gboolean is_fair = roll (monkey, 4) > 0;
  const char *best = NULL;
  double least = G_MAXDOUBLE;
  for (guint i = 0; i < commands->len; i++) {
    double rank =
        (is_fair ? count_runs (monkey, commands->pdata[i]) : 0) + g_rand_double (monkey->random);
    if (is_enabled (commands->pdata[i]) && rank < least) {
      best = commands->pdata[i];
      least = rank;
    }
  }
  if (!best)
    return FALSE;
  g_hash_table_insert (monkey->runs, g_strdup (best),
                       GUINT_TO_POINTER (count_runs (monkey, best) + 1));
  dispatch ("command", activate, best);
  return TRUE;
}

static void give_command (Monkey *monkey) {
  g_autoptr (GPtrArray) commands = list_commands ();
  if (!give_one_of (monkey, commands))
    release ();
}

/* Each page has commands of its own, which would otherwise wait long for it. */
static void turn_page (Monkey *monkey) {
  static const char *const pages[] = { "page::tree",    "page::tree",     "page::size",
                                       "page::table",   "page::bytes",    "page::preview",
                                       "page::gallery", "page::skeleton", "side-pane" };
  dispatch ("command", activate, CHOOSE (monkey->random, pages));
}

static void go_into (Monkey *monkey, const BrresItem *item, guint first_entry) {
  guint n_entries = item->group ? item->group->n_nodes - first_entry : 0;
  BrresTarget target = { item, n_entries ? first_entry + roll (monkey, n_entries) : 0 };
  g_autofree char *place = brres_target_locate (target, TRUE);
  g_printerr ("go to %s\n", place);
  brres_view_go_to (view (), target);
}

static const GPtrArray *get_files (void) {
  return brres_workspace_get_snapshots (brres_window_get_workspace (window));
}

static void go_somewhere (Monkey *monkey) {
  const GPtrArray *files = get_files ();
  if (files->len == 0) {
    dispatch ("command", activate, "open-sample");
    return;
  }
  const BrresSnapshot *file = files->pdata[roll (monkey, files->len)];
  go_into (monkey, &file->items[roll (monkey, file->n_items)], 0);
  release ();
}

/* Chance alone would seldom select the right thing and then give the right commands in a row. Other
 * moves come between the steps of this tour. */
static void tour_editors (Monkey *monkey) {
  const Editor *editor = get_editor (monkey->editor);
  g_autoptr (GPtrArray) items = list_items_for (editor, get_files ());
  if (items->len == 0) {
    dispatch ("command", activate, "open-sample");
    return;
  }
  if (!g_ptr_array_find (items, brres_view_get_item (view ()), NULL) ||
      brres_view_get_cursor (view ()) == 0)
    go_into (monkey, items->pdata[roll (monkey, items->len)], 1);
  g_auto (GStrv) commands = g_strsplit (editor->steps[monkey->step++], " ", -1);
  if (!editor->steps[monkey->step]) {
    monkey->editor++;
    monkey->step = 0;
  }
  if (!give_one_of (monkey, &(GPtrArray){ (gpointer *) commands, g_strv_length (commands) }))
    release ();
}

static void press_keys (const char *keys) {
  g_printerr ("press %s\n", keys);
  release ();
  press (keys);
}

static void press_a_key (Monkey *monkey) {
  static const char *const keys[] = {
    "Up",     "Down",    "Left",      "Right",  "Down Down", "shift+Down", "shift+Right", "Home",
    "End",    "Page_Up", "Page_Down", "Tab",    "Tab Tab",   "shift+Tab",  "Return",      "space",
    "Escape", "Menu",    "BackSpace", "Delete", "Insert",    "F2",         "plus",        "minus",
    "0",      "1",       "a",         "ctrl+z", "ctrl+v",
  };
  press_keys (CHOOSE (monkey->random, keys));
}

static void answer_dialog (Monkey *monkey) {
  static const char *const keys[] = { "Return", "Return", "Return", "Right Return", "Escape" };
  press_keys (CHOOSE (monkey->random, keys));
}

static void walk_menu (Monkey *monkey) {
  static const char *const keys[] = { "Down Return", "Down Down Return", "Up Return",
                                      "Down Down Down Right", "Escape" };
  press_keys (CHOOSE (monkey->random, keys));
}

#define DRAG(button, first, second)                                                                \
  "mousedown " button " mousemove_relative -- " first " sleep 0.03 mousemove_relative -- " second  \
  " sleep 0.03 mousemove_relative 1 1 sleep 0.03 mouseup " button

static void use_mouse (Monkey *monkey) {
  static const char *const gestures[] = {
    "click 1",
    "click 1",
    "click 1",
    "click 1",
    "click --repeat 2 --delay 20 1",
    "click 3",
    "click 4",
    "click 5",
    "keydown ctrl click 1 keyup ctrl",
    "keydown shift click 1 keyup shift",
    DRAG ("1", "12 9", "9 25"),
    DRAG ("2", "-30 10", "5 -40"),
  };
  g_autoptr (GPtrArray) controls = list_controls (monkey->front);
  if (controls->len == 0) {
    press_keys ("Escape");
    return;
  }
  GtkWidget *control = controls->pdata[roll (monkey, controls->len)];
  for (guint tries = roll (monkey, 2) * 20; tries > 0 && GTK_IS_BUTTON (control); tries--)
    control = controls->pdata[roll (monkey, controls->len)];
  GtkWidget *top = gtk_widget_get_toplevel (control);
  const char *gesture = CHOOSE (monkey->random, gestures);
  int x = (int) roll (monkey, gtk_widget_get_allocated_width (control));
  int y = (int) roll (monkey, gtk_widget_get_allocated_height (control));
  g_printerr ("at %d, %d in %s: %.40s\n", x, y, G_OBJECT_TYPE_NAME (control), gesture);
  gtk_widget_translate_coordinates (control, top, x, y, &x, &y);
  gdk_window_get_root_coords (gtk_widget_get_window (top), x, y, &x, &y);
  release ();
  xdotool ("mousemove %d %d %s", MAX (x, 0), MAX (y, 0), gesture);
}

static GtkEntry *find_field (GtkWidget *front) {
  GtkWidget *focus =
      front ? gtk_window_get_focus (GTK_WINDOW (gtk_widget_get_toplevel (front))) : NULL;
  return GTK_IS_ENTRY (focus) ? GTK_ENTRY (focus) : NULL;
}

static void fill_field (const char *text) {
  GtkEntry *field = find_field (find_front ());
  if (field)
    gtk_entry_set_text (field, text);
}

static char *make_text (Monkey *monkey) {
  static const char *const words[] = {
    "",     "Fire", "Stem",    "Head", "a",   "0",     "1",  "3",   "-2.5", "64", "65535",
    "1e39", "nan",  "<b>&amp", "%s%n", "é漢", "\\x80", "\\", "a/b", "(",    ".*", "Textures(NW4R)",
  };
  const BrresGroup *group = brres_view_get_group (view ());
  guint kind = roll (monkey, 10);
  if (kind < 2 && group)
    return brres_name_to_text (group->nodes[roll (monkey, group->n_nodes)].name);
  if (kind < 5)
    return g_strdup_printf ("New%u", roll (monkey, 1000));
  return kind == 5 ? g_strnfill (roll (monkey, 400), 'w')
                   : g_strdup (CHOOSE (monkey->random, words));
}

static void type_text (Monkey *monkey) {
  g_autofree char *text = make_text (monkey);
  dispatch ("type", fill_field, text);
  if (roll (monkey, 4) > 0)
    press_keys ("Return");
}

/* Also under dialogs and menus, where GTK delivers drops all the same. */
static void drop_a_file (Monkey *monkey) {
  const char *name = choose_any_file (monkey->random);
  g_printerr ("drop %s\n", name);
  release ();
  drop_file (name);
}

static void copy_to_clipboard (const char *path) {
  GtkClipboard *clipboard = gtk_clipboard_get (GDK_SELECTION_CLIPBOARD);
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new_from_file (path, NULL);
  if (image)
    gtk_clipboard_set_image (clipboard, image);
  else
    gtk_clipboard_set_text (clipboard, "One\nTwo\nThree\n", -1);
}

static void copy_something (Monkey *monkey) {
  dispatch ("copy", copy_to_clipboard, choose_image_file (monkey->random));
}

static void change_a_file (Monkey *monkey) {
  g_printerr ("overwrite a file\n");
  overwrite_a_file (monkey->random);
  release ();
}

static void resize (Monkey *monkey) {
  int width = 700 + (int) roll (monkey, 700);
  int height = 450 + (int) roll (monkey, 400);
  g_printerr ("resize to %d x %d\n", width, height);
  gtk_window_resize (GTK_WINDOW (window), width, height);
  release ();
}

/* A file dialog gets no random input, which could lead out of the test's folder. */
static void answer_chooser (Monkey *monkey) {
  g_autofree char *name = choose_answer (monkey->random, GTK_FILE_CHOOSER (monkey->front));
  gboolean cancels = roll (monkey, 10) == 0;
  g_printerr ("%s %s\n", cancels ? "cancel" : "choose", name);
  if (cancels)
    gtk_dialog_response (GTK_DIALOG (monkey->front), GTK_RESPONSE_CANCEL);
  release ();
  if (!cancels)
    choose_file (name);
}

typedef enum {
  IN_WINDOW,
  IN_FIELD,
  IN_DIALOG,
  IN_MENU,
  N_PLACES,
} Place;

typedef struct {
  void (*make) (Monkey *monkey);
  guint weights[N_PLACES]; /* up to 100 */
  gboolean needs_window;
} Move;

static const Move moves[] = {
  { give_command, { 32, 10, 0, 0 }, TRUE },   { tour_editors, { 24, 6, 0, 0 }, TRUE },
  { go_somewhere, { 8, 3, 0, 0 }, TRUE },     { turn_page, { 4, 1, 0, 0 }, TRUE },
  { drop_a_file, { 4, 2, 6, 2 }, FALSE },     { use_mouse, { 22, 10, 30, 50 }, FALSE },
  { press_a_key, { 15, 10, 15, 10 }, FALSE }, { type_text, { 0, 65, 0, 0 }, FALSE },
  { answer_dialog, { 0, 0, 54, 0 }, FALSE },  { walk_menu, { 0, 0, 0, 40 }, FALSE },
  { copy_something, { 1, 0, 0, 0 }, FALSE },  { change_a_file, { 1, 2, 1, 0 }, FALSE },
  { resize, { 1, 0, 0, 0 }, FALSE },
};

static Place find_place (Monkey *monkey) {
  if (GTK_IS_MENU (monkey->front))
    return IN_MENU;
  if (find_field (monkey->front) &&
      roll (monkey, monkey->front == GTK_WIDGET (window) ? 3 : 2) == 0)
    return IN_FIELD;
  return monkey->front == GTK_WIDGET (window) ? IN_WINDOW : IN_DIALOG;
}

static const Move *choose_move (Monkey *monkey) {
  Place place = find_place (monkey);
  for (;;) {
    const Move *move = &CHOOSE (monkey->random, moves);
    if (roll (monkey, 100) < move->weights[place] && (!move->needs_window || is_unobstructed ()))
      return move;
  }
}

void make_move (Monkey *monkey) {
  if (GTK_IS_FILE_CHOOSER (monkey->front) && roll (monkey, 5) == 0)
    (roll (monkey, 2) ? drop_a_file : change_a_file) (monkey);
  else if (GTK_IS_FILE_CHOOSER (monkey->front))
    answer_chooser (monkey);
  else if (is_foreign (monkey->front))
    press_keys ("Escape");
  else
    choose_move (monkey)->make (monkey);
}
