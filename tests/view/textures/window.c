/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/models/images.h"
#include "view/driver/driver.h"
#include "view/textures/gallery.h"
#include "view/textures/selection.h"

static void start_in_gallery (void) {
  START (put_file ("a.brres", COMPLETE (11)), "--group", "Textures(NW4R)");
  press ("ctrl+alt+g");
  AWAIT (focus_is_in (BRRES_TYPE_GALLERY));
  press ("End");
  AWAIT (cursor_is ("Grain"));
}

static gboolean selected_is (const char *description) {
  g_autofree char *text = brres_texture_with_palette_describe (brres_view_get_texture (view ()));
  return g_str_has_prefix (text, description);
}

TEST (an_image_that_needs_another_format_gets_it_proposed) {
  put_png ("new.png", noise (16, 16, 1));
  start_in_gallery ();
  press ("ctrl+alt+r");
  choose_file ("new.png");
  answer ("bytes (now", "Return");
  AWAIT (is_modified () && selected_is ("RGB5A3, 16 × 16, 1 mipmap"));
  press ("ctrl+z");
  AWAIT (!is_modified ());
}

TEST (an_image_that_is_too_large_is_offered_scaled_down) {
  put_png ("Wide.png", gradient (2048, 8));
  start_in_gallery ();
  press ("ctrl+alt+a");
  choose_file ("Wide.png");
  answer ("scaled down", "Return");
  AWAIT (cursor_is ("Wide") && selected_is ("CMPR, 1024 × 4"));
}

TEST (a_size_that_cannot_repeat_is_scaled_and_the_old_one_offered) {
  put_png ("odd.png", gradient (30, 30));
  START (put_file ("a.brres", keep_bytes (fixture_sample ())), "--group", "Bones");
  press ("ctrl+alt+g");
  AWAIT (focus_is_in (BRRES_TYPE_GALLERY));
  press ("Home");
  AWAIT (cursor_is ("Brass"));
  hold ();
  const char *before =
      keep_text (brres_texture_with_palette_describe (brres_view_get_texture (view ())));
  release ();
  press ("ctrl+alt+r");
  choose_file ("odd.png");
  AWAIT (shows ("scaled to powers of two") && shows ("32 × 32"));
  press ("alt+k");
  answer ("bytes (now", "Return");
  AWAIT (is_modified () && selected_is (before));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (an_image_that_needs_another_format_gets_it_proposed),
    UI_CASE (an_image_that_is_too_large_is_offered_scaled_down),
    UI_CASE (a_size_that_cannot_repeat_is_scaled_and_the_old_one_offered),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
