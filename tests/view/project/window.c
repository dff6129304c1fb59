/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A folder in the window, from opening it to a saved repair. */

#include "model/project/project.h"
#include "support/models/damage.h"
#include "support/models/fighters.h"
#include "view/driver/driver.h"
#include "view/project/other-users.h"
#include "view/sidebar/outline.h"

#include <glib/gstdio.h>

static guint count_open (void) {
  return brres_workspace_get_n_documents (brres_window_get_workspace (window));
}

static gboolean is_showing (const char *title) {
  const BrresItem *item = brres_view_get_item (view ());
  return item && g_str_equal (item->snapshot->title, title);
}

static GBytes *broken (void) {
  return with_field (BRRES (MODELS (MODEL ("M", "Top", "Hip", "Knee"))), "Bones/Hip", "ID", 1);
}

static void make_mod (void) {
  assert_int_equal (g_mkdir ("mod", 0700), 0);
}

static void search_and_go (const char *text, const char *summary) {
  press ("ctrl+f");
  type (text);
  AWAIT (shows (summary));
  press ("Return");
}

static void activate_now (gpointer name) {
  g_action_group_activate_action (G_ACTION_GROUP (window), name, NULL);
}

/* As from the menu, for an action that has no key. */
static void activate (const char *name) {
  AWAIT (g_action_group_get_action_enabled (G_ACTION_GROUP (window), name));
  g_idle_add_once (activate_now, (gpointer) name);
}

TEST (the_keyboard_opens_a_fighter_whose_rename_is_one_step_in_no_other_fighter) {
  put_fighter ("mod/owl", "Owl");
  put_fighter ("mod/pig", "Pig");
  START ("mod");
  AWAIT (shows ("No file has an error") && shows ("8 files") && focus_is_in (BRRES_TYPE_OUTLINE));
  press ("Home Right Down Down");
  AWAIT (count_open () == 0);
  press ("Return");
  AWAIT (is_showing ("FitOwl01.pac") && count_open () == 3);
  hold ();
  brres_view_go_to (view (),
                    entry_at (brres_view_get_item (view ())->snapshot, "FitOwl00/Bones/HipN"));
  release ();
  AWAIT (cursor_is ("HipN"));
  press ("F2");
  AWAIT (focus_is_in (BRRES_TYPE_NAME_EDITOR));
  type ("Hips\n");
  answer ("Wait (in FitOwlMotionEtc.pac)", "Return");
  AWAIT (cursor_is ("Hips"));
  press ("ctrl+s");
  AWAIT (!is_modified ());
  assert_string_equal (names_on_disk ("mod/owl/FitOwl00.pcs", "FitOwlShd/Bones"), "TopN Hips");
  assert_string_equal (names_on_disk ("mod/pig/FitPig00.pac", "FitPigShd/Bones"), "TopN HipN");
  press ("ctrl+z");
  AWAIT (cursor_is ("HipN"));
}

TEST (a_dropped_folder_is_searched_and_followed_on_disk) {
  make_mod ();
  put_file ("mod/a.brres", BRRES (MODELS (MODEL ("M", "Top", "Knee"))));
  put_file ("mod/notes.txt", bytes_of ("Hello"));
  START (NULL);
  drop_file ("mod");
  AWAIT (shows ("Passed over: 1 of another format"));
  press ("ctrl+f");
  type ("hat");
  AWAIT (shows ("No file has such a name"));
  put_fighter ("mod/new/owl", "Owl");
  AWAIT (shows ("2 names in 2 files"));
  assert_int_equal (g_remove ("mod/new/owl/FitOwlMotionEtc.pac"), 0);
  AWAIT (shows ("1 name in 1 file"));
  press ("Down");
  AWAIT (is_showing ("FitOwl01.pac") && cursor_is ("Hat"));
}

TEST (a_problem_opens_its_file_and_all_are_repaired_as_one_step) {
  make_mod ();
  put_file ("mod/a.brres", broken ());
  put_file ("mod/b.szs", packed (BRRES_CODEC_YAZ0, U8 ({ "b.brres", broken () })));
  START ("mod");
  AWAIT (shows ("2 files have errors"));
  press ("F8");
  AWAIT (is_showing ("a.brres") && brres_view_get_key (view ()) && count_open () == 1);
  press ("ctrl+shift+F9");
  answer ("Repair b.szs", "Return");
  AWAIT (shows ("No errors") && count_open () == 2);
  press ("ctrl+z");
  AWAIT (!shows ("No errors") && !is_modified ());
  press ("ctrl+shift+z ctrl+s");
  AWAIT (shows ("Saved a.brres, b.szs"));
  run_brres (0, "check mod");
}

