/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an edit on the command line reads and writes besides its own file. */

#include "support/models/damage.h"
#include "support/models/fighters.h"
#include "support/models/images.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define RENAME "rename FitOwl00.pac FitOwl00/Bones/HipN Hips "

static const char *bones_of (const char *file) {
  return names_on_disk (file, "FitOwl00/Bones");
}

TEST (an_edit_in_place_that_belongs_in_other_files_is_refused_and_names_them) {
  put_fighter (".", "Owl");
  Outcome refused = run_brres (2, RENAME "--in-place");
  assert_holds (refused.err, "FitOwl00.pcs, FitOwl01.pac, FitOwlMotionEtc.pac");
  assert_holds (refused.err, "--companions");
  assert_holds (run_brres (2, RENAME "--in-place --also FitOwlMotionEtc.pac").err,
                "in FitOwl00.pcs, FitOwl01.pac, or");
  run_brres (2, RENAME "-o ./FitOwl00.pac");
  assert_string_equal (bones_of ("FitOwl00.pac"), "TopN HipN KneeJ");
}

TEST (companions_or_also_bring_them_in) {
  for (const char *const *option = SAMPLE_NAMES (
           "--companions", "--also FitOwl00.pcs --also FitOwl01.pac --also FitOwlMotionEtc.pac");
       *option; option++) {
    put_fighter (".", "Owl");
    assert_string_equal (run_brres (0, text_of (RENAME "--in-place %s", *option)).err, "");
    assert_string_equal (bones_of ("FitOwl00.pcs"), "TopN Hips KneeJ");
    assert_string_equal (bones_of ("FitOwl01.pac"), "TopN Hips KneeJ Hat");
    assert_string_equal (names_on_disk ("FitOwlMotionEtc.pac", "Wait"), "TopN Hips KneeJ Hat");
  }
}

TEST (alone_and_a_new_output_leave_them) {
  put_fighter (".", "Owl");
  assert_holds (run_brres (0, RENAME "-o new.pac").out, "FitOwlMotionEtc.pac are not written");
  run_brres (0, "add FitOwl00.pac FitOwl00/Bones Tail --in-place --alone");
  assert_string_equal (bones_of ("new.pac"), "TopN Hips KneeJ");
  assert_string_equal (bones_of ("FitOwl00.pac"), "TopN HipN KneeJ Tail");
  assert_string_equal (bones_of ("FitOwl00.pcs"), "TopN HipN KneeJ");
  assert_holds (run_brres (0, "check FitOwl00.pac").out, "[pair-differs]");
  assert_holds (run_brres (0, "check .").out, "[pair-differs]");
}

TEST (an_edit_that_stays_in_its_file_needs_no_option) {
  put_fighter (".", "Owl");
  run_brres (0, "add FitOwl01.pac FitOwl00/Bones Tail --this-model --in-place");
  assert_lacks (run_brres (0, "check .").out, "pair-differs");
}

TEST (also_joins_a_loose_file_or_another_folder_but_not_another_fighter) {
  put_fighter ("cat", "Cat");
  put_fighter ("owl", "Owl");
  put_file ("FitOwl02.pac", make_costume ("Owl", NULL));
  put_file ("run.brres", BRRES (MOTIONS (MOTION ("Run", "HipN"))));
  Outcome done = run_brres (0, "rename FitOwl02.pac FitOwl00/Bones/HipN Hips --in-place --also "
                               "run.brres --also owl/FitOwlMotionEtc.pac --also "
                               "cat/FitCatMotionEtc.pac --companions");
  assert_holds (done.err, "FitCatMotionEtc.pac together with FitOwl02.pac");
  assert_string_equal (names_on_disk ("run.brres", "Run"), "Hips");
  assert_string_equal (bones_of ("owl/FitOwl01.pac"), "TopN Hips KneeJ Hat");
  assert_holds (names_on_disk ("cat/FitCatMotionEtc.pac", "Wait"), "HipN");
}

TEST (a_texture_that_only_a_companion_shows_is_not_pruned) {
  put_fighter (".", "Owl");
  assert_holds (run_brres (0, "prune-textures FitOwl01.pac --in-place").out, "Nothing to change");
  assert_int_equal (g_unlink ("FitOwlMotionEtc.pac"), 0);
  assert_holds (run_brres (0, "prune-textures FitOwl01.pac --in-place").out, "Shut");
}

