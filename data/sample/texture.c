/* SPDX-License-Identifier: GPL-3.0-or-later */

/* TEX0 and PLT0. */

#include "subfile.h"

#include <math.h>

enum {
  HEADER_SIZE = 0x40,
  TILE_HEIGHT = 4,
  PALETTE_RGB5A3 = 2,
};

guint32 sample_mix_colors (guint32 from, guint32 to, float amount) {
  guint32 color = 0;
  for (guint shift = 0; shift < 32; shift += 8) {
    float a = (float) (from >> shift & 0xFF);
    float b = (float) (to >> shift & 0xFF);
    color |= (guint32) lroundf (a + (b - a) * CLAMP (amount, 0, 1)) << shift;
  }
  return color;
}

/* The top `bits` of one channel of 0xRRGGBBAA; red is channel 0. */
static guint top_bits (guint32 color, guint channel, guint bits) {
  return color << 8 * channel >> (32 - bits);
}

static guint to_rgb565 (guint32 color) {
  return top_bits (color, 0, 5) << 11 | top_bits (color, 1, 6) << 5 | top_bits (color, 2, 5);
}

static guint to_rgb5a3 (guint32 color) {
  guint alpha = top_bits (color, 3, 3);
  gboolean is_opaque = alpha == 7;
  guint bits = is_opaque ? 5 : 4;
  guint texel = is_opaque ? 1 : alpha;
  for (guint channel = 0; channel < 3; channel++)
    texel = texel << bits | top_bits (color, channel, bits);
  return texel;
}

static void put_texel (SampleWriter *out, SampleFormat format, guint32 value) {
  if (format == SAMPLE_C8)
    sample_put_u8 (out, value);
  else
    sample_put_u16 (out, format == SAMPLE_RGB565 ? to_rgb565 (value) : to_rgb5a3 (value));
}

static guint tile_width (SampleFormat format) {
  return format == SAMPLE_C8 ? 8 : 4;
}

static void put_level (SampleWriter *out, const SampleTexture *texture, guint level) {
  guint width = MAX (1, texture->width >> level);
  guint height = MAX (1, texture->height >> level);
  guint across = tile_width (texture->format);
  for (guint top = 0; top < height; top += TILE_HEIGHT)
    for (guint left = 0; left < width; left += across)
      for (guint i = 0; i < across * TILE_HEIGHT; i++) {
        guint x = MIN (left + i % across, width - 1);
        guint y = MIN (top + i / across, height - 1);
        float u = ((float) x + 0.5F) / (float) width;
        float v = ((float) y + 0.5F) / (float) height;
        put_texel (out, texture->format, texture->paint (u, v));
      }
}

static void put_pixels (SampleWriter *out, const SampleTexture *texture) {
  for (guint level = 0; level <= texture->n_mipmaps; level++)
    put_level (out, texture, level);
}

gsize sample_texture_overhang (const SampleTexture *texture) {
  if (texture->n_later_sharers == 0)
    return 0;
  SampleWriter *scratch = sample_writer_new ();
  put_pixels (scratch, texture);
  g_autoptr (GBytes) pixels = sample_writer_finish (scratch);
  return HEADER_SIZE * texture->n_later_sharers + g_bytes_get_size (pixels);
}

void sample_put_tex0 (SampleWriter *out, const SampleSubfile *subfile) {
  const SampleTexture *texture = subfile->file->texture;
  gsize pixels_field = sample_here (out) - 8; /* just before the name, in every version */
  sample_put_u32 (out, texture->format == SAMPLE_C8);
  sample_put_u16 (out, texture->width);
  sample_put_u16 (out, texture->height);
  sample_put_u32 (out, texture->format);
  sample_put_u32 (out, 1 + texture->n_mipmaps);
  sample_put_f32 (out, 0); /* lowest and highest level of detail */
  sample_put_f32 (out, (float) texture->n_mipmaps);
  sample_put_name (out, subfile->start, NULL); /* source path */
  if (subfile->has_own_pool)
    sample_put_pool (out);
  sample_align (out, SAMPLE_GPU_ALIGNMENT);

  if (texture->n_later_sharers > 0) {
    g_assert (sample_here (out) - subfile->start == HEADER_SIZE);
    sample_set_u32 (out, pixels_field, HEADER_SIZE * (1 + texture->n_later_sharers));
  } else {
    sample_link (out, pixels_field, subfile->start);
    put_pixels (out, texture);
  }
}

void sample_put_plt0 (SampleWriter *out, const SampleSubfile *subfile) {
  const SamplePalette *palette = subfile->file->palette;
  sample_put_u32 (out, PALETTE_RGB5A3);
  sample_put_u16 (out, palette->n_colors);
  sample_pad_to (out, subfile->start + HEADER_SIZE);
  sample_link_section (out, subfile, 0);
  for (guint i = 0; i < palette->n_colors; i++)
    sample_put_u16 (out, to_rgb5a3 (palette->colors[i]));
  sample_align (out, SAMPLE_GPU_ALIGNMENT);
}
