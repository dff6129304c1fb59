/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Models as scene files. Assimp reads them back, so the writers do not judge themselves. */

#include "base/name.h"
#include "base/vector.h"
#include "format/exchange/read/read.h"
#include "format/image/png.h"
#include "model/preview/pose.h"
#include "support/models/images.h"
#include "support/models/skeletons.h"

#include <jansson.h>

#define NOISE 1e-4

static const char *const scene_paths[] = { "out.glb", "out.gltf", "out.dae" };

/* Exports the desk's only model, and reads the scene. */
static const BrresAsset *exported (const char *path) {
  put_file ("in.brres", saved (0));
  run_brres (0, text_of ("extract in.brres --all-animations --force -o %s", path));
  g_autoptr (GError) error = NULL;
  BrresAsset *asset = brres_asset_read (path, NULL, &error);
  assert_string_equal (error ? error->message : "", "");
  return keep (asset, (GDestroyNotify) brres_asset_free);
}

/* Each kind of element starts with its name. */
static guint index_of (const GArray *elements, const char *name) {
  gsize size = g_array_get_element_size ((GArray *) elements);
  for (guint i = 0; i < elements->len; i++)
    if (memcmp (elements->data + i * size, &(const char *){ brres_name_intern (name, -1) },
                sizeof name) == 0)
      return i;
  fail_msg ("The scene has no “%s”", name);
  return 0;
}

static void assert_joints_are_bones (const BrresAsset *asset) {
  const BrresSkeleton *skeleton = saved_skeleton ();
  g_autofree BrresMatrix *worlds = brres_asset_get_worlds (asset);
  for (guint i = 0; i < skeleton->n_bones; i++) {
    const char *name = skeleton->bones[i].name;
    guint node = index_of (asset->nodes, name);
    assert_true (brres_vector_distance (brres_matrix_get_position (worlds[node]),
                                        brres_matrix_get_position (world_of (skeleton, name))) <
                 NOISE);
    if (*parent_of (skeleton, name))
      assert_int_equal (brres_asset_node (asset, node)->parent,
                        index_of (asset->nodes, parent_of (skeleton, name)));
  }
}

static BrresVector position_of_vertex (const BrresAssetMesh *mesh, gsize vertex) {
  const float *at = mesh->attributes[BRRES_ATTRIBUTE_POSITION] + 3 * vertex;
  return (BrresVector){ { at[0], at[1], at[2] } };
}

static gboolean has_vertex_at (const BrresAsset *asset, BrresVector point) {
  for (guint i = 0; i < asset->meshes->len; i++)
    for (guint vertex = 0; vertex < brres_asset_mesh (asset, i)->n_vertices; vertex++)
      if (brres_vector_distance (position_of_vertex (brres_asset_mesh (asset, i), vertex), point) <
          NOISE)
        return TRUE;
  return FALSE;
}

static void assert_has_the_points_of_the_preview (const BrresAsset *asset, const char *model) {
  const BrresSnapshot *file = reopened (0);
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (file);
  g_autoptr (BrresPreview) preview =
      brres_preview_new (snapshots, item_at (file, model), NULL, NULL, NULL, NULL);
  g_autoptr (BrresPose) pose = brres_pose_new (preview, 0, FALSE);
  g_autoptr (GArray) points = brres_pose_list_points (pose, NULL);
  assert_int_not_equal (points->len, 0);
  for (guint i = 0; i < points->len; i++)
    assert_true (has_vertex_at (asset, g_array_index (points, BrresVector, i)));
}

TEST (every_version_keeps_its_joints_and_its_shape_in_every_format) {
  for (guint set = SAMPLE_OLDEST_SET; set <= SAMPLE_NEWEST_SET; set++) {
    DESK (COMPLETE (set));
    edit ("set Bones/Leaf scale=2,3,0.5 rotate=20,30,40");
    for (gsize i = 0; i < G_N_ELEMENTS (scene_paths); i++) {
      const BrresAsset *asset = exported (scene_paths[i]);
      assert_joints_are_bones (asset);
      assert_has_the_points_of_the_preview (asset, "Plant");
      assert_int_equal (asset->meshes->len, 4);
      assert_int_equal (asset->animations->len, 1);
    }
  }
}

