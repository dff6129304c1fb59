/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/driver/driver.h"

#include "view/application.h"
#include "view/driver/leaks.h"

#include <signal.h>
#include <sys/wait.h>

enum {
  MAX_ATTEMPTS = 1000,
  ATTEMPT_MS = 20,
};

BrresWindow *window;

static GPid window_manager;
static GThread *thread;
static GAsyncQueue *to_viewer, *to_test;
static gint running;
static gpointer workspace; /* weak; the window and every pane keep it alive */

/* BRRES_CASES, a pattern such as "a_drop_*", runs only some of a program's cases. */
__attribute__ ((constructor)) static void choose_cases (void) {
  cmocka_set_test_filter (getenv ("BRRES_CASES"));
}

int driver_set_up_group (void **state G_GNUC_UNUSED) {
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  to_viewer = g_async_queue_new ();
  to_test = g_async_queue_new ();
  /* Dialogs get the keyboard from a window manager. It says when it is ready by running echo. */
  const char *argv[] = { "openbox", "--startup", "echo", NULL };
  int output;
  char ready;
  if (!g_spawn_async_with_pipes (NULL, (char **) argv, NULL,
                                 G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                     G_SPAWN_STDERR_TO_DEV_NULL,
                                 NULL, NULL, &window_manager, NULL, &output, NULL, NULL) ||
      read (output, &ready, 1) != 1)
    return -1;
  start_gtk_with_leaks_excused ();
  g_set_application_name ("BRRES Viewer");
  return 0;
}

int driver_tear_down_group (void **state G_GNUC_UNUSED) {
  kill (window_manager, SIGTERM);
  waitpid (window_manager, NULL, 0);
  return 0;
}

static gpointer run_viewer (gpointer data) {
  g_auto (GStrv) arguments = data;
  GtkApplication *application = brres_application_new ();
  g_application_set_default (G_APPLICATION (application));
  g_application_run (G_APPLICATION (application), (int) g_strv_length (arguments), arguments);
  g_object_unref (application);
  g_atomic_int_set (&running, FALSE);
  return NULL;
}

static gboolean stand_still (gpointer data G_GNUC_UNUSED) {
  g_async_queue_push (to_test, to_test);
  g_async_queue_pop (to_viewer);
  return G_SOURCE_REMOVE;
}

static gboolean is_held;

void hold (void) {
  guint source = g_idle_add_full (G_PRIORITY_LOW, stand_still, NULL, NULL);
  while (!is_held && g_atomic_int_get (&running))
    is_held = g_async_queue_timeout_pop (to_test, ATTEMPT_MS * G_TIME_SPAN_MILLISECOND) != NULL;
  if (!is_held)
    g_source_remove (source);
}

void release (void) {
  if (is_held)
    g_async_queue_push (to_viewer, to_viewer);
  is_held = FALSE;
}

gboolean driver_keeps_waiting (guint *attempts) {
  g_usleep (ATTEMPT_MS * G_TIME_SPAN_MILLISECOND);
  return ++*attempts < MAX_ATTEMPTS;
}

static GtkWindow *find_window (gboolean (*matches) (GtkWindow *)) {
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  for (const GList *link = windows; link; link = link->next)
    if (gtk_widget_get_mapped (link->data) && matches (link->data))
      return link->data;
  return NULL;
}

static gboolean is_main (GtkWindow *candidate) {
  return BRRES_IS_WINDOW (candidate);
}

void driver_start (const char *const *arguments) {
  g_atomic_int_set (&running, TRUE);
  thread = g_thread_new ("viewer", run_viewer, g_strdupv ((GStrv) arguments));
  AWAIT ((window = (BrresWindow *) find_window (is_main)) && find_window (gtk_window_is_active));
  hold ();
  g_set_weak_pointer (&workspace, brres_window_get_workspace (window));
  release ();
}

static gboolean is_dialog (GtkWindow *candidate) {
  return GTK_IS_DIALOG (candidate);
}

