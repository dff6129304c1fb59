/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/desk.h"

static const char *full_path (const BrresSnapshot *file, const char *path) {
  return keep_text (brres_target_get_path (entry_at (file, path)));
}

static const char *failure (const BrresSnapshot *file, const char *path) {
  GError *error = NULL;
  assert_null (brres_path_resolve (file, path, BRRES_WANT_ENTRY, &error).item);
  return take_error (&error, BRRES_ERROR, BRRES_ERROR_PATH);
}

TEST (leading_parts_and_the_suffix_may_be_left_out) {
  const BrresSnapshot *file = snapshot_of (DOTTED_U8 ({ "d/a.pac", ARC (MEMBER (COMPLETE (9))) }));
  const char *full = "d/a.pac/0/3DModels(NW4R)/Plant/Bones/Tag";
  for (const char *const *path = SAMPLE_NAMES (full, "Tag", "3DModels/Plant/Bones/Tag", "Bones/@5",
                                               "./Bones/Tag/", "Bones/\\x54ag");
       *path; path++)
    assert_string_equal (full_path (file, *path), full);
}

TEST (a_path_that_names_nothing_or_several_things_says_so) {
  const BrresSnapshot *file = snapshot_of (COMPLETE (9));
  for (const char *const *path = SAMPLE_NAMES ("tag", "ag", "Bones/@6", "Bones/@0", "Plant/Tag");
       *path; path++)
    assert_holds (failure (file, *path), "There is no entry");
  assert_holds (failure (file, "Bud"),
                "\n  3DModels(NW4R)/Plant/Bones/Bud\n  AnmChr(NW4R)/Sway/Bud");
}

TEST (a_whole_path_wins_over_the_end_of_a_longer_one) {
  assert_string_equal (full_path (snapshot_of (COMPLETE (9)), "Textures/Grain"),
                       "Textures(NW4R)/Grain");
}

TEST (a_repeated_name_means_the_entry_that_the_game_finds) {
  const BrresSnapshot *file = snapshot_of (BRRES (MODELS (MODEL ("M", "Top", "Twin", "Twin"))));
  assert_int_equal (entry_at (file, "Twin").entry, 2);
  assert_string_equal (full_path (file, "Bones/@3"), "3DModels(NW4R)/M/Bones/@3");
}

TEST (every_entry_is_found_by_its_full_and_its_short_path) {
  GBytes *awkward =
      BRRES (MODELS (MODEL ("a/", "@2", "#1", "a/b", "c/", "/", ".", "\xE9", "x", "x")));
  const BrresSnapshot *file = snapshot_of (U8 ({ "a", awkward }, { "b", COMPLETE (11) }));
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++) {
    for (guint entry = 1; item->group && entry < item->group->n_nodes; entry++) {
      BrresTarget target = { item, entry };
      const char *paths[] = { keep_text (brres_target_get_path (target)),
                              keep_text (brres_target_get_short_path (target)) };
      for (guint i = 0; i < 2; i++)
        assert_true (brres_target_equal (entry_at (file, paths[i]), target));
    }
  }
}

TEST (a_member_of_an_arc_goes_by_its_position_or_by_the_name_that_modders_know) {
  GBytes *inner = ARC ({ FIXTURE_ARC_MISC, 30, .data = BRRES (TEXTURES ("Mario")) },
                       { FIXTURE_ARC_MISC, 0, .data = BRRES (TEXTURES ("Luigi")) });
  const BrresSnapshot *file = snapshot_of (ARC ({ FIXTURE_ARC_MISC, 70, .data = inner }));
  assert_string_equal (names_at (file, "0/0/Textures"), "Mario");
  assert_string_equal (names_at (file, "MiscData[30]/Textures"), "Mario");
  assert_string_equal (names_at (file, "Test/MiscData[0]/Textures"), "Luigi");
  assert_string_equal (names_at (file, "MiscData[70]/1/Textures"), "Luigi");
  assert_false (brres_path_exists (file, "MiscData[1]/Textures", BRRES_WANT_GROUP));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_member_of_an_arc_goes_by_its_position_or_by_the_name_that_modders_know),
    CASE (leading_parts_and_the_suffix_may_be_left_out),
    CASE (a_path_that_names_nothing_or_several_things_says_so),
    CASE (a_whole_path_wins_over_the_end_of_a_longer_one),
    CASE (a_repeated_name_means_the_entry_that_the_game_finds),
    CASE (every_entry_is_found_by_its_full_and_its_short_path),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
