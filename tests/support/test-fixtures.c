/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks the fixtures with the independent checker, $BRRES_SHARED/tools/oracle, where there is one.
 */

#include "fixtures.h"
#include "test.h"

#include <glib/gstdio.h>
#include <string.h>

/* Call it before allocating: skipping jumps past any clean-up. */
static void require_oracle (void) {
  const char *shared = g_getenv ("BRRES_SHARED");
  if (!shared || !g_file_test (shared, G_FILE_TEST_IS_DIR))
    skip ();
}

/* What the oracle prints about `file`. `facts` lists faults on standard error: that fails the test.
 */
static char *run_oracle (const char *command, GBytes *file) {
  g_autofree char *oracle = g_build_filename (g_getenv ("BRRES_SHARED"), "tools", "oracle", NULL);
  g_autofree char *path = NULL;
  assert_true (g_close (g_file_open_tmp ("fixture-XXXXXX", &path, NULL), NULL));
  gsize size = 0;
  const char *data = g_bytes_get_data (file, &size);
  assert_true (
      g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));

  const char *argv[] = { oracle, command, path, NULL };
  char *output = NULL;
  g_autofree char *errors = NULL;
  gboolean ran = g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output,
                               &errors, NULL, NULL);
  g_unlink (path);
  assert_true (ran);
  assert_string_equal (errors, "");
  return output;
}

static void assert_spotless (GBytes *file) {
  g_autofree char *report = run_oracle ("check", file);
  assert_string_equal (report, "");
}

static void assert_reports (const char *command, GBytes *file, const char *const *lines) {
  g_autofree char *report = run_oracle (command, file);
  for (; *lines; lines++)
    if (!strstr (report, *lines))
      fail_msg ("\"%s\" is not in:\n%s", *lines, report);
}

TEST (the_sample_has_no_fault_and_no_note) {
  require_oracle ();
  g_autoptr (GBytes) sample = fixture_sample ();
  assert_spotless (sample);
}

TEST (every_version_set_has_no_fault_and_no_note) {
  require_oracle ();
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++) {
    g_autoptr (GBytes) archive = fixture_complete (set);
    assert_spotless (archive);
    assert_reports ("facts", archive,
                    SAMPLE_NAMES ("Dye0: shares-pixels-with Textures(NW4R)/Dye1",
                                  "LightSet(NW4R): gap 2",
                                  "Eye/UserData/Label: type 2 count 1 value Stem"));
  }
}

/* They have notes, as they name what is not with them. One container spares nine runs a set. */
TEST (standalone_subfiles_have_no_fault) {
  require_oracle ();
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++) {
    FixtureArcMember members[SAMPLE_N_SUBFILE_KINDS];
    for (SampleKind kind = 0; kind < SAMPLE_N_SUBFILE_KINDS; kind++)
      members[kind] =
          (FixtureArcMember){ FIXTURE_ARC_MISC, .data = fixture_standalone (kind, set) };
    g_autoptr (GBytes) arc = fixture_arc ("Exports", members, G_N_ELEMENTS (members));
    for (gsize i = 0; i < G_N_ELEMENTS (members); i++)
      g_bytes_unref (members[i].data);
    assert_reports ("facts", arc, SAMPLE_NAMES ("0: name Plant", "1: name Grain", "9: name Stage"));
  }
}

TEST (an_archive_of_names_is_sound) {
  require_oracle ();
  const SampleMaterial materials[] = {
    { "Body", .layers = { { "Skin", NULL }, { "Eye", "Eye" } } },
    { 0 },
  };
  const FixtureModel models[] = {
    { "FitHero00", SAMPLE_NAMES ("TopN", "HipN", "HeadN"), materials },
    { "FitHeroShd", SAMPLE_NAMES ("TopN", "HipN"), NULL },
    { 0 },
  };
  g_autoptr (GBytes) fighter = fixture_brres (&(FixtureBrres){
      .version_set = 9,
      .models = models,
      .textures = SAMPLE_NAMES ("Skin"),
      .paletted_textures = SAMPLE_NAMES ("Eye"),
      .motions = SAMPLE_LIST (FixtureMotion, { "Wait", SAMPLE_NAMES ("HipN", "HeadN") }),
  });
  g_autoptr (GBytes) empty = fixture_brres (&(FixtureBrres){ 0 });
  assert_spotless (fighter);
  assert_spotless (empty);
}

TEST (a_later_twin_is_left_out_of_the_tree) {
  require_oracle ();
  const FixtureModel models[] = {
    { "Twins", SAMPLE_NAMES ("Top", "Arm", "Arm"),
      SAMPLE_LIST (SampleMaterial, { .name = "Road" }, { .name = "Road" }) },
    { 0 },
  };
  g_autoptr (GBytes) twins = fixture_brres (&(FixtureBrres){ .models = models });
  assert_reports ("check", twins,
                  SAMPLE_NAMES ("Bones: lookup does not find entry 'Arm'",
                                "Materials: lookup does not find entry 'Road'"));
}

TEST (raw_files_and_containers_nest) {
  require_oracle ();
  g_autoptr (GBytes) brres = fixture_raw_files ();
  const FixtureArcMember members[] = {
    { FIXTURE_ARC_TEXTURE, .data = brres },
    { FIXTURE_ARC_TEXTURE, .redirect = 0, .index = 1, .group = 2 },
  };
  g_autoptr (GBytes) arc = fixture_arc ("Pack", members, G_N_ELEMENTS (members));
  g_autoptr (GBytes) u8 = fixture_u8 (SAMPLE_LIST (FixtureU8Member, { "a/b/one.brres", brres },
                                                   { "a/two.pac", arc }, { "three.brres", brres }),
                                      TRUE);
  assert_spotless (u8);
  assert_reports ("facts", u8,
                  SAMPLE_NAMES ("U8 order ./, a/, a/b/, a/b/one.brres, a/two.pac, three.brres",
                                "a/two.pac/1: type 3 index 1 group 2 redirect 0",
                                "three.brres/ReadMe.txt: raw 10 bytes",
                                "three.brres/External/Sound: raw 14 bytes",
                                "three.brres/Extras/Inner/Deep.bin: raw 21 bytes",
                                "three.brres/Extras: order Inner, Empty"));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_sample_has_no_fault_and_no_note),
    cmocka_unit_test (every_version_set_has_no_fault_and_no_note),
    cmocka_unit_test (standalone_subfiles_have_no_fault),
    cmocka_unit_test (an_archive_of_names_is_sound),
    cmocka_unit_test (a_later_twin_is_left_out_of_the_tree),
    cmocka_unit_test (raw_files_and_containers_nest),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
