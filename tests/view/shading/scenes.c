/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pictures of what the emulator's tool does not draw: animations, billboards, and a SCN0's lights
 * and fog. Each is held against a still that it must equal, or against its formula. */

#include "canvas.h"
#include "swatches.h"

#include <math.h>

/* Its middle is one unit to the left of the line of sight. */
#define MIDDLE_SWATCH 5
#define ITS_DEPTH 7.08

static const SampleCurve rise = SAMPLE_CURVE ({ 0, 0 }, { 10, 1 });

static const SampleFile others[] = {
  { "Tint", SAMPLE_CLR0,
    .animation =
        &(const SampleAnimation){
            10, .tracks = SAMPLE_LIST (
                    SampleTrack, { "Swatch5", .value = &rise, .colors = { 0xFF, 0xFF8040FF } }) } },
  { "Slide", SAMPLE_SRT0,
    .animation =
        &(const SampleAnimation){
            10, .tracks = SAMPLE_LIST (SampleTrack, { "Swatch5", .translate[0] = &rise }) } },
  { "Stage", SAMPLE_SCN0,
    .scene =
        &(const SampleScene){
            10,
            { [SAMPLE_LIGHT_SETS] =
                  SAMPLE_LIST (SampleSceneItem,
                               { "Day", .ambient_light = "Sky", .lights = SAMPLE_NAMES ("Sun") }),
              [SAMPLE_AMBIENT_LIGHTS] = SAMPLE_LIST (SampleSceneItem, { .name = "Sky" }),
              [SAMPLE_LIGHTS] = SAMPLE_LIST (SampleSceneItem, { .name = "Sun" }),
              [SAMPLE_FOGS] = SAMPLE_LIST (SampleSceneItem, { .name = "Mist" }) } } },
  { 0 },
};

static void show_channel (Swatch *swatch) {
  swatch->shader.tev.stages[0].colour.inputs[3] = BRRES_COLOUR_INPUT_CHANNEL;
  swatch->material.channels[0].colour_lighting.takes_vertex_colour = FALSE;
}

static void shift_by_half (Swatch *swatch) {
  if (swatch->number == MIDDLE_SWATCH)
    brres_uv_mapping_set_transform (&swatch->material.mappings[0],
                                    (BrresUvTransform){ 1, 1, .shift_u = 0.5F });
}

TEST (a_srt0_draws_as_the_still_with_its_values) {
  const BrresImage *still = picture_of_sheet (build_sheet (shift_by_half, NULL), NULL, 0);
  GBytes *file = build_sheet (NULL, others);
  assert_int_equal (count_differences (picture_of_sheet (file, "Slide", 5), still), 0);
  assert_true (count_differences (picture_of_sheet (file, "Slide", 0), still) > 5000);
}

TEST (a_clr0_draws_its_colour) {
  const BrresImage *image = picture_of_sheet (build_sheet (show_channel, others), "Tint", 10);
  assert_int_equal (
      measure_difference (middle_of (image, MIDDLE_SWATCH), (BrresRgba){ 255, 128, 64, 255 }), 0);
}

/* Of the sheet with the SCN0, after a script. */
static const BrresImage *picture_after (SwatchFunc change, const char *script) {
  DESK (build_sheet (change, others));
  edit (text_of ("set Fogs/Mist type=off\n%s", script));
  return picture_of_pose (pose_of ("Sheet", "Stage", 0));
}

static void light_diffusely (Swatch *swatch) {
  show_channel (swatch);
  swatch->material.channels[0].colour_lighting =
      (BrresLighting){ .is_lit = TRUE, .diffuse = 2, .attenuates = TRUE, .is_spot = TRUE };
}

TEST (a_scene_with_a_light_at_the_eye_draws_as_the_lamp_does) {
  const char *script = text_of ("set AmbLights/Sky colour=808080FF\n"
                                "set Lights/Sun colour=808080FF position=%g,%d,%g",
                                SHEET_EYE);
  const BrresImage *lamp = picture_of_sheet (build_sheet (light_diffusely, NULL), NULL, 0);
  assert_int_equal (count_differences (picture_after (light_diffusely, script), lamp), 0);
  assert_true (count_differences (picture_after (light_diffusely, ""), lamp) > 50000);
}

static void light_evenly (Swatch *swatch) {
  light_diffusely (swatch);
  swatch->material.channels[0].colour_lighting.diffuse = 0;
}

TEST (the_lamp_adds_its_two_parts) {
  DESK (build_sheet (light_evenly, NULL));
  BrresPose *pose = (BrresPose *) pose_of ("Sheet", NULL, 0);
  brres_pose_set_lamp (pose, (BrresLamp){ 30, 70 });
  assert_in_range (middle_of (picture_of_pose (pose), MIDDLE_SWATCH).r, 99, 100);
}

/* The light is at the eye, and there is no other. */
static const BrresImage *picture_lit_by (const char *properties) {
  return picture_after (light_evenly, text_of ("set AmbLights/Sky colour=000000FF\n"
                                               "set Lights/Sun position=%g,%d,%g %s",
                                               SHEET_EYE, properties));
}

