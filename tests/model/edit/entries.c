/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/archive.h"
#include "model/document/extract.h"
#include "support/desk.h"

#include <glib/gstdio.h>

static const char *const starred[] = {
  "Plant", "Textures/Grain", "Palettes/Dye0", "Sway",  "Hide",
  "Tint",  "Cycle",          "Slide",         "Swell", "Stage"
};

TEST (an_extracted_subfile_is_the_export_that_other_tools_exchange) {
  for (guint set = 9; set <= SAMPLE_NEWEST_SET; set++)
    for (SampleKind kind = 0; kind < SAMPLE_N_SUBFILE_KINDS; kind++)
      assert_same_bytes (extracted (snapshot_of (COMPLETE (set)), starred[kind]),
                         STANDALONE (kind, set));
}

TEST (every_kind_survives_being_removed_added_and_replaced) {
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++) {
    GBytes *file = COMPLETE (set);
    for (SampleKind kind = 0; kind < SAMPLE_N_SUBFILE_KINDS; kind++) {
      DESK (file);
      const char *path = starred[kind];
      const char *name = strchr (path, '/') ? strchr (path, '/') + 1 : path;
      put_file ("part", extracted (reopened (0), path));
      edit (text_of ("replace %s --from part", path));
      assert_same_bytes (saved (0), file);
      edit (text_of ("remove %s\nadd %s %s --from part", path, brres_types[kind].folder, name));
      assert_same_bytes (saved (0), file);
    }
  }
}

TEST (an_empty_brres_gains_and_loses_folders_as_needed) {
  g_autoptr (BrresPart) empty = brres_archive_new ();
  DESK (empty->stored);
  put_file ("a.tex0", STANDALONE (SAMPLE_TEX0, 9));
  put_file ("a.mdl0", STANDALONE (SAMPLE_MDL0, 9));
  edit ("add Textures b --from a.tex0\nadd / M --from a.mdl0\nadd Textures _ --from a.tex0\n"
        "add Textures C --from a.tex0\nadd 3DModels A --from a.mdl0");
  assert_names (0, "", "3DModels(NW4R) Textures(NW4R)");
  assert_names (0, "Textures", "b C _");
  assert_names (0, "3DModels", "M A");
  assert_sound (0);
  edit ("remove M\nremove A\nremove Textures");
  assert_same_bytes (saved (0), empty->stored);
}

TEST (an_import_keeps_its_version_and_the_plan_says_so) {
  DESK (COMPLETE (9));
  put_file ("new.chr0", STANDALONE (SAMPLE_CHR0, 11));
  assert_refused ("add AnmChr New --from new.chr0", BRRES_ERROR_HARMFUL, "call for version 4");
  assert_holds (edit ("add AnmChr New --from new.chr0 --force"), "is CHR0 version 5");
  assert_int_equal (item_at (reopened (0), "New")->part->version, 5);
  assert_refused ("add Textures New --from new.chr0", BRRES_ERROR_REFUSED, "not a TEX0");
  assert_refused ("replace Hide --from new.chr0", BRRES_ERROR_REFUSED, "not a VIS0");
  assert_refused ("add AnmChr Sway --from new.chr0", BRRES_ERROR_NAME, "already named");
}

TEST (textures_that_share_pixels_survive_any_edit_of_one) {
  static const char *const edits[] = { "remove %s", "duplicate %s Dye00", "rename %s A_long_name",
                                       "replace %s --from other --force" };
  put_file ("other", STANDALONE (SAMPLE_TEX0, 9));
  /* In turn: each of three textures, each edit, and the two oldest version sets. */
  for (guint round = 0; round < 3 * G_N_ELEMENTS (edits) * 2; round++) {
    GBytes *file = COMPLETE (SAMPLE_OLDEST_SET + round / 3 / (guint) G_N_ELEMENTS (edits));
    DESK (file);
    g_autoptr (GString) script = g_string_new (edits[round / 3 % G_N_ELEMENTS (edits)]);
    g_string_replace (script, "%s", text_of ("Textures/Dye%u", round % 3), 1);
    edit (script->str);
    assert_sound (0);
    for (guint other = 1; other < 3; other++) {
      const char *path = text_of ("Textures/Dye%u", (round + other) % 3);
      assert_same_bytes (extracted (reopened (0), path), extracted (snapshot_of (file), path));
    }
  }
}

TEST (a_palette_goes_and_is_copied_with_its_texture) {
  DESK (COMPLETE (11));
  assert_holds (edit ("remove Textures/Dye1"), "is named in 1 material: Plant/Petal");
  assert_references (0, "Plant", TEXTURE, "Grain Dye0 Dye1");
  edit ("duplicate Textures/Dye2 Copy");
  assert_names (0, "Textures", "Copy Dye0 Dye2 Grain");
  assert_names (0, "Palettes", "Copy Dye0 Dye2");
}

