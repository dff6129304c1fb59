/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/tex0/choose.h"
#include "format/image/png-plain.h"
#include "format/image/png.h"
#include "support/models/images.h"

#include <spng.h>

#define FORMAT(name) brres_pixel_format (BRRES_##name)
#define AS(name) ((BrresEncoding){ .format = FORMAT (name) })
#define assert_pixel(pixel, ...)                                                                   \
  assert_memory_equal (&(pixel), (&(BrresRgba){ __VA_ARGS__ }), sizeof (BrresRgba))

static BrresImage *decode_tile (const BrresPixelFormat *format, const guint8 *tile,
                                BrresDecodeMode mode) {
  BrresTexture texture = { { format, NULL, 4, 1, 1 }, .pixels = { tile, 64 } };
  return keep_image (brres_texture_decode (&texture, 0, mode));
}

TEST (texels_are_read_as_the_console_stores_them) {
  const guint8 tile[64] = { 0x3C, 0x81, 0xFC, 0x00, [32] = 0x11, 0x22 };
  assert_pixel (decode_tile (FORMAT (I4), tile, BRRES_DECODE_AS_IMAGE)->pixels[1], 0xCC, 0xCC, 0xCC,
                0xFF);
  assert_pixel (decode_tile (FORMAT (I8), tile, BRRES_DECODE_AS_SAMPLED)->pixels[1], 0x81, 0x81,
                0x81, 0x81);
  assert_pixel (decode_tile (FORMAT (IA4), tile, 0)->pixels[0], 0xCC, 0xCC, 0xCC, 0x33);
  assert_pixel (decode_tile (FORMAT (IA8), tile, 0)->pixels[0], 0x81, 0x81, 0x81, 0x3C);
  assert_pixel (decode_tile (FORMAT (RGB565), tile, 0)->pixels[1], 0xFF, 0x82, 0, 0xFF);
  assert_pixel (decode_tile (FORMAT (RGB5A3), tile, 0)->pixels[0], 0xCC, 0x88, 0x11, 0x6D);
  assert_pixel (decode_tile (FORMAT (RGB5A3), tile, 0)->pixels[1], 0xFF, 0, 0, 0xFF);
  assert_pixel (decode_tile (FORMAT (RGBA8), tile, 0)->pixels[0], 0x81, 0x11, 0x22, 0x3C);
}

TEST (cmpr_blends_in_eighths_or_has_a_clear_colour) {
  const guint8 four[64] = { 0xFF, 0xFF, 0, 0, 0x1B };
  const guint8 three[64] = { 0, 0, 0xFF, 0xFF, 0x1B };
  assert_pixel (decode_tile (FORMAT (CMPR), four, 0)->pixels[2], 159, 159, 159, 255);
  assert_pixel (decode_tile (FORMAT (CMPR), four, 0)->pixels[3], 95, 95, 95, 255);
  assert_pixel (decode_tile (FORMAT (CMPR), three, 0)->pixels[3], 127, 127, 127, 0);
}

/* Any stored bytes decode to an image that the format can hold. */
static void assert_round_trip (BrresEncoding encoding, guint32 seed) {
  const guint8 *bytes = (const guint8 *) noise (128, 128, seed)->pixels;
  BrresTexture stored = {
    encoding, { bytes, brres_encoding_level_at (&encoding, 1) }, { bytes + 0x8000, 2 * 255 }
  }; /* with the colour of missing entries, 256 */
  BrresImage *image = decoded (&stored, 0);
  assert_same_image (decoded (encoded (image, encoding), 0), image);
  assert_same_image (
      keep_image (brres_png_read (brres_span_of (keep_bytes (brres_png_write (image))), NULL)),
      image);
}

TEST (every_lossless_format_round_trips_at_odd_sizes) {
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  for (guint code = 0; code < BRRES_CMPR; code++) {
    const BrresPixelFormat *format = brres_pixel_format (code);
    for (guint round = 0; format && round < 18; round++) {
      BrresEncoding encoding = { format, NULL, g_rand_int_range (random, 0, 36) * 2 + 1,
                                 g_rand_int_range (random, 1, 72), 1 };
      if (format->paletted)
        encoding.palette_format = brres_pixel_format (BRRES_FIRST_PALETTE_FORMAT + round % 3);
      assert_round_trip (encoding, g_rand_int (random));
    }
  }
}

static double mean_square_error (const BrresImage *a, const BrresImage *b) {
  double sum = 0;
  for (gsize i = 0; i < 4 * brres_image_area (a); i++) {
    int difference = ((const guint8 *) a->pixels)[i] - ((const guint8 *) b->pixels)[i];
    sum += difference * difference;
  }
  return sum / 3 / (double) brres_image_area (a);
}

TEST (cmpr_keeps_one_bit_of_alpha) {
  BrresImage *image = noise (21, 43, 1);
  BrresImage *result = decoded (encoded (image, AS (CMPR)), 0);
  for (gsize i = 0; i < brres_image_area (image); i++)
    assert_int_equal (result->pixels[i].a, image->pixels[i].a < 128 ? 0 : 255);
}

