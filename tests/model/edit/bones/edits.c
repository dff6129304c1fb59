/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edits of bones, on the model Plant: Base (Stem (Bud, Leaf), Tag). */

#include "model/edit/bones/bones.h"
#include "model/properties/property.h"
#include "support/models/skeletons.h"

#include <math.h>

#define FOR_EACH_VERSION(version) for (guint version = 8; version <= 11; version++)
#define assert_same_place(before, after, name)                                                     \
  assert_true (brres_matrix_is_near (world_of (before, name), world_of (after, name)))

static guint32 flags_of (const char *name) {
  return bone_named (saved_skeleton (), name)->flags;
}

/* Where a field of a bone is in the bytes of an archive. */
static gint64 find_field (GBytes *file, const char *bone, BrresTag tag) {
  BrresTarget target = entry_at (snapshot_of (file), text_of ("Bones/%s", bone));
  BrresRecord record =
      brres_subfile_get_entry (target.item->part, target.item->group, target.entry);
  return position_of (file, "MDL0") + brres_record_field_at (&record, tag, 0);
}

TEST (adding_appends_and_removing_that_bone_restores_the_model_in_every_version) {
  FOR_EACH_VERSION (version) {
    DESK (COMPLETE (version));
    GBytes *model = extracted (reopened (0), "3DModels/Plant");
    assert_holds (edit ("add Bones Thorn --parent Stem"), "with index 5");
    assert_sound (0);
    assert_names (0, "Bones", "Base Stem Bud Leaf Tag Thorn");
    const BrresSkeleton *skeleton = saved_skeleton ();
    assert_string_equal (parent_of (skeleton, "Thorn"), "Stem");
    assert_true (
        brres_matrix_is_near (bone_named (skeleton, "Thorn")->world, world_of (skeleton, "Stem")));
    edit ("remove Bones/Thorn");
    assert_same_bytes (extracted (reopened (0), "3DModels/Plant"), model);
  }
}

TEST (a_new_bone_needs_a_free_name_and_a_parent_in_its_own_model) {
  DESK (BRRES (MODELS (MODEL ("A", "Top", "Arm"), MODEL ("B", "Top", "Leg"))));
  assert_refused ("add A/Bones Arm", BRRES_ERROR_NAME, "already named");
  assert_refused ("add A/Bones Hand --parent Leg", BRRES_ERROR_REFUSED, "same model");
  assert_refused ("move Bones/Arm --parent B/Bones/Top", BRRES_ERROR_REFUSED, "same model");
  assert_refused ("sort 3DModels", BRRES_ERROR_REFUSED, "for groups of bones");
  assert_holds (edit ("add A/Bones Hand"), "under “Top”");
}

TEST (a_duplicate_has_the_subtree_and_its_user_data_but_no_geometry) {
  FOR_EACH_VERSION (version) {
    DESK (COMPLETE (version));
    assert_holds (edit ("add Bones Shoot --copy Stem"), "Bud_2, Leaf_2");
    assert_sound (0);
    const BrresSkeleton *skeleton = saved_skeleton ();
    assert_string_equal (parent_of (skeleton, "Shoot"), "Base");
    assert_string_equal (parent_of (skeleton, "Leaf_2"), "Shoot");
    assert_true (brres_matrix_is_near (world_of (skeleton, "Leaf_2"), world_of (skeleton, "Leaf")));
    assert_false (flags_of ("Leaf_2") & BRRES_BONE_HAS_GEOMETRY);
    assert_names (0, "Shoot/UserData", "Count Ratio Label");
    edit ("remove Bones/Shoot\nremove Bones/Bud_2\nremove Bones/Leaf_2");
    assert_same_bytes (extracted (reopened (0), "3DModels/Plant"),
                       extracted (snapshot_of (COMPLETE (version)), "3DModels/Plant"));
  }
}

TEST (moving_keeps_every_index_and_the_place_and_names_the_animations) {
  DESK (COMPLETE (9));
  edit ("set Bones/Tag --translate 3,4,5 --rotate 10,90,30 --scale 2,2,2");
  const BrresSkeleton *before = saved_skeleton ();
  assert_refused ("move Bones/Stem --parent Tag", BRRES_ERROR_HARMFUL, "posed wrongly");
  const char *lines = edit ("move Bones/Stem --parent Tag --force");
  assert_holds (lines, "the old parent stay in 1 bone animation: Sway");
  assert_lacks (lines, "shear");
  assert_sound (0);
  assert_names (0, "Bones", "Base Stem Bud Leaf Tag");
  assert_string_equal (parent_of (saved_skeleton (), "Stem"), "Tag");
  assert_same_place (before, saved_skeleton (), "Stem");
  assert_same_place (before, saved_skeleton (), "Leaf");
}

