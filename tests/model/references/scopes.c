/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/document/companions.h"
#include "model/games/games.h"
#include "support/models/fighters.h"

static const char *modified_files (void) {
  GString *names = g_string_new (NULL);
  for (guint i = 0; i < brres_workspace_get_n_documents (desk); i++)
    if (brres_document_is_modified (document_of (i)))
      g_string_append_printf (names, "%s ", document_of (i)->home.path);
  return g_strdelimit (g_strchomp (keep_text (g_string_free (names, FALSE))), "\\", '/');
}

static BrresScope scope_of (const char *path, GBytes *contents) {
  return brres_games_find_scope (read_part (contents), path);
}

static guint count_users (guint file, const char *path) {
  g_autoptr (BrresBindings) bindings = brres_bindings_new (brres_workspace_get_snapshots (desk));
  g_autoptr (GArray) users =
      brres_bindings_get_users (bindings, entry_at (document_of (file)->snapshot, path));
  return users->len;
}

TEST (a_fighter_is_its_files_in_one_folder_in_any_letter_case) {
  GBytes *arc = ARC (MEMBER (RAW_FILES ()));
  const char *key = scope_of ("FitOwl.pac", arc).key;
  assert_non_null (key);
  for (const char *const *name = SAMPLE_NAMES ("FitOwl07.pac", "fitowl07.PCS", "FitOwlDark.pac",
                                               "FitOwlMotion.pac", "FitOwlEntry03.pac");
       *name; name++)
    assert_ptr_equal (scope_of (*name, arc).key, key);
  assert_ptr_not_equal (scope_of ("FitOwlet00.pac", arc).key, key);
  assert_ptr_not_equal (scope_of ("other/FitOwl00.pac", arc).key, key);
  assert_int_equal (scope_of ("FitOwlSpy.pac", arc).role, BRRES_FILE_COSTUME);
  assert_int_equal (scope_of ("FitOwlEntry03.pac", arc).role, BRRES_FILE_OTHER);
  assert_int_equal (scope_of ("FitOwlMotionEtc.pac", arc).role, BRRES_FILE_MOTION);
  GBytes *renamed =
      keep_bytes (fixture_arc ("FitOwl00", SAMPLE_ARRAY (FixtureArcMember, MEMBER (RAW_FILES ()))));
  assert_ptr_equal (scope_of ("my costume.pac", renamed).key, key);
  assert_null (scope_of ("FitOwl00.pac", RAW_FILES ()).key);
}

TEST (a_stage_a_menu_and_a_track_each_stand_alone) {
  GBytes *model = BRRES (MODELS (MODEL ("M", "Top", "Knee")));
  GBytes *motion = BRRES (MOTIONS (MOTION ("Run", "Top", "Knee")));
  DESK_OF (put_file ("m.brres", model), put_file ("STGA.pac", ARC (MEMBER (motion))),
           put_file ("sc_a.pac", ARC (MEMBER (motion))),
           put_file ("a.szs", DOTTED_U8 ({ "course_model.brres", motion })),
           put_file ("loose.arc", U8 ({ "a.brres", motion })));
  edit ("rename Bones/Knee Joint");
  assert_string_equal (modified_files (), "m.brres loose.arc");
}

TEST (a_rename_reaches_its_own_fighter_on_disk_and_no_other_that_is_open) {
  put_fighter ("owl", "Owl");
  put_fighter ("cat", "Cat");
  put_fighter ("old", "Owl");
  DESK_OF ("owl/FitOwl00.pac", "cat/FitCat00.pac", "cat/FitCatMotionEtc.pac", "old/FitOwl01.pac");
  assert_int_equal (count_users (0, "FitOwl00/Bones/HipN"), 0);
  edit ("rename FitOwl00/Bones/HipN Hips");
  assert_string_equal (modified_files (),
                       "owl/FitOwl00.pac owl/FitOwl01.pac owl/FitOwlMotionEtc.pac");
  assert_string_equal (document_of (0)->pair.path, "owl" G_DIR_SEPARATOR_S "FitOwl00.pcs");
  assert_names (4, "FitOwlShd/Bones", "TopN Hips");
  assert_names (5, "Wait", "TopN Hips KneeJ Hat");
  brres_workspace_undo (desk);
  assert_string_equal (modified_files (), "");
}

