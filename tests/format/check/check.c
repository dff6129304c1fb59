/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules outside trees, and the page that explains every code. */

#include "support/models/damage.h"

static void assert_causes (const char *path, const char *label, guint32 value, const char *code) {
  assert_holds (errors_of (snapshot_of (with_field (COMPLETE (11), path, label, value))), code);
}

TEST (every_code_is_documented_with_its_severity) {
  const char *path = g_getenv ("BRRES_PROBLEMS_PAGE");
  if (!path)
    skip ();
  BrresSpan page = brres_span_of (get_file (path));
  const char *text = keep_text (g_strndup ((const char *) page.data, page.size));
  static const char *const severities[] = { "note", "strict", "error" };
  for (BrresProblemCode code = 0; code < BRRES_N_PROBLEM_CODES; code++)
    assert_holds (text, text_of ("| `%s` | %s", brres_problem_code_name (code),
                                 severities[brres_problem_code_get_severity (code)]));
}

TEST (generated_files_have_no_problem) {
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++)
    assert_int_equal (brres_snapshot_get_problems (snapshot_of (COMPLETE (set)))->len, 0);
}

TEST (a_wrong_field_gives_its_error) {
  assert_causes ("Bones/Stem", "size", 0x40, "bad-value");
  assert_causes ("Bones/Stem", "index", 4, "stored-index");
  assert_causes ("Bones/Stem", "matrix id", 99, "matrix-table");
  assert_causes ("Bones/Stem", "next sibling", 0, "bone-links");
  assert_causes ("Bones/Stem", "left link", 99, "link-out-of-range");
  assert_causes ("Shaders/Bark", "data", 2, "misaligned");
  assert_causes ("Stage", "item count", 3, "scene-array");
}

TEST (a_size_that_falls_short_is_one_error) {
  assert_string_equal (errors_of (snapshot_of (with_field (COMPLETE (11), "Sway", "size", 0x40))),
                       "subfile-size");
}

TEST (a_brres_must_be_aligned_in_its_container) {
  GBytes *container = U8 ({ "a.brres", COMPLETE (11) });
  BrresSpan span = brres_span_of (container);
  gint64 start = position_of (container, "bres");
  GByteArray *shifted = g_byte_array_new ();
  brres_append (shifted, (BrresSpan){ span.data, start });
  brres_pad_to (shifted, start + 4);
  brres_append (shifted, (BrresSpan){ span.data + start, span.size - start });
  gint64 first_member = brres_u32 (span, 4) + 12;
  brres_put_u32 (shifted->data + first_member + 4, start + 4);
  assert_string_equal (errors_of (snapshot_of (keep_bytes (g_byte_array_free_to_bytes (shifted)))),
                       "misaligned");
}

TEST (fur_that_does_not_exist_is_one_note_for_the_model) {
  GBytes *file = with_field (COMPLETE (11), "Objects/Stalk", "fur array index", 0);
  const BrresSnapshot *snapshot =
      snapshot_of (with_field (file, "Objects/Blade", "fur array index", 0));
  assert_int_equal (brres_snapshot_get_problems (snapshot)->len, 1);
  assert_holds (problem_of (snapshot, BRRES_PROBLEM_FUR_INDEX)->message, "2 objects");
}

TEST (bones_that_are_not_depth_first_are_noted) {
  const SampleModel model = {
    .bones = SAMPLE_LIST (SampleBone, { .name = "Root" }, { .name = "A", .parent = "Root" },
                          { .name = "B", .parent = "Root" }, { .name = "C", .parent = "A" })
  };
  const BrresSnapshot *snapshot =
      snapshot_of (BRRES (.others = SAMPLE_LIST (
                              SampleFile, { .name = "M", .kind = SAMPLE_MDL0, .model = &model })));
  assert_int_equal (problem_of (snapshot, BRRES_PROBLEM_BONE_ORDER)->place.entry, 4);
  assert_string_equal (errors_of (snapshot), "");
}

static const char *describe (GBytes *file, BrresProblemCode code) {
  const BrresProblem *problem = problem_of (snapshot_of (file), code);
  assert_true (brres_problem_is_fault (problem));
  return text_of ("%s: %s", brres_problem_is_error (problem) ? "error" : "note",
                  keep_text (brres_problem_describe (problem)));
}

TEST (severity_depends_on_whether_the_game_reads_the_field) {
  static const struct {
    const char *path, *label;
    BrresProblemCode code;
    gboolean is_error;
  } cases[] = {
    { "Bones/Stem", "index", BRRES_PROBLEM_STORED_INDEX, TRUE },
    { "Objects/Blade", "index", BRRES_PROBLEM_STORED_INDEX, FALSE },
    { "Objects/Blade", "offset to the subfile", BRRES_PROBLEM_BACK_OFFSET, TRUE },
    { "Bones/Stem", "offset to the subfile", BRRES_PROBLEM_BACK_OFFSET, FALSE },
    { "Sway/Stem", "name", BRRES_PROBLEM_BAD_NAME_POINTER, TRUE },
    { "Objects/Blade", "name", BRRES_PROBLEM_BAD_NAME_POINTER, FALSE },
    { "Bones/Tag", "previous sibling", BRRES_PROBLEM_BONE_LINKS, FALSE },
    { "Bones", "group size", BRRES_PROBLEM_GROUP_SIZE, FALSE },
    { "Sway", "offset to the archive", BRRES_PROBLEM_ARCHIVE_OFFSET, FALSE },
    { "Sway", "track count", BRRES_PROBLEM_TRACK_COUNT, TRUE },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_holds (
        describe (with_field (COMPLETE (11), cases[i].path, cases[i].label, 0), cases[i].code),
        cases[i].is_error ? "error: " : "note: No effect");
}

TEST (the_game_is_said_to_miss_a_name_only_where_it_searches) {
  GBytes *file = COMPLETE (11);
  assert_holds (
      describe (with_name_of (file, "Bones/Bud", "Bones/Leaf"), BRRES_PROBLEM_DUPLICATE_NAME),
      "error: Animations will not move “Leaf” (entry 3), which the game cannot find");
  assert_holds (describe (with_name_of (file, "UVs/#1", "UVs/#0"), BRRES_PROBLEM_DUPLICATE_NAME),
                "note: No effect");
  assert_holds (describe (with_field (file, "UVs/#1", "ID", 200), BRRES_PROBLEM_WRONG_ID),
                "error: A search by name misses");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (every_code_is_documented_with_its_severity),
    CASE (generated_files_have_no_problem),
    CASE (a_wrong_field_gives_its_error),
    CASE (a_size_that_falls_short_is_one_error),
    CASE (a_brres_must_be_aligned_in_its_container),
    CASE (fur_that_does_not_exist_is_one_note_for_the_model),
    CASE (bones_that_are_not_depth_first_are_noted),
    CASE (severity_depends_on_whether_the_game_reads_the_field),
    CASE (the_game_is_said_to_miss_a_name_only_where_it_searches),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
