/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Binding and posing the generated models, without OpenGL. */

#include "support/models/stage.h"

static BrresVector joint_of (const BrresPose *pose, const char *path) {
  return brres_matrix_get_position (pose->worlds[index_of (path)]);
}

TEST (the_sample_binds_whole_and_draws_what_is_translucent_last) {
  DESK (SAMPLE ());
  const BrresPreview *preview = preview_of ("Lantern", NULL);
  const BrresGeometry *geometry = preview->geometry;
  assert_string_equal (failures_of (preview), "");
  assert_int_equal (geometry->draws->len, 14);
  const BrresMaterial *last =
      brres_geometry_material (geometry, brres_geometry_draw (geometry, 13)->material);
  assert_int_equal (last->screen_factor, BRRES_FACTOR_INVERSE_ALPHA);
  assert_int_equal (last->passing_alphas[0], ~1U);
  assert_false (last->writes_depth);
  assert_int_equal (brres_geometry_material (geometry, 0)->culling, BRRES_CULL_BACK);
}

TEST (every_version_plays_the_same_motion) {
  double x[12];
  for (guint set = 11; set >= 8; set--) {
    DESK (COMPLETE (set));
    const BrresPose *pose = pose_of ("Plant", "Sway", 7);
    assert_string_equal (failures_of (pose->preview), "");
    x[set] = joint_of (pose, "Bones/Bud").v[0];
    assert_near (x[set], x[11]);
  }
}

TEST (a_bone_that_the_look_up_misses_stands_still) {
  DESK (SAMPLE ());
  guint arm = index_of ("Bones/ArmR");
  assert_near (pose_of ("Lantern", "Wave", 50)->skeleton->bones[arm].transform.values[1][2], -100);
  DESK (with_lost_entry (SAMPLE (), "Bones/ArmR"));
  const BrresPose *pose = pose_of ("Lantern", "Wave", 50);
  assert_near (pose->skeleton->bones[arm].transform.values[1][2], -45);
  assert_holds (failures_of (pose->preview), "“ArmR” is there, but");
  assert_near (pose->preview->lost_shares[pose->skeleton->bones[arm].matrix_id], 1);
}

static gboolean is_fire_unbound (void) {
  return pose_of ("Lantern", NULL, 0)->appearances[index_of ("Materials/Fire")].is_unbound;
}

TEST (a_lost_texture_is_unbound_unless_the_game_loads_another) {
  GBytes *broken = with_lost_entry (SAMPLE (), "Textures(NW4R)/Fire");
  DESK (broken);
  const BrresPose *pose = pose_of ("Lantern", NULL, 0);
  assert_true (pose->appearances[index_of ("Materials/Fire")].is_unbound);
  assert_holds (failures_of (pose->preview), "texture “Fire” is there, but");
  DESK (broken, BRRES (TEXTURES ("Fire")));
  assert_true (is_fire_unbound ());
  DESK (broken, SAMPLE ());
  assert_true (is_fire_unbound ());
  DESK (broken, BRRES (TEXTURES ("Fire")));
  for (guint i = 0; i < 2; i++)
    document_of (i)->snapshot->scope.key = "one fighter";
  assert_false (is_fire_unbound ());
}

TEST (a_missing_texture_comes_from_another_file_but_not_from_another_version) {
  DESK (SAMPLE ());
  edit ("rename Textures(NW4R)/Fire Ice --alone");
  GBytes *lacking = saved (0);
  DESK (lacking, BRRES (TEXTURES ("Fire")));
  assert_false (is_fire_unbound ());
  DESK (lacking, SAMPLE ());
  assert_true (is_fire_unbound ());
}

TEST (visibility_and_patterns_play_along_when_they_share_the_name) {
  DESK (SAMPLE ());
  guint face = index_of ("Materials/Face");
  assert_int_equal (brres_pose_count_hidden (pose_of ("Lantern", "Wave", 70)), 0);
  edit ("rename Snuff Wave\nrename Blink Wave");
  const BrresPose *dark = pose_of ("Lantern", "Wave", 70);
  const BrresPose *shut = pose_of ("Lantern", "Wave", 94);
  assert_int_equal (brres_pose_count_hidden (dark), 1);
  assert_int_equal (brres_pose_count_hidden (shut), 0);
  assert_false (brres_image_equal (dark->appearances[face].textures[0]->levels[0],
                                   shut->appearances[face].textures[0]->levels[0]));
}

