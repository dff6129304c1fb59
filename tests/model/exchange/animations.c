/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Bone animations on their way out to scene files and back in. */

#include "base/name.h"
#include "base/vector.h"
#include "format/brres/animation/animation.h"
#include "format/brres/animation/track.h"
#include "format/exchange/motion/placement.h"
#include "format/exchange/write/describe.h"
#include "format/exchange/write/write.h"
#include "model/edit/motion/outcome.h"
#include "support/models/fighters.h"
#include "support/models/skeletons.h"

#include <jansson.h>

static const BrresPart *animation_at (const BrresSnapshot *file, const char *name) {
  return item_at (file, text_of ("AnmChr(NW4R)/%s", name))->part;
}

static BrresMatrix *play (const BrresPart *model, const BrresPart *animation, guint frame) {
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (model);
  const BrresGroup *tracks = brres_part_find_group (animation, BRRES_GROUP_TRACKS);
  for (guint i = 0; i < skeleton->n_bones; i++) {
    guint entry = brres_group_find_name (tracks, skeleton->bones[i].name);
    if (entry)
      brres_track_move_bone ((BrresTrack){ animation, entry }, (float) frame, &skeleton->bones[i]);
  }
  return brres_skeleton_get_worlds (skeleton);
}

/* How far apart two animations put a point that lies `reach` along each axis of a bone, at most. */
static double distance_between (const BrresPart *model, const BrresPart *a, const BrresPart *b,
                                double reach) {
  const BrresVector point = { { reach, reach, reach } };
  double furthest = 0;
  assert_int_equal (brres_animation_count_frames (a), brres_animation_count_frames (b));
  for (guint frame = 0; frame <= brres_animation_count_frames (a); frame++) {
    g_autofree BrresMatrix *in_a = play (model, a, frame);
    g_autofree BrresMatrix *in_b = play (model, b, frame);
    for (guint i = 0; i < brres_part_count_entries (model, BRRES_GROUP_BONES); i++)
      furthest = fmax (furthest, brres_vector_distance (brres_matrix_apply (in_a[i], point),
                                                        brres_matrix_apply (in_b[i], point)));
  }
  return furthest;
}

static void export_desk (const char *path, const char *options) {
  put_file ("exported.brres", saved (0));
  run_brres (0, text_of ("extract exported.brres -o %s --force %s", path, options));
}

static gboolean find_no_texture (BrresLayerNames names G_GNUC_UNUSED,
                                 BrresTexture *texture G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED,
                                 GError **error) {
  return brres_fail (error, BRRES_ERROR_PATH, "not wanted");
}

/* Writes the sample's Wave as Blender does by default: at 24 frames a second, and renamed. */
static void put_as_blender_would (const char *path) {
  g_autoptr (GPtrArray) animations = g_ptr_array_new ();
  g_ptr_array_add (animations, (gpointer) animation_at (reopened (0), "Wave"));
  const BrresDescription description = { item_at (reopened (0), "Lantern")->part, animations,
                                         BRRES_ASSET_GLTF, find_no_texture, NULL };
  g_autoptr (BrresAsset) asset = brres_describe_model (&description, NULL, NULL);
  BrresAssetAnimation *baked =
      brres_asset_add_animation (asset, brres_name_intern ("Wave.001", -1));
  const BrresAssetAnimation *full = brres_asset_animation (asset, 0);
  for (guint i = 0; i < full->channels->len; i++) {
    BrresAssetChannel *channel =
        brres_asset_add_channel (baked, brres_asset_channel (full, i)->node);
    for (guint frame = 0; frame <= full->duration * 24; frame++) {
      BrresPlacement placement = { 0 };
      BrresAssetKey key = { .time = frame / 24.0 };
      brres_placement_animate (&placement, brres_asset_channel (full, i), key.time);
      for (BrresAssetPath path_of_key = 0; path_of_key < BRRES_ASSET_N_PATHS; path_of_key++) {
        memcpy (key.value, placement.values[path_of_key], sizeof key.value);
        g_array_append_val (channel->keys[path_of_key], key);
      }
    }
  }
  g_array_remove_index (asset->animations, 0);
  put_file (path, keep_bytes (brres_glb_write (asset)));
}

