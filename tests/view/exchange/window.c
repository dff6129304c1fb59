/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Exporting and importing scene files in the window, with real key events. */

#include "model/preview/choose.h"
#include "view/driver/driver.h"
#include "view/exchange/scene-dialog.h"
#include "view/scene/model-view.h"

#include <glib/gstdio.h>

static void put_lantern (void) {
  put_file ("lantern.brres", keep_bytes (fixture_sample ()));
}

TEST (the_export_dialog_gives_what_the_command_does) {
  put_lantern ();
  run_brres (0, "extract lantern.brres -o wanted.glb --animation Wave");
  START ("lantern.brres");
  press ("ctrl+shift+e");
  AWAIT (shows ("0 of 2 chosen"));
  type ("wAv");
  press ("alt+s");
  answer ("1 of 2 chosen", "alt+e");
  choose_file ("out.glb");
  AWAIT (shows ("Wrote ") && shows ("out.glb."));
  assert_same_bytes (get_file ("out.glb"), get_file ("wanted.glb"));
}

TEST (extract_makes_a_scene_of_a_model_whose_new_name_ends_like_one) {
  put_lantern ();
  run_brres (0, "extract lantern.brres -o wanted.glb");
  START ("lantern.brres", "--group", "Bones");
  press ("ctrl+e");
  choose_file ("out.glb");
  AWAIT (shows ("Wrote ") && shows ("out.glb."));
  assert_same_bytes (get_file ("out.glb"), get_file ("wanted.glb"));
}

static gboolean has_entry (const char *path) {
  const BrresDocument *document = brres_view_get_document (view ());
  return document && brres_path_exists (document->snapshot, path, BRRES_WANT_ENTRY);
}

static guint get_model_version (const char *name) {
  g_autoptr (GPtrArray) file = brres_snapshots_of (brres_view_get_document (view ())->snapshot);
  return brres_find_model (file, name, NULL)->part->version;
}

/* NULL while there is no dialog. */
static gpointer find_in_dialog (const char *id) {
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  for (const GList *each = windows; each; each = each->next)
    if (BRRES_IS_SCENE_DIALOG (each->data))
      return gtk_widget_get_template_child (each->data, BRRES_TYPE_SCENE_DIALOG, id);
  return NULL;
}

static gboolean pictures (const char *name) {
  BrresModelView *picture = find_in_dialog ("picture");
  const BrresItem *model = picture ? brres_model_view_get_model (picture) : NULL;
  return model && g_str_equal (model->name, name);
}

/* Also waits for the plan that follows. */
static void choose (const char *field, const char *choice) {
  AWAIT (gtk_combo_box_set_active_id (find_in_dialog (field), choice));
  AWAIT (!gtk_widget_get_visible (find_in_dialog ("activity")));
}

TEST (a_scene_dropped_on_an_empty_window_becomes_a_new_brres) {
  put_lantern ();
  run_brres (0, "extract lantern.brres -o Lamp.glb --all-animations");
  START (NULL);
  drop_file ("Lamp.glb");
  AWAIT (pictures ("Lamp") && shows ("Lamp.brres: Models"));
  press ("alt+n");
  type ("Light");
  AWAIT (pictures ("Light"));
  answer ("Light", "alt+i");
  AWAIT (has_entry ("Light/Bones/HandL") && has_entry ("Wave/ArmR") && is_modified ());
}

TEST (a_scene_replaces_the_model_that_is_shown_in_one_step) {
  put_lantern ();
  run_brres (0, "add lantern.brres Bones Hat --parent Head -o edited.brres");
  run_brres (0, "extract edited.brres -o edited.glb");
  START ("lantern.brres", "--group", "Bones");
  press ("ctrl+m");
  choose_file ("edited.glb");
  AWAIT (pictures ("Lantern") && !is_modified ());
  answer ("Hat", "Return");
  AWAIT (has_entry ("Bones/Hat"));
  press ("ctrl+z");
  AWAIT (!has_entry ("Bones/Hat") && !is_modified ());
}

TEST (among_animations_only_those_are_taken) {
  put_lantern ();
  run_brres (0, "add lantern.brres Bones Hat --parent Head -o edited.brres");
  run_brres (0, "rename edited.brres Wave Greet --in-place");
  run_brres (0, "extract edited.brres -o edited.glb --all-animations");
  START ("lantern.brres", "--group", "AnmChr");
  drop_file ("edited.glb");
  AWAIT (pictures ("Lantern"));
  answer ("stays as it is: Idle", "alt+i");
  AWAIT (has_entry ("Greet/ArmR") && !has_entry ("Bones/Hat"));
}

TEST (add_takes_a_scene_for_the_group_that_is_shown) {
  put_lantern ();
  put_file ("plant.brres", COMPLETE (11));
  run_brres (0, "extract plant.brres -o Sprig.glb");
  START ("lantern.brres", "--group", "Objects");
  press ("Insert");
  choose_file ("Sprig.glb");
  AWAIT (pictures ("Lantern"));
  choose ("part", "Blade");
  choose ("bone", "Head");
  answer ("Adds 1 object: Blade", "alt+i");
  AWAIT (has_entry ("Objects/Blade") && !has_entry ("Bones/Leaf"));
}

TEST (the_version_of_a_new_model_can_be_chosen) {
  put_lantern ();
  run_brres (0, "extract lantern.brres -o Lamp.glb");
  START (NULL);
  drop_file ("Lamp.glb");
  AWAIT (pictures ("Lamp"));
  choose ("version", "9");
  answer ("version 9", "alt+i");
  AWAIT (has_entry ("Lamp/Bones/HandL") && get_model_version ("Lamp") == 9);
}

TEST (a_scene_with_one_of_the_objects_replaces_only_that) {
  put_lantern ();
  const char text[] = "o ShinL.001\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  put_file ("edited.obj", keep_bytes (g_bytes_new (text, strlen (text))));
  START ("lantern.brres", "--group", "Bones");
  drop_file ("edited.obj");
  answer ("“ShinL” with edited.obj", "alt+i");
  AWAIT (is_modified () && has_entry ("Objects/Coat"));
}

TEST (a_refusal_is_shown_and_can_be_overruled_where_that_makes_sense) {
  put_lantern ();
  run_brres (0, "extract lantern.brres -o a.gltf");
  put_file ("cut.gltf", cut (get_file ("a.gltf"), 500));
  assert_int_equal (g_remove ("Fire.png"), 0);
  START (NULL);
  drop_file ("cut.gltf");
  answer ("cut.gltf", "Escape");
  AWAIT (!brres_view_get_document (view ()));
  drop_file ("a.gltf");
  AWAIT (shows ("Fire.png") && shows ("Do It Anyway"));
  press ("alt+a");
  AWAIT (pictures ("a"));
  answer ("Fire.png", "alt+i");
  AWAIT (has_entry ("Textures(NW4R)/Brass") && !has_entry ("Textures(NW4R)/Fire"));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (the_export_dialog_gives_what_the_command_does),
    UI_CASE (extract_makes_a_scene_of_a_model_whose_new_name_ends_like_one),
    UI_CASE (a_scene_dropped_on_an_empty_window_becomes_a_new_brres),
    UI_CASE (a_scene_replaces_the_model_that_is_shown_in_one_step),
    UI_CASE (among_animations_only_those_are_taken),
    UI_CASE (add_takes_a_scene_for_the_group_that_is_shown),
    UI_CASE (the_version_of_a_new_model_can_be_chosen),
    UI_CASE (a_scene_with_one_of_the_objects_replaces_only_that),
    UI_CASE (a_refusal_is_shown_and_can_be_overruled_where_that_makes_sense),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
