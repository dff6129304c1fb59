/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a drag of a handle does to bones, and the edits that store it. */

#include "model/scene/posing/posing.h"
#include "support/models/scenes.h"

#define VECTOR(...) ((BrresVector){ { __VA_ARGS__ } })
#define assert_same_point(a, b, room) assert_true (brres_vector_distance (a, b) < (room))

static BrresScenePose *sample_at (const char *animation, float frame) {
  return posed_at (scene_of ("Lantern", animation, BRRES_COMPANY_USUAL), frame);
}

static BrresMatrix world_of (const BrresScenePose *posed, const char *bone) {
  return brres_scene_pose_get_focus (posed)->worlds[index_of (text_of ("Bones/%s", bone))];
}

static BrresPosing *pose_bones (BrresScenePose *posed, const char *const *names,
                                BrresHandleMotion motion) {
  gboolean selected[32] = { 0 };
  for (; *names; names++)
    selected[index_of (text_of ("Bones/%s", *names))] = TRUE;
  BrresPosing *posing =
      keep (brres_posing_new (posed, selected), (GDestroyNotify) brres_posing_free);
  brres_posing_set_motion (posing, &motion);
  assert_true (brres_posing_show (posing, posed));
  return posing;
}

/* Returns the number of edits. */
static guint store (const BrresPosing *posing) {
  g_autoptr (GPtrArray) edits = brres_posing_list_edits (posing);
  BrresPlan *plan = plan_for (0);
  for (guint i = 0; i < edits->len; i++)
    assert_true (brres_edit_plan (edits->pdata[i], plan, NULL));
  brres_plan_finish (plan);
  assert_true (brres_workspace_apply (desk, plan));
  return edits->len;
}

static BrresHandles handles_on (const BrresScenePose *posed, const char *bone, BrresTool tool,
                                gboolean is_local) {
  BrresHandles handles = { tool, camera_for (posed), .is_local = is_local };
  brres_handles_attach (&handles, brres_scene_pose_get_focus (posed),
                        index_of (text_of ("Bones/%s", bone)));
  return handles;
}

static BrresVector seen (const BrresCamera *camera, BrresVector point) {
  BrresVector at;
  assert_true (brres_camera_project (camera, point, &at));
  return VECTOR (at.v[0], at.v[1]);
}

/* The parent is turned, stretched and sometimes mirrored, and the camera is anywhere. */
static void twist_parent (GRand *dice) {
  DESK (SAMPLE ());
  int size = g_rand_int_range (dice, 1, 4);
  edit (text_of ("set Bones/ArmL rotate=%d,%d,%d scale=%d,%d,%d\nset Bones/ElbowL rotate=%d,%d,0",
                 g_rand_int_range (dice, -180, 180), g_rand_int_range (dice, -180, 180),
                 g_rand_int_range (dice, -180, 180), g_rand_boolean (dice) ? size : -size, size,
                 size, g_rand_int_range (dice, -180, 180), 45 * g_rand_int_range (dice, -4, 4)));
}

TEST (the_grabbed_point_of_any_arrow_or_ring_stays_under_the_pointer) {
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  guint n_tried = 0;
  for (int i = 0; i < 48; i++) {
    if (i % 4 == 0)
      twist_parent (dice);
    BrresScenePose *posed = sample_at (NULL, 0);
    BrresHandles handles =
        handles_on (posed, "ElbowL", i % 2 ? BRRES_TOOL_MOVE : BRRES_TOOL_ROTATE, i % 4 < 2);
    brres_camera_orbit (&handles.camera, g_rand_int_range (dice, 0, 600),
                        g_rand_int_range (dice, -99, 99));
    handles.camera.is_orthographic = handles.tool == BRRES_TOOL_ROTATE;
    /* A ring is circled, which follows exactly only while it faces the eye. */
    BrresHandle handle = handles.tool == BRRES_TOOL_MOVE ? i % 3 : BRRES_HANDLE_FREE;
    if (brres_handles_get_shape (&handles, handle).n_points == 0)
      continue;
    BrresMatrix into_bone;
    BrresMatrix eye;
    assert_true (brres_matrix_invert (world_of (posed, "ElbowL"), &into_bone));
    assert_true (brres_matrix_invert (brres_camera_get_view (&handles.camera), &eye));
    BrresVector from = brres_vector_add (
        handles.origin, handle < 3 ? handles.axes[handle] : brres_matrix_get_axis (eye, 0));
    BrresVector to = handle < 3 ? brres_vector_add_scaled (from, handles.axes[handle], 2)
                                : brres_vector_add (handles.origin, brres_matrix_get_axis (eye, 1));
    BrresVector start = seen (&handles.camera, from);
    BrresVector end = seen (&handles.camera, to);
    BrresHandleDrag drag = brres_handle_drag_begin (&handles, handle, start.v[0], start.v[1]);
    brres_handle_drag_update (&drag, end.v[0], end.v[1], FALSE);
    pose_bones (posed, SAMPLE_NAMES ("ElbowL"), drag.motion);
    assert_same_point (
        brres_matrix_apply (world_of (posed, "ElbowL"), brres_matrix_apply (into_bone, from)), to,
        1e-2);
    n_tried++;
  }
  assert_true (n_tried > 40);
}