static gboolean close_windows (gpointer data G_GNUC_UNUSED) {
  GtkWindow *dialog = find_window (is_dialog);
  if (dialog && !gtk_window_get_modal (dialog))
    gtk_widget_destroy (GTK_WIDGET (dialog)); /* nothing waits for its response */
  else if (dialog)
    gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_CANCEL);
  else if (find_window (is_main) && g_main_depth () == 1)
    gtk_widget_destroy (GTK_WIDGET (find_window (is_main)));
  return G_SOURCE_CONTINUE;
}

void driver_close (void) {
  release ();
  guint closer = g_timeout_add (ATTEMPT_MS, close_windows, NULL);
  if (thread)
    g_thread_join (g_steal_pointer (&thread));
  g_source_remove (closer);
  window = NULL;
}

static void forget_settings (void) {
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (g_settings_schema_source_get_default (), BRRES_APP_ID, TRUE);
  g_autoptr (GSettings) settings = g_settings_new_full (schema, NULL, NULL);
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);
  for (GStrv key = keys; *key; key++)
    g_settings_reset (settings, *key);
}

int driver_tear_down (void **state) {
  driver_close ();
  forget_settings ();
  for (guint attempts = 0; workspace && driver_keeps_waiting (&attempts);) /* for workers to end */
    while (g_main_context_iteration (NULL, FALSE))
      continue;
  if (workspace)
    print_error ("The workspace outlived its window\n");
  return harness_tear_down (state) || workspace;
}

void xdotool (const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *words = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_auto (GStrv) argv = g_strsplit (text_of ("xdotool %s", words), " ", -1);
  assert_int_equal (run_program ((const char *const *) argv).status, 0);
}

void press (const char *keys) {
  xdotool ("key --delay 30 %s", keys);
}

void type (const char *text) {
  const char *keys = g_strdelimit (text_of ("%s", text), "\n", '\r'); /* the Return key */
  assert_int_equal (
      run_program ((const char *const[]){ "xdotool", "type", "--", keys, NULL }).status, 0);
}

void point_at (GtkWidget *widget, double x, double y) {
  assert_non_null (widget);
  hold ();
  GtkWidget *top = gtk_widget_get_toplevel (widget);
  int left;
  int down;
  gtk_widget_translate_coordinates (
      widget, top, (int) (x * gtk_widget_get_allocated_width (widget)),
      (int) (y * gtk_widget_get_allocated_height (widget)), &left, &down);
  gdk_window_get_root_coords (gtk_widget_get_window (top), left, down, &left, &down);
  release ();
  xdotool ("mousemove %d %d", left, down);
}

void click_on (GtkWidget *widget, double x, double y) {
  point_at (widget, x, y);
  xdotool ("click 1");
}

static gboolean dialog_is_active (void) {
  GtkWindow *active = find_window (gtk_window_is_active);
  return active && is_dialog (active);
}

static gboolean still_asks (const char *text) {
  return g_object_get_data (G_OBJECT (find_window (gtk_window_is_active)), "answered") &&
         shows (text);
}

void answer (const char *text, const char *keys) {
  AWAIT (dialog_is_active () && shows (text));
  /* The next dialog may say the same. */
  g_object_set_data (G_OBJECT (find_window (gtk_window_is_active)), "answered",
                     GINT_TO_POINTER (TRUE));
  press (keys);
  AWAIT (has_quit () || (find_window (gtk_window_is_active) && !still_asks (text)));
}

static gboolean is_chooser (GtkWindow *candidate) {
  return GTK_IS_FILE_CHOOSER (candidate);
}

