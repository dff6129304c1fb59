/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks the fixtures with the independent checker, where there is one. */

#include "harness.h"

/* What the oracle prints about `file`. Faults, which `facts` lists as errors, fail the test. */
static const char *run_oracle (const char *command, GBytes *file) {
  Outcome outcome = run_program (SAMPLE_NAMES (find_oracle (), command, put_file ("f", file)));
  assert_string_equal (outcome.err, "");
  return outcome.out;
}

static void assert_spotless (GBytes *file) {
  assert_string_equal (run_oracle ("check", file), "");
}

static void assert_reports (const char *command, GBytes *file, const char *const *lines) {
  const char *report = run_oracle (command, file);
  for (; *lines; lines++)
    assert_holds (report, *lines);
}

TEST (the_sample_has_no_fault_and_no_note) {
  assert_spotless (keep_bytes (fixture_sample ()));
}

TEST (every_version_set_has_no_fault_and_no_note) {
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++) {
    GBytes *archive = COMPLETE (set);
    assert_spotless (archive);
    assert_reports ("facts", archive,
                    SAMPLE_NAMES ("Dye0: shares-pixels-with Textures(NW4R)/Dye1",
                                  "LightSet(NW4R): gap 2",
                                  "Eye/UserData/Label: type 2 count 1 value Stem"));
  }
}

/* They have notes, as they name what is not with them. One container spares nine runs a set. */
TEST (standalone_subfiles_have_no_fault) {
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++) {
    FixtureArcMember members[SAMPLE_N_SUBFILE_KINDS];
    for (SampleKind kind = 0; kind < SAMPLE_N_SUBFILE_KINDS; kind++)
      members[kind] = (FixtureArcMember) MEMBER (STANDALONE (kind, set));
    GBytes *arc = keep_bytes (fixture_arc ("Exports", members, G_N_ELEMENTS (members)));
    assert_reports ("facts", arc, SAMPLE_NAMES ("0: name Plant", "1: name Grain", "9: name Stage"));
  }
}

TEST (an_archive_of_names_is_sound) {
  const SampleMaterial materials[] = {
    { "Body", .layers = { { "Skin", NULL }, { "Eye", "Eye" } } },
    { 0 },
  };
  const FixtureModel models[] = {
    { "FitHero00", SAMPLE_NAMES ("TopN", "HipN", "HeadN"), materials },
    { "FitHeroShd", SAMPLE_NAMES ("TopN", "HipN"), NULL },
    { 0 },
  };
  GBytes *fighter =
      BRRES (.version_set = 9, .models = models, .textures = SAMPLE_NAMES ("Skin"),
             .paletted_textures = SAMPLE_NAMES ("Eye"),
             .motions = SAMPLE_LIST (FixtureMotion, { "Wait", SAMPLE_NAMES ("HipN", "HeadN") }));
  assert_spotless (fighter);
  assert_spotless (BRRES (0));
}

TEST (a_later_twin_is_left_out_of_the_tree) {
  const FixtureModel models[] = {
    { "Twins", SAMPLE_NAMES ("Top", "Arm", "Arm"),
      SAMPLE_LIST (SampleMaterial, { .name = "Road" }, { .name = "Road" }) },
    { 0 },
  };
  assert_reports ("check", BRRES (.models = models),
                  SAMPLE_NAMES ("Bones: lookup does not find entry 'Arm'",
                                "Materials: lookup does not find entry 'Road'"));
}

TEST (raw_files_and_containers_nest) {
  GBytes *brres = RAW_FILES ();
  const FixtureArcMember members[] = {
    { FIXTURE_ARC_TEXTURE, .data = brres },
    { FIXTURE_ARC_TEXTURE, .redirect = 0, .index = 1, .group = 2 },
  };
  GBytes *arc = keep_bytes (fixture_arc ("Pack", members, G_N_ELEMENTS (members)));
  GBytes *u8 =
      DOTTED_U8 ({ "a/b/one.brres", brres }, { "a/two.pac", arc }, { "three.brres", brres });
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
    CASE (the_sample_has_no_fault_and_no_note),  CASE (every_version_set_has_no_fault_and_no_note),
    CASE (standalone_subfiles_have_no_fault),    CASE (an_archive_of_names_is_sound),
    CASE (a_later_twin_is_left_out_of_the_tree), CASE (raw_files_and_containers_nest),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
