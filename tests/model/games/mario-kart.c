/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/games/minimap.h"
#include "support/desk.h"

static GBytes *make_course (const char *first_material) {
  return BRRES (MODELS ({ "course", SAMPLE_NAMES ("root"),
                          SAMPLE_LIST (SampleMaterial, { .name = first_material },
                                       { .name = "road" }, { .name = "lawn" }) }));
}

static GBytes *make_track (const char *first_material) {
  return DOTTED_U8 ({ "course.kmp", bytes_of ("RKMD") },
                    { "course_model.brres", make_course (first_material) },
                    { "map_model.brres", BRRES (MODELS (MODEL ("map", "map", "posLD", "posRU"))) },
                    { "vrcorn_model.brres", BRRES (MODELS (MODEL ("vrcorn", "sky"))) });
}

TEST (every_way_of_losing_a_name_that_the_game_needs_takes_insisting) {
  put_file ("other.brres", BRRES (MODELS (MODEL ("map", "map", "posLD"))));
  static const char *const cases[][2] = {
    { "rename 3DModels/course x", "model “course”" },
    { "remove 3DModels/vrcorn", "model “vrcorn”" },
    { "substitute map_model.brres/3DModels m M", "model “map”" },
    { "rename posLD x", "bone “posLD”" },
    { "remove posRU", "bone “posRU”" },
    { "replace map_model.brres --from other.brres", "bone “posRU”" },
    { "rename Materials/Goal_Merg x", "Moonview Highway" },
    { "remove Materials/road", "material “road”" },
    { "rename course.kmp x", "file “course.kmp”" },
    { "remove vrcorn_model.brres", "file “vrcorn_model.brres”" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    DESK (make_track ("Goal_Merg"));
    assert_refused (cases[i][0], BRRES_ERROR_HARMFUL, cases[i][1]);
    assert_holds (edit (text_of ("%s --force", cases[i][0])),
                  "Mario Kart Wii would no longer find");
  }
}

TEST (other_names_and_other_games_are_free) {
  DESK (make_track ("Goal"));
  assert_lacks (edit ("rename Materials/road x\nrename sky y\nrename course.kmp COURSE.KMP"),
                "Mario");
  DESK (U8 ({ "level.brres", make_course ("Goal_Merg") }, { "course.kcl", bytes_of ("data") }));
  assert_lacks (edit ("rename Materials/Goal_Merg x\nrename 3DModels/course y\nremove course.kcl"),
                "Mario");
  assert_refused ("minimap", BRRES_ERROR_REFUSED, "There is no minimap here");
}

TEST (a_file_of_an_extracted_track_is_known_by_its_name) {
  DESK_OF (put_file ("course_model.brres", make_course ("Goal")));
  assert_refused ("rename 3DModels/course x", BRRES_ERROR_HARMFUL, "draws the track");
}

static const char *describe_corners (void) {
  BrresCorners corners;
  assert_true (
      brres_minimap_read_corners (brres_item_find_minimap (reopened (0)->items)->part, &corners));
  const float *a = corners.at[BRRES_LEFT_DOWN];
  const float *b = corners.at[BRRES_RIGHT_UP];
  return text_of ("%.1f %.1f %.1f, %.1f %.1f %.1f", a[0], a[1], a[2], b[0], b[1], b[2]);
}

TEST (a_model_that_is_named_gains_corners_around_its_vertices) {
  DESK (COMPLETE (11));
  assert_holds (edit ("minimap 3DModels/Plant"), "Adds the bones");
  assert_sound (0);
  const BrresPart *model = brres_item_find_minimap (reopened (0)->items)->part;
  BrresCorners corners;
  assert_true (brres_minimap_read_corners (model, &corners));
  g_autoptr (GArray) triangles = brres_minimap_flatten (model, NULL, NULL);
  assert_true (triangles->len > 0);
  for (guint i = 0; i < triangles->len; i++) {
    const BrresFlatTriangle *triangle = &g_array_index (triangles, BrresFlatTriangle, i);
    assert_true (triangle->x[0] >= corners.at[BRRES_LEFT_DOWN][0] + 100);
    assert_true (triangle->z[0] >= corners.at[BRRES_RIGHT_UP][2] + 100);
  }
  assert_holds (edit ("minimap"), "already");
}

TEST (corners_can_be_given_but_not_the_wrong_way_round) {
  DESK (make_track ("Goal"));
  assert_refused ("minimap", BRRES_ERROR_REFUSED, "no vertices");
  assert_refused ("minimap --left-down=5,0,5 --right-up=-5,0,-5", BRRES_ERROR_REFUSED, "lower X");
  edit ("minimap --left-down=-5,1,6 --right-up=7,1,-8");
  assert_string_equal (describe_corners (), "-5.0 1.0 6.0, 7.0 1.0 -8.0");
}

/* The figures are those that `wszst minimap` 2.42a recommends for these files. */
TEST (the_corners_of_real_tracks_agree_with_wiimms_tools) {
  static const char *const cases[][2] = {
    { "corpus/04b.szs", "-20657.6 0.0 39430.9, 41088.2 0.0 -44792.4" },
    { "corpus/beginner_course.szs", "-11706.4 0.0 16475.6, 71814.5 0.0 -45686.6" },
    { "corpus/abmatt_map_model.brres", "-25206.2 0.0 55642.2, 18344.7 0.0 -9738.0" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    DESK (read_part (get_file (shared_file (cases[i][0])))->bytes);
    edit ("minimap");
    assert_string_equal (describe_corners (), cases[i][1]);
  }
}

TEST (a_track_for_distribution_says_that_it_needs_the_games_files) {
  for (BrresCodec codec = BRRES_CODEC_WBZ; codec <= BRRES_CODEC_YLZ; codec++) {
    put_file ("a.wbz", packed (codec, patched (make_track ("Goal"), 0, 0x57553861)));
    assert_holds (run_brres (2, "list a.wbz").err, "Mario Kart Wii's own files");
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (every_way_of_losing_a_name_that_the_game_needs_takes_insisting),
    CASE (other_names_and_other_games_are_free),
    CASE (a_file_of_an_extracted_track_is_known_by_its_name),
    CASE (a_model_that_is_named_gains_corners_around_its_vertices),
    CASE (corners_can_be_given_but_not_the_wrong_way_round),
    CASE (the_corners_of_real_tracks_agree_with_wiimms_tools),
    CASE (a_track_for_distribution_says_that_it_needs_the_games_files),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
