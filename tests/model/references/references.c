/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/desk.h"

#define PAINTED(title, ...)                                                                        \
  { title, SAMPLE_NAMES ("Top"), SAMPLE_LIST (SampleMaterial, __VA_ARGS__) }
#define MATERIAL(title, image)                                                                     \
  { .name = (title), .layers[0].texture = (image) }

TEST (each_kind_of_reference_follows_in_every_version) {
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++) {
    DESK (COMPLETE (set));
    edit ("rename Bones/Stem Trunk\nrename Materials/Bark Skin\nrename Textures/Dye0 Ink\n"
          "rename Vertices/Stalk Rod\nrename Vertices/BladeFat Wide\n"
          "rename Lights/Lamp Torch\nrename AmbLights/Sky Air");
    assert_sound (0);
    assert_names (0, "Sway", "Trunk Bud Leaf");
    assert_names (0, "Hide", "Trunk Leaf");
    assert_names (0, "Shaders", "Skin Petal Plain");
    assert_names (0, "Tint", "Skin Petal");
    assert_names (0, "Slide", "Skin Petal");
    assert_names (0, "Cycle", "Skin Petal");
    assert_names (0, "Textures", "Ink Dye1 Dye2 Grain");
    assert_names (0, "Palettes", "Ink Dye1 Dye2");
    assert_names (0, "Plant/Textures", "Ink Dye1 Grain");
    assert_names (0, "Plant/Palettes", "Ink Dye1");
    assert_references (0, "Plant", TEXTURE, "Grain Ink Dye1");
    assert_references (0, "Plant", PALETTE, "Ink Dye1");
    assert_references (0, "Cycle", TEXTURE, "Ink Dye1 Dye2");
    assert_references (0, "Cycle", PALETTE, "Ink Dye1 Dye2");
    assert_names (0, "Swell", "Rod Blade");
    assert_references (0, "Swell", ARRAY, "Rod StalkFat Blade Wide");
    assert_references (0, "Stage", LIGHT, "Sun Torch Torch");
    assert_references (0, "Stage", AMBIENT_LIGHT, "Air Air");
    /* These merely share a string with what was renamed. */
    assert_names (0, "Objects", "Stalk StalkFat Blade BladeFat");
    assert_holds (references_at (reopened (0), "Plant", BRRES_ROLE_TEXT), "Stem Stem");
  }
}

TEST (renaming_a_reference_renames_what_it_stands_for) {
  DESK (COMPLETE (11));
  edit ("rename Sway/Leaf Frond\nrename Shaders/Petal Bloom\nrename Plant/Textures/Grain Wood");
  assert_names (0, "Bones", "Base Stem Bud Frond Tag");
  assert_names (0, "Hide", "Stem Frond");
  assert_names (0, "Materials", "Bark Bloom Plain");
  assert_names (0, "Tint", "Bark Bloom");
  assert_names (0, "Textures", "Dye0 Dye1 Dye2 Wood");
}

TEST (a_rename_alone_warns_of_what_it_leaves_dangling) {
  DESK (COMPLETE (11));
  assert_holds (edit ("rename Bones/Bud Tip --alone"), "no longer find the same entry for 1 bone "
                                                       "animation: Sway");
  assert_names (0, "Sway", "Stem Bud Leaf");
}

TEST (an_animation_belongs_to_the_model_of_its_own_name) {
  DESK (BRRES (MODELS (MODEL ("Cat", "Top", "Tail"), MODEL ("Dog", "Top", "Tail", "Ear")),
               MOTIONS (MOTION ("Cat", "Top", "Tail", "Ear"))));
  edit ("rename Dog/Bones/Tail Stub");
  assert_names (0, "AnmChr/Cat", "Top Tail Ear");
  edit ("rename Cat/Bones/Tail Brush");
  assert_names (0, "AnmChr/Cat", "Top Brush Ear");
}

TEST (a_weaker_match_is_left_alone_and_mentioned) {
  DESK (BRRES (MODELS (MODEL ("Man", "Top", "Arm", "Leg"), MODEL ("Car", "Top", "Wheel")),
               MOTIONS (MOTION ("Run", "Top", "Arm", "Leg"), MOTION ("Half", "Top", "Wing"))));
  const char *plan = edit ("rename Man/Bones/Top Root");
  assert_holds (plan, "another model, in 1 bone animation: Half");
  assert_holds (plan, "another model, in 1 bone: Car/Top");
  assert_names (0, "Run", "Root Arm Leg");
  assert_names (0, "Half", "Top Wing");
  assert_names (0, "Car/Bones", "Top Wheel");
}

