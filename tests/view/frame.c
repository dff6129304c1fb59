/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the window shares its room among pages and panes, and how commands are reached. */

#include "support/models/stage.h"
#include "view/actions/command-list.h"
#include "view/bones/hierarchy.h"
#include "view/bytes/bytes-page.h"
#include "view/driver/driver.h"
#include "view/inspector/inspector.h"
#include "view/inspector/node-fields.h"
#include "view/learn/stepper.h"
#include "view/panel/problem-list.h"
#include "view/panel/result-list.h"
#include "view/scene/page.h"
#include "view/sidebar/sidebar.h"
#include "view/textures/gallery.h"
#include "view/tool-row.h"
#include "view/tree/table.h"

enum {
  WIDTH = 1280,
  HEIGHT = 720,
};

static int width_of (GType type) {
  GtkWidget *widget = find_widget (type);
  return widget ? gtk_widget_get_allocated_width (widget) : 0;
}

static double get_share (GType type) {
  GtkWidget *widget = find_widget (type);
  return widget ? (double) width_of (type) * gtk_widget_get_allocated_height (widget) /
                      (WIDTH * HEIGHT)
                : 0;
}

/* With the frame that the window draws itself. */
static void take_small_screen (void) {
  hold ();
  gdk_window_resize (gtk_widget_get_window (GTK_WIDGET (window)), WIDTH, HEIGHT);
  release ();
  AWAIT (width_of (BRRES_TYPE_WINDOW) == WIDTH &&
         gtk_widget_get_allocated_height (GTK_WIDGET (window)) == HEIGHT);
}

static void start_with_sample (void) {
  START (put_file ("sample.brres", SAMPLE ()));
  take_small_screen ();
}

static gboolean activate (gpointer command) {
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  g_action_parse_detailed_name (command, &name, &target, NULL);
  g_action_group_activate_action (G_ACTION_GROUP (window), name, target);
  return G_SOURCE_REMOVE;
}

/* On the viewer's thread, which is where OpenGL has to start. */
static void choose (const char *action, const char *page) {
  g_idle_add_full (G_PRIORITY_HIGH, activate, g_strdup_printf ("%s::%s", action, page), g_free);
}

TEST (the_tree_has_seven_tenths_of_a_small_window_until_something_is_selected_or_traced) {
  start_with_sample ();
  AWAIT (get_share (BRRES_TYPE_CANVAS) >= 0.7 && !find_widget (BRRES_TYPE_STEPPER) &&
         !find_widget (BRRES_TYPE_INSPECTOR));
  press ("Down");
  AWAIT (find_widget (BRRES_TYPE_INSPECTOR) && !find_widget (BRRES_TYPE_STEPPER));
  press ("ctrl+t");
  AWAIT (find_widget (BRRES_TYPE_STEPPER) && width_of (BRRES_TYPE_WINDOW) == WIDTH);
  press ("ctrl+l Escape F6 Escape");
  AWAIT (get_share (BRRES_TYPE_CANVAS) >= 0.7);
}

static void note_type (GtkWidget *widget, gpointer types) {
  g_hash_table_add (types, GSIZE_TO_POINTER (G_OBJECT_TYPE (widget)));
  if (GTK_IS_CONTAINER (widget))
    gtk_container_forall (GTK_CONTAINER (widget), note_type, types);
}

static gboolean is_built (GType type) {
  g_autoptr (GHashTable) types = g_hash_table_new (NULL, NULL);
  note_type (GTK_WIDGET (window), types);
  return g_hash_table_contains (types, GSIZE_TO_POINTER (type));
}