TEST (a_texture_that_the_game_supplies_is_no_failure) {
  DESK (SAMPLE ());
  edit ("set Materials/Brass layer0.texture=metal00 --force");
  GBytes *file = ARC (MEMBER (saved (0)));
  DESK_OF (put_file ("STGFERN.pac", file));
  assert_int_equal (preview_of ("Lantern", NULL)->failures->len, 1);
  DESK_OF (put_file ("FitFern00.pac", file));
  assert_int_equal (preview_of ("Lantern", NULL)->failures->len, 0);
}

static const BrresHighlight *highlight_of (const BrresPreview *preview, const char *path) {
  g_autoptr (GArray) selection = g_array_new (FALSE, FALSE, sizeof (BrresRef));
  BrresRef ref = brres_target_get_ref (entry_at (document_of (0)->snapshot, path));
  g_array_append_val (selection, ref);
  return keep (brres_highlight_new (preview, selection), (GDestroyNotify) brres_highlight_free);
}

TEST (a_selection_marks_what_it_moves_or_covers) {
  DESK (SAMPLE ());
  const BrresPreview *preview = preview_of ("Lantern", NULL);
  const BrresBone *bones = preview->geometry->skeleton->bones;
  const float *shares = highlight_of (preview, "Bones/ArmL")->shares;
  assert_near (shares[bones[index_of ("Bones/HandL")].matrix_id], 1);
  assert_near (shares[bones[index_of ("Bones/HandR")].matrix_id], 0);
  assert_true (highlight_of (preview, "Textures(NW4R)/Fire")->draws[13]);
  assert_true (highlight_of (preview, "Materials/Fire")->draws[13]);
  assert_false (highlight_of (preview, "Materials/Brass")->draws[13]);
}

TEST (a_damaged_object_is_skipped_and_named) {
  GBytes *file = SAMPLE ();
  BrresTarget roof = entry_at (snapshot_of (file), "Objects/Roof");
  BrresRecord object = brres_subfile_get_entry (roof.item->part, roof.item->group, roof.entry);
  gint64 at = position_of (file, "MDL0") + brres_record_field_at (&object, BRRES_TAG_MATRIX, 0);
  DESK (patched (file, at, 5000));
  const BrresPreview *preview = preview_of ("Lantern", NULL);
  assert_int_equal (preview->geometry->draws->len, 13);
  assert_holds (failures_of (preview), "“Roof” is skipped");
}

TEST (a_draw_list_that_the_look_up_misses_is_not_drawn) {
  DESK (with_lost_entry (SAMPLE (), "Definitions/DrawOpa"));
  const BrresPose *pose = pose_of ("Lantern", NULL, 0);
  const BrresGeometry *geometry = pose->preview->geometry;
  assert_holds (failures_of (pose->preview), "draw list “DrawOpa” is there, but");
  for (guint i = 0; i < geometry->draws->len; i++)
    assert_int_equal (pose->is_drawn[i],
                      brres_geometry_draw (geometry, i)->pass == BRRES_DRAW_TRANSLUCENT);
}

/* In the sample. */
static BrresRecord find_material (GBytes *file, const char *name) {
  BrresTarget target = entry_at (snapshot_of (file), text_of ("Materials/%s", name));
  return brres_subfile_get_entry (target.item->part, target.item->group, target.entry);
}

static gint64 locate_layer (GBytes *file, const char *material) {
  BrresRecord record = find_material (file, material);
  return position_of (file, "MDL0") + brres_material_get_layer (&record, 0).at;
}

static void assert_unbound (GBytes *file, const char *material, const char *reason) {
  DESK (file);
  const BrresPose *pose = pose_of ("Lantern", NULL, 0);
  const BrresAppearance *appearance =
      &pose->appearances[index_of (text_of ("Materials/%s", material))];
  assert_true (appearance->is_unbound);
  assert_null (appearance->textures[0]);
  assert_holds (failures_of (pose->preview), reason);
}

