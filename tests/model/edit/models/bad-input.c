/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Scenes that are refused, and the files that a scene may not reach. */

#include "base/system/folder.h"
#include "scenes.h"

#define ADD "add 3DModels New --from "

static BrresAsset *lantern (void) {
  DESK (SAMPLE ());
  return scene_of ("Lantern");
}

TEST (a_file_that_is_cut_anywhere_is_refused_by_name) {
  static const char *const paths[] = { "a.glb", "a.gltf", "a.dae" };
  DESK (SAMPLE ());
  for (guint i = 0; i < G_N_ELEMENTS (paths); i++) {
    run_brres (0, text_of ("extract 0 Lantern --force -o %s", paths[i]));
    GBytes *whole = get_file (paths[i]);
    for (gsize part = 0; part < 8; part++) {
      put_file (paths[i], cut (whole, g_bytes_get_size (whole) * part / 8));
      assert_refused (text_of (ADD "%s", paths[i]), BRRES_ERROR_DAMAGED, paths[i]);
    }
  }
}

TEST (damaged_json_is_not_taken_for_another_format) {
  DESK (SAMPLE ());
  put_file ("a.gltf", bytes_of ("{\"asset\": {\"generator\": \"I/O v3 \\\"}} \", \"ver"));
  assert_refused (ADD "a.gltf", BRRES_ERROR_DAMAGED, "breaks off in line 1");
  put_file ("a.gltf", bytes_of ("mtllib a.mtl\n" TRIANGLE));
  assert_refused (ADD "a.gltf", BRRES_ERROR_DAMAGED, "damaged in line 1");
  put_file ("a.gltf",
            bytes_of ("{\"asset\": {\"version\": \"7.0\", \"generator\": \"mtllib v \"}}"));
  assert_refused (ADD "a.gltf", BRRES_ERROR_DAMAGED, "version of glTF");
  put_file ("a.gltf", bytes_of (keep (g_strnfill (1000000, '['), g_free)));
  assert_refused (ADD "a.gltf", BRRES_ERROR_DAMAGED, "depth");
}

TEST (an_obj_file_that_ends_within_a_line_is_refused_or_doubted) {
  static const char *const cuts[] = { "v 1 2", "vt 0 0.5", "f", "f 1 2", "f 1//1 2//1 3/" };
  DESK (SAMPLE ());
  for (guint i = 0; i < G_N_ELEMENTS (cuts); i++) {
    put_file ("a.obj", bytes_of (text_of (TRIANGLE "vn 0 0 1\n%s", cuts[i])));
    assert_refused (ADD "a.obj", BRRES_ERROR_DAMAGED, "in the middle of a line");
  }
  put_file ("a.obj", bytes_of (TRIANGLE "f 3  2 1"));
  assert_holds (edit (ADD "a.obj"), "if it is cut short");
  put_file ("a.obj", bytes_of (TRIANGLE "# The end"));
  assert_lacks (edit ("add 3DModels Other --from a.obj"), "cut short");
}

TEST (a_value_that_is_not_finite_is_refused_with_its_place) {
  BrresAsset *scene = lantern ();
  brres_asset_value (MESH (scene, "Roof"), BRRES_ATTRIBUTE_UV, 3)[0] = NAN;
  put_scene (scene);
  assert_refused ("replace Lantern --from scene.glb", BRRES_ERROR_DAMAGED,
                  "UV of vertex 3 in the mesh “Roof” is not finite");
  put_file ("a.obj", bytes_of ("v 0 0 0\nv 1e30 0 0\nv 0 1 0\nf 1 2 3\n"));
  assert_refused (ADD "a.obj --scale 1e30", BRRES_ERROR_DAMAGED, "not finite");
  assert_refused (ADD "a.obj --scale 0", BRRES_ERROR_REFUSED, "--scale");
}

TEST (a_scene_without_triangles_is_refused) {
  DESK (SAMPLE ());
  put_file ("a.obj", bytes_of ("v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n"));
  assert_refused ("replace Lantern --from a.obj", BRRES_ERROR_REFUSED,
                  "a.obj: It has no triangles");
}

TEST (too_many_bones_are_refused) {
  BrresAsset *scene = lantern ();
  while (scene->nodes->len <= 2048)
    brres_asset_add_node (scene, NAME (text_of ("b%u", scene->nodes->len)), 0)->is_joint = TRUE;
  put_scene (scene);
  assert_refused (ADD "scene.glb", BRRES_ERROR_LIMIT, "2049 bones");
}

