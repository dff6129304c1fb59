/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Models that go out as scenes, are changed there, and come back. */

#include "scenes.h"

#define REPLACE "replace Lantern --from scene.glb"
#define POSE "set Bones/Spine rotate=10,20,30\nset Bones/ElbowL rotate=0,50,0"

static BrresAsset *lantern (void) {
  DESK (SAMPLE ());
  return scene_of ("Lantern");
}

static const GArray *posed_original (const char *object) {
  DESK (SAMPLE ());
  edit (POSE);
  return places_of (reopened (0), object);
}

TEST (a_scene_that_was_not_changed_changes_nothing_in_any_format) {
  static const char *const paths[] = { "a.glb", "a.gltf", "a.dae" };
  for (guint i = 0; i < G_N_ELEMENTS (paths); i++) {
    DESK (SAMPLE ());
    run_brres (0, text_of ("extract 0 Lantern --all-animations --force -o %s", paths[i]));
    const char *script = text_of ("replace Lantern --from %s", paths[i]);
    assert_true (brres_plan_is_empty (plan_script (0, script, NULL)));
  }
}

TEST (rebuilt_objects_move_as_they_did) {
  const GArray *wanted = posed_original ("Objects/SleeveL");
  put_scene (lantern ());
  assert_holds (edit (REPLACE " --rebuild"), "Rebuilds 14 objects");
  assert_sound (0);
  assert_names (0, "Objects", names_at (snapshot_of (SAMPLE ()), "Objects"));
  edit (POSE);
  assert_same_shape (places_of (reopened (0), "Objects/SleeveL"), wanted, 0.01);
}

TEST (only_the_changed_object_is_rebuilt_and_it_keeps_its_draw) {
  BrresAsset *scene = lantern ();
  edit ("set Objects/Roof visibility-bone=Hip\nset Materials/Brass cull=front");
  lift (MESH (scene, "Roof"), 2);
  put_scene (scene);
  assert_holds (edit (REPLACE), "Rebuilds 1 object: Roof");
  assert_true (gap_between (places_of (snapshot_of (SAMPLE ()), "Objects/Roof"),
                            places_of (reopened (0), "Objects/Roof"), 2) < 0.002);
  assert_property ("Objects/Roof", "visibility-bone", "Hip");
  assert_property ("Objects/Roof", "bone", "Head");
  assert_property ("Materials/Brass", "cull", "front");
  assert_same_bytes (extracted (reopened (0), "Textures(NW4R)/Brass"),
                     extracted (snapshot_of (SAMPLE ()), "Textures(NW4R)/Brass"));
  assert_sound (0);
}

/* The coat starts at a pole. */
TEST (a_normal_beside_a_triangle_without_area_is_no_change_but_another_is) {
  for (gboolean is_at_pole = FALSE; is_at_pole <= TRUE; is_at_pole++) {
    BrresAsset *scene = lantern ();
    BrresAssetMesh *coat = MESH (scene, "Coat");
    float *normal =
        brres_asset_value (coat, BRRES_ATTRIBUTE_NORMAL, is_at_pole ? 0 : coat->n_vertices / 2);
    for (guint axis = 0; axis < 3; axis++)
      normal[axis] = -normal[axis];
    put_scene (scene);
    assert_int_equal (brres_plan_is_empty (plan_script (0, REPLACE, NULL)), is_at_pole);
  }
}

TEST (names_that_blender_has_numbered_are_recognised) {
  BrresAsset *scene = lantern ();
  MESH (scene, "Coat")->name = NAME ("Coat.001");
  NODE (scene, "Spine")->name = NAME ("Spine.002");
  MATERIAL (scene, "Brass")->name = NAME ("Brass.001");
  IMAGE (scene, "Stripes")->name = NAME ("Stripes.001");
  put_scene (scene);
  assert_true (brres_plan_is_empty (plan_script (0, REPLACE, NULL)));
}

TEST (objects_come_and_go_with_their_arrays) {
  BrresAsset *scene = lantern ();
  MESH (scene, "Wick")->name = NAME ("Candle");
  g_array_remove_index (scene->meshes, index_of (scene->meshes, "Coat"));
  put_scene (scene);
  const char *lines = edit (REPLACE);
  assert_holds (lines, "Adds 1 object: Candle");
  assert_holds (lines, "Removes 2 objects that the scene lacks: Coat, Wick");
  assert_lacks (names_at (reopened (0), "Vertices"), "Coat");
  assert_property ("Objects/Candle", "material", "Brass");
  assert_property ("Objects/Flame", "material", "Fire");
  assert_same_places (places_of (reopened (0), "Objects/Flame"),
                      places_of (snapshot_of (SAMPLE ()), "Objects/Flame"));
  assert_sound (0);
}

