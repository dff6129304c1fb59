/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a scene holds, what is hidden in it, and what a click meets. */

#include "support/models/scenes.h"
#include "model/scene/hiding.h"
#include "model/scene/moveset.h"
#include "model/scene/pick.h"
#include "model/textures/items.h"

static const char *names_of_items (const GPtrArray *items) {
  const char *names = "";
  for (guint i = 0; i < items->len; i++)
    names = text_of ("%s%s%s", names, i ? " " : "", brres_item_get_subfile_name (items->pdata[i]));
  return names;
}

static const char *models_of (const BrresModelScene *scene) {
  g_autoptr (GPtrArray) models = g_ptr_array_new ();
  for (guint i = 0; i < scene->cast->roles->len; i++)
    g_ptr_array_add (models, (gpointer) brres_cast_role (scene->cast, i)->model);
  return names_of_items (models);
}

static const GPtrArray *highlights_of (const BrresModelScene *scene, const char *path) {
  g_autoptr (GArray) selection = g_array_new (FALSE, FALSE, sizeof (BrresRef));
  BrresRef ref = brres_target_get_ref (entry_at (document_of (0)->snapshot, path));
  g_array_append_val (selection, ref);
  return keep (brres_scene_highlight (scene, selection), (GDestroyNotify) g_ptr_array_unref);
}

TEST (a_stage_shows_its_model_data_together_each_with_its_first_animations) {
  DESK_OF (put_file ("STGTEST.pac", whole_stage ()));
  const BrresModelScene *scene = scene_of ("Plant", NULL, BRRES_COMPANY_USUAL);
  assert_string_equal (models_of (scene), "Lantern Plant");
  assert_int_equal (scene->cast->focus, 1);
  assert_string_equal (names_of_items (brres_cast_role (scene->cast, 0)->animations),
                       "Idle Snuff Glow Blink Flicker");
  assert_string_equal (brres_item_get_subfile_name (scene->cast->lighting), "Stage");
  guint head = index_of ("Lantern/Bones/Head");
  assert_false (
      brres_matrix_is_near (brres_scene_pose_actor (posed_at (scene, 0), 0)->pose->worlds[head],
                            brres_scene_pose_actor (posed_at (scene, 30), 0)->pose->worlds[head]));
  assert_string_equal (models_of (scene_of ("Plant", NULL, BRRES_COMPANY_NONE)), "Plant");
  assert_string_equal (models_of (scene_of ("Menu", NULL, BRRES_COMPANY_USUAL)), "Menu");
}

TEST (a_stages_model_does_not_play_a_later_animation_that_happens_to_fit) {
  DESK_OF (put_file (
      "STGTEST.pac",
      ARC ({ FIXTURE_ARC_MODEL,
             .data = BRRES (MODELS (MODEL ("Floor", "Slab"), MODEL ("Lift", "Cage")),
                            MOTIONS (MOTION ("Ride", "Cage"), MOTION ("Secret", "Slab"))) })));
  const BrresCast *cast = scene_of ("Floor", NULL, BRRES_COMPANY_USUAL)->cast;
  assert_int_equal (cast->kind, BRRES_SCENE_STAGE);
  assert_int_equal (brres_cast_role (cast, cast->focus)->animations->len, 0);
  cast = scene_of ("Lift", NULL, BRRES_COMPANY_USUAL)->cast;
  assert_string_equal (names_of_items (brres_cast_role (cast, cast->focus)->animations), "Ride");
}

TEST (a_course_also_plays_the_animations_that_are_numbered_after_it) {
  DESK (BRRES (MODELS (MODEL ("course", "Road")),
               MOTIONS (MOTION ("course", "Road"), MOTION ("course2", "Road"),
                        MOTION ("course_old", "Road"))));
  const BrresCast *cast = scene_of ("course", NULL, BRRES_COMPANY_USUAL)->cast;
  assert_string_equal (names_of_items (brres_cast_role (cast, 0)->animations), "course course2");
}