TEST (panes_are_built_when_they_are_first_shown) {
  const struct {
    GType type;
    const char *keys;
  } panes[] = {
    { BRRES_TYPE_PROBLEM_LIST, "ctrl+F8" }, { BRRES_TYPE_INSPECTOR, "shift+F3" },
    { BRRES_TYPE_TABLE, "ctrl+3" },         { BRRES_TYPE_BYTES_PAGE, "ctrl+4" },
    { BRRES_TYPE_PREVIEW_PAGE, "ctrl+5" },  { BRRES_TYPE_HIERARCHY, "ctrl+6" },
    { BRRES_TYPE_GALLERY, "ctrl+7" },
  };
  start_with_sample ();
  for (gsize i = 0; i < G_N_ELEMENTS (panes); i++) {
    AWAIT (!is_built (panes[i].type));
    press (panes[i].keys);
    AWAIT (find_widget (panes[i].type));
  }
}

TEST (any_two_pages_sit_side_by_side_in_a_small_window) {
  const struct {
    const char *name;
    GType type;
  } pages[] = {
    { "tree", BRRES_TYPE_CANVAS },      { "preview", BRRES_TYPE_PREVIEW_PAGE },
    { "gallery", BRRES_TYPE_GALLERY },  { "table", BRRES_TYPE_TABLE },
    { "bytes", BRRES_TYPE_BYTES_PAGE },
  };
  start_with_sample ();
  press ("ctrl+7 End");
  AWAIT (find_widget (BRRES_TYPE_INSPECTOR));
  hold ();
  guint cursor = brres_view_get_cursor (view ());
  release ();
  for (gsize a = 0; a < G_N_ELEMENTS (pages); a++) {
    for (gsize b = 0; b < G_N_ELEMENTS (pages); b++) {
      if (a == b)
        continue;
      choose ("page", pages[a].name);
      choose ("beside", pages[b].name);
      AWAIT (width_of (pages[a].type) > 200 && width_of (pages[b].type) > 200 &&
             width_of (BRRES_TYPE_WINDOW) == WIDTH && brres_view_get_cursor (view ()) == cursor);
    }
  }
}

TEST (textures_open_on_the_gallery_which_gives_way_to_a_trace) {
  START (put_file ("file.brres", BRRES (TEXTURES ("Coat", "Skin"))));
  AWAIT (focus_is_in (BRRES_TYPE_GALLERY) && !find_widget (BRRES_TYPE_CANVAS));
  press ("ctrl+l");
  type ("Skin");
  AWAIT (find_widget (BRRES_TYPE_CANVAS) && find_widget (BRRES_TYPE_STEPPER));
  press ("Escape");
  AWAIT (find_widget (BRRES_TYPE_GALLERY) && !find_widget (BRRES_TYPE_STEPPER));
}

TEST (the_button_of_the_page_that_shows_stays_pressed) {
  start_with_sample ();
  GtkWidget *button;
  AWAIT ((button = find_widget (BRRES_TYPE_TOOL_ROW)));
  hold ();
  while (!GTK_IS_TOGGLE_BUTTON (button)) {
    g_autoptr (GList) children = gtk_container_get_children (GTK_CONTAINER (button));
    button = children->data;
  }
  gtk_button_clicked (GTK_BUTTON (button));
  gboolean is_pressed = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button));
  release ();
  assert_true (is_pressed);
  press ("ctrl+3");
  AWAIT (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)));
}

TEST (the_keyboard_resizes_the_pane_that_it_is_in) {
  start_with_sample ();
  int width;
  AWAIT ((width = width_of (BRRES_TYPE_SIDEBAR)) > 1);
  press ("ctrl+f ctrl+bracketright ctrl+bracketright");
  AWAIT (width_of (BRRES_TYPE_SIDEBAR) == width + 80);
  press ("F6 ctrl+bracketright");
  AWAIT (width_of (BRRES_TYPE_SIDEBAR) == width + 40);
}

static gboolean id_is_editable (void) {
  GtkWidget *fields = find_widget (BRRES_TYPE_NODE_FIELDS);
  g_autoptr (GList) children = fields ? gtk_container_get_children (GTK_CONTAINER (fields)) : NULL;
  for (const GList *child = children; child; child = child->next)
    if (GTK_IS_ENTRY (child->data) && gtk_widget_get_mapped (child->data))
      return TRUE;
  return FALSE;
}

