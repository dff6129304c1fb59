/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Layers follow the textures that they show. */

#include "format/brres/tex0/sampler.h"
#include "model/textures/items.h"
#include "run.h"

/* As GX numbers them. */
enum {
  LINEAR = 1,
  LINEAR_MIPMAP_NEAREST = 3,
  LINEAR_MIPMAP_LINEAR = 5,
  CLAMP = 0,
  REPEAT = 1,
};

static BrresSampler sampler_of (const char *material) {
  BrresTarget target = entry_at (file_at ("f"), text_of ("Materials/%s", material));
  g_autoptr (GArray) layers = brres_material_get_layers (target);
  return brres_sampler_read (target.item->part, g_array_index (layers, BrresLayer, 0).at);
}

static void check_filters (const char *texture, const char *material) {
  static const struct {
    const char *options;
    guint filter;
  } steps[] = {
    { "--mipmaps 0", LINEAR },
    { "--mipmaps 2", LINEAR_MIPMAP_LINEAR },
    { "--format C8", LINEAR_MIPMAP_NEAREST },
    { "--mipmaps 0", LINEAR },
    { "--mipmaps 2", LINEAR_MIPMAP_NEAREST },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    brres (0, text_of ("convert f 'Textures(NW4R)/%s' %s --in-place", texture, steps[i].options));
    assert_int_equal (sampler_of (material).minifying_filter, steps[i].filter);
  }
  brres (0, "check f");
}

TEST (filters_follow_the_mipmaps_and_the_format) {
  put_file ("f", COMPLETE (11));
  check_filters ("Grain", "Bark");
  assert_int_equal (sampler_of ("Petal").minifying_filter, LINEAR);
}

TEST (the_filters_of_a_real_model_follow) {
  put_real_file ("kuribo.brres");
  check_filters ("kuribo", "kuribo_all");
  assert_holds (
      brres (2, "convert f 'Textures(NW4R)/kuribo' --mipmaps 0 --size 300x200 --in-place"),
      "stop repeating");
}

TEST (a_layer_that_gets_another_texture_gets_its_filter) {
  put_file ("f", COMPLETE (11));
  brres (0, "set-layer f Materials/Petal 0 Grain --in-place");
  assert_int_equal (sampler_of ("Petal").minifying_filter, LINEAR_MIPMAP_LINEAR);
  assert_holds (brres (2, "set-layer f Materials/Petal 0 Grian --in-place"), "no open file has");
  brres (0, "set-layer f Materials/Petal 0 Grian --in-place --force");
}

TEST (an_image_that_cannot_repeat_is_scaled_and_such_a_size_is_refused) {
  put_file ("f", COMPLETE (11));
  put_png ("odd.png", gradient (30, 20));
  assert_holds (brres (0, "replace f 'Textures(NW4R)/Grain' --from odd.png --in-place"), "32 × 16");
  const char *line = "convert f 'Textures(NW4R)/Grain' --size 30x16 --mipmaps 0 --in-place";
  assert_holds (brres (2, line), "stop repeating");
  brres (0, text_of ("%s --force", line));
  assert_int_equal (sampler_of ("Bark").wrap[0], CLAMP);
  assert_int_equal (sampler_of ("Bark").wrap[1], REPEAT);
  assert_lacks (brres (0, "check f"), "cannot-repeat");
}

static guint32 paint_white (float u G_GNUC_UNUSED, float v G_GNUC_UNUSED) {
  return 0xFFFFFFFF;
}

TEST (check_notes_a_size_that_cannot_repeat) {
  const SampleTexture odd = { SAMPLE_RGB565, 12, 8, .paint = paint_white };
  put_file (
      "f",
      BRRES (MODELS ({ "Room", SAMPLE_NAMES ("Root"),
                       SAMPLE_LIST (SampleMaterial, { "Paint", .layers = { { "Odd", NULL } } }) }),
             .others = SAMPLE_LIST (SampleFile, { "Odd", SAMPLE_TEX0, .texture = &odd })));
  assert_holds (brres (0, "check f"), "cannot-repeat");
}

TEST (a_format_whose_grey_is_alpha_needs_consent_where_the_alpha_shows) {
  put_file ("f", keep_bytes (fixture_sample ()));
  brres (0, "convert f 'Textures(NW4R)/Brass' --format I8 --in-place");
  assert_holds (brres (2, "convert f 'Textures(NW4R)/Fire' --format I8 --in-place"),
                "turn transparent");
  brres (0, "convert f 'Textures(NW4R)/Fire' --format I8 --in-place --force");
  assert_holds (brres (2, "convert f 'Textures(NW4R)/Fire' --format CMPR --in-place"),
                "lose its transparency");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (filters_follow_the_mipmaps_and_the_format),
    CASE (the_filters_of_a_real_model_follow),
    CASE (a_layer_that_gets_another_texture_gets_its_filter),
    CASE (an_image_that_cannot_repeat_is_scaled_and_such_a_size_is_refused),
    CASE (check_notes_a_size_that_cannot_repeat),
    CASE (a_format_whose_grey_is_alpha_needs_consent_where_the_alpha_shows),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
