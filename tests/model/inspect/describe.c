/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The names, sizes and purposes of items. */

#include "model/inspect/describe.h"
#include "support/models/stage.h"

static const char *main_group_of (GBytes *file) {
  const BrresItem *group = brres_item_find_main_group (snapshot_of (file)->items);
  return keep_text (brres_target_get_path ((BrresTarget){ group, 0 }));
}

TEST (a_member_is_known_by_its_stored_index_and_its_contents) {
  GBytes *icons = BRRES (TEXTURES ("Mario", "Luigi", "Peach"));
  const BrresSnapshot *file =
      snapshot_of (ARC ({ FIXTURE_ARC_MISC, 30, .data = icons },
                        { FIXTURE_ARC_MISC, 70, .data = ARC (MEMBER (icons)) }));
  const BrresItem *first = item_at (file, "0");
  assert_string_equal (brres_item_get_known_name (first), "MiscData[30]");
  assert_string_equal (keep_text (brres_item_describe_contents (first)), "Mario and 2 more");
  assert_string_equal (brres_item_get_known_name (item_at (file, "1")), "Test");
  assert_int_equal (brres_item_get_size (first), g_bytes_get_size (icons));
}

TEST (a_size_says_whether_it_is_packed_and_whether_it_is_exact) {
  GBytes *plain = BRRES (TEXTURES ("Coat", "Skin"));
  GBytes *file = packed (BRRES_CODEC_YAZ0, plain);
  DESK (file);
  BrresSize size = brres_item_measure (document_of (0)->snapshot->items);
  assert_int_equal (size.packed, g_bytes_get_size (file));
  assert_int_equal (size.unpacked, g_bytes_get_size (plain));
  gsize coat = brres_item_get_size (item_at (document_of (0)->snapshot, "Textures/Coat"));
  edit ("remove Textures/Coat");
  const BrresItem *root = document_of (0)->snapshot->items;
  gsize left = brres_item_measure (root).unpacked;
  assert_in_range (left, size.unpacked - coat - 32, size.unpacked - coat); /* less the padding */
  gsize scaled = size.packed * left / size.unpacked;
  assert_int_equal (brres_item_get_size (root), scaled);
  assert_string_equal (keep_text (brres_item_describe_size (root)),
                       text_of ("about %s packed, %s unpacked", keep_text (g_format_size (scaled)),
                                keep_text (g_format_size (left))));
}

TEST (pixels_that_textures_share_count_once) {
  DESK (COMPLETE (11));
  const BrresSnapshot *file = document_of (0)->snapshot;
  const BrresItem *folder = item_at (file, "Textures(NW4R)");
  gsize apart = 0;
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++)
    apart += item->parent == folder ? brres_item_get_size (item) : 0;
  gsize pixels = g_bytes_get_size (item_at (file, "Textures(NW4R)/Dye0")->part->payload);
  assert_int_equal (brres_item_get_size (folder), apart - 2 * pixels);
}

TEST (a_file_is_for_its_drawn_model_or_else_its_textures_or_its_animations) {
  assert_string_equal (main_group_of (SAMPLE ()), "3DModels(NW4R)/Lantern/Bones");
  assert_string_equal (
      main_group_of (BRRES (TEXTURES ("a"), .paletted_textures = SAMPLE_NAMES ("b", "c"))),
      "Textures(NW4R)");
  assert_string_equal (
      main_group_of (BRRES (MOTIONS (MOTION ("Walk", "a", "b", "c"), MOTION ("Run", "a")))),
      "AnmChr(NW4R)");
  assert_string_equal (main_group_of (BRRES (MOTIONS (MOTION ("Walk", "a")))), "AnmChr(NW4R)/Walk");
}

TEST (real_files_open_on_what_they_are_for) {
  static const char *const files[][2] = {
    { "corpus/FitCaptain06.pac", "0/3DModels(NW4R)/FitCaptain00/Bones" },
    { "corpus/beginner_course.szs", "course_model.brres/3DModels(NW4R)/course/" },
    { "mod/fighter/purin/FitPurinMotionEtc.pac", "AnmChr(NW4R)" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    assert_holds (main_group_of (get_file (shared_file (files[i][0]))), files[i][1]);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_member_is_known_by_its_stored_index_and_its_contents),
    CASE (a_size_says_whether_it_is_packed_and_whether_it_is_exact),
    CASE (pixels_that_textures_share_count_once),
    CASE (a_file_is_for_its_drawn_model_or_else_its_textures_or_its_animations),
    CASE (real_files_open_on_what_they_are_for),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
