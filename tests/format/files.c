/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/desk.h"

#define FOR_EACH_SET(set) for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++)

/* A copy in which everything has to be written anew. */
static BrresPart *touch (const BrresPart *part) {
  BrresPart *copy = brres_part_copy (part);
  for (guint i = 0; i < part->children->len; i++)
    brres_part_replace_child (copy, i, touch (brres_part_child (part, i)));
  return copy;
}

static GBytes *rewritten (GBytes *bytes) {
  g_autoptr (BrresPart) part = touch (read_part (bytes));
  return keep_bytes (brres_part_write (part, NULL, NULL));
}

TEST (every_kind_and_version_is_read_with_its_groups) {
  static const char *const groups[][2] = {
    { "3DModels", "Plant" },
    { "Definitions", "NodeTree NodeMix DrawOpa DrawXlu" },
    { "Bones", "Base Stem Bud Leaf Tag" },
    { "Vertices", "Stalk StalkFat Blade BladeFat" },
    { "Normals", "Stalk StalkFat Blade BladeFat" },
    { "UVs", "#0 #1 #2 #3" },
    { "Materials", "Bark Petal Plain" },
    { "Shaders", "Bark Petal Plain" },
    { "Objects", "Stalk StalkFat Blade BladeFat" },
    { "Plant/Textures", "Dye0 Dye1 Grain" },
    { "Plant/Palettes", "Dye0 Dye1" },
    { "Stem/UserData", "Count Ratio Label" },
    { "Bark/UserData", "Count Ratio Label" },
    { "Textures", "Dye0 Dye1 Dye2 Grain" },
    { "Palettes", "Dye0 Dye1 Dye2" },
    { "Sway", "Stem Bud Leaf" },
    { "Hide", "Stem Leaf" },
    { "Tint", "Bark Petal" },
    { "Cycle", "Bark Petal" },
    { "Slide", "Bark Petal" },
    { "Swell", "Stalk Blade" },
    { "LightSet", "Day Night" },
    { "AmbLights", "Sky" },
    { "Lights", "Sun Lamp" },
    { "Fogs", "Mist" },
    { "Cameras", "Eye" },
    { "Sun/UserData", "Count Ratio Label" },
    { "Eye/UserData", "Count Ratio Label" },
  };
  guint16 versions[BRRES_N_TYPES] = { 0 };
  FOR_EACH_SET (set) {
    const BrresSnapshot *file = snapshot_of (COMPLETE (set));
    assert_string_equal (errors_of (file), "");
    for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
      assert_string_equal (names_at (file, groups[i][0]), groups[i][1]);
    for (guint i = 0; i < file->n_items; i++)
      if (file->items[i].part->kind == BRRES_PART_SUBFILE)
        versions[file->items[i].part->type] |= (guint16) (1U << file->items[i].part->version);
  }
  for (BrresType type = 0; type < BRRES_N_TYPES; type++)
    assert_int_equal (versions[type], brres_types[type].versions);
}

TEST (the_newest_subfiles_have_user_data_of_their_own) {
  for (SampleKind kind = 0; kind < SAMPLE_N_SUBFILE_KINDS; kind++)
    assert_string_equal (names_at (snapshot_of (STANDALONE (kind, 11)), "UserData"),
                         "Count Ratio Label");
}

TEST (a_forced_rewrite_gives_the_same_bytes) {
  FOR_EACH_SET (set) {
    GBytes *all = COMPLETE (set);
    GBytes *files[] = {
      all,
      RAW_FILES (),
      keep_bytes (fixture_sample ()),
      BRRES (.version_set = set),
      DOTTED_U8 ({ "a/b/c", all }, { "a/empty", bytes_of ("") }, { "z", bytes_of ("odd") }),
      ARC (MEMBER (bytes_of ("odd")), MEMBER (ARC (MEMBER (all))), { .type = FIXTURE_ARC_MISC }),
    };
    for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
      assert_same_bytes (rewritten (files[i]), files[i]);
    for (SampleKind kind = 0; kind < SAMPLE_N_SUBFILE_KINDS; kind++)
      assert_same_bytes (rewritten (STANDALONE (kind, set)), STANDALONE (kind, set));
  }
}

