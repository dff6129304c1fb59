/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What animations and the eye make of materials, vertices and bones. */

#include "base/vector.h"
#include "format/brres/playback/materials.h"
#include "support/models/stage.h"

static const BrresMaterialData *material_at (const char *animation, float frame, const char *name) {
  guint index = index_of (text_of ("Materials/%s", name));
  return pose_of ("Plant", animation, frame)->appearances[index].data;
}

TEST (a_srt0_moves_only_the_layers_that_it_names_and_loops) {
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++) {
    DESK (COMPLETE (set));
    const BrresMaterialData *bark = material_at ("Slide", 20, "Bark");
    assert_near (bark->mappings[0].transform.shift_u, 0.5);
    assert_int_equal (bark->mappings[0].flags & BRRES_UV_NO_TRANSLATION, 0);
    assert_near (bark->mappings[1].transform.shift_u, 0);
    assert_near (material_at ("Slide", 60, "Bark")->mappings[0].transform.shift_u, 0.5);
    assert_near (material_at ("Slide", 10, "Petal")->mappings[0].transform.shift_v, 1);
  }
}

TEST (a_srt0_scales_and_turns_later_layers_and_indirect_matrices) {
  DESK (COMPLETE (11));
  edit ("key Slide/Bark layer1.rotate 0 30\n"
        "key Slide/Bark layer1.scale.v 0 4\n"
        "key Slide/Bark indirect1.scale.u 0 3");
  const BrresMaterialData *bark = material_at ("Slide", 0, "Bark");
  assert_near (bark->mappings[1].transform.degrees, 30);
  assert_near (bark->mappings[1].transform.scale_u, 1);
  assert_near (bark->mappings[1].transform.scale_v, 4);
  BrresIndirectMatrix matrix = bark->state.indirect_matrices[1];
  assert_int_equal (matrix.exponent, BRRES_INDIRECT_EXPONENT_BIAS + 2);
  assert_int_equal (matrix.cells[0][0], BRRES_INDIRECT_ONE * 3 / 4);
  assert_int_equal (matrix.cells[1][1], BRRES_INDIRECT_ONE / 4);
}

TEST (a_clr0_colours_channels_registers_and_constants) {
  DESK (COMPLETE (11));
  assert_int_equal (material_at ("Tint", 0, "Bark")->channels[0].colour, 0xFFFFFFFF);
  assert_int_equal (material_at ("Tint", 20, "Bark")->channels[0].colour, 0x804000FF);
  edit ("key Tint/Bark ambient1 0 10203040\n"
        "key Tint/Bark register2 0 01020304\n"
        "key Tint/Bark constant3 0 05060708");
  const BrresMaterialData *bark = material_at ("Tint", 0, "Bark");
  assert_int_equal (bark->channels[1].ambient, 0x10203040);
  assert_memory_equal (&bark->state.registers[3], (&(BrresTevColour){ 1, 2, 3, 4 }),
                       sizeof (BrresTevColour));
  assert_memory_equal (&bark->state.constants[3], (&(BrresTevColour){ 5, 6, 7, 8 }),
                       sizeof (BrresTevColour));
}

/* Of the object Stalk, which stands on the Y axis. */
static double measure_radius (const BrresPose *pose) {
  const BrresGeometry *geometry = pose->preview->geometry;
  double radius = 0;
  for (guint i = 0; i < geometry->draws->len; i++) {
    const BrresDraw *draw = brres_geometry_draw (geometry, i);
    for (guint k = 0; draw->object == 0 && k < draw->mesh.vertices.count; k++) {
      BrresVector point = brres_pose_locate_vertex (pose, draw->mesh.vertices.first + k);
      radius = fmax (radius, hypot (point.v[0], point.v[2]));
    }
  }
  return radius;
}

TEST (a_shp0_mixes_its_shapes_by_their_weights) {
  DESK (COMPLETE (11));
  double thin = measure_radius (pose_of ("Plant", NULL, 0));
  double fat = measure_radius (pose_of ("Plant", "Swell", 40));
  assert_near (measure_radius (pose_of ("Plant", "Swell", 0)), thin);
  assert_true (fat > 1.9 * thin);
  assert_float_equal ((float) measure_radius (pose_of ("Plant", "Swell", 20)),
                      (float) (thin + fat) / 2, 0.02F);
}

TEST (a_shp0_whose_shape_the_look_up_misses_stands_still_and_says_so) {
  DESK (with_lost_entry (COMPLETE (11), "Vertices/StalkFat"));
  const BrresPose *pose = pose_of ("Plant", "Swell", 40);
  assert_near (measure_radius (pose), measure_radius (pose_of ("Plant", NULL, 0)));
  assert_holds (failures_of (pose->preview), "vertex array “Stalk");
}