TEST (moving_can_keep_the_local_values_instead) {
  DESK (COMPLETE (11));
  edit ("set Bones/Tag --translate 3,4,5");
  const BrresBone *before = bone_named (saved_skeleton (), "Leaf");
  assert_lacks (edit ("move Bones/Leaf --parent Tag --keep-local"), "Sway");
  const BrresBone *after = bone_named (saved_skeleton (), "Leaf");
  assert_true (brres_transform_equal (&before->transform, &after->transform));
  assert_true (brres_matrix_is_near (after->world, world_of (saved_skeleton (), "Leaf")));
}

TEST (the_place_comes_from_the_transforms_and_not_from_stale_matrices) {
  GBytes *file = COMPLETE (9);
  DESK (patched (file, find_field (file, "Tag", BRRES_TAG_MATRICES) + 12, 0x44000000));
  edit ("move Bones/Leaf --parent Tag --force");
  assert_same_place (skeleton_at (snapshot_of (file), "Bones"), saved_skeleton (), "Leaf");
}

TEST (a_stored_matrix_with_rounded_sines_gives_neither_a_gap_nor_a_scale) {
  DESK (COMPLETE (9));
  edit ("set Bones/Base --translate 0,0,0 --rotate 0,0,0\n"
        "set Bones/Tag --translate 100,0,0 --rotate 0,0,0");
  GBytes *file = saved (0);
  DESK (patched (file, find_field (file, "Tag", BRRES_TAG_MATRICES), 0x3F7FF972)); /* 0.9999 */
  assert_lacks (edit ("move Bones/Leaf --parent Tag --force"), "shear");
  const BrresBone *leaf = bone_named (saved_skeleton (), "Leaf");
  const float *offset = leaf->transform.values[BRRES_TRANSLATION];
  BrresVector reached = brres_matrix_apply (bone_named (saved_skeleton (), "Tag")->world,
                                            (BrresVector){ { offset[0], offset[1], offset[2] } });
  assert_true (brres_vector_distance (reached, brres_matrix_get_position (leaf->world)) < 1e-4);
  assert_true (leaf->flags & BRRES_BONE_NO_SCALE);
}

TEST (a_move_that_would_need_shear_keeps_the_position_and_says_so) {
  DESK (COMPLETE (9));
  edit ("set Bones/Tag --rotate 20,40,0 --scale 1,4,1");
  BrresVector before = brres_matrix_get_position (world_of (saved_skeleton (), "Leaf"));
  assert_holds (edit ("move Bones/Leaf --parent Tag --force"), "shear");
  BrresVector after = brres_matrix_get_position (world_of (saved_skeleton (), "Leaf"));
  assert_true (brres_vector_distance (before, after) < 1e-4);
}

TEST (a_child_that_compensates_keeps_its_place_and_its_parents_learn_of_it) {
  GBytes *file = COMPLETE (9);
  DESK (patched (file, find_field (file, "Leaf", BRRES_TAG_FLAGS), BRRES_BONE_COMPENSATES));
  edit ("set Bones/Tag --scale 2,2,2");
  const BrresSkeleton *before = saved_skeleton ();
  edit ("move Bones/Stem --parent Tag --force");
  assert_same_place (before, saved_skeleton (), "Leaf");
  edit ("move Bones/Leaf --parent Tag --force");
  assert_true (flags_of ("Tag") & BRRES_BONE_CHILD_COMPENSATES);
  assert_false (flags_of ("Stem") & BRRES_BONE_CHILD_COMPENSATES);
}

TEST (cycles_and_parents_of_scale_zero_are_refused) {
  DESK (COMPLETE (9));
  assert_refused ("move Bones/Stem --parent Stem", BRRES_ERROR_REFUSED, "cycle");
  assert_refused ("move Bones/Base --parent Bud", BRRES_ERROR_REFUSED, "cycle");
  edit ("set Bones/Tag --scale 1,0,1");
  assert_refused ("move Bones/Leaf --parent Tag", BRRES_ERROR_REFUSED, "scale of 0");
  assert_true (brres_matrix_fits_floats (bone_named (saved_skeleton (), "Tag")->inverse));
}

