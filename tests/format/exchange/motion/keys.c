/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From a scene's keys to a CHR0's: splitting matrices, and choosing the keys to keep. */

#include "format/exchange/motion/placement.h"
#include "format/exchange/motion/reduce.h"
#include "support/harness.h"

#include <math.h>

enum {
  N_SEEDS = 60,
  MOST_FRAMES = 1100, /* past the last frame of the two short formats */
};

typedef struct {
  float values[3][MOST_FRAMES + 1];
} Samples;

/* Returns how many keys the three curves have, after checking that they follow the samples. */
static guint reduce (const Samples *samples, guint n_frames, guint version, float tolerance) {
  static const float rest[3] = { 0 };
  const BrresSampledChannel sampled = {
    .channel = CHR0_ROTATION,
    .version = version,
    .n_frames = n_frames,
    .samples = { samples->values[0], samples->values[1], samples->values[2] },
    .rest = rest,
    .tolerance = tolerance,
  };
  BrresCurve curves[3];
  brres_reduce_channel (&sampled, curves);
  guint n_keys = 0;
  for (guint axis = 0; axis < 3; axis++) {
    float played[MOST_FRAMES + 1];
    brres_reduced_curve_play (&curves[axis], n_frames, played);
    for (guint frame = 0; frame <= n_frames; frame++)
      assert_true (fabsf (played[frame] - samples->values[axis][frame]) <= tolerance);
    n_keys += curves[axis].keys ? curves[axis].keys->len : 0;
    brres_curve_clear (&curves[axis]);
  }
  return n_keys;
}

TEST (keys_follow_waves_jumps_and_noise_to_within_the_tolerance) {
  for (guint seed = 1; seed <= N_SEEDS; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    guint n_frames = (guint) g_rand_int_range (dice, 1, seed % 10 ? 80 : MOST_FRAMES + 1);
    double height = pow (10, g_rand_double_range (dice, -2, 2.5));
    double period = g_rand_double_range (dice, 1, 30);
    Samples samples;
    for (guint frame = 0; frame <= n_frames; frame++) {
      samples.values[0][frame] = (float) (height * sin (frame / period));
      samples.values[1][frame] = (float) (height * floor (fmod (frame / period, 3)));
      samples.values[2][frame] = seed % 2 ? 0 : (float) (height * g_rand_double (dice));
    }
    reduce (&samples, n_frames, 3 + seed % 3, (float) pow (10, g_rand_double_range (dice, -3, 0)));
  }
}

TEST (a_smooth_curve_takes_few_keys_and_a_still_one_none) {
  Samples samples = { 0 };
  for (guint frame = 0; frame <= 200; frame++)
    samples.values[1][frame] = 45 + (float) (frame % 2) / 1000;
  assert_int_equal (reduce (&samples, 200, 5, 0.01F), 0);
  for (guint frame = 0; frame <= 200; frame++)
    samples.values[0][frame] = (float) frame / 4;
  assert_int_equal (reduce (&samples, 200, 5, 0.05F), 2);
  for (guint frame = 0; frame <= 200; frame++)
    samples.values[0][frame] = (float) (30 * sin (frame * G_PI / 100));
  assert_in_range (reduce (&samples, 200, 5, 0.05F), 3, 12);
}

TEST (a_matrix_without_shear_survives_being_split_even_if_it_mirrors) {
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  for (guint round = 0; round < 500; round++) {
    BrresVector angles;
    BrresVector scale;
    for (int axis = 0; axis < 3; axis++) {
      angles.v[axis] =
          round % 2 ? 90.0 * g_rand_int_range (dice, -2, 3) : g_rand_double_range (dice, -180, 180);
      scale.v[axis] = g_rand_double_range (dice, 0.01, 20) * (g_rand_boolean (dice) ? 1 : -1);
    }
    BrresMatrix matrix = brres_matrix_scale (brres_matrix_from_angles (angles), scale);
    matrix.m[round % 3][3] = round;
    BrresPlacement placement = brres_placement_from_matrix (matrix);
    BrresMatrix again = brres_placement_to_matrix (&placement);
    for (guint cell = 0; cell < 12; cell++)
      assert_true (fabs (again.m[cell / 4][cell % 4] - matrix.m[cell / 4][cell % 4]) < 1e-6);
  }
}

TEST (a_rotation_takes_the_short_way_between_keys_and_holds_outside_them) {
  g_autoptr (BrresAsset) asset = brres_asset_new (NULL);
  BrresAssetChannel *channel = brres_asset_add_channel (brres_asset_add_animation (asset, NULL), 0);
  /* The second is a quarter turn about Z, with the signs that lead the long way round. */
  const BrresAssetKey keys[] = { { 1, { 0, 0, 0, 1 } },
                                 { 4, { 0, 0, -G_SQRT2 / 2, -G_SQRT2 / 2 } } };
  g_array_append_vals (channel->keys[BRRES_ASSET_ROTATION], keys, G_N_ELEMENTS (keys));
  const double sines[] = { 0, 0, 0.5, sqrt (3) / 2, 1, 1 };
  for (guint time = 0; time < G_N_ELEMENTS (sines); time++) {
    BrresPlacement placement = brres_placement_from_matrix (BRRES_MATRIX_IDENTITY);
    brres_placement_animate (&placement, channel, time);
    assert_true (fabs (brres_placement_to_matrix (&placement).m[1][0] - sines[time]) < 1e-9);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (keys_follow_waves_jumps_and_noise_to_within_the_tolerance),
    CASE (a_smooth_curve_takes_few_keys_and_a_still_one_none),
    CASE (a_matrix_without_shear_survives_being_split_even_if_it_mirrors),
    CASE (a_rotation_takes_the_short_way_between_keys_and_holds_outside_them),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