TEST (cmpr_is_as_good_as_a_cluster_fit_on_photographs) {
  /* The errors of 35.05 dB and 35.88 dB */
  const struct {
    const char *name;
    double limit;
  } photographs[] = { { "images/astronaut.png", 20.32 }, { "images/ihc.png", 16.79 } };
  for (gsize i = 0; i < G_N_ELEMENTS (photographs); i++) {
    BrresImage *image = keep_image (
        brres_png_read (brres_span_of (get_file (shared_file (photographs[i].name))), NULL));
    assert_true (mean_square_error (image, decoded (encoded (image, AS (CMPR)), 0)) <
                 photographs[i].limit);
  }
}

TEST (a_touch_up_leaves_the_other_cmpr_blocks_alone) {
  const BrresTexture *former = encoded (noise (30, 30, 2), AS (CMPR));
  BrresImage *image = decoded (former, 0);
  image->pixels[0] = (BrresRgba){ 1, 2, 3, 255 };
  g_autoptr (BrresEncoded) result = brres_encode (image, &former->encoding, former, NULL, NULL);
  assert_memory_equal (result->texture.pixels.data + 8, former->pixels.data + 8,
                       former->pixels.size - 8);
}

TEST (hidden_colours_do_not_bleed_into_mipmaps) {
  BrresImage *image = noise (2, 2, 3);
  image->pixels[0] = (BrresRgba){ 255, 0, 0, 255 };
  image->pixels[1] = image->pixels[2] = image->pixels[3] = (BrresRgba){ 0, 255, 0, 0 };
  assert_pixel (keep_image (brres_image_halve (image))->pixels[0], 255, 0, 0, 64);
}

TEST (a_mipmap_holds_the_rounded_mean_of_each_square) {
  BrresImage *image = noise (4, 2, 3);
  const BrresRgba pixels[] = { { 1, 10, 255, 255 }, { 2, 20, 255, 255 }, { 8, 4, 0, 0 },
                               { 8, 0, 0, 0 },      { 3, 30, 255, 255 }, { 5, 41, 254, 255 },
                               { 8, 0, 0, 0 },      { 8, 0, 0, 0 } };
  memcpy (image->pixels, pixels, sizeof pixels);
  BrresImage *half = keep_image (brres_image_halve (image));
  assert_pixel (half->pixels[0], 3, 25, 255, 255);
  assert_pixel (half->pixels[1], 8, 1, 0, 0);
}

TEST (one_palette_serves_all_levels_of_an_image_of_many_colours) {
  BrresImage *image = gradient (64, 64);
  const BrresTexture *texture =
      encoded (image, (BrresEncoding){ FORMAT (C8), FORMAT (RGB565), .n_levels = 3 });
  assert_int_equal (brres_texture_count_colours (texture), 256);
  assert_true (mean_square_error (decoded (texture, 0), image) < 30);
  assert_true (mean_square_error (decoded (texture, 1), keep_image (brres_image_halve (image))) <
               30);
}

TEST (a_format_is_proposed_by_content) {
  BrresImage *image = gradient (8, 8);
  assert_ptr_equal (brres_format_propose (image), FORMAT (CMPR));
  assert_ptr_equal (brres_format_propose (decoded (encoded (image, AS (I4)), 0)), FORMAT (I4));
  assert_ptr_equal (brres_format_propose (decoded (encoded (noise (8, 8, 4), AS (IA8)), 0)),
                    FORMAT (IA8));
  image->pixels[0].a = 100;
  assert_ptr_equal (brres_format_propose (image), FORMAT (RGB5A3));
}

static GBytes *write_png (struct spng_ihdr header, int filters, const guint8 *pixels, gsize size) {
  spng_ctx *png = keep (spng_ctx_new (SPNG_CTX_ENCODER), (GDestroyNotify) spng_ctx_free);
  spng_set_option (png, SPNG_ENCODE_TO_BUFFER, 1);
  spng_set_ihdr (png, &header);
  spng_set_option (png, SPNG_FILTER_CHOICE, filters);
  if (header.color_type == SPNG_COLOR_TYPE_INDEXED) {
    spng_set_plte (png, &(struct spng_plte){ 2, { { 1, 2, 3, 0 }, { 4, 5, 6, 0 } } });
    spng_set_trns (png, &(struct spng_trns){ .n_type3_entries = 2, .type3_alpha = { 255, 77 } });
  }
  int code = spng_encode_image (png, pixels, size, SPNG_FMT_RAW, SPNG_ENCODE_FINALIZE);
  assert_int_equal (code, 0);
  gpointer bytes = spng_get_png_buffer (png, &size, &code);
  return keep_bytes (g_bytes_new_with_free_func (bytes, size, free, bytes));
}