TEST (posing_keeps_the_inverse_of_skinned_bones_only) {
  DESK (COMPLETE (11));
  const BrresSkeleton *before = saved_skeleton ();
  edit ("set Bones/Stem --rotate 0,0,45");
  const BrresSkeleton *after = saved_skeleton ();
  const BrresBone *bud = bone_named (after, "Bud");
  const BrresBone *leaf = bone_named (after, "Leaf");
  assert_true (brres_matrix_is_near (bud->world, world_of (after, "Bud")));
  assert_memory_equal (&bud->inverse, &bone_named (before, "Bud")->inverse, sizeof bud->inverse);
  assert_true (brres_matrix_is_near (BRRES_MATRIX_IDENTITY,
                                     brres_matrix_multiply (leaf->world, leaf->inverse)));
}

TEST (flags_follow_the_values_that_are_set) {
  DESK (COMPLETE (8));
  edit ("set Bones/Tag --translate 0,0,0 --rotate 0,0,0 --scale 1,1,1");
  assert_int_equal (flags_of ("Tag"), 0x11F);
  edit ("set Bones/Tag --scale 2,2,2");
  assert_int_equal (flags_of ("Tag"), 0x116);
  edit ("set Bones/Tag --scale 1,2,3 --translate -1,0,0 --visible no");
  assert_int_equal (flags_of ("Tag"), 0x004);
}

#define assert_stored(bone, channel, ...)                                                          \
  assert_memory_equal (bone_named (saved_skeleton (), bone)->stored.values[channel],               \
                       ((float[3]){ __VA_ARGS__ }), 3 * sizeof (float))

/* Opens the model with Tag's translation at 7,0,-9, its scale at 14, and these flags. */
static void open_with_flags (guint32 flags) {
  DESK (COMPLETE (9));
  edit ("set Bones/Base --translate 0,0,0 --rotate 0,0,0\n"
        "set Bones/Tag --translate 7,0,-9 --rotate 0,0,0 --scale 14,14,14");
  GBytes *file = saved (0);
  DESK (patched (file, find_field (file, "Tag", BRRES_TAG_FLAGS), flags));
}

static const BrresProperties *saved_properties (const char *path) {
  return keep (brres_properties_read (entry_at (reopened (0), path), NULL),
               (GDestroyNotify) brres_properties_free);
}

TEST (the_identity_flag_hides_nothing) {
  open_with_flags (0x115);
  assert_true (world_of (saved_skeleton (), "Tag").m[0][0] == 14);
  assert_null (brres_properties_get_remark (saved_properties ("Bones/Tag")));
  edit ("set Bones/Tag --rotate 0,90,0");
  assert_stored ("Tag", BRRES_SCALE, 14, 14, 14);
  assert_stored ("Tag", BRRES_TRANSLATION, 7, 0, -9);
  assert_int_equal (flags_of ("Tag"), 0x110);
}

TEST (values_that_a_flag_hides_are_shown_and_outlast_every_edit) {
  open_with_flags (0x116);
  const BrresProperties *tag = saved_properties ("Bones/Tag");
  assert_string_equal (
      keep_text (brres_properties_get_text (tag, brres_properties_find (tag, "translate", NULL))),
      "7,0,-9");
  assert_true (world_of (saved_skeleton (), "Tag").m[0][3] == 0);
  assert_holds (keep_text (brres_properties_get_remark (tag)), "hides the translation");
  edit ("set Bones/Tag --scale 2,2,2\nadd Bones Copy --copy Tag\nadd Bones Turned\n"
        "set Bones/Turned --rotate 0,90,0\nmove Bones/Tag --parent Turned\n"
        "remove Bones/Turned\nsort Bones");
  assert_stored ("Tag", BRRES_TRANSLATION, 7, 0, -9);
  assert_stored ("Copy", BRRES_TRANSLATION, 7, 0, -9);
  assert_int_equal (flags_of ("Tag"), 0x116);
  assert_int_equal (flags_of ("Copy"), 0x116);
  edit ("set Bones/Tag --translate 8,0,-9");
  assert_int_equal (flags_of ("Tag"), 0x114);
  assert_true (world_of (saved_skeleton (), "Tag").m[2][3] == -9);
}