TEST (objects_that_were_joined_part_again_by_their_materials) {
  DESK (SAMPLE ());
  edit ("set Objects/Wick visibility-bone=Flame\nset Objects/Glass visibility-bone=Hip");
  put_file ("a.obj", bytes_of ("o Wick\nusemtl Brass\n" TRIANGLE "usemtl Face\nf 3 2 1\n"));
  const char *lines = edit ("replace Lantern --from a.obj");
  assert_holds (lines, "Rebuilds 2 objects");
  assert_lacks (lines, "Adds");
  assert_lacks (names_at (reopened (0), "Objects"), "Wick");
  assert_property ("Objects/Glass", "visibility-bone", "Hip");
  assert_property ("Objects/Glass", "triangles", "1");
  assert_sound (0);
}

TEST (bones_keep_their_indices_and_new_ones_come_last) {
  BrresAsset *scene = lantern ();
  const char *bones = names_at (reopened (0), "Bones");
  BrresAssetNode *added =
      brres_asset_add_node (scene, NAME ("Apron"), index_of (scene->nodes, "Hip"));
  added->is_joint = TRUE;
  added->local.m[2][3] = 3;
  put_scene (scene);
  assert_holds (edit (REPLACE), "Adds 1 bone: Apron");
  assert_names (0, "Bones", text_of ("%s Apron", bones));
  assert_property ("Bones/Apron", "parent", "Hip");
  assert_property ("Bones/Apron", "translate", "0,0,3");
  assert_sound (0);
}

TEST (a_joint_moves_without_the_surface) {
  BrresAsset *scene = lantern ();
  NODE (scene, "ElbowL")->local.m[2][3] += 1;
  put_scene (scene);
  assert_true (brres_plan_is_empty (plan_script (0, REPLACE " --keep-bones", NULL)));
  assert_holds (edit (REPLACE), "Moves 1 bone");
  for (guint i = 0; i < 2; i++) {
    const char *object = i ? "Objects/SleeveL" : "Objects/MittenL";
    assert_same_shape (places_of (reopened (0), object),
                       places_of (snapshot_of (SAMPLE ()), object), 0.002);
  }
  assert_sound (0);
}

TEST (a_bone_follows_its_joint_to_another_parent) {
  BrresAsset *scene = lantern ();
  g_autofree BrresMatrix *worlds = brres_asset_get_worlds (scene);
  NODE (scene, "Antenna")->parent = index_of (scene->nodes, "Root");
  NODE (scene, "Antenna")->local = worlds[index_of (scene->nodes, "Antenna")];
  put_scene (scene);
  assert_lacks (edit (REPLACE), "Rebuilds");
  assert_property ("Bones/Antenna", "parent", "Root");
  assert_sound (0);
}

static guint count_matrices (void) {
  BrresRecord info =
      brres_model_get_info (brres_subfile_get_header (item_at (reopened (0), "Lantern")->part));
  return brres_u32 (info.span, brres_record_follow (&info, BRRES_TAG_MATRICES, 0));
}

TEST (new_blends_take_the_ids_of_those_that_are_no_longer_used) {
  BrresAsset *scene = lantern ();
  guint n_matrices = 0;
  for (guint round = 1; round <= 4; round++) {
    BrresAssetMesh *coat = MESH (scene, "Coat");
    for (guint i = 0; i < coat->n_vertices; i++) {
      float share = 0.01F * (float) (10 * round + i % 10);
      coat->weights[i] = (BrresAssetWeights){ { 1, 2 }, { 1 - share, share } };
    }
    put_scene (scene);
    assert_holds (edit (REPLACE), "Adds 10 blends");
    assert_sound (0);
    n_matrices = n_matrices ? n_matrices : count_matrices ();
    assert_int_equal (count_matrices (), n_matrices);
  }
}