TEST (a_layer_that_the_game_cannot_bind_is_unbound_and_says_why) {
  GBytes *file = SAMPLE ();
  gint64 paletted = locate_layer (file, "Coat");
  gint64 direct = locate_layer (file, "Brass");
  gint64 own_name = brres_s32 (brres_span_of (file), direct);
  assert_unbound (patched (file, paletted + 4, 0), "Coat", "the texture needs a palette");
  assert_unbound (patched (file, direct + 4, own_name), "Brass", "the texture uses none");
  assert_unbound (patched (file, direct + 8, 0x80001000), "Brass", "as bound already");
}

TEST (a_material_beyond_the_chip_is_plain_and_says_so) {
  GBytes *file = SAMPLE ();
  BrresRecord record = find_material (file, "Brass");
  gint64 counts = brres_record_field_at (&record, BRRES_TAG_COORDINATES, 0);
  DESK (patched (file, position_of (file, "MDL0") + counts, 0x09010100));
  const BrresPose *pose = pose_of ("Lantern", NULL, 0);
  assert_null (pose->appearances[index_of ("Materials/Brass")].material);
  assert_non_null (pose->appearances[index_of ("Materials/Coat")].material);
  assert_holds (failures_of (pose->preview), "“Brass” is drawn in plain grey");
}

/* Softimage scales a child along its own axes, and the others along its parent's. */
TEST (the_models_info_chooses_softimage_scaling) {
  DESK (COMPLETE (11));
  edit ("set Bones/Stem scale=3,1,1\nset Bones/Leaf rotate=0,0,90");
  GBytes *file = saved (0);
  guint leaf = index_of ("Bones/Leaf");
  assert_near (pose_of ("Plant", NULL, 0)->worlds[leaf].m[1][0], 1);
  BrresRecord info =
      brres_model_get_info (brres_subfile_get_header (item_at (snapshot_of (file), "Plant")->part));
  DESK (patched (file,
                 position_of (file, "MDL0") + brres_record_field_at (&info, BRRES_TAG_MODE, 0),
                 BRRES_SCALING_SOFTIMAGE));
  assert_near (pose_of ("Plant", NULL, 0)->worlds[leaf].m[1][0], 3);
}

TEST (random_damage_never_stops_a_pose) {
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  GBytes *sound = COMPLETE (11);
  for (guint round = 0; round < 150; round++) {
    GBytes *file = sound;
    for (guint i = 0; i < 12; i++)
      file = patched (file, 4 * g_rand_int_range (random, 4, (gint32) g_bytes_get_size (sound) / 4),
                      g_rand_int (random) >> g_rand_int_range (random, 0, 32));
    g_autoptr (GPtrArray) snapshots = g_ptr_array_new ();
    g_ptr_array_add (snapshots, (gpointer) snapshot_of (file));
    const BrresItem *model = brres_find_model (snapshots, "Plant", NULL);
    g_autoptr (GPtrArray) animations =
        model ? brres_list_animations (snapshots, model, NULL) : NULL;
    for (guint i = 0; animations && i < animations->len; i++) {
      g_autoptr (BrresPreview) preview =
          brres_preview_new (snapshots, model, animations->pdata[i], NULL, NULL, NULL);
      g_autoptr (BrresPose) pose = brres_pose_new (preview, 3.5F, TRUE);
      g_array_unref (brres_pose_list_points (pose, NULL));
    }
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (the_sample_binds_whole_and_draws_what_is_translucent_last),
    CASE (every_version_plays_the_same_motion),
    CASE (a_bone_that_the_look_up_misses_stands_still),
    CASE (a_lost_texture_is_unbound_unless_the_game_loads_another),
    CASE (a_missing_texture_comes_from_another_file_but_not_from_another_version),
    CASE (visibility_and_patterns_play_along_when_they_share_the_name),
    CASE (a_texture_that_the_game_supplies_is_no_failure),
    CASE (a_selection_marks_what_it_moves_or_covers),
    CASE (a_damaged_object_is_skipped_and_named),
    CASE (a_draw_list_that_the_look_up_misses_is_not_drawn),
    CASE (a_layer_that_the_game_cannot_bind_is_unbound_and_says_why),
    CASE (a_material_beyond_the_chip_is_plain_and_says_so),
    CASE (the_models_info_chooses_softimage_scaling),
    CASE (random_damage_never_stops_a_pose),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