static const BrresPlan *planned (const char *script) {
  g_autoptr (GError) error = NULL;
  const BrresPlan *plan = plan_script (0, script, &error);
  assert_string_equal (error ? error->message : "", "");
  return plan;
}

static void open_sample (void) {
  DESK (keep_bytes (fixture_sample ()));
}

TEST (an_animation_comes_back_as_new_tracks_in_every_version_and_format) {
  for (guint i = 0; i < 8; i++) {
    const char *path = i % 2 ? "a.glb" : "a.dae";
    DESK (COMPLETE (SAMPLE_OLDEST_SET + i / 2));
    export_desk (path, "--animation Sway");
    edit ("rename Sway Old");
    assert_holds (edit (text_of ("add AnmChr New --from %s", path)), "Its new tracks have");
    assert_sound (0);
    const BrresSnapshot *file = reopened (0);
    assert_int_equal (animation_at (file, "New")->version, animation_at (file, "Old")->version);
    assert_true (distance_between (item_at (file, "Plant")->part, animation_at (file, "Old"),
                                   animation_at (file, "New"), 0.2) < 0.005);
  }
}

TEST (wild_turns_and_bones_that_shrink_to_nothing_come_back) {
  for (guint seed = 1; seed <= 6; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    open_sample ();
    edit ("add AnmChr Old --frames 12\nkey Old/HandL scale.x 0 1\nkey Old/HandL scale.x 6 0\n"
          "key Old/Head rotate.y 0 90");
    for (guint i = 0; i < 12; i++)
      edit (text_of ("key -- Old/%s rotate.%c %d %d", i % 2 ? "Spine" : "ElbowL", "xyz"[i % 3],
                     g_rand_int_range (dice, 0, 13), g_rand_int_range (dice, -400, 400)));
    export_desk ("a.glb", "--animation Old");
    edit ("rename Old Former\nadd AnmChr New --from a.glb");
    const BrresSnapshot *file = reopened (0);
    assert_true (distance_between (item_at (file, "Lantern")->part, animation_at (file, "Former"),
                                   animation_at (file, "New"), 0.2) < 0.02);
  }
}

TEST (a_wider_tolerance_gives_a_smaller_animation) {
  open_sample ();
  export_desk ("a.glb", "--animation Wave");
  edit ("rename Wave Old\nadd AnmChr Fine --from a.glb --tolerance 0.001\n"
        "add AnmChr Rough --from a.glb --tolerance 2 --loop");
  const BrresPart *model = item_at (reopened (0), "Lantern")->part;
  const BrresPart *old = animation_at (reopened (0), "Old");
  const BrresPart *fine = animation_at (reopened (0), "Fine");
  const BrresPart *rough = animation_at (reopened (0), "Rough");
  assert_true (g_bytes_get_size (rough->bytes) < g_bytes_get_size (fine->bytes));
  assert_true (distance_between (model, old, fine, 0) < distance_between (model, old, rough, 0));
  assert_true (brres_animation_get_info (rough).loops && !brres_animation_get_info (fine).loops);
}

TEST (a_scene_that_was_not_edited_changes_nothing_even_at_24_frames_a_second) {
  open_sample ();
  export_desk ("a.glb", "--all-animations");
  export_desk ("a.dae", "--all-animations");
  put_as_blender_would ("b.glb");
  const char *const scripts[] = { "import --from a.glb", "replace Idle --from a.dae",
                                  "replace Wave --from b.glb" };
  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    assert_true (brres_plan_is_empty (planned (scripts[i])));
}

TEST (only_the_bones_that_were_edited_get_new_tracks) {
  open_sample ();
  edit ("key Wave/Head rotate.z 10 40\nkey Wave/FootL translate.y 5 0.5");
  const BrresPart *edited = animation_at (reopened (0), "Wave");
  export_desk ("a.glb", "--animation Wave");
  open_sample ();
  const char *before = run_brres (0, "show 0 Wave/ArmR").out;
  assert_holds (edit ("replace Wave --from a.glb"), "Replace the motion of 2 bones");
  assert_names (0, "Wave", "Spine ArmR ElbowR HandR Head Antenna FootL");
  put_file ("after.brres", saved (0));
  assert_string_equal (run_brres (0, "show after.brres Wave/ArmR").out, before);
  assert_true (distance_between (item_at (reopened (0), "Lantern")->part, edited,
                                 animation_at (reopened (0), "Wave"), 0.2) < 0.02);
}