TEST (a_rename_gives_the_bytes_of_a_file_that_was_built_with_the_new_name) {
  FOR_EACH_SET (set) {
    DESK (BRRES (.version_set = set, MODELS (MODEL ("M", "Top", "Old")), TEXTURES ("Old"),
                 MOTIONS (MOTION ("Run", "Old"))));
    edit ("rename Textures/Old A_name_that_moves_the_pixels\nrename Bones/Old Zed");
    GBytes *wanted =
        BRRES (.version_set = set, MODELS (MODEL ("M", "Top", "Zed")),
               TEXTURES ("A_name_that_moves_the_pixels"), MOTIONS (MOTION ("Run", "Zed")));
    assert_same_bytes (saved (0), wanted);
  }
}

TEST (any_nesting_is_recognised_by_content_and_keeps_its_compression) {
  for (BrresCodec codec = BRRES_CODEC_YAZ0; codec < BRRES_N_CODECS; codec++) {
    GBytes *other = packed (codec, BRRES (TEXTURES ("Other")));
    GBytes *inner = packed (codec, packed (BRRES_CODEC_LZ10, BRRES (TEXTURES ("Old"))));
    DESK (packed (codec, DOTTED_U8 ({ "x/y.bin", ARC (MEMBER (other), MEMBER (inner)) })));
    edit ("rename Old New");
    const BrresSnapshot *file = reopened (0);
    const char *name = brres_codec_name (codec);
    assert_string_equal (names_at (file, "x/y.bin/1/Textures(NW4R)"), "New");
    assert_string_equal (keep_text (brres_part_describe (file->root)),
                         text_of ("%s-compressed U8 archive", name));
    assert_string_equal (keep_text (brres_part_describe (item_at (file, "1")->part)),
                         text_of ("%s-compressed LZ10-compressed BRRES", name));
    assert_same_bytes (item_at (file, "0")->part->stored, other);
  }
}

TEST (raw_files_and_unknown_folders_survive_an_edit) {
  DESK (RAW_FILES ());
  edit ("rename Grain A_much_longer_name_than_before");
  assert_names (0, "Extras", "Inner Empty");
  for (const char *const *path =
           SAMPLE_NAMES ("ReadMe.txt", "External/Sound", "Extras/Inner/Deep.bin");
       *path; path++)
    assert_int_equal (position_of (extracted (reopened (0), *path), *path), 0);
}

/* With its true version back, a subfile shows whether its pointers still work. */
static const char *tracks_of_unknown (GBytes *file) {
  return names_at (snapshot_of (patched (file, position_of (file, "VIS0") + 8, 4)), "Hide");
}

TEST (a_subfile_of_unknown_version_keeps_working_pointers) {
  static const char *const edits[] = {
    "rename Textures/Grain A_long_name_that_sorts_first --force",
    "remove Textures/Dye1",
    "duplicate Stage Stage2",
    "duplicate Slide Slide2",
    "remove Tint/Bark",
    "remove Stage",
    "remove Stage2",
    "remove Swell",
    "remove Plant",
    "remove AnmTexSrt",
  };
  GBytes *sound = COMPLETE (11);
  GBytes *file = patched (sound, position_of (sound, "VIS0") + 8, 77);
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++) {
    DESK (file);
    edit (edits[i]);
    file = saved (0);
    assert_string_equal (tracks_of_unknown (file), "Stem Leaf");
  }
  assert_refused ("rename Hide Other", BRRES_ERROR_REFUSED, "unknown version");
  GBytes *alone = patched (extracted (reopened (0), "Hide"), 8, 4);
  assert_string_equal (names_of (snapshot_of (alone)->items[1].group), "Stem Leaf");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (every_kind_and_version_is_read_with_its_groups),
    CASE (the_newest_subfiles_have_user_data_of_their_own),
    CASE (a_forced_rewrite_gives_the_same_bytes),
    CASE (a_rename_gives_the_bytes_of_a_file_that_was_built_with_the_new_name),
    CASE (any_nesting_is_recognised_by_content_and_keeps_its_compression),
    CASE (raw_files_and_unknown_folders_survive_an_edit),
    CASE (a_subfile_of_unknown_version_keeps_working_pointers),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
