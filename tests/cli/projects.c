/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The commands that take folders, and `size`. */

#include "support/models/damage.h"
#include "support/models/fighters.h"

#include <glib/gstdio.h>
#include <unistd.h>

static GBytes *broken (void) {
  return with_field (BRRES (MODELS (MODEL ("M", "Top", "Hip", "Knee"))), "Bones/Hip", "ID", 1);
}

TEST (search_lists_entries_and_references_and_says_no_without_any) {
  put_fighter ("mod", "Owl");
  Outcome found = run_brres (0, "search hat mod");
  assert_string_equal (found.out, "mod/FitOwl01.pac: entry: 0/3DModels(NW4R)/FitOwl00/Bones/Hat\n"
                                  "mod/FitOwlMotionEtc.pac: reference: 0/AnmChr(NW4R)/Wait/Hat\n");
  assert_holds (found.err, "Files searched: 4, with a match: 2");
  assert_holds (run_brres (0, "search Open mod/FitOwl01.pac").out, "Materials/Eye names Open");
  assert_string_equal (run_brres (0, "search Wait mod --json").out,
                       "[{\"file\":\"mod/FitOwlMotionEtc.pac\",\"path\":\"0/AnmChr(NW4R)/Wait\","
                       "\"kind\":\"entry\",\"name\":\"Wait\"}]\n");
  assert_string_equal (run_brres (1, "search Beak mod --json").out, "[]\n");
  assert_holds (run_brres (2, "search '' mod").err, "empty");
  assert_holds (run_brres (2, "search Hat nowhere").err, "nowhere");
}

TEST (what_is_passed_over_is_counted) {
  put_fighter ("mod", "Owl");
  put_file ("mod/notes.txt", bytes_of ("Hello"));
  make_link (".", "mod/loop");
  const char *counts = "passed over: 2 (1 of another format, 1 link that loops or repeats)";
  for (const char *const *line =
           SAMPLE_NAMES ("check mod", "search Hat mod", "repair mod --dry-run");
       *line; line++)
    assert_holds (run_brres (0, *line).err, counts);
  make_link ("nowhere", "mod/lost.szs");
  Outcome found = run_brres (0, "search Hat mod");
  assert_holds (found.err, "mod/lost.szs: ");
  assert_holds (found.err, "1 unreadable");
}

TEST (a_folder_is_repaired_as_one_plan) {
  assert_int_equal (g_mkdir_with_parents ("mod/deep", 0700), 0);
  put_file ("mod/a.brres", broken ());
  put_file ("mod/deep/b.szs", packed (BRRES_CODEC_YAZ0, U8 ({ "b.brres", broken () })));
  put_file ("mod/sound.brres", COMPLETE (11));
  Outcome planned = run_brres (0, "repair mod --dry-run");
  assert_holds (planned.out, "Repair deep/b.szs");
  assert_holds (planned.err, "to repair: 2");
  assert_holds (run_brres (2, "repair mod -o out").err, "as a whole");
  run_brres (1, "check mod");
  Outcome done = run_brres (0, "repair mod --in-place");
  assert_holds (done.err, "repaired: 2, left with errors: 0");
  assert_holds (done.out, "Wrote mod" G_DIR_SEPARATOR_S "a.brres");
  assert_lacks (done.out, "sound.brres");
  run_brres (0, "check mod");
}

TEST (no_file_is_repaired_unless_all_can_be_written) {
  assert_int_equal (g_mkdir ("mod", 0700), 0);
  put_file ("mod/a.brres", broken ());
  assert_int_equal (g_chmod (put_file ("mod/b.brres", broken ()), 0400), 0);
  if (g_access ("mod/b.brres", W_OK) == 0)
    skip (); /* the superuser may write anything */
  assert_holds (run_brres (2, "repair mod --in-place").err, "b.brres");
  assert_same_bytes (get_file ("mod/a.brres"), broken ());
}

TEST (size_lists_the_kinds_and_names_the_commands_that_save) {
  const FixtureModel user = { "M", SAMPLE_NAMES ("Top"),
                              SAMPLE_LIST (SampleMaterial,
                                           { "Skin", .layers = { { "Fur", NULL } } }) };
  GBytes *file = BRRES (MODELS (user), TEXTURES ("Fur", "Spare"));
  put_file ("a.brres", file);
  const char *text = run_brres (0, "size a.brres").out;
  assert_holds (text, text_of ("%zu  100%%  a.brres", g_bytes_get_size (file)));
  assert_holds (text, "Textures and palettes");
  assert_holds (text, "brres prune-textures saves");
  assert_holds (run_brres (0, "size a.brres --json").out,
                "\"savings\":[{\"command\":\"prune-textures\"");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (search_lists_entries_and_references_and_says_no_without_any),
    CASE (what_is_passed_over_is_counted),
    CASE (a_folder_is_repaired_as_one_plan),
    CASE (no_file_is_repaired_unless_all_can_be_written),
    CASE (size_lists_the_kinds_and_names_the_commands_that_save),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
