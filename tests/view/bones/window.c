/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Editing bones in the window, with real key and mouse events. */

#include "support/models/skeletons.h"
#include "view/bones/hierarchy.h"
#include "view/bones/skeleton-area.h"
#include "view/driver/driver.h"
#include "view/properties/number-field.h"
#include "view/scene/camera/viewpoint.h"
#include "view/widgets/row-model.h"

#define FILE_NAME "walker.brres"

static void start_with_walker (void) {
  put_file (FILE_NAME, BRRES (MODELS (MODEL ("Walker", "Top", "Hip", "Leg")),
                              MOTIONS (MOTION ("Walk", "Top", "Hip", "Leg"))));
  START (FILE_NAME, "--group", "Bones");
  press ("ctrl+shift+k F6");
  AWAIT (find_widget (BRRES_TYPE_HIERARCHY) && focus_is_in (BRRES_TYPE_CANVAS));
}

static const BrresSkeleton *shown (void) {
  return skeleton_at (brres_view_get_document (view ())->snapshot, "Bones");
}

static gboolean is_child_of (const char *bone, const char *parent) {
  return g_strcmp0 (parent_of (shown (), bone), parent) == 0;
}

static const BrresSkeleton *stored (void) {
  return skeleton_at (snapshot_of (get_file (FILE_NAME)), "Bones");
}

static float value_of (const BrresSkeleton *skeleton, const char *bone, BrresChannel channel,
                       int axis) {
  return bone_named (skeleton, bone)->transform.values[channel][axis];
}

static void point_at_row (guint bone) {
  GtkWidget *list;
  AWAIT ((list = find_widget (BRRES_TYPE_HIERARCHY)) != NULL);
  hold ();
  g_autoptr (GtkTreePath) path = brres_row_model_get_path (GTK_TREE_VIEW (list), bone);
  GdkRectangle row;
  gtk_tree_view_get_background_area (GTK_TREE_VIEW (list), path, NULL, &row);
  double y = (row.y + row.height / 2.0) / gtk_widget_get_allocated_height (list);
  release ();
  point_at (list, 0.6, y);
}

static void select_row (guint bone, const char *name) {
  point_at_row (bone);
  xdotool ("click 1");
  AWAIT (cursor_is (name) && shows ("In the look-up tree")); /* the inspector moves the rows */
}

static gboolean is_drop_target (guint bone) {
  GtkTreeView *list = GTK_TREE_VIEW (find_widget (BRRES_TYPE_HIERARCHY));
  g_autoptr (GtkTreePath) path = NULL;
  gtk_tree_view_get_drag_dest_row (list, &path, NULL);
  return path && brres_row_model_get_row_at (list, path) == bone;
}

static void drag_row (guint bone, guint parent) {
  point_at_row (bone);
  xdotool ("mousedown 1 mousemove_relative 15 0 sleep 0.1 mousemove_relative 15 0 sleep 0.2");
  point_at_row (parent);
  xdotool ("sleep 0.1 mousemove_relative 2 0");
  AWAIT (is_drop_target (parent));
  xdotool ("sleep 0.1 mouseup 1");
}

static void fill_in (const char *question, const char *text) {
  AWAIT (shows (question));
  type (text);
  answer (question, "Return");
}

static void type_translation (const char *text) {
  press ("ctrl+shift+t");
  AWAIT (focus_is_in (BRRES_TYPE_NUMBER_FIELD));
  type (text);
}

static void save (void) {
  AWAIT (is_modified () && focus_is_in (GTK_TYPE_WIDGET));
  press ("ctrl+s");
  AWAIT (!is_modified ());
}

TEST (a_bone_is_added_dragged_posed_undone_and_saved) {
  start_with_walker ();
  select_row (1, "Hip");
  press ("Insert");
  fill_in ("under “Hip”", "Tail");
  AWAIT (names_are ("Top Hip Leg Tail") && cursor_is ("Tail") && is_child_of ("Tail", "Hip") &&
         shows ("Bone index"));
  drag_row (3, 2);
  AWAIT (is_child_of ("Tail", "Leg"));

  type_translation ("2.5");
  GtkWidget *field;
  AWAIT ((field = gtk_window_get_focus (GTK_WINDOW (window))) != NULL);
  press ("Return F6");
  AWAIT (value_of (shown (), "Tail", BRRES_TRANSLATION, 0) == 2.5F &&
         focus_is_in (BRRES_TYPE_CANVAS));
  point_at (field, 0.5, 0.5);
  xdotool ("mousedown 1 mousemove_relative 20 0 sleep 0.05 mousemove_relative 30 0 sleep 0.05 "
           "mousemove_relative 50 0 sleep 0.05 mouseup 1");
  AWAIT (value_of (shown (), "Tail", BRRES_TRANSLATION, 0) == 3.5F);
  press ("ctrl+z"); /* the whole drag */
  AWAIT (value_of (shown (), "Tail", BRRES_TRANSLATION, 0) == 2.5F);

  save ();
  assert_string_equal (parent_of (stored (), "Tail"), "Leg");
  assert_true (value_of (stored (), "Tail", BRRES_TRANSLATION, 0) == 2.5F);
  assert_string_equal (errors_of (snapshot_of (get_file (FILE_NAME))), "");
}

