/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Works the window with seeded random moves. A crash, a GTK warning, a leak or a control without a
 * name fails it. BRRES_MONKEY_MOVES and BRRES_MONKEY_SEED choose another run. Work on other threads
 * takes its own time, so a seed gives nearly the same run, and the log says what was done. */

#include "files.h"
#include "moves.h"
#include "screen.h"

enum {
  USUAL_MOVES = 300,
  PATIENT_ATTEMPTS = 25,
};

/* A click that misses the window is not to reach the window manager's menu. */
#define NO_BINDINGS "<openbox_config><keyboard/><mouse/></openbox_config>"

typedef struct {
  Monkey monkey;
  GHashTable *dialogs;  /* titles */
  GHashTable *nameless; /* of controls, what they are and where */
  guint n_windows, n_changes;
} Run;

static guint get_number (const char *variable, guint usual) {
  const char *text = g_getenv (variable);
  return text ? (guint) g_ascii_strtoull (text, NULL, 10) : usual;
}

static GHashTable *new_set (void) {
  return keep (g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
               (GDestroyNotify) g_hash_table_unref);
}

static void count_change (Run *run, guint changes) {
  run->n_changes += (changes & BRRES_VIEW_FILES) != 0;
}

static void open_window (Run *run) {
  START (run->n_windows++ ? choose_game_file (run->monkey.random) : "Broken.brres");
  hold ();
  g_signal_connect_swapped (view (), "changed", G_CALLBACK (count_change), run);
  g_signal_connect (window, "destroy", G_CALLBACK (gtk_widget_destroyed), (gpointer) &window);
  release ();
}

/* Returns with the viewer held. One that was closed is started again. */
static GtkWidget *await_front (Run *run) {
  for (guint attempts = 0;;) {
    if (has_quit ()) {
      driver_close ();
      open_window (run);
    }
    hold ();
    GtkWidget *front = window ? find_front () : NULL;
    if (front)
      return front;
    gboolean is_stuck = window && attempts % PATIENT_ATTEMPTS == PATIENT_ATTEMPTS - 1;
    if (is_stuck)
      raise_front ();
    release ();
    if (is_stuck)
      press ("Escape"); /* a drag may have left the window manager moving the window */
    if (!driver_keeps_waiting (&attempts))
      fail_msg ("No window takes the keyboard");
  }
}

static void inspect (Run *run, GtkWidget *front) {
  if (GTK_IS_WINDOW (front) && front != GTK_WIDGET (window)) {
    const char *title = gtk_window_get_title (GTK_WINDOW (front));
    g_hash_table_add (run->dialogs,
                      g_strdup (title && *title ? title : G_OBJECT_TYPE_NAME (front)));
  }
  if (GTK_IS_FILE_CHOOSER (front) || is_foreign (front))
    return;
  g_autoptr (GPtrArray) controls = list_controls (front);
  for (guint i = 0; i < controls->len; i++)
    if (!has_accessible_name (controls->pdata[i]))
      g_hash_table_add (run->nameless,
                        gtk_widget_path_to_string (gtk_widget_get_path (controls->pdata[i])));
}

static const char *join (GHashTable *set) {
  g_autofree GStrv texts = (GStrv) g_hash_table_get_keys_as_array (set, NULL);
  return keep_text (g_strjoinv ("; ", texts));
}

static GHashTable *list_not_given (const Run *run) {
  g_autoptr (GPtrArray) commands = list_commands ();
  GHashTable *left = new_set ();
  for (guint i = 0; i < commands->len; i++)
    if (!g_hash_table_contains (run->monkey.runs, commands->pdata[i]) &&
        !strchr (commands->pdata[i], '/'))
      g_hash_table_add (left, g_strdup (commands->pdata[i])); /* but not the recent files */
  return left;
}

TEST (random_moves_do_no_harm) {
  guint n_moves = get_number ("BRRES_MONKEY_MOVES", USUAL_MOVES);
  guint seed = get_number ("BRRES_MONKEY_SEED", 1);
  Run *run = keep (g_new (Run, 1), g_free);
  *run = (Run){ .monkey.random = keep (g_rand_new_with_seed (seed), (GDestroyNotify) g_rand_free),
                .monkey.runs = new_set (),
                .dialogs = new_set (),
                .nameless = new_set () };
  put_files ();
  open_window (run);
  for (guint move = 0; move < n_moves; move++) {
    run->monkey.front = await_front (run);
    inspect (run, run->monkey.front);
    make_move (&run->monkey);
  }
  await_front (run);
  GHashTable *not_given = list_not_given (run);
  release ();
  g_printerr ("Seed %u: %u moves in %u windows, %u different commands, %u changes of the files\n"
              "Visits to editors: %u\nDialogs: %s\nCommands not given: %s\n",
              seed, n_moves, run->n_windows, g_hash_table_size (run->monkey.runs), run->n_changes,
              run->monkey.editor, join (run->dialogs), join (not_given));
  assert_string_equal (join (run->nameless), "");
  assert_true (run->n_changes > 0 && g_hash_table_size (run->dialogs) > 0);
}

/* The viewer's recent files and pasted images stay in the test's folder too. */
static int set_up (void **state) {
  static const char *const variables[] = { "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME",
                                           "XDG_DATA_HOME" };
  if (harness_set_up (state) != 0 || g_mkdir_with_parents ("home/openbox", 0700) != 0)
    return -1;
  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    g_setenv (variables[i], keep_text (g_canonicalize_filename ("home", NULL)), TRUE);
  put_file ("home/openbox/rc.xml", bytes_of (NO_BINDINGS));
  return driver_set_up_group (state);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test_setup_teardown (random_moves_do_no_harm, set_up, driver_tear_down),
  };
  return cmocka_run_group_tests (tests, NULL, driver_tear_down_group);
}