TEST (an_id_can_be_typed_over_only_on_request_and_details_can_be_sent_away) {
  START (put_file ("names.txt", bytes_of ("Hip\nNeck\n")));
  press ("Down");
  AWAIT (shows ("Node ID") && !id_is_editable ());
  press ("F4");
  AWAIT (id_is_editable ());
  press ("F6 Down");
  AWAIT (cursor_is ("Hip") && !id_is_editable ());
  press ("shift+F3 Up");
  AWAIT (cursor_is ("Neck") && !find_widget (BRRES_TYPE_INSPECTOR));
}

static int count_top_rows (void) {
  GtkWidget *list = find_widget (BRRES_TYPE_RESULT_LIST);
  return list
             ? gtk_tree_model_iter_n_children (gtk_tree_view_get_model (GTK_TREE_VIEW (list)), NULL)
             : -1;
}

TEST (problems_and_search_results_are_listed_by_file_across_the_window) {
  GBytes *file = with_lost_entry (with_lost_entry (SAMPLE (), "Textures(NW4R)/Fire"), "Bones/ArmR");
  START (put_file ("a.brres", file), put_file ("b.brres", file), put_file ("c.brres", SAMPLE ()));
  take_small_screen ();
  AWAIT (count_top_rows () == 2 && width_of (BRRES_TYPE_RESULT_LIST) > WIDTH - 20);
  press ("ctrl+f");
  type ("Arm");
  AWAIT (count_top_rows () == 3 && !find_widget (BRRES_TYPE_PROBLEM_LIST));
  press ("Escape");
  AWAIT (find_widget (BRRES_TYPE_PROBLEM_LIST));
}

TEST (a_command_is_found_by_another_word_for_it_and_run) {
  START (put_file ("names.txt", bytes_of ("Hip\nNeck\n")));
  press ("Down ctrl+shift+p");
  AWAIT (focus_is_in (BRRES_TYPE_COMMAND_LIST));
  type ("nonsense");
  AWAIT (shows ("No command has those words"));
  press ("ctrl+a");
  type ("delete\n");
  AWAIT (names_are ("Hip") && focus_is_in (BRRES_TYPE_CANVAS));
}

TEST (the_settings_of_the_first_release_still_load) {
  g_autoptr (GSettings) settings = g_settings_new (BRRES_APP_ID);
  g_settings_set (settings, "window-size", "(ii)", 1400, 800);
  g_settings_set_int (settings, "outline-width", 260);
  g_settings_set_int (settings, "side-pane-width", 400);
  g_settings_set_int (settings, "inspector-width", 330);
  g_settings_set_string (settings, "page", "table");
  g_settings_set_boolean (settings, "side-pane", TRUE);
  g_settings_set_boolean (settings, "show-notes", TRUE);
  START (put_file ("sample.brres", SAMPLE ()));
  AWAIT (width_of (BRRES_TYPE_SIDEBAR) == 260 && find_widget (BRRES_TYPE_TABLE) &&
         ABS (width_of (BRRES_TYPE_PREVIEW_PAGE) - 400) <= 2);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (the_tree_has_seven_tenths_of_a_small_window_until_something_is_selected_or_traced),
    UI_CASE (panes_are_built_when_they_are_first_shown),
    UI_CASE (any_two_pages_sit_side_by_side_in_a_small_window),
    UI_CASE (textures_open_on_the_gallery_which_gives_way_to_a_trace),
    UI_CASE (the_button_of_the_page_that_shows_stays_pressed),
    UI_CASE (the_keyboard_resizes_the_pane_that_it_is_in),
    UI_CASE (an_id_can_be_typed_over_only_on_request_and_details_can_be_sent_away),
    UI_CASE (problems_and_search_results_are_listed_by_file_across_the_window),
    UI_CASE (a_command_is_found_by_another_word_for_it_and_run),
    UI_CASE (the_settings_of_the_first_release_still_load),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
