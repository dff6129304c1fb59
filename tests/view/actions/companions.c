/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits and saves in the window that reach the other files of a fighter. */

#include "support/models/fighters.h"
#include "view/driver/driver.h"

#include <glib/gstdio.h>

static guint count_open (void) {
  return brres_workspace_get_n_documents (brres_window_get_workspace (window));
}

static void start_at_hip (const char *file) {
  START (file, "--group=FitOwl00/Bones");
  hold ();
  brres_view_select (view (), 2);
  release ();
  AWAIT (cursor_is ("HipN"));
}

static void rename_hip (void) {
  press ("F2");
  AWAIT (focus_is_in (BRRES_TYPE_NAME_EDITOR));
  type ("Hips\n");
  answer ("Wait (in FitOwlMotionEtc.pac)", "Return");
  AWAIT (cursor_is ("Hips"));
}

TEST (a_rename_includes_the_companions_that_were_never_opened) {
  put_fighter (".", "Owl");
  start_at_hip ("FitOwl00.pac");
  rename_hip ();
  press ("ctrl+s");
  AWAIT (count_open () == 3 && !is_modified ());
  assert_string_equal (names_on_disk ("FitOwl00.pcs", "FitOwl00/Bones"), "TopN Hips KneeJ");
  assert_string_equal (names_on_disk ("FitOwl01.pac", "FitOwlShd/Bones"), "TopN Hips");
  assert_string_equal (names_on_disk ("FitOwlMotionEtc.pac", "Wait"), "TopN Hips KneeJ Hat");
}

TEST (the_files_of_one_edit_are_discarded_together) {
  put_fighter (".", "Owl");
  start_at_hip ("FitOwl00.pac");
  rename_hip ();
  press ("ctrl+w");
  answer ("FitOwlMotionEtc.pac", "alt+d");
  AWAIT (count_open () == 0);
}

TEST (save_as_carries_the_pair) {
  put_fighter (".", "Owl");
  start_at_hip ("FitOwl00.pac");
  press ("ctrl+shift+s");
  choose_file ("FitOwl05.pac");
  AWAIT (shows ("FitOwl05.pac + FitOwl05.pcs"));
  assert_same_bytes (get_file ("FitOwl05.pcs"), get_file ("FitOwl00.pcs"));
}

TEST (save_as_carries_a_pair_that_differs) {
  GBytes *other = packed (BRRES_CODEC_LZ10, make_costume ("Owl", "Cape"));
  put_file ("FitOwl00.pcs", other);
  start_at_hip (put_file ("FitOwl00.pac", make_costume ("Owl", NULL)));
  AWAIT (shows ("should hold the same, but differ"));
  press ("ctrl+shift+s");
  choose_file ("FitOwl05.pac");
  AWAIT (shows ("Saved FitOwl05.pac, FitOwl05.pcs"));
  assert_same_bytes (get_file ("FitOwl05.pcs"), other);
}

TEST (removing_a_fighters_bone_offers_to_hide_it_instead) {
  put_fighter (".", "Owl");
  start_at_hip ("FitOwl01.pac");
  press ("Delete");
  answer ("knows bones by index", "Return");
  AWAIT (is_modified () && names_are ("TopN HipN KneeJ Hat"));
  hold ();
  const char *done =
      text_of ("%s", brres_workspace_get_undo_title (brres_window_get_workspace (window)));
  release ();
  assert_string_equal (done, "Set bone “HipN”: visible no");
}

/* The action has no key. */
static void save_history (gpointer data G_GNUC_UNUSED) {
  g_action_group_activate_action (G_ACTION_GROUP (window), "save-script", NULL);
}

TEST (the_history_is_not_saved_over_an_open_file) {
  put_fighter (".", "Owl");
  start_at_hip ("FitOwl01.pac");
  rename_hip ();
  GBytes *before = get_file ("FitOwl00.pcs");
  hold ();
  g_idle_add_once (save_history, NULL);
  release ();
  AWAIT (shows ("Name:"));
  press ("ctrl+a");
  type ("FitOwl00.pcs\n");
  answer ("already exists", "alt+r");
  answer ("would be overwritten", "Return");
  assert_same_bytes (get_file ("FitOwl00.pcs"), before);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (a_rename_includes_the_companions_that_were_never_opened),
    UI_CASE (the_files_of_one_edit_are_discarded_together),
    UI_CASE (save_as_carries_the_pair),
    UI_CASE (save_as_carries_a_pair_that_differs),
    UI_CASE (removing_a_fighters_bone_offers_to_hide_it_instead),
    UI_CASE (the_history_is_not_saved_over_an_open_file),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