TEST (a_place_is_not_kept_at_the_cost_of_values_that_a_flag_hides) {
  open_with_flags (0x116);
  edit ("add Bones Far\nset Bones/Far --translate 5,0,0");
  assert_refused ("move Bones/Tag --parent Far", BRRES_ERROR_REFUSED, "would erase");
  edit ("move Bones/Tag --parent Far --keep-local");
  assert_refused ("remove Bones/Far", BRRES_ERROR_REFUSED, "would erase");
  assert_stored ("Tag", BRRES_TRANSLATION, 7, 0, -9);
}

TEST (a_real_track_keeps_its_scaled_car_and_its_minimap_corner) {
  DESK (get_file (shared_file ("corpus/047.szs")));
  const BrresBone *before = bone_named (skeleton_at (reopened (0), "map/Bones"), "posRU");
  assert_true (fabsf (before->stored.values[BRRES_TRANSLATION][0] - 29472.65F) < 0.01F);
  edit ("set K_bomb_car/Bones/K_bomb_car --rotate 0,90,0\nset map/Bones/posRU --scale 2,2,2");
  const BrresSnapshot *after = document_of (0)->snapshot;
  const BrresBone *car = bone_named (skeleton_at (after, "K_bomb_car/Bones"), "K_bomb_car");
  const BrresBone *corner = bone_named (skeleton_at (after, "map/Bones"), "posRU");
  assert_true (car->stored.values[BRRES_SCALE][0] == 14);
  assert_true (brres_transform_channel_equal (&corner->stored, &before->stored, BRRES_TRANSLATION));
  assert_true (brres_bone_hides_channel (corner, BRRES_TRANSLATION));
}

TEST (values_that_are_not_finite_or_not_understood_are_refused) {
  DESK (COMPLETE (9));
  assert_refused ("set Bones/Tag --translate nan,0,0", BRRES_ERROR_REFUSED, "finite");
  assert_refused ("set Bones/Tag --scale 1,5,2,5,3,5", BRRES_ERROR_REFUSED, "3 finite");
  assert_refused ("set Bones/Base --scale 1e30,1e30,1e30\nset Bones/Stem --scale 1e30,1,1",
                  BRRES_ERROR_REFUSED, "would not be finite");
  assert_refused ("set Bones/Tag --billboard up", BRRES_ERROR_REFUSED, "y-perspective");
  assert_refused ("set Bones/Tag --visible maybe", BRRES_ERROR_REFUSED, "yes or no");
  assert_refused ("set Bones/Tag", BRRES_ERROR_REFUSED, "what to set");
  assert_refused ("set Sway/Stem --visible no", BRRES_ERROR_REFUSED, "not for the track");
}

TEST (bones_follow_the_nearest_billboard_through_every_edit) {
  DESK (COMPLETE (9));
  edit ("set Bones/Tag --billboard y\nadd Bones Card --parent Tag\nadd Bones Acorn\nsort Bones");
  assert_names (0, "Bones", "Base Acorn Stem Bud Leaf Tag Card");
  assert_true (flags_of ("Card") & BRRES_BONE_BELOW_BILLBOARD);
  assert_int_equal (bone_named (saved_skeleton (), "Card")->billboard_bone, 5);
  edit ("remove Bones/Tag");
  assert_false (flags_of ("Card") & BRRES_BONE_BELOW_BILLBOARD);
  assert_sound (0);
}

TEST (the_children_of_a_removed_bone_keep_their_places_and_the_plan_lists_new_indices) {
  FOR_EACH_VERSION (version) {
    DESK (COMPLETE (version));
    edit ("set Bones/Base --translate 1,2,3 --rotate 0,30,0");
    const BrresSkeleton *before = saved_skeleton ();
    const char *lines = edit ("remove Bones/Base --force");
    assert_holds (lines, "Stem 1→0, Bud 2→1, Leaf 3→2, Tag 4→3");
    assert_holds (lines, "Stem, Tag become roots");
    assert_sound (0);
    assert_same_place (before, saved_skeleton (), "Bud");
    assert_same_place (before, saved_skeleton (), "Tag");
  }
}