TEST (removing_a_track_gives_the_animation_that_never_had_it) {
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++) {
    DESK (BRRES (.version_set = set, MOTIONS (MOTION ("Run", "A", "B", "C"))));
    edit ("remove Run/A");
    assert_same_bytes (saved (0), BRRES (.version_set = set, MOTIONS (MOTION ("Run", "B", "C"))));
    DESK (COMPLETE (set));
    for (SampleKind kind = SAMPLE_CHR0; kind <= SAMPLE_SHP0; kind++) {
      for (guint left = kind == SAMPLE_CHR0 ? 3 : 2; left-- > 0;) {
        edit (text_of ("remove %s/@1", starred[kind]));
        assert_int_equal (item_at (reopened (0), starred[kind])->group->n_nodes, left + 1);
        assert_sound (0);
      }
    }
  }
}

TEST (what_cannot_change_says_why) {
  DESK (COMPLETE (11));
  assert_refused ("remove Shaders/Bark", BRRES_ERROR_FIXED, "shader");
  assert_refused ("add Vertices New --from 0", BRRES_ERROR_FIXED, "vertex array");
  assert_refused ("rename NodeTree Other", BRRES_ERROR_FIXED, "exactly that name");
  assert_refused ("rename AnmChr Other", BRRES_ERROR_FIXED, "exactly that name");
  assert_refused ("rename Tag Base", BRRES_ERROR_NAME, "Entry 1 of");
  assert_refused ("rename Tag ''", BRRES_ERROR_NAME, "empty");
  assert_refused ("duplicate AnmChr Other", BRRES_ERROR_REFUSED, "not a folder");
}

TEST (raw_files_come_and_go_but_an_empty_one_is_refused) {
  DESK (RAW_FILES ());
  put_file ("note", bytes_of ("new text"));
  put_file ("empty", bytes_of (""));
  assert_refused ("add External A --from empty", BRRES_ERROR_REFUSED, "empty");
  assert_refused ("replace Sound --from empty", BRRES_ERROR_REFUSED, "empty");
  edit ("add Notes A --from note\nreplace Sound --from note\nremove Deep.bin");
  assert_names (0, "Extras", "Empty");
  assert_int_equal (position_of (extracted (reopened (0), "Notes/A"), "new text"), 0);
  assert_int_equal (position_of (extracted (reopened (0), "Sound"), "new text"), 0);
}

TEST (a_brres_in_an_external_folder_keeps_its_bytes_and_its_alignment) {
  GBytes *inner = COMPLETE (11);
  put_file ("inner", inner);
  put_file ("a.tex0", STANDALONE (SAMPLE_TEX0, 11));
  DESK (BRRES (TEXTURES ("One")));
  edit ("add External inner.brres --from inner");
  DESK (saved (0));
  edit ("add /Textures A_new_texture --from a.tex0");
  const BrresPart *part = item_at (reopened (0), "inner.brres")->part;
  assert_same_bytes (part->stored, inner);
  assert_int_equal (part->origin % 32, 0);
}

TEST (u8_members_are_added_renamed_copied_replaced_and_removed) {
  GBytes *one = bytes_of ("one");
  GBytes *two = BRRES (TEXTURES ("T"));
  put_file ("two", two);
  DESK (DOTTED_U8 ({ "b", one }, { "x", one }, { "d/e", one }));
  assert_refused ("rename b X", BRRES_ERROR_NAME, "already named");
  assert_refused ("rename b ../b", BRRES_ERROR_NAME, "cannot hold /");
  edit ("add / c --from two\nduplicate b a\nremove x\nreplace e --from two\nrename d folder");
  assert_same_bytes (saved (0),
                     DOTTED_U8 ({ "a", one }, { "b", one }, { "c", two }, { "folder/e", two }));
}

TEST (arc_members_keep_their_headers_and_their_redirects) {
  GBytes *textures = BRRES (TEXTURES ("T"));
  put_file ("textures", textures);
  DESK (ARC (MEMBER (bytes_of ("first")), { FIXTURE_ARC_TEXTURE, 4, 1, .data = textures },
             { FIXTURE_ARC_TEXTURE, 5, .redirect = 1 }));
  assert_refused ("remove 1", BRRES_ERROR_REFUSED, "Member 2 takes its data");
  assert_refused ("rename 1 x", BRRES_ERROR_REFUSED, "no names");
  edit ("remove 0\nadd / '' --from textures");
  assert_same_bytes (saved (0), ARC ({ FIXTURE_ARC_TEXTURE, 4, 1, .data = textures },
                                     { FIXTURE_ARC_TEXTURE, 5, .redirect = 0 },
                                     { FIXTURE_ARC_TEXTURE, 6, .data = textures }));
}

