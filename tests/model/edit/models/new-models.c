/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole models, made from scenes. */

#include "format/brres/mdl0/material.h"
#include "scenes.h"

static const BrresPart *new_model (void) {
  return item_at (reopened (0), "3DModels/New")->part;
}

static const char *add_obj (const char *text, const char *options) {
  put_file ("scene.obj", bytes_of (text));
  return edit (text_of ("add 3DModels New --from scene.obj %s", options));
}

TEST (a_model_is_built_from_nothing_in_every_version) {
  DESK (SAMPLE ());
  run_brres (0, "extract 0 Lantern --all-animations -o scene.glb");
  guint n_triangles = 0;
  const BrresAsset *scene = scene_of ("Lantern");
  for (guint i = 0; i < scene->meshes->len; i++)
    n_triangles += brres_asset_mesh (scene, i)->corners->len / 3;
  edit ("set Bones/Spine rotate=10,20,30");
  const GArray *wanted = places_of (reopened (0), "Objects/Coat");
  for (guint version = 8; version <= 11; version++) {
    DESK (EMPTY ());
    edit (text_of ("add 3DModels New --from scene.glb --model-version %u", version));
    assert_sound (0);
    assert_int_equal (new_model ()->version, version);
    assert_int_equal (count_triangles (new_model ()), n_triangles);
    assert_names (0, "Bones",
                  "Root Hip LegL FootL LegR FootR Spine ArmL ElbowL HandL ArmR ElbowR HandR Head "
                  "Antenna Flame");
    assert_names (0, "Materials", "Brass Coat Face Fire");
    assert_names (0, "Textures(NW4R)", "Brass EyesOpen Fire Stripes");
    assert_names (0, "AnmChr(NW4R)", "Idle Wave");
    edit ("set Bones/Spine rotate=10,20,30");
    assert_same_shape (places_of (reopened (0), "Objects/Coat"), wanted, 0.01);
  }
}

/* Its vertices then count from their joints, so each mesh moves by the place of its joint. */
TEST (a_skin_may_lack_bind_matrices) {
  static const char *const paths[] = { "a.glb", "a.gltf" };
  for (guint i = 0; i < G_N_ELEMENTS (paths); i++) {
    DESK (SAMPLE ());
    run_brres (0, text_of ("extract 0 Lantern --force -o %s", paths[i]));
    const GArray *before = places_of (reopened (0), "Objects/Roof");
    const BrresAsset *scene = scene_of ("Lantern");
    const BrresMatrix *worlds = keep (brres_asset_get_worlds (scene), g_free);
    double height = worlds[index_of (scene->nodes, "Head")].m[1][3];
    GBytes *bytes = get_file (paths[i]);
    put_file (paths[i], patched (bytes, position_of (bytes, "inverseBind"), 0x41414141));
    DESK (EMPTY ());
    edit (text_of ("add 3DModels New --from %s", paths[i]));
    assert_true (height > 1);
    assert_true (gap_between (before, places_of (reopened (0), "Objects/Roof"), height) < 0.01);
  }
}

TEST (a_new_model_takes_the_version_of_its_neighbours) {
  DESK (COMPLETE (9));
  add_obj (TRIANGLE, "");
  assert_int_equal (new_model ()->version, 9);
  assert_refused ("add 3DModels Other --from scene.obj --model-version 11", BRRES_ERROR_HARMFUL,
                  "misread");
  assert_names (0, "New/Bones", "New");
  assert_sound (0);
}

TEST (a_new_model_shares_equal_textures_and_leaves_other_namesakes_alone) {
  DESK (SAMPLE ());
  BrresAsset *scene = scene_of ("Lantern");
  g_bytes_unref (IMAGE (scene, "Fire")->file);
  IMAGE (scene, "Fire")->file = brres_png_write (gradient (8, 8));
  put_scene (scene);
  edit ("add 3DModels New --from scene.glb");
  assert_names (0, "Textures(NW4R)", "Brass EyesOpen EyesShut Fire Fire_2 Stripes");
  assert_references (0, "3DModels/New", TEXTURE, "Brass Stripes EyesOpen Fire_2");
  assert_references (0, "3DModels/New", PALETTE, "Stripes");
  assert_sound (0);
}