TEST (a_copied_bone_has_user_data_of_its_own) {
  DESK (COMPLETE (9));
  edit ("duplicate Bones/Stem Shoot\nrename Shoot/UserData/Label Title");
  assert_names (0, "Shoot/UserData", "Count Ratio Title");
  assert_names (0, "Stem/UserData", "Count Ratio Label");
  assert_string_equal (names_at (document_of (0)->snapshot, "Stem/UserData"), "Count Ratio Label");
  assert_sound (0);
}

TEST (a_bone_that_geometry_needs_and_the_last_bone_cannot_be_removed) {
  DESK (COMPLETE (9));
  assert_refused ("remove Bones/Bud", BRRES_ERROR_IN_USE, "Stalk");
  assert_refused ("remove Bones/Leaf", BRRES_ERROR_IN_USE, "Blade");
  DESK (BRRES (MODELS (MODEL ("A", "Top"))));
  assert_refused ("remove Bones/Top", BRRES_ERROR_REFUSED, "at least one bone");
}

TEST (tracks_that_are_left_without_a_bone_are_dropped_on_request_in_every_open_file) {
  DESK (BRRES (MODELS (MODEL ("A", "Top", "Arm", "Leg"))),
        BRRES (MOTIONS (MOTION ("Walk", "Top", "Arm", "Leg"))));
  assert_holds (edit ("remove Bones/Arm"), "--drop-tracks");
  assert_names (1, "AnmChr/Walk", "Top Arm Leg");
  assert_holds (edit ("add Bones Arm"), "tracks in 1 bone animation: Walk");
  assert_holds (edit ("remove Bones/Arm --drop-tracks"), "Drops its tracks from 1");
  assert_names (1, "AnmChr/Walk", "Top Leg");
  assert_sound (1);
}

TEST (a_track_that_another_model_still_has_a_bone_for_is_not_dropped) {
  DESK (BRRES (MODELS (MODEL ("A", "Top", "Arm"), MODEL ("B", "Top", "Arm")),
               MOTIONS (MOTION ("Walk", "Top", "Arm"))));
  edit ("remove A/Bones/Arm --drop-tracks");
  assert_names (0, "AnmChr/Walk", "Top Arm");
}

TEST (sorting_is_depth_first_by_name_and_a_second_sort_changes_nothing) {
  DESK (COMPLETE (10));
  assert_holds (edit ("add Bones Aphid --parent Stem\nsort Bones"), "Aphid 5→2, Bud 2→3");
  assert_names (0, "Bones", "Base Stem Aphid Bud Leaf Tag");
  assert_sound (0);
  assert_refused ("remove Bones/Leaf", BRRES_ERROR_IN_USE, "Blade");
  GBytes *sorted = saved (0);
  assert_holds (edit ("sort Bones"), "already");
  assert_same_bytes (saved (0), sorted);
}

TEST (of_two_bones_with_one_name_the_game_finds_the_same_after_a_sort) {
  DESK (BRRES (MODELS (MODEL ("A", "Top", "Twin", "Twin", "Arm"))));
  edit ("set Bones/Twin --translate 7,0,0\nmove Bones/@3 --parent Arm\nsort Bones");
  assert_names (0, "Bones", "Top Arm Twin Twin");
  assert_int_equal (entry_at (reopened (0), "Bones/Twin").entry, 4);
  assert_true (saved_skeleton ()->bones[3].transform.values[BRRES_TRANSLATION][0] == 7);
}

TEST (a_model_whose_parents_form_a_circle_can_be_posed_but_not_rearranged) {
  GBytes *file = COMPLETE (9);
  gint64 link = find_field (file, "Base", BRRES_TAG_RELATIVES);
  DESK (patched (file, link, find_field (file, "Bud", BRRES_TAG_RELATIVES) - link));
  assert_refused ("add Bones Thorn", BRRES_ERROR_REFUSED, "circle");
  assert_holds (edit ("set Bones/Tag --translate 1,1,1"), "translate 1,1,1");
}

TEST (a_model_cannot_outgrow_the_games_matrix_buffers) {
  GString *script = g_string_new ("add Bones Twig\n");
  for (int i = 0; i < 11; i++)
    g_string_append_printf (script, "add Bones C%d --copy Twig\nmove Bones/C%d --parent Twig\n", i,
                            i);
  DESK (COMPLETE (9));
  assert_refused (keep_text (g_string_free (script, FALSE)), BRRES_ERROR_LIMIT, "2048");
}