TEST (too_many_blends_are_refused_until_weights_are_rounded_more) {
  BrresAsset *scene = lantern ();
  BrresAssetMesh *mesh = brres_asset_add_mesh (scene, NAME ("Net"), 2400);
  float *positions = brres_asset_add_attribute (mesh, BRRES_ATTRIBUTE_POSITION);
  mesh->weights = g_new (BrresAssetWeights, mesh->n_vertices);
  for (guint32 i = 0; i < mesh->n_vertices; i++) {
    guint row = i / 49;
    float a = 0.01F * (float) (1 + i % 49), b = 0.01F * (float) (1 + row);
    mesh->weights[i] = (BrresAssetWeights){ { 1, 2, 3 }, { 1 - a - b, a, b } };
    positions[3 * i + i % 3] = a + b;
    g_array_append_val (mesh->corners, i);
  }
  put_scene (scene);
  assert_refused ("replace Lantern --from scene.glb", BRRES_ERROR_LIMIT, "--weight-step");
  edit ("replace Lantern --from scene.glb --weight-step 5");
  assert_sound (0);
}

static const char *add_with_texture (const char *reference) {
  brres_disk_make_folder ("scene/maps", NULL);
  put_file ("scene/a.mtl", bytes_of (text_of ("newmtl Skin\nmap_Kd %s\n", reference)));
  put_file ("scene/a.obj", bytes_of ("mtllib a.mtl\nusemtl Skin\n" TRIANGLE));
  return ADD "scene/a.obj";
}

TEST (a_missing_or_damaged_texture_is_refused_unless_forced) {
  DESK (EMPTY ());
  assert_refused (add_with_texture ("skin.png"), BRRES_ERROR_HARMFUL,
                  "“skin.png” is not in the scene's folder");
  put_file ("scene/maps/skin.png", cut (get_file (put_png ("whole.png", noise (8, 8, 1))), 60));
  assert_refused (add_with_texture ("maps/skin.png"), BRRES_ERROR_HARMFUL, "“skin”");
  edit (ADD "scene/a.obj --force");
  assert_references (0, "3DModels/New", TEXTURE, "");
  assert_sound (0);
}

TEST (references_lead_only_into_the_folder_of_the_scene) {
  DESK (EMPTY ());
  put_png ("private.png", gradient (8, 8));
  const char *absolute = keep_text (g_canonicalize_filename ("private.png", NULL));
  const char *const references[] = { "../private.png", "maps/../../private.png",
                                     "%2E%2E/private.png", absolute,
                                     text_of ("file://%s", absolute) };
  for (guint i = 0; i < G_N_ELEMENTS (references); i++)
    assert_refused (add_with_texture (references[i]), BRRES_ERROR_HARMFUL, "scene's folder");
  put_png ("scene/maps/skin.png", gradient (8, 8));
  edit (add_with_texture ("maps/skin.png"));
  assert_names (0, "Textures(NW4R)", "skin");
}

TEST (a_link_does_not_lead_out_of_the_folder) {
  DESK (EMPTY ());
  put_png ("private.png", gradient (8, 8));
  const char *script = add_with_texture ("skin.png");
  make_link ("../private.png", "scene/skin.png");
  assert_refused (script, BRRES_ERROR_HARMFUL, "scene's folder");
}

TEST (a_buffer_outside_the_folder_is_not_read) {
  DESK (EMPTY ());
  brres_disk_make_folder ("scene", NULL);
  put_file ("data.bin", keep_bytes (g_bytes_new_take (g_malloc0 (36), 36)));
  char *json =
      text_of ("{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],"
               "'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],"
               "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'}],"
               "'bufferViews':[{'buffer':0,'byteLength':36}],"
               "'buffers':[{'uri':'../data.bin','byteLength':36}]}");
  put_file ("scene/a.gltf", bytes_of (g_strdelimit (json, "'", '"')));
  assert_refused (ADD "scene/a.gltf", BRRES_ERROR_DAMAGED, "“../data.bin” lies outside");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_file_that_is_cut_anywhere_is_refused_by_name),
    CASE (damaged_json_is_not_taken_for_another_format),
    CASE (an_obj_file_that_ends_within_a_line_is_refused_or_doubted),
    CASE (a_value_that_is_not_finite_is_refused_with_its_place),
    CASE (a_scene_without_triangles_is_refused),
    CASE (too_many_bones_are_refused),
    CASE (too_many_blends_are_refused_until_weights_are_rounded_more),
    CASE (a_missing_or_damaged_texture_is_refused_unless_forced),
    CASE (references_lead_only_into_the_folder_of_the_scene),
    CASE (a_link_does_not_lead_out_of_the_folder),
    CASE (a_buffer_outside_the_folder_is_not_read),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