TEST (saving_while_a_translation_is_typed_saves_it_unless_it_is_no_number) {
  start_with_walker ();
  select_row (2, "Leg");
  GBytes *original = get_file (FILE_NAME);
  type_translation ("inf");
  press ("ctrl+s");
  AWAIT (shows ("finite number"));
  press ("Escape");
  AWAIT (!shows ("finite number") && !is_modified ());
  assert_same_bytes (get_file (FILE_NAME), original);
  press ("ctrl+a");
  type ("-7.25");
  press ("ctrl+s");
  AWAIT (value_of (stored (), "Leg", BRRES_TRANSLATION, 0) == -7.25F && !is_modified ());
}

TEST (a_typed_value_goes_to_its_own_bone_when_another_is_clicked) {
  start_with_walker ();
  select_row (2, "Leg");
  type_translation ("9");
  select_row (1, "Hip");
  AWAIT (value_of (shown (), "Leg", BRRES_TRANSLATION, 0) == 9 && cursor_is ("Hip"));
  AWAIT (value_of (shown (), "Hip", BRRES_TRANSLATION, 0) != 9);
}

TEST (the_keyboard_moves_duplicates_hides_sorts_and_removes_with_the_tracks) {
  start_with_walker ();
  press ("ctrl+shift+h");
  AWAIT (focus_is_in (BRRES_TYPE_HIERARCHY));
  press ("End");
  AWAIT (cursor_is ("Leg"));
  press ("ctrl+d");
  fill_in ("copy of “Leg”", "Arm");
  AWAIT (cursor_is ("Arm") && focus_is_in (BRRES_TYPE_HIERARCHY));
  press ("ctrl+shift+m");
  fill_in ("New parent of “Arm”", "Hip");
  AWAIT (is_child_of ("Arm", "Hip") && focus_is_in (BRRES_TYPE_HIERARCHY));
  press ("ctrl+shift+v ctrl+shift+o");
  answer ("Arm 3→2", "Return");
  AWAIT (names_are ("Top Hip Arm Leg") && focus_is_in (BRRES_TYPE_HIERARCHY));
  press ("Up");
  AWAIT (cursor_is ("Hip"));
  press ("Delete");
  answer ("Remove bone “Hip”", "alt+d");
  AWAIT (names_are ("Top Arm Leg"));
  save ();
  assert_false (bone_named (stored (), "Arm")->flags & BRRES_BONE_VISIBLE);
  assert_string_equal (names_at (snapshot_of (get_file (FILE_NAME)), "AnmChr/Walk"), "Top Leg");
}

static BrresCamera camera_of (GtkWidget *area) {
  return brres_viewpoint_get_camera (brres_view_get_viewpoint (view ()), area);
}

TEST (the_picture_orbits_zooms_and_shares_its_selection) {
  put_file (FILE_NAME, keep_bytes (fixture_sample ()));
  START (FILE_NAME, "--group", "Bones");
  press ("ctrl+6");
  GtkWidget *area;
  AWAIT ((area = find_widget (BRRES_TYPE_SKELETON_AREA)) != NULL);
  hold ();
  BrresCamera first = camera_of (area);
  release ();
  point_at (area, 0.5, 0.5);
  xdotool ("mousedown 1 mousemove_relative 20 0 sleep 0.05 mouseup 1 click 5");
  AWAIT (camera_of (area).yaw < first.yaw && camera_of (area).distance > first.distance);

  hold ();
  BrresVector at;
  BrresCamera camera = camera_of (area);
  brres_camera_project (&camera, brres_matrix_get_position (world_of (shown (), "HandL")), &at);
  double x = at.v[0] / camera.width;
  double y = at.v[1] / camera.height;
  release ();
  click_on (area, x, y);
  AWAIT (cursor_is ("HandL") && shows ("MittenL") &&
         brres_row_model_get_cursor (GTK_TREE_VIEW (find_widget (BRRES_TYPE_HIERARCHY))) + 1 ==
             (int) brres_view_get_cursor (view ()));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (a_bone_is_added_dragged_posed_undone_and_saved),
    UI_CASE (saving_while_a_translation_is_typed_saves_it_unless_it_is_no_number),
    UI_CASE (a_typed_value_goes_to_its_own_bone_when_another_is_clicked),
    UI_CASE (the_keyboard_moves_duplicates_hides_sorts_and_removes_with_the_tracks),
    UI_CASE (the_picture_orbits_zooms_and_shares_its_selection),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