TEST (another_focus_in_a_stage_binds_nothing_again) {
  DESK_OF (put_file ("STGTEST.pac", whole_stage ()));
  const BrresModelScene *first = scene_of ("Plant", NULL, BRRES_COMPANY_USUAL);
  BrresSceneRequest request = { .model = brres_cast_role (first->cast, 0)->model };
  g_autoptr (BrresModelScene) second =
      brres_scene_new (first->snapshots, &request, first, NULL, NULL);
  assert_int_equal (second->subject, first->subject);
  assert_ptr_equal (second->previews->pdata[0], first->previews->pdata[0]);
  request.rests = TRUE;
  g_autoptr (BrresModelScene) third =
      brres_scene_new (first->snapshots, &request, second, NULL, NULL);
  assert_ptr_not_equal (third->previews->pdata[0], first->previews->pdata[0]);
  assert_int_equal (third->n_frames, 0);
}

TEST (a_track_shows_its_course_its_sky_and_its_objects_where_they_stand) {
  DESK_OF (put_file ("track.szs", whole_track ()));
  const BrresItem *root = document_of (0)->snapshot->items;
  assert_string_equal (brres_item_get_subfile_name (brres_choose_model (
                           brres_workspace_get_snapshots (desk), (BrresTarget){ root, 0 }, NULL)),
                       "course");
  const BrresModelScene *scene = scene_of ("course", NULL, BRRES_COMPANY_USUAL);
  assert_string_equal (models_of (scene), "vrcorn course itembox");
  assert_string_equal (names_of_items (brres_cast_role (scene->cast, 1)->animations), "course");
  const BrresScenePose *posed = posed_at (scene, 0);
  assert_int_equal (posed->actors->len, 4);
  assert_near (brres_scene_pose_actor (posed, 2)->pose->worlds[0].m[0][3], 100);
  assert_near (brres_scene_pose_actor (posed, 3)->pose->worlds[0].m[0][3], 200);
  assert_string_equal (models_of (scene_of ("map", NULL, BRRES_COMPANY_USUAL)), "map");
  assert_string_equal (models_of (scene_of ("map", NULL, BRRES_COMPANY_ALL)),
                       "vrcorn course itembox map");
}

static const char *fighter_shows (const char *animation, float frame) {
  return drawn_objects (brres_scene_pose_get_focus (
      posed_at (scene_of ("Lantern", animation, BRRES_COMPANY_USUAL), frame)));
}

static void put_fighter (void) {
  DESK (SAMPLE ());
  edit ("set Objects/BootL visibility-bone=FootL\nset Objects/BootR visibility-bone=FootR\n"
        "set Objects/MittenL visibility-bone=HandL\nset Objects/MittenR visibility-bone=HandR\n"
        "set Bones/FootR visible=no");
  put_file ("FitLamp00.pac", ARC ({ FIXTURE_ARC_MODEL, .data = saved (0) }));
  put_file ("FitLamp.pac",
            ARC (MEMBER (moveset_with (index_of ("Bones/FootL"), index_of ("Bones/FootR"),
                                       index_of ("Bones/HandL")))));
  edit ("add AnmVis(NW4R) Wait1 --frames 10\nkey AnmVis(NW4R)/Wait1/HandR visible 0 no\n"
        "add AnmVis(NW4R) Taunt --frames 10\nkey AnmVis(NW4R)/Taunt/HandR visible 5 no\n"
        "remove 3DModels(NW4R)/Lantern --force");
  put_file ("FitLampMotionEtc.pac", ARC ({ FIXTURE_ARC_ANIMATION, .data = saved (0) }));
}