TEST (triangles_face_the_way_that_their_normals_point) {
  DESK (keep_bytes (fixture_sample ()));
  const BrresAsset *asset = exported ("out.glb");
  const BrresAssetMesh *mesh = brres_asset_mesh (asset, index_of (asset->meshes, "Coat"));
  for (guint i = 0; i < mesh->corners->len; i += 3) {
    const guint32 *corners = &g_array_index (mesh->corners, guint32, i);
    const float *normal = mesh->attributes[BRRES_ATTRIBUTE_NORMAL] + 3 * (gsize) corners[0];
    BrresVector first = position_of_vertex (mesh, corners[0]);
    BrresVector front =
        brres_vector_cross (brres_vector_subtract (position_of_vertex (mesh, corners[1]), first),
                            brres_vector_subtract (position_of_vertex (mesh, corners[2]), first));
    assert_true (brres_vector_dot (front, (BrresVector){ { normal[0], normal[1], normal[2] } }) >=
                 0);
  }
}

TEST (a_blended_object_keeps_its_weights_and_a_rigid_one_its_bone) {
  DESK (COMPLETE (11));
  for (gsize i = 0; i < G_N_ELEMENTS (scene_paths); i++) {
    const BrresAsset *asset = exported (scene_paths[i]);
    const BrresAssetMesh *blade = brres_asset_mesh (asset, index_of (asset->meshes, "Blade"));
    for (guint vertex = 0; vertex < blade->n_vertices; vertex++) {
      assert_int_equal (blade->weights[vertex].nodes[0], index_of (asset->nodes, "Leaf"));
      assert_true (blade->weights[vertex].weights[0] == 1);
    }
    const BrresAssetMesh *stalk = brres_asset_mesh (asset, index_of (asset->meshes, "Stalk"));
    guint n_blended = 0;
    for (guint vertex = 0; vertex < stalk->n_vertices; vertex++)
      n_blended += stalk->weights[vertex].weights[1] > 0;
    assert_in_range (n_blended, 1, stalk->n_vertices - 1);
  }
}

TEST (a_material_shows_its_texture_pixel_for_pixel) {
  DESK (keep_bytes (fixture_sample ()));
  for (gsize i = 0; i < G_N_ELEMENTS (scene_paths); i++) {
    const BrresAsset *asset = exported (scene_paths[i]);
    guint image = brres_asset_material (asset, index_of (asset->materials, "Coat"))->image;
    assert_int_equal (image, index_of (asset->images, "Stripes"));
    const BrresAssetImage *found = brres_asset_image (asset, image);
    GBytes *png = found->file ? found->file : get_file (found->path);
    assert_same_image (keep_image (brres_png_read (brres_span_of (png), NULL)),
                       picture_at (reopened (0), "Textures(NW4R)/Stripes"));
  }
}

TEST (culling_and_wrapping_reach_gltf) {
  DESK (keep_bytes (fixture_sample ()));
  edit ("set Materials/Coat cull=none layer0.wrap-s=mirror layer0.wrap-t=clamp\n"
        "set Materials/Brass cull=back");
  const BrresAsset *asset = exported ("out.glb");
  const BrresAssetMaterial *coat =
      brres_asset_material (asset, index_of (asset->materials, "Coat"));
  assert_true (coat->is_two_sided);
  assert_int_equal (coat->wrap[0], BRRES_WRAP_MIRROR);
  assert_int_equal (coat->wrap[1], BRRES_WRAP_CLAMP);
  assert_false (brres_asset_material (asset, index_of (asset->materials, "Brass"))->is_two_sided);
}

TEST (names_that_look_like_markup_or_are_no_text_survive) {
  DESK (COMPLETE (11));
  edit ("rename Bones/Leaf '<a b=\"c\">&'\nrename Bones/Bud '\\xE9\\x01'\n"
        "rename Materials/Petal '1 ]]>'\nrename Objects/Blade 'x.001'");
  for (gsize i = 0; i < G_N_ELEMENTS (scene_paths); i++) {
    const BrresAsset *asset = exported (scene_paths[i]);
    assert_joints_are_bones (asset);
    assert_int_equal (brres_asset_mesh (asset, index_of (asset->meshes, "x.001"))->material,
                      index_of (asset->materials, "1 ]]>"));
  }
}

