/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The habits of a desktop program: settings, shortcuts, menus, notices and empty states. */

#include "view/driver/driver.h"
#include "view/inspector/inspector-pane.h"
#include "view/sidebar/outline.h"
#include "view/sidebar/sidebar.h"
#include "view/tree/table.h"
#include "view/widgets/actions.h"

static const char *put_sample (void) {
  return put_file ("sample.brres", keep_bytes (fixture_sample ()));
}

static int width_of (GType type) {
  GtkWidget *widget = find_widget (type);
  return widget ? gtk_widget_get_allocated_width (widget) : 0;
}

static gboolean has_size (int width, int height) {
  int real_width;
  int real_height;
  gtk_window_get_size (GTK_WINDOW (window), &real_width, &real_height);
  return real_width == width && real_height == height;
}

static gboolean is_on (const char *action) {
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (window), action);
  return g_variant_get_boolean (state);
}

static GtkPaned *paned_around (GType type) {
  return GTK_PANED (gtk_widget_get_ancestor (find_widget (type), GTK_TYPE_PANED));
}

TEST (the_size_the_panes_and_the_page_are_as_they_were_left) {
  START (put_sample ());
  hold ();
  gtk_window_resize (GTK_WINDOW (window), 1400, 700);
  release ();
  press ("Down");
  AWAIT (has_size (1400, 700) && width_of (BRRES_TYPE_INSPECTOR_PANE) > 1);
  hold ();
  gtk_paned_set_position (paned_around (BRRES_TYPE_SIDEBAR), 240);
  gtk_paned_set_position (paned_around (BRRES_TYPE_INSPECTOR_PANE), 790);
  release ();
  press ("ctrl+3 F3 ctrl+4");
  int inspector_width;
  AWAIT (width_of (BRRES_TYPE_SIDEBAR) == 240 && shows ("Follow") &&
         (inspector_width = width_of (BRRES_TYPE_INSPECTOR_PANE)) > 330);
  hold ();
  gtk_window_maximize (GTK_WINDOW (window));
  release ();
  AWAIT (gtk_window_is_maximized (GTK_WINDOW (window)) && !has_size (1400, 700));
  driver_close ();

  START ("sample.brres");
  press ("shift+F3");
  AWAIT (gtk_window_is_maximized (GTK_WINDOW (window)) && width_of (BRRES_TYPE_SIDEBAR) == 240 &&
         width_of (BRRES_TYPE_INSPECTOR_PANE) == inspector_width &&
         find_widget (BRRES_TYPE_TABLE) && is_on ("side-pane"));
  hold ();
  gtk_window_unmaximize (GTK_WINDOW (window));
  release ();
  AWAIT (has_size (1400, 700));
  driver_close ();

  START ("sample.brres", "--layout=size");
  press ("shift+F3");
  AWAIT (has_size (1400, 700) && width_of (BRRES_TYPE_INSPECTOR_PANE) == inspector_width &&
         find_widget (BRRES_TYPE_CANVAS));
}

TEST (a_presentation_is_not_remembered) {
  START (put_sample ());
  int outline_width;
  int width;
  int height;
  AWAIT ((outline_width = width_of (BRRES_TYPE_SIDEBAR)) > 1);
  hold ();
  gtk_window_get_size (GTK_WINDOW (window), &width, &height);
  release ();
  press ("F11");
  AWAIT (!has_size (width, height) && !find_widget (BRRES_TYPE_SIDEBAR));
  driver_close ();
  START ("sample.brres");
  AWAIT (has_size (width, height) && !is_on ("present") &&
         width_of (BRRES_TYPE_SIDEBAR) == outline_width);
}

TEST (an_export_touches_no_settings) {
  const char *const argv[] = { "env",
                               "GSETTINGS_BACKEND=keyfile",
                               text_of ("XDG_CONFIG_HOME=%s/config",
                                        keep_text (g_get_current_dir ())),
                               g_getenv ("BRRES_VIEWER"),
                               put_sample (),
                               "--layout=size",
                               "--export=tree.svg",
                               NULL };
  assert_int_equal (run_program (argv).status, 0);
  assert_string_equal (list_folder ("."), "sample.brres tree.svg");
}

/* Gives the detailed names of its actions, each between spaces. */
static void list_menu (GMenuModel *menu, GString *names) {
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++) {
    g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, i);
    for (GMenuModel *below; g_menu_link_iter_get_next (links, NULL, &below); g_object_unref (below))
      list_menu (below, names);
    g_autofree char *action = NULL;
    g_autoptr (GVariant) target =
        g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
    if (!g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action))
      continue;
    if (!g_action_group_has_action (G_ACTION_GROUP (window), action + strlen ("win.")))
      fail_msg ("A menu has the unknown action %s", action);
    g_string_append_printf (names, " %s ",
                            keep_text (g_action_print_detailed_name (action, target)));
  }
}

