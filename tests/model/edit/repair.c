/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/repair/repair.h"
#include "model/edit/edit.h"
#include "support/models/damage.h"

#define MATERIALS(...) .materials = SAMPLE_LIST (SampleMaterial, __VA_ARGS__)

static void assert_restores (GBytes *damaged, GBytes *sound) {
  DESK (damaged);
  assert_string_not_equal (errors_of (document_of (0)->snapshot), "");
  assert_lacks (edit ("repair"), "Cannot");
  assert_same_bytes (saved (0), sound);
}

static const char *repair_problem (BrresProblemCode code) {
  BrresPlan *plan = start_plan ();
  const BrresSnapshot *file = document_of (0)->snapshot;
  g_autoptr (BrresEdit) repair = brres_edit_new_repair (file, problem_of (file, code));
  assert_true (brres_edit_plan (repair, plan, NULL));
  return apply_plan (plan);
}

static void assert_history_replays (GBytes *original) {
  GBytes *result = saved (0);
  const char *script = keep_text (brres_workspace_get_script (desk, document_of (0)));
  DESK (original);
  edit (script);
  assert_same_bytes (saved (0), result);
}

static GBytes *duplicate_materials (void) {
  return BRRES (
      MODELS ({ "M", SAMPLE_NAMES ("Root", "Arm", "Arm"),
                MATERIALS ({ .name = "road" }, { .name = "tank" }, { .name = "road" }) }));
}

TEST (a_sound_file_is_not_touched) {
  DESK (COMPLETE (11));
  BrresPlan *plan = plan_script (0, "repair", NULL);
  assert_true (brres_plan_is_empty (plan));
  assert_int_equal (plan->commands->len, 0);
}

TEST (a_wrong_id_link_count_or_size_is_put_back_exactly) {
  static const struct {
    const char *path, *label;
    guint32 value;
  } fields[] = {
    { "Bones/Stem", "ID", 0 },
    { "Bones/Stem", "right link", 999 },
    { "Bones", "ID", 7 },
    { "Bones", "group size", 8 },
    { "Bones/Stem", "offset to the subfile", 0 },
    { "Bones/Stem", "name", 1 },
    { "Materials/Bark", "run-time pointers", 1 },
    { "Plant", "view matrix count", 0 },
    { "Plant", "offset to the archive", 0 },
    { "Sway", "track count", 9 },
    { "Sway", "name", 1 },
    { "", "section count", 1 },
  };
  GBytes *sound = COMPLETE (11);
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    assert_restores (with_field (sound, fields[i].path, fields[i].label, fields[i].value), sound);
}

TEST (a_size_that_falls_short_grows_to_the_data) {
  DESK (with_field (COMPLETE (11), "Sway", "size", 0x40));
  edit ("repair");
  assert_sound (0);
  assert_string_equal (differences (snapshot_of (COMPLETE (11)), reopened (0)), "");
}

TEST (an_entry_without_a_name_gets_the_one_that_its_data_stores) {
  static const char *const paths[] = { "Bones/Stem",           "Materials/Bark",
                                       "Shaders/Petal",        "Sway/Bud",
                                       "Textures(NW4R)/Grain", "AnmChr(NW4R)",
                                       "Plant/Textures/Grain" };
  GBytes *sound = COMPLETE (11);
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++) {
    DESK (with_name_of (sound, paths[i], NULL));
    edit ("repair");
    assert_sound (0);
    assert_lacks (differences (snapshot_of (sound), reopened (0)), "renamed");
  }
}

TEST (with_no_name_anywhere_one_is_made_up) {
  DESK (with_name_of (with_field (COMPLETE (11), "Bones/Tag", "name", 1), "Bones/Tag", NULL));
  edit ("repair");
  assert_names (0, "Bones", "Base Stem Bud Leaf unnamed_5");
  assert_sound (0);
}

TEST (a_duplicate_is_renamed_in_place_with_its_shaders_entry) {
  DESK (duplicate_materials ());
  edit ("repair");
  assert_names (0, "Materials", "road tank road_3");
  assert_names (0, "Shaders", "road tank road_3");
  assert_names (0, "Bones", "Root Arm Arm_3");
  assert_sound (0);
  assert_history_replays (duplicate_materials ());
}

TEST (the_duplicate_that_look_ups_reach_keeps_the_name_even_if_it_is_the_later) {
  DESK (
      with_name_of (BRRES (MODELS (MODEL ("M", "Root", "Leg", "Arm"))), "Bones/Leg", "Bones/Arm"));
  edit ("repair");
  assert_names (0, "Bones", "Root Arm_2 Arm");
  assert_sound (0);
}

static GBytes *walk (void) {
  return BRRES (MOTIONS (MOTION ("Walk", "Root", "Leg", "Arm")));
}

