/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copying objects, subfiles and members between files, and the headers of members. */

#include "shapes.h"

#define SAMPLE() keep_bytes (fixture_sample ())
#define BARE(set) BRRES (.version_set = (set), MODELS (MODEL ("Pot", "Base", "Rim")))

TEST (an_object_brings_all_that_it_needs_between_any_versions) {
  for (guint pair = 0; pair < 16; pair++) {
    GBytes *donor = COMPLETE (SAMPLE_OLDEST_SET + pair / 4);
    DESK (BARE (SAMPLE_OLDEST_SET + pair % 4));
    put_file ("donor", donor);
    assert_holds (edit ("add Bones Twig --from donor --entry Objects/Stalk"), "Stem, Bud");
    assert_same_places (places_of (reopened (0), "Objects/Twig"),
                        places_of (snapshot_of (donor), "Objects/Stalk"));
    assert_property ("Objects/Twig", "material", "Bark");
    assert_property ("Bones/Bud", "parent", "Stem");
    assert_names (0, "Textures(NW4R)", "Dye0 Grain");
    assert_names (0, "Palettes(NW4R)", "Dye0");
    assert_sound (0);
  }
}

TEST (a_copy_keeps_its_place_under_a_root_that_is_turned) {
  put_file ("donor", SAMPLE ());
  DESK (BARE (11));
  edit ("set Bones/Base translate=0,18,0 rotate=0,0,90 scale=2,2,2");
  edit ("add Bones Cloak --from donor --entry Objects/Coat");
  assert_same_places (places_of (reopened (0), "Objects/Cloak"),
                      places_of (snapshot_of (SAMPLE ()), "Objects/Coat"));
}

TEST (a_plan_names_the_groups_that_come_and_go) {
  put_file ("donor", SAMPLE ());
  DESK (BARE (11));
  assert_holds (edit ("add Bones Cloak --from donor --entry Objects/Coat"),
                "Makes the group “UVs”");
  assert_holds (edit ("remove Objects/Cloak"), "Removes the group “UVs”");
  assert_holds (edit ("remove Materials/@1"), "Removes the group “Materials”");
  assert_refused ("add Pot/Materials Clay", BRRES_ERROR_PATH, "no group “Pot/Materials”");
}

TEST (a_second_copy_reuses_bones_blends_and_materials) {
  put_file ("donor", SAMPLE ());
  DESK (SAMPLE ());
  const char *materials = names_at (reopened (0), "Materials");
  assert_lacks (edit ("add Objects Cloak --from donor --entry Objects/Coat"), "bone");
  assert_names (0, "Materials", materials);
  edit ("set Bones/Spine rotate=0,0,40");
  assert_same_places (places_of (reopened (0), "Objects/Cloak"),
                      places_of (reopened (0), "Objects/Coat"));
  edit ("remove Objects/Cloak");
  GBytes *after = saved (0);
  DESK (SAMPLE ());
  edit ("set Bones/Spine rotate=0,0,40");
  assert_int_equal (g_bytes_get_size (after), g_bytes_get_size (saved (0)));
}

TEST (a_weighted_object_keeps_its_shape_on_one_bone) {
  put_file ("donor", SAMPLE ());
  DESK (BARE (9));
  edit ("add Bones Cloak --from donor --entry Objects/Coat --bone Rim");
  assert_names (0, "Bones", "Base Rim");
  assert_property ("Objects/Cloak", "bone", "Rim");
  assert_property ("Objects/Cloak", "visibility-bone", "Rim");
  const GArray *old = places_of (snapshot_of (SAMPLE ()), "Objects/Coat");
  const GArray *new = places_of (reopened (0), "Objects/Cloak");
  const BrresVector *from = (const BrresVector *) old->data, *to = (const BrresVector *) new->data;
  for (guint i = 1; i < old->len; i++)
    for (guint axis = 0; axis < 3; axis++)
      assert_float_equal ((float) (from[i].v[axis] - from[0].v[axis]),
                          (float) (to[i].v[axis] - to[0].v[axis]), 1e-3F);
  assert_sound (0);
}

TEST (a_wrong_original_or_bone_is_refused) {
  put_file ("donor", COMPLETE (11));
  DESK (SAMPLE ());
  assert_refused ("add Objects A --from donor --entry Bones/Bud", BRRES_ERROR_REFUSED,
                  "not an object");
  assert_refused ("add Objects A --from donor --entry Objects/Moss", BRRES_ERROR_PATH, "donor");
  assert_refused ("add Objects A --from donor --entry Objects/Blade --bone Moss", BRRES_ERROR_PATH,
                  "no bone “Moss”");
  assert_refused ("add Objects A --from donor", BRRES_ERROR_REFUSED, "--entry");
}

