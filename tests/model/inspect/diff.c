/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/diff/diff.h"
#include "support/models/damage.h"

#define PLANT "3DModels(NW4R)/Plant"

/* What a script changes in the saved file. */
static const char *changes_by (GBytes *file, const char *script) {
  DESK (file);
  edit (script);
  return differences (snapshot_of (file), reopened (0));
}

static const char *changes_in_field (const char *path, const char *label, guint32 value) {
  GBytes *file = COMPLETE (11);
  return differences (snapshot_of (file), snapshot_of (with_field (file, path, label, value)));
}

TEST (compression_and_a_dot_folder_make_no_difference) {
  GBytes *file = COMPLETE (11);
  assert_string_equal (
      differences (snapshot_of (file), snapshot_of (packed (BRRES_CODEC_YAZ0, file))), "");
  assert_string_equal (
      differences (snapshot_of (U8 ({ "a", file })), snapshot_of (DOTTED_U8 ({ "a", file }))), "");
}

TEST (a_rename_changes_no_contents_though_every_string_moves) {
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++) {
    const char *changes =
        changes_by (COMPLETE (set),
                    "rename Bones/Stem A_much_longer_name\nrename Textures(NW4R)/Grain Z --alone");
    assert_holds (changes, "renamed " PLANT "/Bones/A_much_longer_name\n");
    assert_holds (changes, "renamed AnmChr(NW4R)/Sway/A_much_longer_name\n");
    assert_holds (changes, "renamed Textures(NW4R)/Z\n");
    assert_lacks (changes, "contents");
  }
}

TEST (removing_a_track_leaves_the_others_as_they_were) {
  const char *changes = changes_by (COMPLETE (11), "remove Sway/Stem");
  assert_holds (changes, "removed AnmChr(NW4R)/Sway/Stem\n");
  assert_lacks (changes, "contents");
  assert_holds (differences (reopened (0), snapshot_of (COMPLETE (11))),
                "added AnmChr(NW4R)/Sway/Stem\n");
}

TEST (each_kind_of_field_is_put_down_to_its_owner) {
  assert_string_equal (changes_in_field ("Bones/Stem", "ID", 3), "id " PLANT "/Bones/Stem\n");
  assert_string_equal (changes_in_field ("Bones/Stem", "left link", 99),
                       "link " PLANT "/Bones/Stem\n");
  assert_string_equal (changes_in_field ("Bones/Stem", "scale", 7),
                       "contents " PLANT "/Bones/Stem\n");
  assert_string_equal (changes_in_field ("Bones/Bud", "parent", 0),
                       "contents " PLANT "/Bones/Bud\n");
  assert_string_equal (changes_in_field ("Stem/UserData/Count", "user data values", 1),
                       "contents " PLANT "/Bones/Stem/UserData/Count\n");
  assert_string_equal (changes_in_field ("Textures(NW4R)/Grain", "pixels", 1),
                       "contents Textures(NW4R)/Grain\n");
}

TEST (another_order_is_one_difference) {
  const char *changes =
      differences (snapshot_of (U8 ({ "a", COMPLETE (11) }, { "b", bytes_of ("b") })),
                   snapshot_of (U8 ({ "b", bytes_of ("b") }, { "a", COMPLETE (11) })));
  assert_string_equal (changes, "order \n");
}

TEST (raw_members_are_compared_by_name_and_then_by_their_bytes) {
  GBytes *before = U8 ({ "a", bytes_of ("1") }, { "b", bytes_of ("2") }, { "c", bytes_of ("3") });
  GBytes *after = U8 ({ "a", bytes_of ("one") }, { "d", bytes_of ("2") }, { "e", bytes_of ("5") });
  assert_string_equal (differences (snapshot_of (before), snapshot_of (after)),
                       "removed c\ncontents a\nrenamed d\nadded e\n");
}

TEST (members_of_an_arc_that_only_moved_up_are_the_same) {
  GBytes *file =
      ARC (MEMBER (bytes_of ("first")), MEMBER (COMPLETE (9)), MEMBER (bytes_of ("last")));
  assert_string_equal (changes_by (file, "remove 0"), "removed 0\n");
}

TEST (files_of_two_formats_differ_as_a_whole) {
  GBytes *file = COMPLETE (11);
  assert_string_equal (differences (snapshot_of (file), snapshot_of (U8 ({ "a", file }))),
                       "contents \n");
}

TEST (the_command_answers_with_its_exit_status) {
  const char *brres = g_getenv ("BRRES");
  put_file ("a", COMPLETE (11));
  put_file ("b", with_field (COMPLETE (11), "Bones/Stem", "ID", 3));
  Outcome same = run_program (SAMPLE_NAMES (brres, "diff", "a", "a", "--json"));
  assert_int_equal (same.status, 0);
  assert_string_equal (same.out, "[]\n");
  Outcome different = run_program (SAMPLE_NAMES (brres, "diff", "a", "b"));
  assert_int_equal (different.status, 1);
  assert_holds (different.out, "and is 3 [id]");
  assert_holds (run_program (SAMPLE_NAMES (brres, "diff", "a", "b", "--json")).out,
                "\"kind\":\"id\"");
  assert_int_equal (run_program (SAMPLE_NAMES (brres, "diff", "a", "absent")).status, 2);
  assert_int_equal (run_program (SAMPLE_NAMES (brres, "diff", "a")).status, 2);
  assert_int_equal (run_program (SAMPLE_NAMES (brres, "diff", "--help")).status, 0);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (compression_and_a_dot_folder_make_no_difference),
    CASE (a_rename_changes_no_contents_though_every_string_moves),
    CASE (removing_a_track_leaves_the_others_as_they_were),
    CASE (each_kind_of_field_is_put_down_to_its_owner),
    CASE (another_order_is_one_difference),
    CASE (raw_members_are_compared_by_name_and_then_by_their_bytes),
    CASE (members_of_an_arc_that_only_moved_up_are_the_same),
    CASE (files_of_two_formats_differ_as_a_whole),
    CASE (the_command_answers_with_its_exit_status),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