TEST (models_that_share_an_animation_are_renamed_together) {
  DESK (BRRES (MODELS (MODEL ("Near", "Top", "Arm", "Hat"), MODEL ("Far", "Top", "Arm", "Hat")),
               MOTIONS (MOTION ("Run", "Top", "Arm"))));
  edit ("rename Far/Bones/Arm Wing\nrename Far/Bones/Hat Cap");
  assert_names (0, "Near/Bones", "Top Wing Cap");
  assert_names (0, "Run", "Top Wing");
}

static GBytes *make_fighter (void) {
  return ARC (MEMBER (BRRES (MODELS (MODEL ("Fit00", "Top", "Hip", "Knee", "Toe")))),
              MEMBER (BRRES (MODELS (MODEL ("FitShd", "Top", "Knee")))));
}

TEST (a_shadow_model_may_have_a_costumes_number) {
  DESK (ARC (MEMBER (BRRES (MODELS (MODEL ("Fit03", "Top", "Hip", "Knee", "Toe")))),
             MEMBER (BRRES (MODELS (MODEL ("FitShd03", "Top", "Knee"))))));
  edit ("rename Fit03/Bones/Knee Joint");
  assert_names (0, "FitShd03/Bones", "Top Joint");
}

TEST (a_shadow_model_goes_with_its_fighter_either_way) {
  DESK (make_fighter ());
  edit ("rename Fit00/Bones/Knee Joint\nrename FitShd/Bones/Top Root");
  assert_names (0, "Fit00/Bones", "Root Hip Joint Toe");
  assert_names (0, "FitShd/Bones", "Root Joint");
}

TEST (a_rename_across_files_is_one_undo_step) {
  GBytes *fighter = make_fighter ();
  GBytes *motions = ARC (MEMBER (BRRES (MOTIONS (MOTION ("Wait", "Top", "Hip", "Knee")))));
  DESK (fighter, motions, BRRES (TEXTURES ("Knee")));
  assert_holds (edit ("rename Fit00/Bones/Knee Joint"), "Wait (in 1)");
  assert_names (1, "Wait", "Top Hip Joint");
  assert_false (brres_document_is_modified (document_of (2)));
  assert_string_equal (brres_workspace_get_undo_title (desk), "Rename bone “Knee” to “Joint”");
  brres_workspace_undo (desk);
  assert_same_bytes (saved (0), fighter);
  assert_same_bytes (saved (1), motions);
  brres_workspace_redo (desk);
  assert_names (1, "Wait", "Top Hip Joint");
}

TEST (a_name_resolves_in_its_brres_then_its_container_then_other_files) {
  GBytes *user = BRRES (
      MODELS (PAINTED ("M", MATERIAL ("a", "Own"), MATERIAL ("b", "Near"), MATERIAL ("c", "Far"))),
      TEXTURES ("Own"));
  DESK (U8 ({ "user", user }, { "pack", BRRES (TEXTURES ("Near", "Own")) }),
        BRRES (TEXTURES ("Far", "Near", "Own")));
  edit_in (1, "rename Own X\nrename Near Y\nrename Far Far2");
  edit ("rename pack/Textures/Own Z");
  assert_references (0, "M", TEXTURE, "Own Near Far2");
  edit ("rename pack/Textures/Near Near2\nrename user/Textures/Own Own2");
  assert_references (0, "M", TEXTURE, "Own2 Near2 Far2");
}

TEST (a_brres_comes_before_one_that_is_nested_in_it) {
  put_file ("inner", BRRES (TEXTURES ("Skin")));
  DESK (BRRES (MODELS (PAINTED ("M", MATERIAL ("m", "Skin"))), TEXTURES ("Skin")));
  edit ("add External inner --from inner\nrename /Textures/Skin Fur");
  assert_references (0, "M", TEXTURE, "Fur");
  assert_names (0, "inner/Textures", "Skin");
}

TEST (an_undecided_reference_is_refused_with_its_candidates_until_decided) {
  DESK (U8 ({ "a", BRRES (TEXTURES ("Skin")) }, { "b", BRRES (TEXTURES ("Skin")) },
            { "user", BRRES (MODELS (PAINTED ("M", MATERIAL ("m", "Skin")))) }));
  assert_refused ("rename a/Textures/Skin Fur", BRRES_ERROR_UNDECIDED,
                  "\n  a/Textures(NW4R)/Skin\n  b/Textures(NW4R)/Skin");
  edit ("rename a/Textures/Skin Fur --undecided=leave");
  assert_references (0, "M", TEXTURE, "Skin");
  brres_workspace_undo (desk);
  edit ("rename a/Textures/Skin Fur --undecided=follow");
  assert_references (0, "M", TEXTURE, "Fur");
  assert_sound (0);
}

