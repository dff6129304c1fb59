/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/words.h"
#include "support/desk.h"

TEST (substituting_renames_every_match_with_its_references) {
  DESK (COMPLETE (11));
  edit ("substitute Textures Dye Ink_");
  assert_names (0, "Palettes", "Ink_0 Ink_1 Ink_2");
  assert_references (0, "Cycle", TEXTURE, "Ink_0 Ink_1 Ink_2");
  assert_string_equal (brres_workspace_get_undo_title (desk), "Make 3 changes");
}

TEST (one_name_makes_way_for_another_but_two_cannot_become_one) {
  DESK (BRRES (TEXTURES ("a", "aa", "b")));
  assert_refused ("substitute Textures b a", BRRES_ERROR_NAME, "already named");
  edit ("substitute Textures a aa");
  assert_names (0, "Textures", "aa aaaa b");
}

TEST (two_new_names_cannot_be_the_same) {
  DESK (BRRES (TEXTURES ("ab", "ba")));
  assert_refused ("substitute Textures a ''", BRRES_ERROR_NAME, "already named “b”");
}

TEST (substituting_gives_what_its_renames_give_one_by_one) {
  GBytes *file = keep (fixture_sample (), (GDestroyNotify) g_bytes_unref);
  DESK (file);
  edit ("substitute Bones o oo\nsubstitute Bones L R_\nsubstitute Materials a e\n"
        "substitute Lantern/Objects e ee\nsubstitute Textures(NW4R) s z");
  assert_names (0, "Wave", "Spine ArmR ElboowR HandR Head Antenna");
  assert_references (0, "Blink", TEXTURE, "EyezOpen EyezShut");
  GBytes *together = saved (0);
  DESK (file);
  edit ("rename Bones/Root Roooot");
  edit ("substitute Bones o oo --only FootL --only FootR --only ElbowL --only ElbowR");
  for (const char *const *name = SAMPLE_NAMES ("Leg", "Foooot", "Arm", "Elboow", "Hand"); *name;
       name++)
    edit (text_of ("rename Bones/%sL %sR_", *name, *name));
  edit ("rename Bones/LegR R_egR\nrename Bones/LegR_ R_egR_\nrename Materials/Brass Bress\n"
        "rename Materials/Coat Coet\nrename Materials/Face Fece");
  edit ("substitute Lantern/Objects e ee\nsubstitute Textures(NW4R) s z");
  assert_same_bytes (saved (0), together);
}

TEST (substituting_works_on_a_full_scratch_group) {
  g_autoptr (GString) before = g_string_new (NULL);
  g_autoptr (GString) after = g_string_new (NULL);
  for (guint i = 0; i < BRRES_MAX_ENTRIES; i++) {
    g_string_append_printf (before, "n%u\n", i);
    g_string_append_printf (after, "new%u\n", i);
  }
  DESK (bytes_of (before->str));
  assert_refused ("substitute / n65534 n1", BRRES_ERROR_NAME, "Entry 2 of 0 is already named");
  assert_refused ("substitute / n65534 ''", BRRES_ERROR_NAME, "empty");
  edit ("substitute / n new");
  assert_same_bytes (saved (0), bytes_of (after->str));
  assert_string_equal (errors_of (document_of (0)->snapshot), "");
}

TEST (a_script_takes_comments_quotes_and_any_line_ending) {
  DESK (BRRES (TEXTURES ("A", "B", "C")));
  edit ("\xEF\xBB\xBF# three\r\n\r\n  rename\tA \"x y\"  \r\nrename B #1\r\nrename C -- -c");
  assert_names (0, "Textures", "x y #1 -c");
}

TEST (a_failing_line_is_named_and_nothing_is_applied) {
  DESK (BRRES (TEXTURES ("A")));
  assert_refused ("rename A B\n\nremove A", BRRES_ERROR_PATH, "script: Line 3: ");
  assert_refused ("rename A 'B", BRRES_ERROR_REFUSED, "not closed");
  assert_refused ("rename A", BRRES_ERROR_REFUSED, "Usage: rename PATH NEW");
  assert_refused ("batch script", BRRES_ERROR_REFUSED, "no edit that a script can make");
  assert_false (brres_document_is_modified (document_of (0)));
}

TEST (any_word_comes_back_from_its_line) {
  for (const char *const *word = SAMPLE_NAMES ("", "a b", "\"", "'", "\"'\" ", "C:\\x", "#"); *word;
       word++) {
    g_autoptr (GString) line = g_string_new ("verb");
    brres_words_append (line, *word);
    g_auto (GStrv) words = brres_words_split (line->str, NULL);
    assert_int_equal (g_strv_length (words), 2);
    assert_string_equal (words[1], *word);
  }
}

TEST (the_history_of_one_costume_applies_to_another) {
  DESK (ARC (MEMBER (BRRES (MODELS (MODEL ("Fit00", "Top", "Hat")), TEXTURES ("Old")))));
  assert_null (brres_workspace_get_script (desk, document_of (0)));
  edit ("rename Hat 'Top hat'\nremove Old");
  edit ("rename Top Undone");
  brres_workspace_undo (desk);
  const char *script = keep_text (brres_workspace_get_script (desk, document_of (0)));
  assert_string_equal (script, "rename Bones/Hat \"Top hat\"\nremove Textures(NW4R)/Old\n");
  DESK (ARC (MEMBER (BRRES (MODELS (MODEL ("Fit01", "Top", "Tie", "Hat")), TEXTURES ("Old")))));
  edit (script);
  assert_names (0, "Bones", "Top Tie Top hat");
}

TEST (the_history_tells_a_member_from_its_subfile_and_a_path_from_an_option) {
  GBytes *file = U8 ({ "a.tex0", STANDALONE (SAMPLE_TEX0, 9) }, { "-b", bytes_of ("x") });
  DESK (file);
  edit ("rename a.tex0/Grain Wood\nrename a.tex0 b.tex0\nremove -- -b");
  const char *script = keep_text (brres_workspace_get_script (desk, document_of (0)));
  GBytes *wanted = saved (0);
  DESK (file);
  edit (script);
  assert_same_bytes (saved (0), wanted);
}

TEST (a_plan_for_an_older_version_is_not_applied) {
  DESK (BRRES (TEXTURES ("A")));
  const BrresPlan *plan = plan_script (0, "rename A B", NULL);
  edit ("rename A C");
  assert_false (brres_workspace_apply (desk, plan));
  assert_names (0, "Textures", "C");
}

TEST (closing_a_file_drops_only_its_own_steps) {
  DESK (BRRES (TEXTURES ("A")), BRRES (TEXTURES ("B")));
  edit_in (1, "rename B D");
  edit ("rename A C");
  brres_workspace_close (desk, document_of (0));
  brres_workspace_undo (desk);
  assert_names (0, "Textures", "B");
  assert_null (brres_workspace_get_undo_title (desk));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (substituting_renames_every_match_with_its_references),
    CASE (one_name_makes_way_for_another_but_two_cannot_become_one),
    CASE (two_new_names_cannot_be_the_same),
    CASE (substituting_gives_what_its_renames_give_one_by_one),
    CASE (substituting_works_on_a_full_scratch_group),
    CASE (a_script_takes_comments_quotes_and_any_line_ending),
    CASE (a_failing_line_is_named_and_nothing_is_applied),
    CASE (any_word_comes_back_from_its_line),
    CASE (the_history_of_one_costume_applies_to_another),
    CASE (the_history_tells_a_member_from_its_subfile_and_a_path_from_an_option),
    CASE (a_plan_for_an_older_version_is_not_applied),
    CASE (closing_a_file_drops_only_its_own_steps),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