TEST (a_fighter_shows_what_its_moveset_and_its_waiting_show_whether_or_not_they_are_open) {
  put_fighter ();
  DESK_OF ("FitLamp00.pac");
  const char *alone = fighter_shows (NULL, 0);
  assert_holds (alone, "BootR");
  assert_lacks (alone, "BootL");
  assert_lacks (alone, "Mitten");
  DESK_OF ("FitLamp00.pac", "FitLamp.pac", "FitLampMotionEtc.pac");
  assert_string_equal (fighter_shows (NULL, 0), alone);
  assert_holds (fighter_shows ("Taunt", 0), "MittenR");
  assert_lacks (fighter_shows ("Taunt", 0), "BootL");
}

TEST (a_damaged_moveset_says_nothing_and_a_wrong_bone_is_passed_over) {
  GBytes *moveset = moveset_with (1, 2, 4000);
  g_autoptr (GArray) bones = brres_moveset_list_switched_bones (brres_span_of (moveset));
  assert_int_equal (bones->len, 4);
  assert_null (brres_moveset_list_switched_bones (brres_span_of (cut (moveset, 100))));
  assert_null (
      brres_moveset_list_switched_bones (brres_span_of (patched (moveset, 32 + 76, 1 << 30))));
  put_file ("FitLamp.pac", ARC (MEMBER (moveset)));
  DESK_OF (put_file ("FitLamp00.pac", ARC ({ FIXTURE_ARC_MODEL, .data = SAMPLE () })));
  assert_non_null (scene_of ("Lantern", NULL, BRRES_COMPANY_USUAL)->outfit);
}

TEST (a_real_fighter_has_one_face_and_one_form_of_its_bow) {
  DESK_OF (shared_file ("mod/fighter/pit/FitPit05.pac"));
  const gboolean *outfit = scene_of ("FitPit05", NULL, BRRES_COMPANY_USUAL)->outfit;
  const char *shown = "";
  for (const char *const *bone =
           SAMPLE_NAMES ("EyeYellowM", "AngerEyeM", "BlinkM", "FaceM", "OuchM", "ShieldM",
                         "WeaponLM", "WpnNagiRM", "YumiRM");
       *bone; bone++)
    if (outfit[index_of (text_of ("FitPit05/Bones/%s", *bone))])
      shown = text_of ("%s %s", shown, *bone);
  assert_string_equal (shown, " FaceM WeaponLM");
}

TEST (a_models_own_animations_are_listed_before_those_of_others) {
  DESK (ARC (
      MEMBER (BRRES (MOTIONS (MOTION ("Shoot", "Root", "Barrel", "Trigger"),
                              MOTION ("Walk", "Root", "Leg"), MOTION ("Swim", "Fin")))),
      MEMBER (BRRES (MODELS (MODEL ("Cat", "Root", "Leg")), MOTIONS (MOTION ("Purr", "Root")))),
      MEMBER (BRRES (MODELS (MODEL ("Dog", "Root", "Leg")), MOTIONS (MOTION ("Bark", "Root"))))));
  const BrresModelScene *scene = scene_of ("Dog", NULL, BRRES_COMPANY_USUAL);
  assert_string_equal (names_of_items (scene->choices), "Walk Bark Shoot Purr");
  assert_int_equal (scene->n_own_choices, 2);
}

static const char *left_by (const BrresHiding *hiding) {
  BrresScenePose *posed = posed_at (scene_of ("Lantern", NULL, BRRES_COMPANY_USUAL), 0);
  brres_hiding_apply (hiding, posed);
  return drawn_objects (brres_scene_pose_get_focus (posed));
}