TEST (every_costume_is_driven_although_another_fits_the_animation_better) {
  put_fighter (".", "Owl");
  DESK_OF ("FitOwl00.pac", "FitOwl01.pac", "FitOwlMotionEtc.pac");
  assert_int_equal (count_users (0, "FitOwl00/Bones/HipN"), 1);
  assert_int_equal (count_users (1, "FitOwl00/Bones/HipN"), 1);
}

TEST (a_costume_never_takes_a_texture_from_another) {
  put_fighter (".", "Owl");
  DESK_OF ("FitOwl00.pac", "FitOwl01.pac");
  edit ("remove Textures(NW4R)/Open");
  assert_int_equal (count_users (1, "Textures(NW4R)/Open"), 1);
  assert_string_equal (modified_files (), "FitOwl00.pac");
}

TEST (a_texture_that_the_shared_animations_show_is_renamed_in_every_costume) {
  put_fighter (".", "Owl");
  DESK_OF ("FitOwl00.pac");
  edit ("rename Textures(NW4R)/Shut Closed");
  assert_names (1, "Textures(NW4R)", "Open Closed");
  assert_references (2, "Blink", TEXTURE, "Open Closed");
}

TEST (a_companion_that_changes_on_disk_is_read_again) {
  put_fighter (".", "Owl");
  DESK_OF ("FitOwl00.pac");
  edit ("add FitOwl00/Bones Tail --this-model");
  assert_int_equal (brres_workspace_get_n_documents (desk), 1);
  put_file ("FitOwlMotionEtc.pac", ARC (MEMBER (BRRES (MOTIONS (MOTION ("Fly", "TopN", "Tail"))))));
  edit ("rename Bones/Tail Fan");
  assert_names (1, "Fly", "TopN Fan");
}

TEST (both_halves_of_a_pair_open_as_one_document_in_either_order) {
  put_fighter (".", "Owl");
  DESK_OF ("FitOwl00.pcs", "FitOwl00.pac");
  assert_int_equal (brres_workspace_get_n_documents (desk), 1);
  edit ("add FitOwl00/Bones Tail");
  g_autoptr (GArray) jobs = brres_save_jobs_new ();
  brres_save_jobs_add (jobs, document_of (0), document_of (0)->snapshot);
  assert_true (brres_save (jobs, BRRES_SAVE_CAREFULLY, NULL, NULL));
  assert_string_equal (names_on_disk ("FitOwl00.pac", "FitOwl00/Bones"), "TopN HipN KneeJ Tail");
  assert_same_bytes (get_file ("FitOwl00.pcs"),
                     packed (BRRES_CODEC_LZ10, get_file ("FitOwl00.pac")));
}

TEST (a_pair_that_differs_gets_the_edit_twice_or_not_at_all) {
  put_file ("FitOwl00.pcs", packed (BRRES_CODEC_LZ10, make_costume ("Owl", "Cape")));
  DESK_OF (put_file ("FitOwl00.pac", make_costume ("Owl", "Hat")));
  assert_holds (edit ("add FitOwl00/Bones Tail --parent HipN --this-model"),
                "same edit in FitOwl00.pcs");
  assert_names (0, "FitOwl00/Bones", "TopN HipN KneeJ Hat Tail");
  assert_names (1, "FitOwl00/Bones", "TopN HipN KneeJ Cape Tail");
  assert_refused ("set Bones/Hat visible=no", BRRES_ERROR_HARMFUL, "FitOwl00.pcs");
  assert_holds (edit ("set Bones/Hat visible=no --force"), "cannot be made there");
}