TEST (a_scn0_gives_light_sets_and_fog_by_their_numbers) {
  DESK (COMPLETE (11));
  const BrresAppearance *bark = &pose_of ("Plant", "Stage", 20)->appearances[0];
  BrresLightSet night;
  assert_int_equal (bark->lights->ambient, 0x606060FF);
  assert_int_equal (bark->lights->n_diffuse, 2);
  assert_near (bark->lights->lights[0].position.v[0] / bark->lights->lights[0].position.v[1],
               0.5 / 20);
  assert_false (brres_scene_frame_get_light_set (bark->scene, 1, &night)); /* a gap */
  assert_true (brres_scene_frame_get_light_set (bark->scene, 3, &night));
  assert_int_equal (night.n_diffuse, 1);
  BrresFog fog = brres_scene_frame_get_fog (bark->scene, 0);
  assert_int_equal (fog.kind, BRRES_FOG_LINEAR);
  assert_near (fog.start, 2);
  assert_int_equal (brres_scene_frame_get_fog (bark->scene, 1).kind, BRRES_FOG_NONE);
  assert_null (pose_of ("Plant", NULL, 0)->appearances[0].lights);
}

/* From the space of a bone to that of an eye above it and to one side. */
static BrresMatrix see_bone (const char *path) {
  const BrresPose *pose = pose_of ("Plant", NULL, 0);
  BrresMatrix view = brres_matrix_from_angles ((BrresVector){ { 30, -50, 10 } });
  view.m[0][3] = 6;
  view.m[2][3] = -20;
  g_autofree BrresMatrix *matrices = brres_pose_get_facing_matrices (pose, view);
  return brres_matrix_multiply (view, matrices[pose->skeleton->bones[index_of (path)].matrix_id]);
}

static double get_cosine (BrresVector a, BrresVector b) {
  return brres_vector_dot (brres_vector_normalise (a), brres_vector_normalise (b));
}

TEST (billboards_face_the_screen_or_the_eye_and_keep_their_place_and_size) {
  static const char *const modes[] = { "standard", "rotation", "y" };
  DESK (COMPLETE (11));
  edit ("set Bones/Leaf scale=2,3,4");
  BrresMatrix still = see_bone ("Bones/Leaf");
  BrresVector place = brres_matrix_get_position (still);
  for (guint i = 0; i < 2 * G_N_ELEMENTS (modes); i++) {
    edit (text_of ("set Bones/Leaf billboard=%s%s", modes[i / 2], i % 2 ? "-perspective" : ""));
    BrresMatrix turned = see_bone ("Bones/Leaf");
    BrresVector back = i % 2 ? brres_vector_scale (place, -1) : (BrresVector){ { 0, 0, 1 } };
    assert_near (brres_vector_distance (brres_matrix_get_position (turned), place), 0);
    for (int axis = 0; axis < 3; axis++)
      assert_near (brres_vector_length (brres_matrix_get_axis (turned, axis)), 2 + axis);
    assert_near (get_cosine (brres_matrix_get_axis (turned, 0), back), 0);
    if (g_str_equal (modes[i / 2], "y"))
      assert_near (get_cosine (brres_matrix_get_axis (turned, 1), brres_matrix_get_axis (still, 1)),
                   1);
    else
      assert_near (get_cosine (brres_matrix_get_axis (turned, 2), back), 1);
  }
}

TEST (a_bone_below_a_billboard_turns_with_it) {
  DESK (COMPLETE (11));
  edit ("set Bones/Stem billboard=rotation");
  BrresMatrix stem = see_bone ("Bones/Stem");
  BrresMatrix leaf = see_bone ("Bones/Leaf");
  assert_near (leaf.m[0][3] - stem.m[0][3], 1);
  assert_near (leaf.m[1][3] - stem.m[1][3], 2);
  assert_near (leaf.m[2][2], 1);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_srt0_moves_only_the_layers_that_it_names_and_loops),
    CASE (a_srt0_scales_and_turns_later_layers_and_indirect_matrices),
    CASE (a_clr0_colours_channels_registers_and_constants),
    CASE (a_shp0_mixes_its_shapes_by_their_weights),
    CASE (a_shp0_whose_shape_the_look_up_misses_stands_still_and_says_so),
    CASE (a_scn0_gives_light_sets_and_fog_by_their_numbers),
    CASE (billboards_face_the_screen_or_the_eye_and_keep_their_place_and_size),
    CASE (a_bone_below_a_billboard_turns_with_it),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
