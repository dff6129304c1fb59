/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/gx/texels/smash.h"
#include "format/gx/texels/texel.h"
#include "format/gx/texels/tpl.h"
#include "support/models/game-files.h"

#include <math.h>

#define FORMAT(name) brres_pixel_format (BRRES_##name)

static const BrresSmashed *smash (const BrresImage *const *images, guint count,
                                  BrresEncoding encoding, guint n_colours) {
  g_autofree BrresSmashInput *inputs = g_new (BrresSmashInput, count);
  for (guint i = 0; i < count; i++)
    inputs[i] = (BrresSmashInput){ images[i], NULL, FORMAT (RGB5A3) };
  encoding.width = images[0]->width;
  encoding.height = images[0]->height;
  BrresSmashed *smashed = brres_smash (inputs, count, &encoding, n_colours, NULL, NULL);
  assert_int_equal (
      smashed->is_exact,
      brres_smash_is_exact (inputs, count, MIN (n_colours, 1U << encoding.format->bits)));
  for (guint i = 1; i < count; i++)
    assert_ptr_equal (smashed->textures[i]->pixels, smashed->textures[0]->pixels);
  return keep (smashed, (GDestroyNotify) brres_smashed_free);
}

#define C8 ((BrresEncoding){ FORMAT (C8), .n_levels = 1 })
#define PICTURE(smashed, i) decoded (&(smashed)->textures[i]->texture, 0)

TEST (recolours_are_exact_up_to_the_last_colour_that_fits) {
  for (guint32 seed = 0; seed < 12; seed++) {
    BrresEncoding encoding = { seed % 2 ? FORMAT (C4) : FORMAT (C8), .n_levels = 1 };
    guint room = 1U << encoding.format->bits;
    const BrresImage *shades = make_shades (60 + seed, room, seed);
    const BrresImage *images[] = { recolour (shades, 1), recolour (shades, 2),
                                   recolour (shades, 3) };
    const BrresSmashed *smashed = smash (images, 1 + seed % 3, encoding, 256);
    assert_true (smashed->is_exact);
    for (guint i = 0; i < smashed->count; i++)
      assert_same_image (PICTURE (smashed, i), images[i]);
    assert_false (smash (images, 2, encoding, room - 1)->is_exact);
  }
}

TEST (mipmaps_do_not_cost_the_first_level_its_exactness) {
  const BrresImage *shades = make_shades (32, 200, 1);
  const BrresImage *images[] = { recolour (shades, 1), recolour (shades, 2) };
  const BrresSmashed *smashed =
      smash (images, 2, (BrresEncoding){ FORMAT (C8), .n_levels = 6 }, 256);
  assert_same_image (PICTURE (smashed, 1), images[1]);
  assert_true (brres_image_measure_psnr (decoded (&smashed->textures[1]->texture, 1),
                                         keep_image (brres_image_halve (images[1]))) > 18);
}

TEST (hidden_colours_are_kept_if_they_fit_and_given_up_before_any_that_show) {
  BrresImage *image = recolour (make_shades (16, 8, 1), 1);
  for (guint i = 0; i < 100; i++)
    image->pixels[i] = brres_texel_unpack (BRRES_RGB5A3, i);
  const BrresImage *images[] = { image };
  assert_same_image (PICTURE (smash (images, 1, C8, 256), 0), image);
  const BrresSmashed *tight = smash (images, 1, C8, 9);
  assert_true (tight->is_exact);
  assert_true (isinf (brres_image_measure_psnr (PICTURE (tight, 0), image)));
}

TEST (a_lossy_smash_improves_with_more_colours_and_repeats_itself) {
  BrresImage *faded = gradient (64, 64);
  for (gsize i = 0; i < brres_image_area (faded); i++)
    faded->pixels[i] = (BrresRgba){ faded->pixels[i].g, faded->pixels[i].b, faded->pixels[i].r,
                                    i % 64 < 16 ? 0 : 0xFF };
  const BrresImage *images[] = { gradient (64, 64), faded };
  double before = 0;
  for (guint n_colours = 4; n_colours <= 256; n_colours *= 4) {
    const BrresSmashed *smashed = smash (images, 2, C8, n_colours);
    double psnr = brres_image_measure_psnr (PICTURE (smashed, 1), faded);
    assert_true (psnr > before + 2);
    assert_true (brres_texture_count_colours (&smashed->textures[0]->texture) <=
                 MAX (n_colours, 16));
    assert_true (brres_texture_equal (&smashed->textures[1]->texture,
                                      &smash (images, 2, C8, n_colours)->textures[1]->texture));
    before = psnr;
  }
  assert_true (before > 35);
  const BrresImage *result = PICTURE (smash (images, 2, C8, 256), 1);
  for (gsize i = 0; i < brres_image_area (faded); i++)
    assert_int_equal (result->pixels[i].a, faded->pixels[i].a);
}

TEST (a_lossy_smash_can_be_cancelled) {
  BrresProgress progress = { 0 };
  brres_progress_cancel (&progress);
  g_autoptr (GError) error = NULL;
  BrresSmashInput input = { noise (32, 32, 1), NULL, FORMAT (RGB5A3) };
  assert_null (brres_smash (&input, 1, &(BrresEncoding){ FORMAT (C8), NULL, 32, 32, 1 }, 256,
                            &progress, &error));
  assert_error (error, BRRES_ERROR_CANCELLED, "");
}

TEST (a_tpl_gives_its_texture_in_every_format_and_any_truncation_is_refused) {
  for (guint32 code = 0; code < BRRES_N_PIXEL_CODES; code++) {
    const BrresPixelFormat *format = brres_pixel_format (code);
    if (!format)
      continue;
    BrresEncoding how = { format, format->paletted ? FORMAT (RGB5A3) : NULL, 16, 8, 1 + code % 2 };
    const BrresTexture *texture = encoded (noise (16, 8, code), how);
    BrresSpan file = brres_span_of (make_tpl (texture));
    BrresTexture read;
    guint n_images;
    assert_true (brres_tpl_read (&read, &n_images, file, NULL));
    assert_true (brres_texture_equal (&read, texture));
    for (file.size--; file.size > 0; file.size--)
      if (brres_tpl_read (&read, &n_images, file, NULL))
        assert_true (read.encoding.n_levels < how.n_levels);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (recolours_are_exact_up_to_the_last_colour_that_fits),
    CASE (mipmaps_do_not_cost_the_first_level_its_exactness),
    CASE (hidden_colours_are_kept_if_they_fit_and_given_up_before_any_that_show),
    CASE (a_lossy_smash_improves_with_more_colours_and_repeats_itself),
    CASE (a_lossy_smash_can_be_cancelled),
    CASE (a_tpl_gives_its_texture_in_every_format_and_any_truncation_is_refused),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