TEST (a_variant_keeps_the_detail_that_a_slow_frame_rate_would_lose) {
  open_sample ();
  put_as_blender_would ("b.glb");
  assert_holds (edit ("add AnmChr Variant --from b.glb"),
                "6 bones move as in bone animation “Wave”");
  const BrresSnapshot *file = reopened (0);
  assert_true (distance_between (item_at (file, "Lantern")->part, animation_at (file, "Wave"),
                                 animation_at (file, "Variant"), 1) == 0);
  assert_holds (edit ("remove Wave\nadd AnmChr New --from b.glb"), "24 frames a second");
}

TEST (a_scene_in_other_units_is_scaled_to_the_model) {
  open_sample ();
  edit ("key Wave/Hip translate.y 0 1\nkey Wave/Hip translate.y 30 2");
  export_desk ("a.gltf", "--animation Wave");
  json_t *root = json_load_file ("a.gltf", 0, NULL);
  json_t *nodes = json_object_get (root, "nodes");
  json_array_set_new (
      json_object_get (json_array_get (json_object_get (root, "scenes"), 0), "nodes"), 0,
      json_integer ((json_int_t) json_array_size (nodes)));
  json_array_append_new (nodes,
                         json_pack ("{s[i] s[fff]}", "children", 0, "scale", 0.01, 0.01, 0.01));
  json_dump_file (root, "a.gltf", 0);
  json_decref (root);
  assert_holds (edit ("rename Wave Old\nadd AnmChr New --from a.gltf"), "scaled by 100,");
  const BrresSnapshot *file = reopened (0);
  assert_true (distance_between (item_at (file, "Lantern")->part, animation_at (file, "Old"),
                                 animation_at (file, "New"), 0.2) < 0.02);
}

TEST (import_takes_all_animations_and_makes_their_folder) {
  open_sample ();
  export_desk ("a.glb", "--all-animations");
  edit ("remove AnmChr(NW4R)");
  const BrresPlan *plan = planned ("import --from a.glb");
  BrresImportOutcome outcome = brres_import_outcome_new (plan);
  assert_string_equal (outcome.model->name, "Lantern");
  assert_int_equal (outcome.animations->len, 2);
  assert_holds (outcome.sizes, "Bone animations");
  brres_import_outcome_clear (&outcome);
  edit ("import --from a.glb");
  assert_names (0, "AnmChr(NW4R)", "Idle Wave");
  assert_sound (0);
}

TEST (a_fighter_takes_its_animations_from_the_motion_file_and_its_bones_from_a_costume) {
  put_fighter ("f", "Fox");
  run_brres (0, "key f/FitFoxMotionEtc.pac Wait/KneeJ rotate.x 1 50 -o f/edited.pac");
  run_brres (0, "extract f/FitFox00.pac FitFox00 -o same.glb --animation Wait");
  assert_holds (run_brres (0, "replace f/edited.pac Wait --from same.glb --dry-run "
                              "--also f/FitFox00.pac")
                    .out,
                "Replace the motion of 1 bone");
  assert_holds (run_brres (0, "replace f/FitFoxMotionEtc.pac Wait --from same.glb --dry-run").out,
                "stays as it is: Wait");
}

TEST (a_new_animation_of_a_fighter_goes_to_the_motion_file) {
  put_fighter ("f", "Fox");
  run_brres (0, "key f/FitFoxMotionEtc.pac Wait/KneeJ rotate.x 1 50 --in-place");
  run_brres (0, "extract f/FitFox00.pac FitFox00 -o a.glb --animation Wait");
  run_brres (0, "rename f/FitFoxMotionEtc.pac Wait Old --in-place --force");
  GBytes *costume = get_file ("f/FitFox01.pac");
  run_brres (0, "import f/FitFox01.pac --from a.glb --in-place --companions");
  assert_string_equal (names_on_disk ("f/FitFoxMotionEtc.pac", "AnmChr(NW4R)"), "Old Wait");
  assert_same_bytes (get_file ("f/FitFox01.pac"), costume);
}