TEST (bones_that_a_game_knows_by_index_are_renumbered_only_on_request) {
  put_fighter (".", "Owl");
  DESK_OF ("FitOwl01.pac", put_file ("STGA.pac", make_costume ("Owl", "Hat")),
           put_file ("other.pac", make_costume ("Owl", "Hat")));
  assert_refused ("remove FitOwl00/Bones/HipN", BRRES_ERROR_RENUMBERS, "KneeJ 2→1");
  assert_refused ("remove FitOwl00/Bones/HipN --force", BRRES_ERROR_RENUMBERS, "by index");
  assert_refused ("sort FitOwl00/Bones", BRRES_ERROR_RENUMBERS, "by index");
  GError *error = NULL;
  plan_script (1, "sort FitOwl00/Bones", &error);
  assert_error (error, BRRES_ERROR_RENUMBERS, "by index");
  assert_holds (edit_in (2, "sort FitOwl00/Bones"), "Renumbers 3 bones");
  edit ("remove FitOwl00/Bones/HipN --renumber\nremove FitOwl00/Bones/Hat");
  assert_names (0, "FitOwl00/Bones", "TopN KneeJ");
}

TEST (an_edit_is_not_undone_by_halves_after_one_of_its_files_is_reloaded) {
  put_fighter (".", "Owl");
  DESK_OF ("FitOwl01.pac", "FitOwlMotionEtc.pac", put_file ("a.brres", COMPLETE (11)));
  edit_in (2, "rename Bones/Tag Label");
  edit ("add FitOwl00/Bones Tail");
  edit ("rename FitOwl00/Bones/HipN Hips");
  edit ("add FitOwl00/Bones Wing");
  brres_workspace_reload (
      desk, document_of (1),
      brres_document_open ("FitOwlMotionEtc.pac", BRRES_OPEN_FORMATS, NULL, NULL));
  brres_workspace_undo (desk);
  assert_string_equal (brres_workspace_get_undo_title (desk), "Rename bone “Tag” to “Label”");
  assert_names (0, "FitOwl00/Bones", "TopN Hips KneeJ Hat Tail");
  assert_string_equal (keep_text (brres_workspace_get_script (desk, document_of (0))),
                       "add FitOwl00/Bones Tail\nrename FitOwl00/Bones/HipN Hips\n");
}

static const char *real (const char *name) {
  return shared_file (text_of ("mod/fighter/%s", name));
}

TEST (renaming_falcos_hip_leaves_pit_alone) {
  DESK_OF (real ("falco/FitFalco06.pac"), real ("pit/FitPit05.pac"),
           real ("pit/FitPitMotionEtc.pac"));
  assert_holds (edit ("rename FitFalco06/Bones/HipN Hips"), "FitFalcoMotionEtc.pac");
  assert_lacks (modified_files (), "Pit");
}

TEST (each_real_costume_knows_its_animations_while_another_is_open) {
  DESK_OF (real ("purin/FitPurin05.pac"), real ("purin/FitPurin06.pac"),
           real ("purin/FitPurinMotionEtc.pac"));
  assert_true (count_users (0, "FitPurin05/Bones/HipN") >= 289);
  assert_true (count_users (1, "FitPurin06/Bones/HipN") >= 289);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_fighter_is_its_files_in_one_folder_in_any_letter_case),
    CASE (a_stage_a_menu_and_a_track_each_stand_alone),
    CASE (a_rename_reaches_its_own_fighter_on_disk_and_no_other_that_is_open),
    CASE (every_costume_is_driven_although_another_fits_the_animation_better),
    CASE (a_costume_never_takes_a_texture_from_another),
    CASE (a_texture_that_the_shared_animations_show_is_renamed_in_every_costume),
    CASE (a_companion_that_changes_on_disk_is_read_again),
    CASE (both_halves_of_a_pair_open_as_one_document_in_either_order),
    CASE (a_pair_that_differs_gets_the_edit_twice_or_not_at_all),
    CASE (bones_that_a_game_knows_by_index_are_renumbered_only_on_request),
    CASE (an_edit_is_not_undone_by_halves_after_one_of_its_files_is_reloaded),
    CASE (renaming_falcos_hip_leaves_pit_alone),
    CASE (each_real_costume_knows_its_animations_while_another_is_open),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