TEST (random_edits_stay_sound_replay_as_a_script_and_undo_to_the_same_bytes) {
  FOR_EACH_VERSION (version) {
    DESK (COMPLETE (version));
    assert_int_equal (edit_bones_at_random ("Bones", version, 100), 100);
    assert_sound (0);
    GBytes *edited = saved (0);
    const char *script = keep_text (brres_workspace_get_script (desk, document_of (0)));
    while (brres_workspace_get_undo_title (desk))
      brres_workspace_undo (desk);
    assert_same_bytes (saved (0), COMPLETE (version));
    edit (script);
    assert_same_bytes (saved (0), edited);
  }
}

TEST (edits_of_a_damaged_model_are_made_or_refused_and_it_can_be_written) {
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  GBytes *file = COMPLETE (11);
  int start = (int) position_of (file, "MDL0") / 4;
  int end = (int) find_field (file, "Tag", BRRES_TAG_MATRICES) / 4;
  for (int i = 0; i < 300; i++) {
    gint64 at = 4 * (gint64) g_rand_int_range (dice, start + 4, end);
    DESK (patched (file, at,
                   i % 2 ? g_rand_int (dice)
                         : brres_u32 (brres_span_of (file), at) +
                               g_rand_int_range (dice, -300, 300)));
    for (const char *const *script =
             SAMPLE_NAMES ("add Bones New --copy Stem", "remove Bones/Base\nremove Bones/Tag",
                           "move Bones/Stem --parent Tag\nsort Bones");
         *script; script++) {
      const BrresPlan *plan = plan_script (0, *script, NULL);
      const BrresSnapshot *after = plan ? plan->after->pdata[0] : NULL;
      if (after)
        assert_non_null (read_part (keep_bytes (brres_part_write (after->root, NULL, NULL))));
    }
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (adding_appends_and_removing_that_bone_restores_the_model_in_every_version),
    CASE (a_new_bone_needs_a_free_name_and_a_parent_in_its_own_model),
    CASE (a_duplicate_has_the_subtree_and_its_user_data_but_no_geometry),
    CASE (moving_keeps_every_index_and_the_place_and_names_the_animations),
    CASE (moving_can_keep_the_local_values_instead),
    CASE (the_place_comes_from_the_transforms_and_not_from_stale_matrices),
    CASE (a_stored_matrix_with_rounded_sines_gives_neither_a_gap_nor_a_scale),
    CASE (a_move_that_would_need_shear_keeps_the_position_and_says_so),
    CASE (a_child_that_compensates_keeps_its_place_and_its_parents_learn_of_it),
    CASE (cycles_and_parents_of_scale_zero_are_refused),
    CASE (posing_keeps_the_inverse_of_skinned_bones_only),
    CASE (flags_follow_the_values_that_are_set),
    CASE (the_identity_flag_hides_nothing),
    CASE (values_that_a_flag_hides_are_shown_and_outlast_every_edit),
    CASE (a_place_is_not_kept_at_the_cost_of_values_that_a_flag_hides),
    CASE (a_real_track_keeps_its_scaled_car_and_its_minimap_corner),
    CASE (values_that_are_not_finite_or_not_understood_are_refused),
    CASE (bones_follow_the_nearest_billboard_through_every_edit),
    CASE (the_children_of_a_removed_bone_keep_their_places_and_the_plan_lists_new_indices),
    CASE (a_copied_bone_has_user_data_of_its_own),
    CASE (a_bone_that_geometry_needs_and_the_last_bone_cannot_be_removed),
    CASE (tracks_that_are_left_without_a_bone_are_dropped_on_request_in_every_open_file),
    CASE (a_track_that_another_model_still_has_a_bone_for_is_not_dropped),
    CASE (sorting_is_depth_first_by_name_and_a_second_sort_changes_nothing),
    CASE (of_two_bones_with_one_name_the_game_finds_the_same_after_a_sort),
    CASE (a_model_whose_parents_form_a_circle_can_be_posed_but_not_rearranged),
    CASE (a_model_cannot_outgrow_the_games_matrix_buffers),
    CASE (random_edits_stay_sound_replay_as_a_script_and_undo_to_the_same_bytes),
    CASE (edits_of_a_damaged_model_are_made_or_refused_and_it_can_be_written),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
