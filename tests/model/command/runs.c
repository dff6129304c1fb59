/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Long scripts, whose lines are planned together, against the same lines one by one. */

#include "support/models/images.h"

enum {
  N_LINES = 30, /* enough for a run, and for paths to be indexed */
};

/* `pattern` once for each number, in no order, with that number in place of every #. */
static const char *repeat (const char *pattern) {
  g_autoptr (GString) script = g_string_new (NULL);
  for (guint i = 0; i < N_LINES; i++) {
    g_string_append_printf (script, "%s\n", pattern);
    g_string_replace (script, "#", text_of ("%u", i * 7 % N_LINES), 0);
  }
  return text_of ("%s", script->str);
}

static const char *edit_one_by_one (const char *script) {
  g_auto (GStrv) lines = g_strsplit (script, "\n", -1);
  g_autoptr (GString) said = g_string_new (NULL);
  for (GStrv line = lines; *line; line++) {
    const char *text = edit (*line);
    g_string_append_printf (said, "%s%s", said->len && *text ? "\n" : "", text);
  }
  return text_of ("%s", said->str);
}

/* The history has to give the same too. Returns the resulting file. */
static GBytes *assert_as_one_by_one (GBytes *file, const char *script) {
  DESK (file);
  const char *said = edit_one_by_one (script);
  GBytes *expected = saved (0);
  DESK (file);
  assert_string_equal (edit (script), said);
  assert_same_bytes (saved (0), expected);
  const char *history = keep_text (brres_workspace_get_script (desk, document_of (0)));
  DESK (file);
  edit (history);
  assert_same_bytes (saved (0), expected);
  return expected;
}

static GBytes *with_many_textures (void) {
  put_png ("i.png", gradient (8, 8));
  DESK (COMPLETE (11));
  edit (repeat ("add Textures t# --from i.png --format C4"));
  return saved (0);
}

TEST (new_textures_and_palettes_land_where_they_would_one_by_one) {
  put_png ("i.png", gradient (8, 8));
  const char *script = repeat ("add Textures A# --from i.png --format C4\n"
                               "add Textures a# --from i.png\nadd Textures Dye_#_ --from i.png");
  assert_as_one_by_one (COMPLETE (11), script);
  assert_int_equal (item_at (reopened (0), "Palettes(NW4R)")->part->children->len, 3 + N_LINES);
  assert_as_one_by_one (BRRES (TEXTURES ("z", "A1_", "b")), script); /* not in order */
  assert_sound (0);
}

TEST (new_animations_and_copies_keep_the_order_of_their_lines) {
  assert_as_one_by_one (COMPLETE (11),
                        repeat ("add AnmChr a# --frames 5\nadd AnmVis v# --frames 9\n"
                                "duplicate Textures/Dye1 c#"));
  assert_as_one_by_one (COMPLETE (11), "duplicate Textures/Dye1 A\nduplicate Textures/Dye1 B\n"
                                       "duplicate Textures/@2 C\nduplicate Textures/C D\n"
                                       "duplicate Cycle E\nduplicate Textures/D F");
  assert_as_one_by_one (bytes_of ("first\n"), repeat ("add / n#"));
  assert_int_equal (document_of (0)->snapshot->items->group->n_nodes, N_LINES + 2);
}

TEST (copies_in_a_row_take_their_palettes_along_and_may_be_copied_in_turn) {
  GBytes *file = with_many_textures ();
  assert_as_one_by_one (file, repeat ("duplicate Textures/t# t#_\nduplicate Textures/t# A#"));
  assert_int_equal (item_at (reopened (0), "Palettes(NW4R)")->part->children->len, 3 + 3 * N_LINES);
  assert_as_one_by_one (file, text_of ("%s%s", repeat ("duplicate Textures/t# u#"),
                                       repeat ("duplicate Textures/u# v#")));
  assert_as_one_by_one (file, repeat ("duplicate Cycle c#"));
  assert_as_one_by_one (BRRES (TEXTURES ("z", "A1_", "b")),
                        repeat ("duplicate b A#")); /* unsorted */
  assert_sound (0);
  DESK (file);
  assert_refused (text_of ("%sduplicate Textures/Dye0 u7", repeat ("duplicate Textures/t# u#")),
                  BRRES_ERROR_NAME, "Line 31: ");
}

TEST (a_new_texture_still_sees_the_lines_before_it) {
  put_png ("i.png", gradient (8, 8));
  GBytes *costume = ARC (MEMBER (BRRES (TEXTURES ("b"))));
  assert_as_one_by_one (costume, "add Textures c --from i.png\n"
                                 "add Textures Icon.1 --from i.png --format RGBA8\n"
                                 "add Textures d --from i.png\nadd Textures Icon.2 --from i.png");
  assert_string_equal (texture_at (reopened (0), "Icon.2")->encoding.format->name, "RGBA8");
  assert_refused (
      text_of ("%sadd Textures t7 --from i.png", repeat ("add Textures t# --from i.png")),
      BRRES_ERROR_NAME, "Line 31: ");
}