/* The window of shortcuts is made from the main menu, so it is complete if this holds. */
TEST (every_shortcut_is_in_the_menu_and_does_one_thing) {
  START (put_sample ());
  hold ();
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  g_autoptr (GString) in_menu = g_string_new (" win.menu ");
  g_autoptr (GString) in_context_menu = g_string_new (NULL);
  list_menu (G_MENU_MODEL (brres_get_menu ("main-menu")), in_menu);
  list_menu (G_MENU_MODEL (brres_get_menu ("context-menu")), in_context_menu);
  assert_holds (in_context_menu->str, " win.export-png ");
  g_auto (GStrv) actions = gtk_application_list_action_descriptions (application);
  assert_true (g_strv_length (actions) > 50);
  for (GStrv action = actions; *action; action++) {
    assert_holds (in_menu->str, text_of (" %s ", *action));
    g_auto (GStrv) keys = gtk_application_get_accels_for_action (application, *action);
    for (GStrv key = keys; *key; key++) {
      g_auto (GStrv) users = gtk_application_get_actions_for_accel (application, *key);
      assert_string_equal (keep_text (g_strjoinv (" ", users)), *action);
    }
  }
  brres_action_set_keys ("win.open", "<Primary>F12");
  release ();
  press ("ctrl+F1");
  AWAIT (shows ("Context Menu") && shows ("New Scratch Group: Empty") && shows ("F12"));
  press ("Escape");
  AWAIT (focus_is_in (BRRES_TYPE_CANVAS));
}

TEST (an_empty_group_and_an_empty_search_say_so) {
  START ("--layout=tree");
  press ("ctrl+n");
  AWAIT (shows ("press Insert"));
  press ("Insert");
  AWAIT (focus_is_in (BRRES_TYPE_NAME_EDITOR));
  type ("Hip\n");
  AWAIT (is_modified () && !shows ("press Insert"));
  press ("ctrl+f");
  type ("Neck");
  AWAIT (shows ("No open file has such a name"));
}

TEST (a_save_says_what_it_wrote) {
  START (put_file ("names.txt", bytes_of ("Hip\nNeck\n")));
  press ("ctrl+s");
  AWAIT (shows ("Nothing has changed"));
  press ("Down Delete");
  AWAIT (is_modified ());
  press ("ctrl+s");
  AWAIT (shows ("Saved names.txt"));
}

static double get_zoom (void) {
  double zoom;
  g_object_get (brres_window_get_canvas (window), "zoom", &zoom, NULL);
  return zoom;
}

TEST (a_notch_of_the_wheel_zooms) {
  START (put_file ("names.txt", bytes_of ("Hip\n")));
  AWAIT (width_of (BRRES_TYPE_CANVAS) > 1 && get_zoom () == 1);
  point_at (GTK_WIDGET (brres_window_get_canvas (window)), 0.5, 0.5);
  xdotool ("keydown ctrl click 4 keyup ctrl");
  AWAIT (get_zoom () == 1.2);
}

static gboolean outline_shows (const char *row) {
  g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_string (row);
  gtk_tree_path_up (path);
  return gtk_tree_view_row_expanded (GTK_TREE_VIEW (find_widget (BRRES_TYPE_OUTLINE)), path);
}

TEST (a_click_in_the_outline_unfolds_down_to_a_choice) {
  START (put_file ("one.brres", BRRES (MODELS (MODEL ("Walker", "TopN")), TEXTURES ("Coat"))),
         "--group=Textures(NW4R)");
  GtkWidget *outline;
  AWAIT ((outline = find_widget (BRRES_TYPE_OUTLINE)) && outline_shows ("0:0"));
  hold ();
  g_autoptr (GtkTreePath) models = gtk_tree_path_new_from_string ("0:0");
  GdkRectangle row;
  gtk_tree_view_collapse_row (GTK_TREE_VIEW (outline), models);
  gtk_tree_view_get_cell_area (GTK_TREE_VIEW (outline), models, NULL, &row);
  double y = (row.y + row.height / 2.0) / gtk_widget_get_allocated_height (outline);
  release ();
  click_on (outline, 0.5, y);
  AWAIT (outline_shows ("0:0:0") && outline_shows ("0:0:0:0"));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (the_size_the_panes_and_the_page_are_as_they_were_left),
    UI_CASE (a_presentation_is_not_remembered),
    UI_CASE (an_export_touches_no_settings),
    UI_CASE (every_shortcut_is_in_the_menu_and_does_one_thing),
    UI_CASE (an_empty_group_and_an_empty_search_say_so),
    UI_CASE (a_save_says_what_it_wrote),
    UI_CASE (a_notch_of_the_wheel_zooms),
    UI_CASE (a_click_in_the_outline_unfolds_down_to_a_choice),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
