/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Exporting and importing scene files in the window, with real key events. */

#include "view/driver/driver.h"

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
  AWAIT (shows ("Wrote 1 file"));
  assert_same_bytes (get_file ("out.glb"), get_file ("wanted.glb"));
}

TEST (extract_makes_a_scene_of_a_model_whose_new_name_ends_like_one) {
  put_lantern ();
  run_brres (0, "extract lantern.brres -o wanted.glb");
  START ("lantern.brres", "--group", "Bones");
  press ("ctrl+e");
  choose_file ("out.glb");
  AWAIT (shows ("Wrote 1 file"));
  assert_same_bytes (get_file ("out.glb"), get_file ("wanted.glb"));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (the_export_dialog_gives_what_the_command_does),
    UI_CASE (extract_makes_a_scene_of_a_model_whose_new_name_ends_like_one),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
