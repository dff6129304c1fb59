/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/folder.h"
#include "support/models/images.h"
#include "view/driver/driver.h"
#include "view/state/texture-selection.h"
#include "view/textures/gallery.h"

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
  answer ("bytes, in place of", "Return");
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
  answer ("bytes, in place of", "Return");
  AWAIT (is_modified () && selected_is (before));
}

TEST (a_folder_export_asks_before_it_replaces_an_edited_image) {
  assert_true (brres_disk_make_folder ("out", NULL));
  put_file ("out/Grain.png", bytes_of ("my work"));
  start_in_gallery ();
  press ("ctrl+alt+x");
  choose_file ("out");
  answer ("Replace 1 file that differs", "Return");
  AWAIT (shows ("Kept 1 that differs"));
  assert_same_bytes (get_file ("out/Grain.png"), bytes_of ("my work"));
  press ("ctrl+alt+x");
  choose_file ("out");
  answer ("Replace 1 file that differs", "alt+r");
  AWAIT (shows ("Wrote 4 files"));
  assert_true (g_str_has_prefix (g_bytes_get_data (get_file ("out/Grain.png"), NULL), "\x89PNG"));
}

TEST (nothing_is_extracted_or_exported_over_another_open_file) {
  GBytes *other = BRRES (MOTIONS (MOTION ("Run", "Hip")));
  assert_true (brres_disk_make_folder ("out", NULL));
  START (put_file ("a.brres", COMPLETE (11)), put_file ("out/Grain.tex0", other),
         put_file ("out/Grain.png", other), "--group", "Textures(NW4R)");
  AWAIT (brres_view_get_snapshots (view ())->len == 3 && names_are ("Dye0 Dye1 Dye2 Grain"));
  for (const char *const *keys = SAMPLE_NAMES ("ctrl+e", "ctrl+alt+x"); *keys; keys++) {
    press (*keys);
    choose_file ("out");
    answer ("would destroy it", "Return");
  }
  assert_same_bytes (get_file ("out/Grain.tex0"), other);
  assert_same_bytes (get_file ("out/Grain.png"), other);
}

TEST (importing_a_folder_leaves_the_view_where_it_is) {
  assert_true (brres_disk_make_folder ("in", NULL));
  put_png ("in/Dye0.png", gradient (8, 8));
  start_in_gallery ();
  press ("ctrl+alt+i");
  choose_file ("in");
  answer ("Replace texture “Dye0”", "Return");
  AWAIT (is_modified () && cursor_is ("Grain"));
}

TEST (unused_textures_of_the_shown_group_are_listed_to_be_ticked) {
  START (put_file ("a.arc", U8 ({ "a.brres", BRRES (TEXTURES ("a", "b")) },
                                { "b.brres", BRRES (TEXTURES ("c")) })),
         "--group", "a.brres/Textures");
  AWAIT (names_are ("a b"));
  press ("ctrl+alt+u");
  AWAIT (shows ("0 of 2 ticked"));
  press ("Down space");
  answer ("1 of 2 ticked", "alt+r");
  AWAIT (is_modified () && names_are ("a"));
}

TEST (a_texture_can_be_seen_through_another_palette) {
  start_in_gallery ();
  press ("Home");
  AWAIT (shows ("Palette: Dye0"));
  press ("ctrl+alt+j");
  AWAIT (shows ("Choose") && !shows ("Palette: Dye0"));
  press ("Down Return");
  AWAIT (shows ("Palette: Dye1") && !is_modified ());
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (an_image_that_needs_another_format_gets_it_proposed),
    UI_CASE (an_image_that_is_too_large_is_offered_scaled_down),
    UI_CASE (a_size_that_cannot_repeat_is_scaled_and_the_old_one_offered),
    UI_CASE (a_folder_export_asks_before_it_replaces_an_edited_image),
    UI_CASE (nothing_is_extracted_or_exported_over_another_open_file),
    UI_CASE (importing_a_folder_leaves_the_view_where_it_is),
    UI_CASE (unused_textures_of_the_shown_group_are_listed_to_be_ticked),
    UI_CASE (a_texture_can_be_seen_through_another_palette),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