TEST (renames_in_a_row_may_reuse_names) {
  GBytes *file = with_many_textures ();
  assert_as_one_by_one (file, repeat ("rename Textures/t# u#"));
  assert_as_one_by_one (file,
                        text_of ("%s%srename Textures/Dye0 t3", repeat ("rename Textures/t# u#"),
                                 repeat ("rename Textures/u# v#")));
  assert_references (0, "Cycle", TEXTURE, "t3 Dye1 Dye2");
  DESK (file);
  assert_refused (text_of ("%srename Textures/Dye0 Dye1", repeat ("rename Textures/t# u#")),
                  BRRES_ERROR_NAME, "Line 31: ");
}

TEST (removals_in_a_row_take_palettes_and_empty_folders_along) {
  GBytes *file = with_many_textures ();
  assert_as_one_by_one (file, repeat ("remove Textures/t#"));
  assert_names (0, "Palettes", "Dye0 Dye1 Dye2");
  assert_as_one_by_one (file, text_of ("%sremove Textures/Dye0", repeat ("remove Textures/t#")));
  assert_as_one_by_one (file, "remove Textures/@1\nremove Textures/@2\nremove Textures/@3\n"
                              "remove Textures/@4\nremove Textures/@5\nremove Textures/@6\n"
                              "remove Textures/@7\nremove Textures/@8\nremove Textures/@9");
  GBytes *bare = BRRES (TEXTURES ("a"));
  DESK (bare);
  edit (repeat ("add Textures t# --from i.png --format C4"));
  assert_as_one_by_one (saved (0), text_of ("%sremove Textures/a", repeat ("remove Textures/t#")));
  assert_int_equal (reopened (0)->root->children->len, 0);
}

TEST (bones_in_a_row_get_the_indices_and_matrices_that_they_would_one_by_one) {
  GBytes *sample = keep_bytes (fixture_sample ());
  const char *bones = keep_text (brres_target_get_path (
      (BrresTarget){ entry_at (snapshot_of (sample), "Bones/Head").item, 0 }));
  assert_as_one_by_one (sample,
                        repeat (text_of ("add %s a#\nadd %s b# --parent Head", bones, bones)));
  assert_as_one_by_one (sample,
                        repeat (text_of ("add %s a#\nadd %s b# --parent a#", bones, bones)));
  assert_sound (0);
}

TEST (a_run_makes_one_version_of_its_file) {
  DESK (with_many_textures ());
  const BrresItem *bones = entry_at (document_of (0)->snapshot, "Bones/@1").item;
  const char *add =
      text_of ("add %s b#", keep_text (brres_target_get_path ((BrresTarget){ bones, 0 })));
  for (const char *const *line = SAMPLE_NAMES ("rename Textures/t# u#", "remove Textures/t#",
                                               "duplicate Textures/t# u#", add);
       *line; line++)
    assert_int_equal (plan_script (0, repeat (*line), NULL)->n_advances, 1);
}

TEST (a_path_means_the_same_however_often_it_is_resolved) {
  GBytes *file = ARC (MEMBER (COMPLETE (11)), MEMBER (BRRES (TEXTURES ("Dye0", "a/b", "b"))));
  const BrresSnapshot *often = snapshot_of (file);
  for (guint i = 0; i < 100; i++)
    brres_path_exists (often, "Dye0", BRRES_WANT_ENTRY);
  guint n_found = 0;
  for (const char *const *path = SAMPLE_NAMES ("Dye0", "Textures", "1/Textures(NW4R)/a/b", "a/b",
                                               "b", "1", "Textures/@2", "", "Nothing");
       *path; path++) {
    const BrresSnapshot *fresh = snapshot_of (file);
    g_autoptr (GArray) expected = brres_path_find_all (fresh, *path, BRRES_WANT_ENTRY);
    g_autoptr (GArray) found = brres_path_find_all (often, *path, BRRES_WANT_ENTRY);
    assert_int_equal (found->len, expected->len);
    for (guint i = 0; i < found->len; i++, n_found++) {
      BrresTarget a = g_array_index (found, BrresTarget, i);
      BrresTarget b = g_array_index (expected, BrresTarget, i);
      assert_true (a.item - often->items == b.item - fresh->items && a.entry == b.entry);
    }
  }
  assert_true (n_found > 10);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (new_textures_and_palettes_land_where_they_would_one_by_one),
    CASE (new_animations_and_copies_keep_the_order_of_their_lines),
    CASE (copies_in_a_row_take_their_palettes_along_and_may_be_copied_in_turn),
    CASE (a_new_texture_still_sees_the_lines_before_it),
    CASE (renames_in_a_row_may_reuse_names),
    CASE (removals_in_a_row_take_palettes_and_empty_folders_along),
    CASE (bones_in_a_row_get_the_indices_and_matrices_that_they_would_one_by_one),
    CASE (a_run_makes_one_version_of_its_file),
    CASE (a_path_means_the_same_however_often_it_is_resolved),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