TEST (a_painted_image_replaces_its_texture_and_another_image_joins_it) {
  BrresAsset *scene = lantern ();
  g_bytes_unref (IMAGE (scene, "Fire")->file);
  IMAGE (scene, "Fire")->file = brres_png_write (gradient (16, 8));
  MATERIAL (scene, "Face")->image = scene->images->len;
  brres_asset_add_image (scene, NAME ("Mask"))->file = brres_png_write (gradient (8, 8));
  put_scene (scene);
  assert_lacks (edit (REPLACE), "Rebuilds");
  assert_int_equal (picture_at (reopened (0), "Textures(NW4R)/Fire")->width, 16);
  assert_property ("Materials/Face", "layer0.texture", "Mask");
  assert_names (0, "Textures(NW4R)", "Brass EyesOpen EyesShut Fire Mask Stripes");
  assert_sound (0);
}

static void put_obj (const BrresAssetMesh *mesh, gboolean is_reversed) {
  g_autoptr (GString) text = g_string_new ("o Thing\n");
  for (guint i = 0; i < mesh->n_vertices; i++) {
    const float *p = brres_asset_value (mesh, BRRES_ATTRIBUTE_POSITION, i);
    g_string_append_printf (text, "v %.6f %.6f %.6f\n", p[0], p[1], p[2] * 1.0001);
  }
  for (guint i = 0; i < mesh->corners->len; i += 3) {
    guint at = is_reversed ? mesh->corners->len - 3 - i : i;
    g_string_append_printf (text, "f %u %u %u\n", brres_asset_corner (mesh, at) + 1,
                            brres_asset_corner (mesh, at + 1) + 1,
                            brres_asset_corner (mesh, at + 2) + 1);
  }
  put_file ("thing.obj", bytes_of (text->str));
}

TEST (an_obj_file_borrows_the_weights_that_it_cannot_hold) {
  const GArray *wanted = posed_original ("Objects/Coat");
  for (gboolean is_reversed = FALSE; is_reversed <= TRUE; is_reversed++) {
    BrresAsset *scene = lantern ();
    put_obj (MESH (scene, "Coat"), is_reversed);
    assert_holds (edit ("replace Objects/Coat --from thing.obj"), "Takes the weights");
    assert_property ("Objects/Coat", "material", "Coat");
    assert_names (0, "Objects", names_at (snapshot_of (SAMPLE ()), "Objects"));
    edit (POSE);
    assert_same_shape (places_of (reopened (0), "Objects/Coat"), wanted, 0.01);
    assert_sound (0);
  }
}

TEST (one_object_of_a_scene_joins_a_model) {
  BrresAsset *scene = lantern ();
  lift (MESH (scene, "Roof"), 5);
  put_scene (scene);
  const char *materials = names_at (reopened (0), "Materials");
  assert_refused ("add Objects Hat --from scene.glb --mesh Cap", BRRES_ERROR_REFUSED, "only: Coat");
  assert_refused ("add Objects Roof --from scene.glb", BRRES_ERROR_NAME, "already");
  edit ("add Objects Hat --from scene.glb --mesh Roof");
  edit ("add Objects Cape --from scene.glb --mesh Coat --bone HandL");
  assert_property ("Objects/Hat", "bone", "Head");
  assert_property ("Objects/Cape", "bone", "HandL");
  assert_names (0, "Materials", materials);
  assert_same_shape (places_of (reopened (0), "Objects/Cape"),
                     places_of (reopened (0), "Objects/Coat"), 0.002);
  assert_sound (0);
}

static void paint (BrresAssetMesh *mesh, guint shift) {
  float *colours = brres_asset_add_attribute (mesh, BRRES_ATTRIBUTE_COLOUR);
  for (guint i = 0; i < 4 * mesh->n_vertices; i++)
    colours[i] = (float) ((i / 4 + shift) % 2);
}

TEST (the_colours_that_blender_3_4_mixes_up_are_kept) {
  static const char generator[] = "Khronos glTF Blender I/O v3.4.50";
  BrresAsset *scene = lantern ();
  paint (MESH (scene, "Roof"), 0);
  put_scene (scene);
  assert_holds (edit (REPLACE), "Rebuilds 1 object: Roof");
  scene = scene_of ("Lantern");
  paint (MESH (scene, "Roof"), 1);
  const char *const images[] = { "a.png", "b.png", "c.png", "d.png" };
  for (guint i = 0; i < scene->images->len; i++)
    put_file (images[i], brres_asset_image (scene, i)->file);
  BrresSpan json = brres_span_of (keep_bytes (brres_gltf_write (scene, images)));
  g_autoptr (GString) text = g_string_new_len ((const char *) json.data, (gssize) json.size);
  assert_int_equal (g_string_replace (text, "BRRES Viewer", generator, 1), 1);
  put_file ("scene.gltf", bytes_of (text->str));
  assert_true (brres_plan_is_empty (plan_script (0, "replace Lantern --from scene.gltf", NULL)));
  assert_holds (edit ("replace Lantern --from scene.gltf --trust-colours"), "Rebuilds 1 object");
}

