/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-files.h"

#include "format/gx/texels/texel.h"

static void append_words (GByteArray *out, const guint32 *words, gsize count) {
  for (gsize i = 0; i < count; i++)
    g_byte_array_append (out, (const guint8 *) &(guint32){ GUINT32_TO_BE (words[i]) }, 4);
}

#define APPEND(out, ...)                                                                           \
  append_words (out, (const guint32[]){ __VA_ARGS__ },                                             \
                sizeof ((const guint32[]){ __VA_ARGS__ }) / sizeof (guint32))

GBytes *make_tpl (const BrresTexture *texture) {
  enum {
    TABLE = 12,
    PALETTE = 20,
    IMAGE = 32,
    DATA = 96
  };
  const BrresEncoding *how = &texture->encoding;
  guint32 palette_code = how->palette_format ? how->palette_format->code - BRRES_IA8 : 0;
  GByteArray *out = g_byte_array_new ();
  APPEND (out, 0x0020AF30, 1, TABLE);
  APPEND (out, IMAGE, how->palette_format ? PALETTE : 0);
  APPEND (out, brres_texture_count_colours (texture) << 16, palette_code,
          DATA + (guint32) texture->pixels.size);
  APPEND (out, how->height << 16 | how->width, how->format->code, DATA, 0, 0, 1, 1, 0,
          (how->n_levels - 1) << 8);
  brres_pad_to (out, DATA);
  brres_append (out, texture->pixels);
  brres_append (out, texture->colours);
  return keep_bytes (g_byte_array_free_to_bytes (out));
}

GBytes *make_moveset (const char *const *names) {
  enum {
    HEADER = 0x20,
    SLOT = 32
  }; /* each slot has a pointer, and then its name */
  guint count = g_strv_length ((GStrv) names);
  GByteArray *out = g_byte_array_new ();
  APPEND (out, HEADER + (count + 1) * SLOT + 4 * count, (count + 1) * SLOT, count);
  for (guint i = 0; i <= count; i++) {
    const char *name = i < count ? names[i] : "Unlisted";
    brres_pad_to (out, HEADER + i * SLOT);
    APPEND (out, i * SLOT + 4);
    g_byte_array_append (out, (const guint8 *) name, (guint) strlen (name));
  }
  brres_pad_to (out, HEADER + (count + 1) * SLOT);
  for (guint i = 0; i < count; i++)
    APPEND (out, i * SLOT);
  return keep_bytes (g_byte_array_free_to_bytes (out));
}

BrresImage *recolour (const BrresImage *shades, guint scheme) {
  BrresImage *image = keep_image (brres_image_new (shades->width, shades->height));
  for (gsize i = 0; i < brres_image_area (image); i++)
    image->pixels[i] = brres_texel_unpack (
        BRRES_RGB5A3, BRRES_RGB5A3_OPAQUE | (shades->pixels[i].r * (2 * scheme + 37) + 5 * scheme));
  return image;
}

BrresImage *make_shades (guint side, guint n_shades, guint32 seed) {
  BrresImage *image = noise (side, side, seed);
  for (BrresRgba *pixel = image->pixels; pixel < image->pixels + brres_image_area (image);
       pixel++) {
    guint8 shade = (guint8) (pixel->r % n_shades);
    pixel->r = pixel->g = pixel->b = shade;
    pixel->a = 0xFF;
  }
  return image;
}