TEST (another_file_that_asks_for_a_name_is_listed_and_can_be_linked) {
  make_mod ();
  put_file ("mod/model.brres", BRRES (MODELS (MODEL ("M", "Top", "Knee"))));
  put_file ("mod/run.brres", BRRES (MOTIONS (MOTION ("Run", "Top", "Knee"))));
  START ("mod");
  search_and_go ("Knee", "2 names in 2 files");
  AWAIT (cursor_is ("Knee") && shows ("1 other file asks for this name"));
  activate ("link-files");
  choose_file ("mod/run.brres");
  AWAIT (count_open () == 2 && brres_view_get_analysis (view ()));
  hold ();
  brres_view_select (view (), 2);
  release ();
  AWAIT (shows ("Used by 1") && !find_widget (BRRES_TYPE_OTHER_USERS));
  activate ("unlink-file");
  AWAIT (shows ("1 other file asks for this name"));
}

TEST (closing_the_folder_keeps_just_the_files_with_edits) {
  make_mod ();
  put_file ("mod/a.brres", BRRES (TEXTURES ("Fur", "Spare")));
  put_file ("mod/b.brres", BRRES (TEXTURES ("Skin")));
  START ("mod", "mod/b.brres");
  search_and_go ("Spare", "1 name in 1 file");
  AWAIT (cursor_is ("Spare") && count_open () == 2);
  press ("Delete");
  AWAIT (is_modified ());
  activate ("close-folder");
  AWAIT (count_open () == 1 && is_modified () &&
         !brres_project_get_walk (brres_view_get_project (view ())));
}

TEST (closing_everything_asks_about_edits_and_leaves_the_start_page) {
  make_mod ();
  put_file ("mod/a.brres", BRRES (TEXTURES ("Fur", "Spare")));
  START ("mod", put_file ("b.brres", BRRES (TEXTURES ("Skin"))));
  search_and_go ("Spare", "1 name in 1 file");
  AWAIT (cursor_is ("Spare") && count_open () == 2);
  press ("Delete");
  AWAIT (is_modified ());
  activate ("close-all");
  answer ("Save before closing?", "Escape");
  AWAIT (count_open () == 2 && brres_project_get_walk (brres_view_get_project (view ())));
  activate ("close-all");
  answer ("Save before closing?", "alt+s");
  AWAIT (count_open () == 0 && !brres_project_get_walk (brres_view_get_project (view ())) &&
         shows ("Open the Sample"));
  assert_lacks (run_brres (0, "tree mod/a.brres Textures").out, "Spare");
}

TEST (stopped_indexing_goes_on_when_it_is_resumed) {
  make_mod ();
  START ("mod");
  AWAIT (shows ("No file here is a BRRES"));
  activate ("indexing");
  put_file ("mod/a.brres", broken ());
  AWAIT (shows ("1 file is still to be checked"));
  activate ("indexing");
  AWAIT (shows ("1 file has errors"));
}

TEST (the_size_view_makes_a_saving_and_goes_to_a_part) {
  const FixtureModel user = { "M", SAMPLE_NAMES ("Top"),
                              SAMPLE_LIST (SampleMaterial,
                                           { "Skin", .layers = { { "Fur", NULL } } }) };
  START (put_file ("a.brres", BRRES (MODELS (user), TEXTURES ("Fur", "Spare"))));
  activate ("file-size");
  AWAIT (shows ("Remove the textures that nothing names"));
  press ("Tab Return");
  AWAIT (shows ("Spare") && !shows ("Safe savings"));
  press ("Return");
  AWAIT (shows ("There is no safe saving") && is_modified ());
  answer ("is not compressed", "Down Return");
  AWAIT (cursor_is ("M"));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (the_keyboard_opens_a_fighter_whose_rename_is_one_step_in_no_other_fighter),
    UI_CASE (a_dropped_folder_is_searched_and_followed_on_disk),
    UI_CASE (a_problem_opens_its_file_and_all_are_repaired_as_one_step),
    UI_CASE (another_file_that_asks_for_a_name_is_listed_and_can_be_linked),
    UI_CASE (closing_the_folder_keeps_just_the_files_with_edits),
    UI_CASE (closing_everything_asks_about_edits_and_leaves_the_start_page),
    UI_CASE (stopped_indexing_goes_on_when_it_is_resumed),
    UI_CASE (the_size_view_makes_a_saving_and_goes_to_a_part),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