TEST (each_handle_is_found_where_it_is_drawn_and_one_seen_end_on_is_left_out) {
  DESK (SAMPLE ());
  BrresHandles handles = handles_on (sample_at (NULL, 0), "Spine", BRRES_TOOL_MOVE, FALSE);
  brres_camera_look_from (&handles.camera, BRRES_SIDE_FRONT);
  BrresVector at = seen (&handles.camera, handles.origin);
  assert_int_equal (brres_handles_pick (&handles, at.v[0] + 70, at.v[1] + 3), BRRES_HANDLE_X);
  assert_int_equal (brres_handles_pick (&handles, at.v[0], at.v[1] - 70), BRRES_HANDLE_Y);
  assert_int_equal (brres_handles_pick (&handles, at.v[0] + 32, at.v[1] - 32), BRRES_HANDLE_XY);
  assert_int_equal (brres_handles_pick (&handles, at.v[0] + 2, at.v[1]), BRRES_HANDLE_FREE);
  assert_int_equal (brres_handles_pick (&handles, at.v[0] - 70, at.v[1]), BRRES_NO_HANDLE);
  assert_int_equal (brres_handles_get_shape (&handles, BRRES_HANDLE_Z).n_points, 0);
  handles.tool = BRRES_TOOL_ROTATE;
  assert_int_equal (brres_handles_pick (&handles, at.v[0] - 57, at.v[1] + 57), BRRES_HANDLE_Z);
  assert_int_equal (brres_handles_pick (&handles, at.v[0] - 40, at.v[1]), BRRES_HANDLE_Y);
}

TEST (a_ring_counts_whole_turns_is_pushed_when_edge_on_and_snaps) {
  DESK (SAMPLE ());
  BrresHandles handles = handles_on (sample_at (NULL, 0), "Spine", BRRES_TOOL_ROTATE, FALSE);
  BrresVector at = seen (&handles.camera, handles.origin);
  BrresHandleDrag drag = brres_handle_drag_begin (&handles, BRRES_HANDLE_Z, at.v[0] + 80, at.v[1]);
  for (int degrees = 0; degrees <= 400; degrees += 50)
    brres_handle_drag_update (&drag, at.v[0] + 80 * cos (degrees * G_PI / 180),
                              at.v[1] - 80 * sin (degrees * G_PI / 180), TRUE);
  assert_near (drag.motion.degrees, 405);
  drag = brres_handle_drag_begin (&handles, BRRES_HANDLE_Y, at.v[0], at.v[1]);
  brres_handle_drag_update (&drag, at.v[0] + 42, at.v[1], TRUE);
  assert_near (drag.motion.degrees, 30);
}

TEST (angles_go_on_past_half_a_turn_and_through_the_gimbals_lock) {
  DESK (SAMPLE ());
  edit ("set Bones/Spine rotate=20,80,350");
  BrresScenePose *posed = sample_at (NULL, 0);
  BrresHandleMotion motion = { BRRES_TOOL_ROTATE, .vector = VECTOR (0, 0, 1), .degrees = 30 };
  pose_bones (posed, SAMPLE_NAMES ("Spine"), motion);
  const float *angles = brres_scene_pose_get_focus (posed)
                            ->skeleton->bones[index_of ("Bones/Spine")]
                            .transform.values[BRRES_ROTATION];
  assert_true (angles[0] == 20 && angles[1] == 80 && angles[2] == 380);
  edit ("set Bones/Spine rotate=0,90,40");
  posed = sample_at (NULL, 0);
  pose_bones (
      posed, SAMPLE_NAMES ("Spine"),
      (BrresHandleMotion){ BRRES_TOOL_ROTATE, .vector = VECTOR (1, 0, 0), .degrees = 30, TRUE });
  angles = brres_scene_pose_get_focus (posed)
               ->skeleton->bones[index_of ("Bones/Spine")]
               .transform.values[BRRES_ROTATION];
  assert_true (angles[0] == 30 && angles[1] == 90 && angles[2] == 40);
}