TEST (a_texture_is_copied_with_its_palette) {
  put_file ("donor", COMPLETE (11));
  DESK (BARE (11));
  edit ("add Textures Ink --from donor --entry Textures(NW4R)/Dye1\n"
        "add AnmChr Sway --from donor --entry AnmChr/Sway");
  assert_names (0, "Palettes(NW4R)", "Ink");
  assert_same_bytes (extracted (reopened (0), "AnmChr/Sway"),
                     extracted (snapshot_of (COMPLETE (11)), "AnmChr/Sway"));
  assert_sound (0);
}

static void paste (BrresTarget original, BrresTarget place) {
  g_autoptr (BrresEdit) pasting = brres_edit_new_paste (original, "unsaved", place);
  assert_non_null (pasting);
  BrresPlan *plan = plan_for (0);
  assert_true (brres_edit_choose_and_plan (pasting, plan, NULL));
  brres_plan_finish (plan);
  assert_true (brres_workspace_apply (desk, plan));
}

TEST (pasting_finds_the_place_and_a_free_name) {
  const BrresSnapshot *donor = snapshot_of (ARC ({ FIXTURE_ARC_MODEL, 4, .data = COMPLETE (11) }));
  DESK (ARC (MEMBER (BARE (11))));
  for (guint i = 0; i < 2; i++)
    paste (entry_at (donor, "Objects/Blade"), entry_at (document_of (0)->snapshot, "Bones/Rim"));
  assert_true (g_str_has_suffix (names_at (reopened (0), "Objects"), "Blade Blade_2"));
  assert_property ("Objects/Blade_2", "bone", "Rim");
  paste (entry_at (donor, "AnmChr/Sway"), entry_at (document_of (0)->snapshot, "Bones/Rim"));
  assert_names (0, "AnmChr", "Sway");
  paste (entry_at (donor, "0"), entry_at (document_of (0)->snapshot, "Bones/Rim"));
  assert_property ("1", "type", "2");
  assert_same_bytes (extracted (reopened (0), "1"), COMPLETE (11));
  assert_null (brres_edit_new_paste (entry_at (donor, "Bones/Bud"), "unsaved",
                                     entry_at (document_of (0)->snapshot, "Bones/Rim")));
  assert_sound (0);
}

TEST (a_member_takes_a_new_header_and_keeps_its_data) {
  GBytes *data = packed (BRRES_CODEC_LZ11, BARE (9));
  DESK (ARC (MEMBER (bytes_of ("first")), { FIXTURE_ARC_MODEL, 1, .data = data }));
  edit ("set 1 type=3 index=30 group=2");
  assert_same_bytes (
      saved (0), ARC (MEMBER (bytes_of ("first")), { FIXTURE_ARC_TEXTURE, 30, 2, .data = data }));
  assert_refused ("set 1 type=1 index=0 group=0", BRRES_ERROR_HARMFUL, "Member 0");
  assert_refused ("set 1 group=256", BRRES_ERROR_REFUSED, "from 0 to 255");
}

TEST (an_archive_takes_a_name_at_any_depth) {
  DESK (ARC (MEMBER (ARC (MEMBER (BARE (9))))));
  edit ("set 0 name=Inner index=3\nset '' name=FitPot00");
  assert_property ("", "name", "FitPot00");
  assert_property ("Inner", "index", "3");
  assert_refused (text_of ("set Inner name=%048d", 0), BRRES_ERROR_LIMIT, "47 bytes");
  GBytes *wanted = saved (0);
  const char *script = keep_text (brres_workspace_get_script (desk, document_of (0)));
  brres_workspace_undo (desk);
  edit (script);
  assert_same_bytes (saved (0), wanted);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (an_object_brings_all_that_it_needs_between_any_versions),
    CASE (a_copy_keeps_its_place_under_a_root_that_is_turned),
    CASE (a_plan_names_the_groups_that_come_and_go),
    CASE (a_second_copy_reuses_bones_blends_and_materials),
    CASE (a_weighted_object_keeps_its_shape_on_one_bone),
    CASE (a_wrong_original_or_bone_is_refused),
    CASE (a_texture_is_copied_with_its_palette),
    CASE (pasting_finds_the_place_and_a_free_name),
    CASE (a_member_takes_a_new_header_and_keeps_its_data),
    CASE (an_archive_takes_a_name_at_any_depth),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