TEST (what_cannot_be_imported_says_why) {
  open_sample ();
  export_desk ("still.glb", "");
  export_desk ("both.glb", "--all-animations");
  put_file ("cut.glb", cut (get_file ("both.glb"), 2000));
  assert_refused ("add AnmChr New --from still.glb", BRRES_ERROR_REFUSED, "has no animation");
  assert_refused ("add AnmChr New --from both.glb", BRRES_ERROR_REFUSED, "Idle, Wave");
  assert_refused ("replace Idle --from cut.glb", BRRES_ERROR_DAMAGED, "cut.glb");
  assert_refused ("replace Idle --from both.glb --tolerance 0", BRRES_ERROR_REFUSED, "above 0");
  DESK (BRRES (MODELS (MODEL ("Other", "Top")), MOTIONS (MOTION ("Idle", "Top"))));
  assert_refused ("replace Idle --from both.glb", BRRES_ERROR_REFUSED, "matched by their names");
  DESK (BRRES (MOTIONS (MOTION ("Idle", "Top"))));
  assert_refused ("replace Idle --from both.glb", BRRES_ERROR_REFUSED, "--also");
}

TEST (the_second_of_two_animations_with_one_name_can_be_chosen) {
  open_sample ();
  edit ("rename Idle Wavy");
  export_desk ("both.gltf", "--all-animations");
  GBytes *file = get_file ("both.gltf");
  GString *text =
      g_string_new_len (g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file));
  assert_int_equal (g_string_replace (text, "\"Wavy\"", "\"Wave\"", 0), 1);
  put_file ("both.gltf", keep_bytes (g_string_free_to_bytes (text)));
  assert_refused ("add AnmChr New --from both.gltf", BRRES_ERROR_REFUSED, "Wave, Wave_2");
  edit ("add AnmChr New --from both.gltf --animation Wave_2");
  assert_holds (names_at (reopened (0), "AnmChr(NW4R)/New"), "ArmR");
}

TEST (an_animation_may_have_the_name_of_a_folder) {
  open_sample ();
  edit ("rename Idle Textures\nadd AnmChr(NW4R)/Textures FootL");
  assert_holds (names_at (reopened (0), "AnmChr(NW4R)/Textures"), "FootL");
}

TEST (falcon_runs_as_before_to_a_thousandth_of_his_height) {
  const double least_height = 9.5;
  const char *costume = copy_shared ("corpus/FitCaptain04.pac", "f/FitCaptain04.pac");
  DESK_OF (copy_shared ("corpus/FitCaptainMotionEtc.pac", "f/FitCaptainMotionEtc.pac"));
  run_brres (0, text_of ("extract %s FitCaptain00 -o run.glb --animation Run", costume));
  const BrresPart *original = animation_at (document_of (0)->snapshot, "Run");
  edit ("remove AnmChr(NW4R)/Run --force\nadd AnmChr Run --from run.glb");
  assert_true (distance_between (
                   item_at (snapshot_of (get_file (costume)), "3DModels(NW4R)/FitCaptain00")->part,
                   original, animation_at (reopened (0), "Run"), 0) < least_height / 1000);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (an_animation_comes_back_as_new_tracks_in_every_version_and_format),
    CASE (wild_turns_and_bones_that_shrink_to_nothing_come_back),
    CASE (a_wider_tolerance_gives_a_smaller_animation),
    CASE (a_scene_that_was_not_edited_changes_nothing_even_at_24_frames_a_second),
    CASE (only_the_bones_that_were_edited_get_new_tracks),
    CASE (a_variant_keeps_the_detail_that_a_slow_frame_rate_would_lose),
    CASE (a_scene_in_other_units_is_scaled_to_the_model),
    CASE (import_takes_all_animations_and_makes_their_folder),
    CASE (a_fighter_takes_its_animations_from_the_motion_file_and_its_bones_from_a_costume),
    CASE (a_new_animation_of_a_fighter_goes_to_the_motion_file),
    CASE (what_cannot_be_imported_says_why),
    CASE (the_second_of_two_animations_with_one_name_can_be_chosen),
    CASE (an_animation_may_have_the_name_of_a_folder),
    CASE (falcon_runs_as_before_to_a_thousandth_of_his_height),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