TEST (hiding_and_showing_alone_outlast_edits) {
  DESK (SAMPLE ());
  const BrresModelScene *scene = scene_of ("Lantern", NULL, BRRES_COMPANY_USUAL);
  g_autoptr (BrresHiding) hiding = brres_hiding_new ();
  const GPtrArray *roof = highlights_of (scene, "Objects/Roof");
  const GPtrArray *fire = highlights_of (scene, "Materials/Fire");
  brres_hiding_toggle (hiding, scene, roof);
  edit ("remove Objects/Coat\nrename Objects/Roof Lid");
  assert_lacks (left_by (hiding), "Lid");
  assert_holds (left_by (hiding), "Glass");
  brres_hiding_isolate (hiding, scene, fire);
  assert_string_equal (left_by (hiding), "Flame");
  brres_hiding_end_isolation (hiding);
  assert_lacks (left_by (hiding), "Lid");
  brres_hiding_toggle (hiding, scene, roof);
  assert_holds (left_by (hiding), "Lid");
}

static GArray *hits_at (const BrresScenePose *posed, const BrresCamera *camera, const char *bone,
                        gboolean is_plain) {
  BrresVector at;
  BrresVector joint =
      brres_matrix_get_position (brres_scene_pose_get_focus (posed)->worlds[index_of (bone)]);
  assert_true (brres_camera_project (camera, joint, &at));
  return keep (brres_scene_pose_pick (posed, camera, at.v[0] + 1, at.v[1] + 1, is_plain),
               (GDestroyNotify) g_array_unref);
}

TEST (a_click_meets_the_nearest_front_and_names_its_object_material_texture_and_bone) {
  DESK (SAMPLE ());
  BrresScenePose *posed = posed_at (scene_of ("Lantern", "Wave", BRRES_COMPANY_USUAL), 20);
  BrresCamera camera = camera_for (posed);
  for (int side = 0; side < 2; side++) {
    const GArray *hits = hits_at (posed, &camera, "Bones/HandR", FALSE);
    const BrresSurfaceHit *hit = &g_array_index (hits, BrresSurfaceHit, 0);
    BrresSurface surface =
        brres_preview_get_surface (brres_scene_get_focus (posed->scene), hit->draw);
    assert_string_equal (brres_target_get_name (surface.object), "MittenR");
    assert_string_equal (brres_target_get_name (surface.material), "Brass");
    assert_string_equal (brres_target_get_name (surface.texture), "Brass");
    assert_int_equal (hit->bone, index_of ("Bones/HandR"));
    /* Were fronts and backs mixed up, it would be the far side of the mitten. */
    assert_near (
        hit->distance,
        g_array_index (hits_at (posed, &camera, "Bones/HandR", TRUE), BrresSurfaceHit, 0).distance);
    brres_camera_look_from (&camera, BRRES_SIDE_FRONT);
  }
  g_autoptr (GArray) none = brres_scene_pose_pick (posed, &camera, 2, 2, FALSE);
  assert_int_equal (none->len, 0);
}

TEST (the_bulk_is_framed_without_the_horizon) {
  BrresVector points[100];
  for (int i = 0; i < 100; i++)
    points[i] = (BrresVector){ { i < 98 ? i : i * 1e4 } };
  assert_int_equal (brres_keep_bulk (points, 100, 2), 98);
  assert_int_equal (brres_keep_bulk (points, 98, 2), 98);
}

TEST (a_place_fills_the_picture_from_any_side_and_stays_inside_it) {
  const BrresVector corners[] = {
    { { -90, 0, -20 } }, { { 70, 0, -20 } }, { { 70, 9, 40 } }, { { -90, 0, 40 } }
  };
  BrresCamera camera = BRRES_CAMERA_INIT;
  camera.width = 800;
  camera.height = 400;
  for (int view = 0; view < 8; view++) {
    double reach = 0;
    brres_camera_orbit (&camera, 70, 20);
    camera.is_orthographic = view % 2;
    brres_camera_fill (&camera, corners, G_N_ELEMENTS (corners));
    for (gsize i = 0; i < G_N_ELEMENTS (corners); i++) {
      BrresVector at;
      assert_true (brres_camera_project (&camera, corners[i], &at));
      reach = fmax (reach, fmax (fabs (at.v[0] / 400 - 1), fabs (at.v[1] / 200 - 1)));
    }
    assert_true (reach > 0.9 && reach < 1);
  }
}