TEST (indexed_grey_deep_and_interlaced_pngs_keep_their_size_and_alpha) {
  static const struct {
    guint8 type, depth, size, last[8];
    BrresRgba expected;
  } kinds[] = {
    { SPNG_COLOR_TYPE_INDEXED, 8, 1, { 1 }, { 4, 5, 6, 77 } },
    { SPNG_COLOR_TYPE_GRAYSCALE, 8, 1, { 9 }, { 9, 9, 9, 255 } },
    { SPNG_COLOR_TYPE_GRAYSCALE_ALPHA, 8, 2, { 9, 8 }, { 9, 9, 9, 8 } },
    { SPNG_COLOR_TYPE_TRUECOLOR_ALPHA, 16, 8, { 1, 1, 2, 2, 3, 3, 4, 4 }, { 1, 2, 3, 4 } },
  };
  for (guint i = 0; i < 2 * G_N_ELEMENTS (kinds); i++) {
    guint8 pixels[15 * 8] = { 0 };
    gsize size = kinds[i / 2].size;
    memcpy (pixels + 14 * size, kinds[i / 2].last, size);
    struct spng_ihdr header = { 5, 3, kinds[i / 2].depth, kinds[i / 2].type,
                                .interlace_method = i % 2 };
    BrresImage *image = keep_image (brres_png_read (
        brres_span_of (write_png (header, SPNG_FILTER_CHOICE_ALL, pixels, 15 * size)), NULL));
    assert_true (image->width == 5 && image->height == 3);
    assert_memory_equal (&image->pixels[14], &kinds[i / 2].expected, sizeof (BrresRgba));
  }
}

TEST (plain_pngs_are_read_with_every_filter) {
  static const guint8 types[] = { SPNG_COLOR_TYPE_GRAYSCALE, SPNG_COLOR_TYPE_GRAYSCALE_ALPHA,
                                  SPNG_COLOR_TYPE_TRUECOLOR, SPNG_COLOR_TYPE_TRUECOLOR_ALPHA };
  const guint8 *samples = (const guint8 *) noise (61, 40, 7)->pixels;
  for (gsize size = 1; size <= 4; size++) {
    for (int filter = SPNG_FILTER_NONE; filter <= SPNG_FILTER_PAETH; filter++) {
      BrresImage *image = keep_image (brres_image_new (61, 40));
      GBytes *file =
          write_png ((struct spng_ihdr){ 61, 40, 8, .color_type = types[size - 1] },
                     SPNG_FILTER_CHOICE_NONE << filter, samples, brres_image_area (image) * size);
      assert_true (brres_png_read_plain (brres_span_of (file), image));
      for (gsize i = 0; i < brres_image_area (image); i++) {
        const guint8 *stored = samples + i * size;
        assert_pixel (image->pixels[i], stored[0], stored[size < 3 ? 0 : 1],
                      stored[size < 3 ? 0 : 2], size % 2 ? 255 : stored[size - 1]);
      }
    }
  }
}

TEST (a_damaged_png_does_not_pass_as_a_plain_one) {
  const gsize first_pixel_at = 41, trailer_size = 16;
  BrresSpan whole = brres_span_of (keep_bytes (brres_png_write (noise (5, 5, 5))));
  for (gsize at = first_pixel_at; at < whole.size - trailer_size; at++) {
    g_autofree guint8 *changed = g_memdup2 (whole.data, whole.size);
    changed[at] ^= 0x10;
    assert_false (brres_png_read_plain ((BrresSpan){ changed, whole.size }, noise (5, 5, 1)));
  }
}

TEST (a_png_that_is_cut_anywhere_is_refused) {
  BrresSpan whole = brres_span_of (keep_bytes (brres_png_write (noise (5, 5, 5))));
  for (gsize size = 8; size < whole.size; size++) {
    GError *error = NULL;
    assert_null (brres_png_read ((BrresSpan){ whole.data, size }, &error));
    assert_error (error, BRRES_ERROR_DAMAGED, "cut short");
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (texels_are_read_as_the_console_stores_them),
    CASE (cmpr_blends_in_eighths_or_has_a_clear_colour),
    CASE (every_lossless_format_round_trips_at_odd_sizes),
    CASE (cmpr_keeps_one_bit_of_alpha),
    CASE (cmpr_is_as_good_as_a_cluster_fit_on_photographs),
    CASE (a_touch_up_leaves_the_other_cmpr_blocks_alone),
    CASE (hidden_colours_do_not_bleed_into_mipmaps),
    CASE (a_mipmap_holds_the_rounded_mean_of_each_square),
    CASE (one_palette_serves_all_levels_of_an_image_of_many_colours),
    CASE (a_format_is_proposed_by_content),
    CASE (indexed_grey_deep_and_interlaced_pngs_keep_their_size_and_alpha),
    CASE (plain_pngs_are_read_with_every_filter),
    CASE (a_damaged_png_does_not_pass_as_a_plain_one),
    CASE (a_png_that_is_cut_anywhere_is_refused),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