TEST (no_dangling_name_starts_to_resolve_by_accident) {
  DESK (BRRES (MODELS (MODEL ("M", "Top", "Arm", "Hat")),
               MOTIONS (MOTION ("Run", "Top", "Arm", "Ghost"))));
  assert_refused ("rename Bones/Hat Ghost", BRRES_ERROR_CAPTURE, "Run/Ghost");
  assert_refused ("rename Bones/Arm Ghost --adopt", BRRES_ERROR_NAME, "already named");
  assert_holds (edit ("rename Bones/Hat Ghost --adopt"), "that found nothing in 1 bone animation");
}

TEST (a_texture_cannot_take_a_name_that_resolves_further_away) {
  DESK (BRRES (MODELS (PAINTED ("M", MATERIAL ("m", "Far"))), TEXTURES ("Spare")),
        BRRES (TEXTURES ("Far")));
  assert_refused ("rename Spare Far --adopt", BRRES_ERROR_REFUSED, "no longer find");
}

TEST (link_lists_merge_when_two_names_become_one) {
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++) {
    DESK (BRRES (.version_set = set, TEXTURES ("Here"),
                 MODELS (PAINTED ("M", MATERIAL ("a", "Gone"), MATERIAL ("b", "Here")))));
    assert_holds (edit ("rename Textures/Here Gone --adopt"), "Merges the link lists");
    assert_names (0, "M/Textures", "Gone");
    assert_references (0, "M", TEXTURE, "Gone Gone");
    assert_sound (0);
  }
}

TEST (of_two_entries_with_one_name_the_same_one_is_reached_after_an_edit) {
  DESK (BRRES (MODELS (MODEL ("M", "Top", "Other", "Twin"))));
  GBytes *file = saved (0);
  const BrresItem *bones = item_at (snapshot_of (file), "Bones");
  /* Naming entry 2 like entry 3 leaves the tree leading to the later one. */
  gint64 row = bones->part->origin + brres_group_row_at (bones->group, 2);
  DESK (patched (file, row + BRRES_ROW_NAME, bones->group->slots[3].name_pointer));
  assert_int_equal (entry_at (reopened (0), "Twin").entry, 3);
  edit ("rename Top Root");
  assert_names (0, "Bones", "Root Twin Twin");
  assert_int_equal (entry_at (reopened (0), "Twin").entry, 3);
}

TEST (references_follow_only_the_twin_that_the_game_reaches) {
  DESK (BRRES (MODELS (MODEL ("M", "Top", "Twin", "Twin")), MOTIONS (MOTION ("Run", "Twin"))));
  edit ("rename Bones/@3 Hidden");
  assert_names (0, "Run", "Twin");
  brres_workspace_undo (desk);
  edit ("rename Bones/Twin Reached");
  assert_names (0, "Bones", "Top Reached Twin");
  assert_names (0, "Run", "Reached");
  assert_sound (0);
}

TEST (each_user_of_an_entry_is_listed_once) {
  DESK (COMPLETE (11));
  g_autoptr (BrresBindings) bindings = brres_bindings_new (brres_workspace_get_snapshots (desk));
  g_autoptr (GArray) users =
      brres_bindings_get_users (bindings, entry_at (document_of (0)->snapshot, "Textures/Dye1"));
  assert_int_equal (users->len, 2);
  assert_string_equal (brres_target_get_name (g_array_index (users, BrresTarget, 0)), "Petal");
  assert_string_equal (brres_target_get_name (g_array_index (users, BrresTarget, 1)), "Cycle");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (each_kind_of_reference_follows_in_every_version),
    CASE (renaming_a_reference_renames_what_it_stands_for),
    CASE (a_rename_alone_warns_of_what_it_leaves_dangling),
    CASE (an_animation_belongs_to_the_model_of_its_own_name),
    CASE (a_weaker_match_is_left_alone_and_mentioned),
    CASE (models_that_share_an_animation_are_renamed_together),
    CASE (a_shadow_model_may_have_a_costumes_number),
    CASE (a_shadow_model_goes_with_its_fighter_either_way),
    CASE (a_rename_across_files_is_one_undo_step),
    CASE (a_name_resolves_in_its_brres_then_its_container_then_other_files),
    CASE (a_brres_comes_before_one_that_is_nested_in_it),
    CASE (an_undecided_reference_is_refused_with_its_candidates_until_decided),
    CASE (no_dangling_name_starts_to_resolve_by_accident),
    CASE (a_texture_cannot_take_a_name_that_resolves_further_away),
    CASE (link_lists_merge_when_two_names_become_one),
    CASE (of_two_entries_with_one_name_the_same_one_is_reached_after_an_edit),
    CASE (references_follow_only_the_twin_that_the_game_reaches),
    CASE (each_user_of_an_entry_is_listed_once),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