TEST (the_lens_of_a_spot_has_what_shows_there_on_its_axis) {
  BrresCamera camera = BRRES_CAMERA_INIT;
  const BrresVector point = { { 0.1, -0.07, 0.2 } };
  camera.width = 800;
  camera.height = 400;
  camera.shift = 60;
  for (int view = 0; view < 2; view++) {
    BrresVector at;
    camera.is_orthographic = view;
    assert_true (brres_camera_project (&camera, point, &at));
    BrresVector seen =
        brres_matrix_apply (brres_camera_get_spot_lens (&camera, at.v[0], at.v[1]).view, point);
    assert_near (brres_vector_distance (seen, (BrresVector){ { 0, 0, -at.v[2] } }), 0);
  }
}

static BrresVector eye_of (const BrresCamera *camera) {
  BrresMatrix eye;
  assert_true (brres_matrix_invert (brres_camera_get_view (camera), &eye));
  return brres_matrix_get_position (eye);
}

TEST (in_flight_the_eye_stays_as_it_turns_and_goes_where_it_looks) {
  BrresCamera camera = BRRES_CAMERA_INIT;
  BrresVector eye = eye_of (&camera);
  brres_camera_take_off (&camera);
  brres_camera_turn (&camera, 120, -45);
  assert_near (brres_vector_distance (eye_of (&camera), eye), 0);
  BrresRay ahead = brres_camera_cast_ray (&camera, 0.5, 0.5);
  brres_camera_fly (&camera, 0, 0, 3);
  assert_near (
      brres_vector_distance (eye_of (&camera), brres_vector_add_scaled (eye, ahead.direction, 3)),
      0);
}

TEST (the_views_along_the_axes_have_no_perspective_and_a_second_gives_the_opposite) {
  BrresCamera camera = BRRES_CAMERA_INIT;
  BrresVector high;
  BrresVector low;
  brres_camera_look_from (&camera, BRRES_SIDE_TOP);
  assert_true (brres_camera_project (&camera, (BrresVector){ { 0.1, 0.5, 0 } }, &high));
  assert_true (brres_camera_project (&camera, (BrresVector){ { 0.1, -0.5, 0 } }, &low));
  assert_near (high.v[0], low.v[0]);
  assert_true (high.v[2] < low.v[2]);
  brres_camera_look_from (&camera, BRRES_SIDE_TOP);
  assert_true (eye_of (&camera).v[1] < 0);
  brres_camera_orbit (&camera, 1, 0);
  assert_false (camera.is_orthographic);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_stage_shows_its_model_data_together_each_with_its_first_animations),
    CASE (a_stages_model_does_not_play_a_later_animation_that_happens_to_fit),
    CASE (a_course_also_plays_the_animations_that_are_numbered_after_it),
    CASE (another_focus_in_a_stage_binds_nothing_again),
    CASE (a_track_shows_its_course_its_sky_and_its_objects_where_they_stand),
    CASE (a_fighter_shows_what_its_moveset_and_its_waiting_show_whether_or_not_they_are_open),
    CASE (a_damaged_moveset_says_nothing_and_a_wrong_bone_is_passed_over),
    CASE (a_real_fighter_has_one_face_and_one_form_of_its_bow),
    CASE (a_models_own_animations_are_listed_before_those_of_others),
    CASE (hiding_and_showing_alone_outlast_edits),
    CASE (a_click_meets_the_nearest_front_and_names_its_object_material_texture_and_bone),
    CASE (the_bulk_is_framed_without_the_horizon),
    CASE (a_place_fills_the_picture_from_any_side_and_stays_inside_it),
    CASE (the_lens_of_a_spot_has_what_shows_there_on_its_axis),
    CASE (in_flight_the_eye_stays_as_it_turns_and_goes_where_it_looks),
    CASE (the_views_along_the_axes_have_no_perspective_and_a_second_gives_the_opposite),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