TEST (adding_to_what_is_gone_is_refused) {
  DESK (bytes_of ("A\nB\n"));
  g_autoptr (BrresPlan) plan = brres_plan_new (brres_workspace_get_snapshots (desk), NULL);
  GError *error = NULL;
  assert_false (brres_edit_plan (EDIT (add, ((BrresRef){ brres_uid_new (1), 0 }), "name", "C"),
                                 plan, &error));
  assert_error (error, BRRES_ERROR_REFUSED, "no longer there");
}

TEST (a_scratch_group_is_edited_freely_and_saved_as_a_list) {
  DESK (bytes_of ("A\r\nB\r\n"));
  edit ("rename A 'a b'\nduplicate B C\nremove B");
  assert_same_bytes (saved (0), bytes_of ("a b\nC\n"));
  const BrresSnapshot *twins = snapshot_of (BRRES (MODELS (MODEL ("M", "Top", "Twin", "Twin"))));
  g_autoptr (BrresGroup) copy = brres_scratch_copy (item_at (twins, "Bones")->group);
  assert_string_equal (names_of (copy), "Top Twin");
}

TEST (a_preview_is_the_tree_that_the_edit_gives) {
  DESK (COMPLETE (11));
  guint entry = 0;
  BrresTarget grain = entry_at (document_of (0)->snapshot, "Textures/Grain");
  g_autoptr (BrresGroup) preview =
      brres_edit_try_name (BRRES_EDIT_DUPLICATE, grain, "Elm", &entry, NULL);
  edit ("duplicate Textures/Grain Elm");
  const BrresGroup *group = item_at (reopened (0), "Textures")->group;
  assert_int_equal (entry, 4);
  assert_string_equal (names_of (preview), names_of (group));
  for (guint i = 0; i < group->n_nodes; i++)
    assert_true (preview->nodes[i].id == group->nodes[i].id &&
                 preview->nodes[i].left == group->nodes[i].left &&
                 preview->nodes[i].right == group->nodes[i].right);
}

static gboolean extract_all (GBytes *file, GError **error) {
  g_auto (BrresExtraction) extraction = brres_extraction_new ();
  return brres_extract_item (&extraction, snapshot_of (file)->items, "top/out", NULL, error);
}

TEST (extracting_stays_in_its_folder_and_overwrites_no_sibling) {
  GBytes *data = bytes_of ("x");
  assert_true (extract_all (
      U8 ({ "../up", data }, { "A", data }, { "a", data }, { "nul.x", data }, { "c:\\d", data }),
      NULL));
  assert_true (extract_all (BRRES (TEXTURES ("../../t", "/abs", "T", "T")), NULL));
  assert_string_equal (list_folder ("."), "top");
  assert_string_equal (list_folder ("top"), "out");
  assert_string_equal (list_folder ("top/out"), "%2E%2E %6Eul.x A Textures(NW4R) a~2 c%3A%5Cd");
  assert_string_equal (list_folder ("top/out/Textures(NW4R)"),
                       "%2E.%2F..%2Ft.tex0 %2Fabs.tex0 T.tex0 T~2.tex0");
}

TEST (extracting_follows_no_link_out_of_its_folder_and_then_writes_nothing) {
  assert_int_equal (g_mkdir_with_parents ("top/out", 0700), 0);
  make_link ("..", "top/out/d");
  GError *error = NULL;
  assert_false (extract_all (U8 ({ "a", bytes_of ("x") }, { "d/f", bytes_of ("x") }), &error));
  assert_error (error, BRRES_ERROR_REFUSED, "symbolic link");
  assert_string_equal (list_folder ("top"), "out");
  assert_string_equal (list_folder ("top/out"), "d");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (an_extracted_subfile_is_the_export_that_other_tools_exchange),
    CASE (every_kind_survives_being_removed_added_and_replaced),
    CASE (an_empty_brres_gains_and_loses_folders_as_needed),
    CASE (an_import_keeps_its_version_and_the_plan_says_so),
    CASE (textures_that_share_pixels_survive_any_edit_of_one),
    CASE (a_palette_goes_and_is_copied_with_its_texture),
    CASE (removing_a_track_gives_the_animation_that_never_had_it),
    CASE (what_cannot_change_says_why),
    CASE (raw_files_come_and_go_but_an_empty_one_is_refused),
    CASE (a_brres_in_an_external_folder_keeps_its_bytes_and_its_alignment),
    CASE (u8_members_are_added_renamed_copied_replaced_and_removed),
    CASE (arc_members_keep_their_headers_and_their_redirects),
    CASE (adding_to_what_is_gone_is_refused),
    CASE (a_scratch_group_is_edited_freely_and_saved_as_a_list),
    CASE (a_preview_is_the_tree_that_the_edit_gives),
    CASE (extracting_stays_in_its_folder_and_overwrites_no_sibling),
    CASE (extracting_follows_no_link_out_of_its_folder_and_then_writes_nothing),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