TEST (the_images_of_a_scene_stay_in_its_folder_and_replace_no_other_file) {
  DESK (keep_bytes (fixture_sample ()));
  edit ("rename Textures(NW4R)/Brass '..\\x2FBrass'");
  put_file ("in.brres", saved (0));
  assert_int_equal (g_mkdir_with_parents ("out", 0700), 0);
  run_brres (0, "extract in.brres --png -o out");
  put_file ("out/Fire.png", bytes_of ("mine"));
  assert_holds (run_brres (2, "extract in.brres -o out/a.gltf").err,
                "Kept out" G_DIR_SEPARATOR_S "Fire.png\nbrres: 1 file");
  assert_same_bytes (get_file ("out/Fire.png"), bytes_of ("mine"));
  assert_string_equal (list_folder ("."), "0 in.brres out script");
  json_t *root = json_load_file ("out/a.gltf", 0, NULL);
  json_t *images = json_object_get (root, "images");
  assert_int_equal (json_array_size (images), 4);
  for (gsize i = 0; i < json_array_size (images); i++) {
    const char *uri = json_string_value (json_object_get (json_array_get (images, i), "uri"));
    assert_holds (list_folder ("out"), keep_text (g_uri_unescape_string (uri, NULL)));
  }
  json_decref (root);
}

TEST (a_texture_of_another_file_is_missed_until_that_file_is_named) {
  DESK (keep_bytes (fixture_sample ()));
  edit ("remove Textures(NW4R)/Fire --force");
  put_file ("in.brres", saved (0));
  put_file ("other.brres", BRRES (TEXTURES ("Fire")));
  assert_holds (run_brres (0, "extract in.brres -o a.glb").err, "The texture “Fire” is left out");
  assert_lacks (run_brres (0, "extract in.brres -o a.glb --also other.brres").err, "left out");
}

TEST (what_cannot_be_exported_says_why_and_writes_nothing) {
  put_file ("a.brres", COMPLETE (11));
  put_file ("two.brres", BRRES (MODELS (MODEL ("A", "Root"), MODEL ("B", "Root"))));
  put_file ("none.brres", BRRES (TEXTURES ("Grain")));
  assert_holds (run_brres (2, "extract a.brres -o a.glb --animation Hide").err, "moves no bones");
  assert_holds (run_brres (2, "extract a.brres -o a.glb --animation Nod").err, "Nod");
  assert_holds (run_brres (2, "extract a.brres Plant -o a.mdl0 --animation Sway").err, ".glb");
  assert_holds (run_brres (2, "extract two.brres -o a.glb").err, "There are 2 models");
  assert_holds (run_brres (2, "extract none.brres -o a.dae").err, "no model");
  assert_string_equal (list_folder ("."), "a.brres none.brres two.brres");
}

TEST (one_model_always_gives_the_same_bytes) {
  put_file ("in.brres", keep_bytes (fixture_sample ()));
  for (gsize i = 0; i < G_N_ELEMENTS (scene_paths); i++) {
    const char *line = text_of ("extract in.brres --all-animations -o %s", scene_paths[i]);
    run_brres (0, line);
    GBytes *first = get_file (scene_paths[i]);
    run_brres (0, line);
    assert_same_bytes (get_file (scene_paths[i]), first);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (every_version_keeps_its_joints_and_its_shape_in_every_format),
    CASE (triangles_face_the_way_that_their_normals_point),
    CASE (a_blended_object_keeps_its_weights_and_a_rigid_one_its_bone),
    CASE (a_material_shows_its_texture_pixel_for_pixel),
    CASE (culling_and_wrapping_reach_gltf),
    CASE (names_that_look_like_markup_or_are_no_text_survive),
    CASE (the_images_of_a_scene_stay_in_its_folder_and_replace_no_other_file),
    CASE (a_texture_of_another_file_is_missed_until_that_file_is_named),
    CASE (what_cannot_be_exported_says_why_and_writes_nothing),
    CASE (one_model_always_gives_the_same_bytes),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