TEST (rounding_stays_within_the_precision) {
  static const char points[] = "v 0.123456 0 0\nv 100 0 0\nv 0 77.7777 0\nf 1 2 3\n";
  static const struct {
    const char *options;
    double least, most;
  } cases[] = { { "", 1e-5, 0.005 },
                { "--precision 0", 0, 1e-6 },
                { "--precision 50", 0, 1 / 32. } };
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    DESK (EMPTY ());
    add_obj (points, cases[i].options);
    double x = g_array_index (places_of (reopened (0), "Objects/@1"), BrresVector, 0).v[0];
    for (guint k = 1; k < 3; k++) {
      double other = g_array_index (places_of (reopened (0), "Objects/@1"), BrresVector, k).v[0];
      x = fabs (other - 0.12) < fabs (x - 0.12) ? other : x;
    }
    assert_true (fabs (x - 0.123456) >= cases[i].least && fabs (x - 0.123456) <= cases[i].most);
  }
}

TEST (scale_goes_into_places_and_not_into_bones) {
  DESK (SAMPLE ());
  put_scene (scene_of ("Lantern"));
  double height = g_array_index (places_of (reopened (0), "Objects/Wick"), BrresVector, 0).v[1];
  DESK (EMPTY ());
  edit ("add 3DModels New --from scene.glb --scale 100");
  assert_property ("Bones/Root", "scale", "1,1,1");
  assert_true (g_array_index (places_of (reopened (0), "Objects/Wick"), BrresVector, 0).v[1] >
               80 * height);
}

TEST (a_mesh_with_too_many_positions_is_split) {
  const guint n_triangles = 22000;
  g_autoptr (GString) text = g_string_new ("o Big\n");
  for (guint i = 0; i < n_triangles; i++)
    g_string_append_printf (text, "v %u %u 0\nv %u %u 1\nv %u %u.5 0\nf -3 -2 -1\n", i % 200,
                            i / 200, i % 200, i / 200, i % 200, i / 200);
  DESK (EMPTY ());
  assert_holds (add_obj (text->str, "--unlit"), "Splits");
  assert_names (0, "Objects", "Big Big_2");
  assert_int_equal (count_triangles (new_model ()), n_triangles);
  assert_sound (0);
}

static BrresMaterialData textured (const BrresImage *image, const char *corner) {
  DESK (EMPTY ());
  put_png ("Skin.png", image);
  put_file ("scene.mtl", bytes_of ("newmtl Skin\r\nmap_Kd C:\\art\\skin.PNG\r\n"));
  add_obj (text_of ("mtllib scene.mtl\nusemtl Skin\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\n"
                    "vt %s\nf 1/1 2/2 3/3\n",
                    corner),
           "");
  assert_sound (0);
  BrresMaterialData material;
  assert_true (brres_material_read (&material, new_model (), 1, NULL, NULL));
  return material;
}

TEST (an_image_is_scaled_only_if_it_has_to_repeat) {
  assert_int_equal (textured (gradient (60, 30), "0 1").layers[0].wrap[0], BRRES_WRAP_CLAMP);
  assert_int_equal (texture_at (reopened (0), "Textures(NW4R)/skin")->encoding.width, 60);
  BrresLayerData layer = textured (gradient (60, 30), "0 3").layers[0];
  assert_int_equal (layer.wrap[0], BRRES_WRAP_REPEAT);
  assert_int_equal (layer.minifying, BRRES_FILTER_LINEAR_MIP_LINEAR);
  assert_int_equal (texture_at (reopened (0), "Textures(NW4R)/skin")->encoding.width, 64);
}

TEST (the_alpha_of_an_image_decides_the_pass_where_the_scene_does_not) {
  assert_int_equal (textured (gradient (8, 8), "0 1").flags, 0);
  assert_int_equal (textured (noise (8, 8, 1), "0 1").flags, BRRES_MATERIAL_TRANSLUCENT);
}

TEST (text_may_have_a_byte_order_mark_and_be_utf_16) {
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++) {
    gsize size = 0;
    char *text = g_convert ("\xEF\xBB\xBF" TRIANGLE, -1, encodings[i], "UTF-8", NULL, &size, NULL);
    DESK (EMPTY ());
    put_file ("SCENE.OBJ", keep_bytes (g_bytes_new_take (text, size)));
    edit ("add 3DModels New --from SCENE.OBJ");
    assert_int_equal (count_triangles (new_model ()), 1);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_model_is_built_from_nothing_in_every_version),
    CASE (a_skin_may_lack_bind_matrices),
    CASE (a_new_model_takes_the_version_of_its_neighbours),
    CASE (a_new_model_shares_equal_textures_and_leaves_other_namesakes_alone),
    CASE (rounding_stays_within_the_precision),
    CASE (scale_goes_into_places_and_not_into_bones),
    CASE (a_mesh_with_too_many_positions_is_split),
    CASE (an_image_is_scaled_only_if_it_has_to_repeat),
    CASE (the_alpha_of_an_image_decides_the_pass_where_the_scene_does_not),
    CASE (text_may_have_a_byte_order_mark_and_be_utf_16),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
