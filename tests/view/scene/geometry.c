/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Transforms, numbers, the camera and the stick figure. */

#include "base/numbers.h"
#include "support/models/skeletons.h"
#include "view/scene/figure.h"

#include <locale.h>
#include <math.h>

#define TRANSFORM(...) (&(BrresTransform){ { __VA_ARGS__ } })
#define VECTOR(...) ((BrresVector){ { __VA_ARGS__ } })
#define assert_near(a, b) assert_true (brres_vector_distance (a, b) < 1e-4)

static BrresFrame root_with (const BrresTransform *transform) {
  return brres_frame_chain (BRRES_FRAME_BASE, transform, BRRES_SCALING_STANDARD);
}

TEST (a_bone_scales_then_turns_about_x_y_and_z_then_moves) {
  BrresFrame frame = root_with (TRANSFORM ({ 1, 2, 1 }, { 90, 90, 0 }, { 0, 0, 5 }));
  assert_near (brres_matrix_apply (brres_frame_get_world (frame), VECTOR (0, 1, 0)),
               VECTOR (2, 0, 5));
}

TEST (each_scaling_rule_treats_the_parents_scale_in_its_own_way) {
  BrresFrame parent = root_with (TRANSFORM ({ 2, 3, 1 }));
  const BrresVector tips[] = { [BRRES_SCALING_STANDARD] = VECTOR (2, 3, 0),
                               [BRRES_SCALING_SOFTIMAGE] = VECTOR (2, 2, 0),
                               [BRRES_SCALING_MAYA] = VECTOR (2, 1, 0) };
  for (BrresScaling rule = 0; rule < G_N_ELEMENTS (tips); rule++) {
    BrresFrame child =
        brres_frame_chain (parent, TRANSFORM ({ 1, 1, 1 }, { 0, 0, 90 }, { 1, 0, 0 }), rule);
    assert_near (brres_matrix_apply (brres_frame_get_world (child), VECTOR (1, 0, 0)), tips[rule]);
  }
}

/* Multiples of 45 degrees include those at which two axes of rotation coincide. */
static BrresTransform random_transform (GRand *dice) {
  BrresTransform transform;
  float size = (float) g_rand_double_range (dice, 0.1, 10);
  for (int axis = 0; axis < 3; axis++) {
    transform.values[BRRES_SCALE][axis] = g_rand_boolean (dice) ? size : -size;
    transform.values[BRRES_ROTATION][axis] = (float) g_rand_int_range (dice, -4, 5) * 45;
    transform.values[BRRES_TRANSLATION][axis] = (float) g_rand_double_range (dice, -100, 100);
  }
  return transform;
}

TEST (any_place_is_kept_exactly_under_an_evenly_scaled_or_mirrored_parent) {
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  for (int i = 0; i < 3000; i++) {
    BrresTransform local = random_transform (dice);
    BrresTransform above = random_transform (dice);
    BrresFrame wanted = root_with (&local);
    assert_int_equal (brres_frame_fit (root_with (&above), wanted, i % 3, &local), BRRES_FIT_EXACT);
    BrresMatrix reached =
        brres_frame_get_world (brres_frame_chain (root_with (&above), &local, i % 3));
    assert_near (brres_matrix_apply (reached, VECTOR (1, 2, 3)),
                 brres_matrix_apply (brres_frame_get_world (wanted), VECTOR (1, 2, 3)));
  }
}

TEST (numbers_are_short_read_back_exactly_and_must_be_finite) {
  const BrresValueRange triple = BRRES_NUMBERS (3);
  BrresValue value = { .numbers = { 0.1F, 100, -1.0000001F } };
  assert_string_equal (keep_text (brres_value_to_text (&value, &triple)), "0.1,100,-1.0000001");
  assert_true (brres_value_parse (&value, &triple, "1e3, -2.5,0", "It", NULL));
  assert_true (value.numbers[0] == 1000 && value.numbers[1] == -2.5F);
  for (const char *const *text =
           SAMPLE_NAMES ("", "1,2", "1,2,3,4", "1,,3", "1,2,3x", "nan,0,0", "0,inf,0", "0,0,1e39");
       *text; text++)
    assert_false (brres_value_parse (&value, &triple, *text, "It", NULL));
}