/* A copy of `file` in which a track's data stores the name that `other` has in walk(). */
static GBytes *with_stored_name (GBytes *file, const char *track, const char *other) {
  gint64 from = field_at (walk (), other, "name")->start;
  gint64 to = field_at (walk (), track, "name")->start;
  return patched (file, to, from + brres_s32 (brres_span_of (walk ()), from) - to);
}

TEST (of_two_tracks_with_one_name_the_last_keeps_it_because_it_plays) {
  GBytes *file = with_name_of (walk (), "Walk/Arm", "Walk/Leg");
  DESK (file = with_stored_name (file, "Walk/Arm", "Walk/Leg"));
  repair_problem (BRRES_PROBLEM_DUPLICATE_NAME);
  assert_names (0, "AnmChr/Walk", "Root Leg_2 Leg");
  assert_sound (0);
  assert_history_replays (file);
}

TEST (the_name_that_a_track_stores_wins_over_that_of_its_entry) {
  DESK (with_stored_name (with_stored_name (walk (), "Walk/Arm", "Walk/Leg"), "Walk/Leg",
                          "Walk/Arm"));
  edit ("repair");
  assert_names (0, "AnmChr/Walk", "Root Arm Leg");
  assert_sound (0);
  DESK (with_name_of (walk (), "Walk/Arm", "Walk/Leg"));
  edit ("repair");
  assert_names (0, "AnmChr/Walk", "Root Leg Arm");
  DESK (with_stored_name (walk (), "Walk/Arm", "Walk/Root"));
  edit ("repair");
  assert_names (0, "AnmChr/Walk", "Root_1 Leg Root");
  assert_sound (0);
}

TEST (a_subfile_that_cannot_be_walked_is_not_repaired) {
  GBytes *file = with_field (COMPLETE (11), "Bones/Stem", "ID", 0);
  DESK (file = with_field (file, "Materials/Bark", "layer count", 99));
  assert_holds (edit ("repair"), "Cannot repair");
  assert_same_bytes (saved (0), file);
}

TEST (a_new_name_is_none_that_a_dangling_reference_has) {
  DESK (BRRES (MODELS (MODEL ("M", "Root", "Arm", "Arm", "Arm_4")),
               MOTIONS (MOTION ("M", "Root", "Arm_3"))));
  edit ("repair");
  assert_names (0, "Bones", "Root Arm Arm_5 Arm_4");
}

TEST (link_lists_are_made_anew_from_the_layers) {
  DESK (with_field (COMPLETE (11), "Plant/Textures/Grain", "link", 0x7FFFFF00));
  assert_holds (edit ("repair"), "texture link lists");
  assert_sound (0);
  assert_string_equal (differences (snapshot_of (COMPLETE (11)), reopened (0)), "");
  DESK (with_field (COMPLETE (11), "Plant", "palette links", 0));
  edit ("repair");
  assert_names (0, "Plant/Palettes", "Dye0 Dye1");
}

TEST (what_cannot_be_repaired_is_said_and_left) {
  GBytes *file = with_field (COMPLETE (11), "Materials/Bark", "index", 4);
  DESK (file);
  assert_false (
      brres_problem_has_cure (problem_of (document_of (0)->snapshot, BRRES_PROBLEM_STORED_INDEX)));
  assert_holds (edit ("repair"),
                "Cannot repair 3DModels(NW4R)/Plant/Materials/Bark: Its index is 4");
  assert_holds (repair_problem (BRRES_PROBLEM_STORED_INDEX), "Cannot repair");
  assert_same_bytes (saved (0), file);
}

TEST (nothing_is_written_where_a_stray_entry_points) {
  GBytes *sound = COMPLETE (11);
  const BrresByteField *data = field_at (sound, "Bones/Tag", "data");
  GBytes *file =
      patched (sound, data->start, brres_s32 (brres_span_of (sound), data->start) - 0x60);
  DESK (file);
  assert_holds (edit ("repair"), "Cannot repair");
  assert_same_bytes (saved (0), file);
}

TEST (repairing_an_item_leaves_the_rest) {
  DESK (duplicate_materials ());
  edit ("repair Bones");
  assert_names (0, "Bones", "Root Arm Arm_3");
  assert_names (0, "Materials", "road tank road");
}

TEST (repairing_one_problem_leaves_the_others_and_replays) {
  GBytes *file = BRRES (MODELS (MODEL ("M", "Root", "Arm", "Leg", "Arm", "Leg")));
  DESK (file);
  repair_problem (BRRES_PROBLEM_DUPLICATE_NAME);
  assert_names (0, "Bones", "Root Arm Leg Arm_4 Leg");
  assert_history_replays (file);

  file = with_field (with_field (COMPLETE (11), "Sway", "track count", 9), "Bones/Stem", "ID", 0);
  DESK (file);
  repair_problem (BRRES_PROBLEM_TRACK_COUNT);
  assert_string_equal (errors_of (reopened (0)), "wrong-id");
  repair_problem (BRRES_PROBLEM_WRONG_ID);
  assert_sound (0);
  assert_history_replays (file);
}