TEST (a_bone_below_another_selected_one_moves_and_grows_only_once) {
  DESK (SAMPLE ());
  BrresScenePose *posed = sample_at (NULL, 0);
  BrresVector hand = brres_matrix_get_position (world_of (posed, "HandL"));
  pose_bones (posed, SAMPLE_NAMES ("ArmL", "HandL"),
              (BrresHandleMotion){ BRRES_TOOL_MOVE, .vector = VECTOR (0, 0, 2) });
  assert_same_point (brres_matrix_get_position (world_of (posed, "HandL")),
                     brres_vector_add (hand, VECTOR (0, 0, 2)), 1e-3);
  pose_bones (posed, SAMPLE_NAMES ("ArmL", "HandL"),
              (BrresHandleMotion){ BRRES_TOOL_SCALE, .vector = VECTOR (2, 2, 2) });
  assert_near (brres_vector_length (brres_matrix_get_axis (world_of (posed, "HandL"), 0)), 2);
}

TEST (scaling_along_an_axis_of_the_world_stretches_the_bones_axis_that_lies_there) {
  DESK (SAMPLE ());
  edit ("set Bones/Spine rotate=0,0,90");
  BrresScenePose *posed = sample_at (NULL, 0);
  pose_bones (posed, SAMPLE_NAMES ("Spine"),
              (BrresHandleMotion){ BRRES_TOOL_SCALE, .vector = VECTOR (3, 1, 1) });
  assert_same_point (brres_matrix_get_axis (world_of (posed, "Spine"), 1), VECTOR (-3, 0, 0), 1e-3);
}

TEST (what_is_stored_is_what_the_drag_showed_at_rest_and_as_keys) {
  const BrresHandleMotion motions[] = {
    { BRRES_TOOL_MOVE, .vector = VECTOR (1, 2, 0) },
    { BRRES_TOOL_ROTATE, .vector = VECTOR (0.6, 0.8, 0), .degrees = 40 },
    { BRRES_TOOL_SCALE, .vector = VECTOR (1, 1.5, 1), .is_local = TRUE }
  };
  for (int i = 0; i < 6; i++) {
    const char *animation = i % 2 ? "Wave" : NULL;
    DESK (SAMPLE ());
    GBytes *model = extracted (reopened (0), "3DModels(NW4R)/Lantern");
    BrresScenePose *posed = sample_at (animation, 12);
    assert_true (store (pose_bones (posed, SAMPLE_NAMES ("ElbowR", "LegL"), motions[i / 2])) > 0);
    assert_sound (0);
    for (const char *const *bone = SAMPLE_NAMES ("HandR", "FootL"); *bone; bone++)
      assert_same_point (
          brres_matrix_apply (world_of (sample_at (animation, 12), *bone), VECTOR (1, 1, 1)),
          brres_matrix_apply (world_of (posed, *bone), VECTOR (1, 1, 1)), 2e-2);
    assert_int_equal (g_bytes_equal (extracted (reopened (0), "3DModels(NW4R)/Lantern"), model),
                      animation != NULL);
  }
}

TEST (a_drag_that_comes_back_to_its_start_edits_nothing) {
  DESK (SAMPLE ());
  BrresScenePose *posed = sample_at ("Wave", 7);
  BrresPosing *posing = pose_bones (
      posed, SAMPLE_NAMES ("ArmR"),
      (BrresHandleMotion){ BRRES_TOOL_ROTATE, .vector = VECTOR (0, 1, 0), .degrees = 170 });
  brres_posing_set_motion (
      posing, &(BrresHandleMotion){ BRRES_TOOL_ROTATE, .vector = VECTOR (0, 1, 0), .degrees = 0 });
  assert_int_equal (store (posing), 0);
}

TEST (in_a_stage_a_bone_is_keyed_only_if_its_own_animation_moves_it) {
  DESK_OF (put_file ("STGTEST.pac", whole_stage ()));
  const BrresModelScene *scene = scene_of ("Lantern", NULL, BRRES_COMPANY_USUAL);
  const BrresItem *idle = brres_scene_find_motion (scene, index_of ("Lantern/Bones/Head"));
  assert_string_equal (brres_subfile_get_name (idle->part), "Idle");
  assert_near (brres_scene_wrap_frame (idle, 130), 10);
  assert_null (brres_scene_find_motion (scene, index_of ("Lantern/Bones/LegL")));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (the_grabbed_point_of_any_arrow_or_ring_stays_under_the_pointer),
    CASE (each_handle_is_found_where_it_is_drawn_and_one_seen_end_on_is_left_out),
    CASE (a_ring_counts_whole_turns_is_pushed_when_edge_on_and_snaps),
    CASE (angles_go_on_past_half_a_turn_and_through_the_gimbals_lock),
    CASE (a_bone_below_another_selected_one_moves_and_grows_only_once),
    CASE (scaling_along_an_axis_of_the_world_stretches_the_bones_axis_that_lies_there),
    CASE (what_is_stored_is_what_the_drag_showed_at_rest_and_as_keys),
    CASE (a_drag_that_comes_back_to_its_start_edits_nothing),
    CASE (in_a_stage_a_bone_is_keyed_only_if_its_own_animation_moves_it),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