TEST (typed_numbers_follow_the_locale_and_commands_keep_the_point) {
  put_file ("source", bytes_of ("LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\n"
                                "grouping -1\nEND LC_NUMERIC\n"));
  run_program (SAMPLE_NAMES ("/bin/sh", "-c", "localedef --force --inputfile=./source ./comma"));
  g_setenv ("LOCPATH", keep_text (g_get_current_dir ()), TRUE);
  if (!setlocale (LC_NUMERIC, "comma"))
    skip ();
  float value = 0;
  gboolean takes_comma = brres_number_from_text ("1,5", BRRES_DIGITS_LOCALE, &value);
  const char *typed = keep_text (brres_number_to_text (value, BRRES_DIGITS_LOCALE));
  const char *plain = keep_text (brres_number_to_text (value, BRRES_DIGITS_PLAIN));
  gboolean plain_takes_comma = brres_number_from_text ("1,5", BRRES_DIGITS_PLAIN, &value);
  assert_non_null (setlocale (LC_NUMERIC, "C"));
  assert_true (takes_comma && !plain_takes_comma);
  assert_string_equal (typed, "1,5");
  assert_string_equal (plain, "1.5");
}

TEST (a_framed_camera_shows_every_point_from_every_side) {
  const BrresVector points[] = { VECTOR (-40, 0, 7), VECTOR (9, 80, 1), VECTOR (NAN, 0, 0) };
  BrresCamera camera = BRRES_CAMERA_INIT;
  camera.width = 200;
  camera.height = 300;
  brres_camera_frame (&camera, points, G_N_ELEMENTS (points));
  BrresVector shown;
  for (int i = 0; i < 100; i++) {
    brres_camera_orbit (&camera, 37, i % 50 < 25 ? 11 : -13);
    assert_true (brres_camera_project (&camera, points[i % 2], &shown));
    assert_true (fabs (shown.v[0] - 100) < 100 && fabs (shown.v[1] - 150) < 150);
  }
  assert_false (brres_camera_project (&camera, points[2], &shown));

  BrresVector target = camera.target;
  brres_camera_zoom (&camera, 2);
  brres_camera_pan (&camera, 30, -20);
  assert_true (brres_camera_project (&camera, target, &shown));
  assert_near (shown, VECTOR (130, 130, camera.distance));
}

TEST (clicking_again_reaches_each_of_the_joints_that_coincide) {
  BrresBone bones[3] = { 0 };
  BrresSkeleton skeleton = { 3, bones, FALSE };
  BrresMatrix worlds[] = { BRRES_MATRIX_IDENTITY, BRRES_MATRIX_IDENTITY, BRRES_MATRIX_IDENTITY };
  worlds[1].m[1][3] = 0.2;
  BrresCamera camera = {
    .distance = 1, .width = 100, .height = 100, .spread = BRRES_CAMERA_NARROW
  };
  BrresFigure figure = { &skeleton, worlds, &camera, NULL, BRRES_NO_BONE, BRRES_NO_BONE };
  assert_int_equal (figure.cursor = brres_figure_pick (&figure, 52, 50), 0);
  assert_int_equal (figure.cursor = brres_figure_pick (&figure, 52, 50), 2);
  assert_int_equal (brres_figure_pick (&figure, 52, 50), 0);
  assert_int_equal (brres_figure_pick (&figure, 50, 10), 1);
  assert_int_equal (brres_figure_pick (&figure, 90, 90), BRRES_NO_BONE);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_bone_scales_then_turns_about_x_y_and_z_then_moves),
    CASE (each_scaling_rule_treats_the_parents_scale_in_its_own_way),
    CASE (any_place_is_kept_exactly_under_an_evenly_scaled_or_mirrored_parent),
    CASE (numbers_are_short_read_back_exactly_and_must_be_finite),
    CASE (typed_numbers_follow_the_locale_and_commands_keep_the_point),
    CASE (a_framed_camera_shows_every_point_from_every_side),
    CASE (clicking_again_reaches_each_of_the_joints_that_coincide),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