TEST (a_point_light_falls_to_its_brightness_at_its_distance) {
  static const char *const functions[] = { "gentle", "medium", "steep" };
  for (gsize i = 0; i < G_N_ELEMENTS (functions); i++) {
    const BrresImage *image = picture_lit_by (
        text_of ("type=point falloff=%s distance=7.15 brightness=0.25", functions[i]));
    assert_in_range (middle_of (image, MIDDLE_SWATCH).r, 61, 66);
  }
  assert_int_equal (middle_of (picture_lit_by ("on=no"), MIDDLE_SWATCH).r, 0);
}

TEST (a_spot_light_ends_at_its_angle) {
  const BrresImage *image = picture_lit_by ("type=spot spot=flat cutoff=16");
  assert_int_equal (middle_of (image, MIDDLE_SWATCH).r, 255);   /* 8 degrees from its axis */
  assert_int_equal (middle_of (image, MIDDLE_SWATCH - 1).r, 0); /* 22 degrees */
}

static void light_specularly (Swatch *swatch) {
  show_channel (swatch);
  swatch->material.n_channels = 2;
  swatch->shader.tev.stages[0].channel = 1;
  swatch->material.channels[1].ambient = 0;
  swatch->material.channels[1].colour_lighting =
      (BrresLighting){ .is_lit = TRUE, .attenuates = TRUE };
}

/* The light is 50 degrees above the eye, so the half angle is 25 degrees from the middle's normal.
 */
TEST (a_specular_light_shines_on_the_second_channel_by_its_shininess) {
  double squared = pow (cos (25 * G_PI / 180), 2);
  const BrresImage *image =
      picture_after (light_specularly, "set Bones/Swatch5 rotate=0,0,0\n"
                                       "set Lights/Sun position=3.625,8.64,6.279 specular=yes "
                                       "specular-colour=00FF00FF shininess=4");
  BrresRgba middle = middle_of (image, MIDDLE_SWATCH);
  assert_int_equal (middle.r, 0);
  assert_float_equal (middle.g, (float) (255 * squared / (2 - squared)),
                      12); /* vertices are lit, not pixels */
}

TEST (fog_thickens_with_depth_by_its_function) {
  const double share = (ITS_DEPTH - 5) / 10;
  const struct {
    const char *type;
    double thickness;
  } fogs[] = { { "linear", share },
               { "exp", 1 - exp2 (-8 * share) },
               { "exp2", 1 - exp2 (-8 * share * share) },
               { "reverse-exp", exp2 (-8 * (1 - share)) },
               { "reverse-exp2", exp2 (-8 * (1 - share) * (1 - share)) } };
  for (gsize i = 0; i < G_N_ELEMENTS (fogs); i++) {
    const BrresImage *image = picture_after (
        show_channel,
        text_of ("set Fogs/Mist type=%s start=5 end=15 colour=000000FF", fogs[i].type));
    assert_float_equal (middle_of (image, MIDDLE_SWATCH).r, (float) (255 * (1 - fogs[i].thickness)),
                        3);
  }
}

TEST (a_billboard_draws_as_a_bone_that_faces_the_screen) {
  DESK (build_sheet (NULL, NULL));
  edit ("set Bones/Swatch5 rotate=0,0,0");
  const BrresImage *facing = picture_of_pose (pose_of ("Sheet", NULL, 0));
  edit ("set Bones/Swatch5 rotate=0,70,0");
  assert_true (count_differences (picture_of_pose (pose_of ("Sheet", NULL, 0)), facing) > 5000);
  edit ("set Bones/Swatch5 billboard=standard");
  assert_in_range (count_differences (picture_of_pose (pose_of ("Sheet", NULL, 0)), facing), 0, 20);
}

static const BrresImage *picture_of_plant (const char *animation, float frame) {
  return picture_of_pose (pose_of ("Plant", animation, frame));
}

TEST (a_shp0_draws_its_shape_and_leaves_the_model_as_it_was) {
  DESK (COMPLETE (11));
  edit ("remove Objects/StalkFat\nremove Objects/BladeFat");
  const BrresImage *at_rest = picture_of_plant (NULL, 0);
  assert_true (count_differences (picture_of_plant ("Swell", 40), at_rest) > 5000);
  assert_int_equal (count_differences (picture_of_plant (NULL, 0), at_rest), 0);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_srt0_draws_as_the_still_with_its_values),
    CASE (a_clr0_draws_its_colour),
    CASE (a_scene_with_a_light_at_the_eye_draws_as_the_lamp_does),
    CASE (the_lamp_adds_its_two_parts),
    CASE (a_point_light_falls_to_its_brightness_at_its_distance),
    CASE (a_spot_light_ends_at_its_angle),
    CASE (a_specular_light_shines_on_the_second_channel_by_its_shininess),
    CASE (fog_thickens_with_depth_by_its_function),
    CASE (a_billboard_draws_as_a_bone_that_faces_the_screen),
    CASE (a_shp0_draws_its_shape_and_leaves_the_model_as_it_was),
  };
  return cmocka_run_group_tests (tests, canvas_set_up_group, canvas_tear_down_group);
}