/* A dialog that is still loading may forget the file, so it is told again now and then. */
static gboolean has_chosen (GtkFileChooser *chooser, const char *path, guint *n_tries) {
  g_autofree char *chosen = gtk_file_chooser_get_filename (chooser);
  if (*n_tries > 0 && g_strcmp0 (chosen, path) == 0)
    return TRUE;
  if ((*n_tries)++ % (MAX_ATTEMPTS / 10) != 0)
    return FALSE;
  if (gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
    gtk_file_chooser_set_current_name (chooser, path);
  else
    gtk_file_chooser_set_filename (chooser, path);
  return FALSE;
}

/* Without keys: one that arrives while the dialog is still loading makes GTK complain. */
void choose_file (const char *name) {
  const char *path = keep_text (g_canonicalize_filename (name, NULL));
  static GtkWindow *dialog; /* until it is destroyed */
  AWAIT ((dialog = find_window (is_chooser)) && gtk_window_is_active (dialog));
  hold ();
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);
  g_signal_connect (dialog, "destroy", G_CALLBACK (gtk_widget_destroyed), (gpointer) &dialog);
  release ();
  guint n_tries = 0;
  AWAIT (has_chosen (chooser, path, &n_tries));
  hold ();
  gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT);
  release ();
  AWAIT (!dialog && (has_quit () || find_window (gtk_window_is_active)));
}

static void give_uri (GtkClipboard *clipboard G_GNUC_UNUSED, GtkSelectionData *data,
                      guint info G_GNUC_UNUSED, gpointer uri) {
  gtk_selection_data_set_uris (data, (char *[]){ uri, NULL });
}

static void deliver_drop (GtkClipboard *clipboard G_GNUC_UNUSED, GtkSelectionData *data,
                          gpointer user_data G_GNUC_UNUSED) {
  g_signal_emit_by_name (window, "drag-data-received", NULL, 0, 0, data, 0, GDK_CURRENT_TIME);
}

/* Only GTK can make a GtkSelectionData, so the URI goes through a clipboard of the test's own. */
void drop_file (const char *name) {
  static const GtkTargetEntry target = { (char *) "text/uri-list", 0, 0 };
  g_autofree char *path = g_canonicalize_filename (name, NULL);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  hold ();
  GtkClipboard *clipboard = gtk_clipboard_get (gdk_atom_intern_static_string ("BRRES_DROP"));
  gtk_clipboard_set_with_data (clipboard, &target, 1, give_uri, NULL, uri);
  gtk_clipboard_request_contents (clipboard, gdk_atom_intern_static_string (target.target),
                                  deliver_drop, NULL);
  gtk_clipboard_clear (clipboard);
  release ();
}

BrresView *view (void) {
  return brres_window_get_view (window);
}

gboolean has_quit (void) {
  return !g_atomic_int_get (&running);
}

gboolean focus_is_in (GType type) {
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  return gtk_window_is_active (GTK_WINDOW (window)) && focus &&
         gtk_widget_get_ancestor (focus, type);
}

typedef struct {
  GType type;
  const char *text;
  GtkWidget *found;
} Search;

static void search_widget (GtkWidget *widget, gpointer data) {
  Search *search = data;
  if (search->found || !gtk_widget_get_mapped (widget))
    return;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, search->type) &&
      (!search->text || strstr (gtk_label_get_text (GTK_LABEL (widget)), search->text)))
    search->found = widget;
  else if (GTK_IS_CONTAINER (widget))
    gtk_container_forall (GTK_CONTAINER (widget), search_widget, search);
}

GtkWidget *find_widget (GType type) {
  Search search = { type, NULL, NULL };
  search_widget (GTK_WIDGET (window), &search);
  return search.found;
}

gboolean shows (const char *text) {
  Search search = { GTK_TYPE_LABEL, text, NULL };
  GtkWindow *active = find_window (gtk_window_is_active);
  if (active)
    search_widget (GTK_WIDGET (active), &search);
  return search.found != NULL;
}

gboolean names_are (const char *names) {
  const BrresGroup *group = brres_view_get_group (view ());
  return group && strcmp (names_of (group), names) == 0;
}

gboolean cursor_is (const char *name) {
  const BrresGroup *group = brres_view_get_group (view ());
  return group && strcmp (group->nodes[brres_view_get_cursor (view ())].name, name) == 0;
}

gboolean is_modified (void) {
  return brres_document_is_modified (brres_view_get_document (view ()));
}