TEST (a_tree_that_works_is_only_made_canonical_on_request) {
  GBytes *file = with_field (COMPLETE (11), "Bones", "right link", 1);
  DESK (file);
  edit ("repair");
  assert_same_bytes (saved (0), file);
  repair_problem (BRRES_PROBLEM_NOT_CANONICAL);
  assert_same_bytes (saved (0), COMPLETE (11));
  assert_history_replays (file);
}

/* As some tools write a minimap: three bones with one index, one matrix id and no way back. */
static GBytes *minimap (void) {
  GBytes *file = BRRES (MODELS (MODEL ("map", "map", "posLD", "posRU")));
  DESK (file);
  edit ("set Bones/posLD --translate 0,0,0\nset Bones/posRU --translate 0,0,0");
  file = saved (0);
  for (const char *const *bone = SAMPLE_NAMES ("Bones/posLD", "Bones/posRU"); *bone; bone++)
    file = with_field (with_field (file, *bone, "index", 0), *bone, "matrix id", 0);
  file = with_field (file, "Bones/posRU", "previous sibling", 0);
  file = with_field (file, "3DModels/map", "view matrix count", 3);
  gint64 table = field_at (file, "3DModels/map", "matrix table")->start;
  return patched (patched (file, table, 1), table + 4, 2);
}

TEST (bones_that_share_a_matrix_get_their_own) {
  DESK (minimap ());
  assert_string_equal (errors_of (document_of (0)->snapshot),
                       "stored-index bone-links matrix-table view-matrix-count");
  assert_holds (edit ("repair"), "Give 2 bones matrix ids of their own");
  assert_sound (0);
}

TEST (bones_that_share_a_matrix_but_not_a_pose_are_left) {
  DESK (with_field (COMPLETE (11), "Bones/Leaf", "matrix id",
                    brres_u32 (brres_span_of (COMPLETE (11)),
                               field_at (COMPLETE (11), "Bones/Stem", "matrix id")->start)));
  const char *plan = edit ("repair");
  assert_holds (plan, "Cannot repair");
  assert_lacks (plan, "of its own");
}

TEST (links_are_not_rebuilt_from_a_parent_that_other_links_deny) {
  GBytes *damaged = with_field (COMPLETE (11), "Bones/Bud", "parent", 0);
  DESK (damaged);
  assert_true (brres_plan_is_empty (plan_script (0, "repair", NULL)));
}

TEST (a_real_minimap_is_repaired_and_keeps_its_corners) {
  DESK (get_file (shared_file ("corpus/047.szs")));
  const BrresSnapshot *before = reopened (0);
  assert_lacks (edit ("repair"), "Cannot");
  assert_sound (0);
  for (guint entry = 1; entry <= 3; entry++) {
    const BrresItem *was = item_at (before, "map/Bones");
    const BrresItem *is = item_at (reopened (0), "map/Bones");
    BrresRecord old = brres_subfile_get_entry (was->part, was->group, entry);
    BrresRecord new = brres_subfile_get_entry (is->part, is->group, entry);
    assert_int_equal (brres_record_get (&new, BRRES_TAG_FLAGS),
                      brres_record_get (&old, BRRES_TAG_FLAGS));
    assert_memory_equal (new.span.data + brres_record_field_at (&new, BRRES_TAG_TRANSFORM, 0),
                         old.span.data + brres_record_field_at (&old, BRRES_TAG_TRANSFORM, 0),
                         9 * sizeof (float));
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_sound_file_is_not_touched),
    CASE (a_wrong_id_link_count_or_size_is_put_back_exactly),
    CASE (a_size_that_falls_short_grows_to_the_data),
    CASE (an_entry_without_a_name_gets_the_one_that_its_data_stores),
    CASE (with_no_name_anywhere_one_is_made_up),
    CASE (a_duplicate_is_renamed_in_place_with_its_shaders_entry),
    CASE (the_duplicate_that_look_ups_reach_keeps_the_name_even_if_it_is_the_later),
    CASE (of_two_tracks_with_one_name_the_last_keeps_it_because_it_plays),
    CASE (the_name_that_a_track_stores_wins_over_that_of_its_entry),
    CASE (a_subfile_that_cannot_be_walked_is_not_repaired),
    CASE (a_new_name_is_none_that_a_dangling_reference_has),
    CASE (link_lists_are_made_anew_from_the_layers),
    CASE (what_cannot_be_repaired_is_said_and_left),
    CASE (nothing_is_written_where_a_stray_entry_points),
    CASE (repairing_an_item_leaves_the_rest),
    CASE (repairing_one_problem_leaves_the_others_and_replays),
    CASE (a_tree_that_works_is_only_made_canonical_on_request),
    CASE (bones_that_share_a_matrix_get_their_own),
    CASE (bones_that_share_a_matrix_but_not_a_pose_are_left),
    CASE (links_are_not_rebuilt_from_a_parent_that_other_links_deny),
    CASE (a_real_minimap_is_repaired_and_keeps_its_corners),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