TEST (a_companion_that_cannot_be_read_stops_the_edit_until_alone) {
  put_fighter (".", "Owl");
  assert_int_equal (g_mkdir ("FitOwl02.pac", 0700), 0);
  assert_holds (run_brres (2, RENAME "--in-place --companions").err, "FitOwl02.pac");
  run_brres (0, RENAME "--in-place --alone");
}

TEST (a_file_that_another_program_is_saving_is_refused) {
  put_file ("f", COMPLETE (11));
  int other = g_open ("f", O_RDONLY, 0);
  assert_int_equal (flock (other, LOCK_EX), 0);
  Outcome refused = run_brres (2, "rename f Bones/Tag Label --in-place");
  close (other);
  assert_holds (refused.err, "being saved by another program");
  assert_same_bytes (get_file ("f"), COMPLETE (11));
  assert_string_equal (list_folder ("."), "f");
}

TEST (of_two_edits_at_once_each_lands_or_is_refused) {
  const char *race = "\"$BRRES\" rename f Bones/Tag Label --in-place >/dev/null 2>&1 & "
                     "\"$BRRES\" rename f Bones/Bud Shoot --in-place >/dev/null 2>&1; "
                     "second=$?; wait $!; echo $? $second";
  for (int round = 0; round < 12; round++) {
    put_file ("f", COMPLETE (11));
    const char *statuses = run_program (SAMPLE_NAMES ("sh", "-c", race)).out;
    const char *names = names_on_disk ("f", "Bones");
    assert_int_equal (statuses[0] == '0', strstr (names, "Label") != NULL);
    assert_int_equal (statuses[2] == '0', strstr (names, "Shoot") != NULL);
  }
}

static void copy_purin (void) {
  for (const char *const *name =
           SAMPLE_NAMES ("FitPurin.pac", "FitPurin05.pac", "FitPurin05.pcs", "FitPurin06.pac",
                         "FitPurin06.pcs", "FitPurinMotionEtc.pac");
       *name; name++)
    copy_shared (text_of ("mod/fighter/purin/%s", *name), *name);
}

TEST (a_real_fighters_eyes_outlast_pruning_and_converting) {
  copy_purin ();
  assert_lacks (run_brres (0, "prune-textures FitPurin05.pac --dry-run --companions").out, "Eye");
  assert_holds (run_brres (2,
                           "convert FitPurin05.pac 'Textures(NW4R)/FitPurin00Eye.00' --format C8 "
                           "--in-place")
                    .err,
                "“Wait1”");
}

TEST (a_real_pair_that_differs_gets_a_new_texture_in_both) {
  copy_purin ();
  assert_holds (run_program (SAMPLE_NAMES (g_getenv ("BRRES"), "check", "FitPurin05.pac")).out,
                "[pair-differs]");
  put_png ("new.png", gradient (64, 64));
  run_brres (0, "replace FitPurin05.pac 'Textures(NW4R)/FitPurin00Mouth0' --from new.png --format "
                "RGBA8 --in-place --also FitPurin05.pcs");
  for (const char *const *name = SAMPLE_NAMES ("FitPurin05.pac", "FitPurin05.pcs"); *name; name++)
    assert_same_image (
        picture_at (snapshot_of (get_file (*name)), "Textures(NW4R)/FitPurin00Mouth0"),
        gradient (64, 64));
}

TEST (a_real_fighter_is_renumbered_only_on_request) {
  copy_purin ();
  const char *line = "remove FitPurin06.pac FitPurin06/Bones/XRotN --in-place --companions";
  assert_holds (run_brres (2, line).err, "--renumber");
  run_brres (0, text_of ("%s --renumber", line));
  assert_lacks (names_on_disk ("FitPurin06.pcs", "FitPurin06/Bones"), "XRotN");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (an_edit_in_place_that_belongs_in_other_files_is_refused_and_names_them),
    CASE (companions_or_also_bring_them_in),
    CASE (alone_and_a_new_output_leave_them),
    CASE (an_edit_that_stays_in_its_file_needs_no_option),
    CASE (also_joins_a_loose_file_or_another_folder_but_not_another_fighter),
    CASE (a_texture_that_only_a_companion_shows_is_not_pruned),
    CASE (a_companion_that_cannot_be_read_stops_the_edit_until_alone),
    CASE (a_file_that_another_program_is_saving_is_refused),
    CASE (of_two_edits_at_once_each_lands_or_is_refused),
    CASE (a_real_fighters_eyes_outlast_pruning_and_converting),
    CASE (a_real_pair_that_differs_gets_a_new_texture_in_both),
    CASE (a_real_fighter_is_renumbered_only_on_request),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