/* The farthest that a position of the stalk is from its place in the fat shape. */
static double measure_swelling (double *height) {
  g_auto (BrresArrayData) thin = { 0 };
  g_auto (BrresArrayData) fat = { 0 };
  for (guint i = 0; i < 2; i++) {
    BrresTarget array = entry_at (reopened (0), i ? "Vertices/StalkFat" : "Vertices/Stalk");
    assert_true (brres_array_read (i ? &fat : &thin, array.item->part, BRRES_GROUP_VERTICES,
                                   array.entry, NULL));
  }
  assert_int_equal (thin.values->len, fat.values->len);
  double most = 0;
  for (guint i = 0; i < thin.values->len; i++)
    most = MAX (
        most, fabsf (g_array_index (fat.values, float, i) - g_array_index (thin.values, float, i)));
  *height = fat.box[1][1];
  return most;
}

static void assert_shapes_follow (const char *preparation) {
  DESK (COMPLETE (11));
  edit (preparation);
  const char *arrays = names_at (reopened (0), "Vertices");
  double old_height = 0, height = 0;
  double swelling = measure_swelling (&old_height);
  BrresAsset *scene = scene_of ("Plant");
  lift (MESH (scene, "Stalk"), 1);
  GArray *corners = MESH (scene, "Stalk")->corners;
  g_array_remove_range (corners, 0, 3);
  put_scene (scene);
  assert_holds (edit ("replace 3DModels/Plant --from scene.glb"), "Rebuilds 1 object: Stalk");
  assert_sound (0);
  assert_true (swelling > 0.01 && fabs (measure_swelling (&height) - swelling) < 0.2);
  assert_true (height > old_height + 0.5);
  assert_names (0, "Vertices", arrays);
}

TEST (the_shapes_of_an_object_follow_it) {
  assert_shapes_follow ("remove Objects/StalkFat");
}

TEST (shapes_follow_even_if_their_animation_is_in_no_file_at_hand) {
  assert_shapes_follow ("remove Objects/StalkFat\nremove AnmShp/Swell");
}

TEST (shapes_that_another_object_draws_are_only_left_behind_with_consent) {
  for (guint set = SAMPLE_OLDEST_SET; set <= 11; set++) {
    DESK (COMPLETE (set));
    BrresAsset *scene = scene_of ("Plant");
    lift (MESH (scene, "Stalk"), 1);
    put_scene (scene);
    assert_refused ("replace 3DModels/Plant --from scene.glb", BRRES_ERROR_HARMFUL, "Stalk");
    edit ("replace 3DModels/Plant --from scene.glb --force");
    assert_sound (0);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_scene_that_was_not_changed_changes_nothing_in_any_format),
    CASE (rebuilt_objects_move_as_they_did),
    CASE (only_the_changed_object_is_rebuilt_and_it_keeps_its_draw),
    CASE (a_normal_beside_a_triangle_without_area_is_no_change_but_another_is),
    CASE (names_that_blender_has_numbered_are_recognised),
    CASE (objects_come_and_go_with_their_arrays),
    CASE (objects_that_were_joined_part_again_by_their_materials),
    CASE (bones_keep_their_indices_and_new_ones_come_last),
    CASE (a_joint_moves_without_the_surface),
    CASE (a_bone_follows_its_joint_to_another_parent),
    CASE (new_blends_take_the_ids_of_those_that_are_no_longer_used),
    CASE (a_painted_image_replaces_its_texture_and_another_image_joins_it),
    CASE (an_obj_file_borrows_the_weights_that_it_cannot_hold),
    CASE (one_object_of_a_scene_joins_a_model),
    CASE (the_colours_that_blender_3_4_mixes_up_are_kept),
    CASE (the_shapes_of_an_object_follow_it),
    CASE (shapes_follow_even_if_their_animation_is_in_no_file_at_hand),
    CASE (shapes_that_another_object_draws_are_only_left_behind_with_consent),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
