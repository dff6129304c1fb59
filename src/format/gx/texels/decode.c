/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns the stored pixels of a texture into an RGBA image. */

#include "format/gx/texels/texel.h"
#include "format/gx/texels/texture.h"

static BrresRgba blend (BrresRgba a, BrresRgba b, guint eighths_of_a, guint8 alpha) {
  guint rest = 8 - eighths_of_a;
  return (BrresRgba){ (guint8) ((eighths_of_a * a.r + rest * b.r) >> 3),
                      (guint8) ((eighths_of_a * a.g + rest * b.g) >> 3),
                      (guint8) ((eighths_of_a * a.b + rest * b.b) >> 3), alpha };
}

void brres_cmpr_decode_block (const guint8 *block, BrresRgba texels[BRRES_BLOCK_TEXELS]) {
  guint32 first = brres_tile_get (block, 16, 0);
  guint32 second = brres_tile_get (block, 16, 1);
  BrresRgba a = brres_texel_unpack (BRRES_RGB565, first);
  BrresRgba b = brres_texel_unpack (BRRES_RGB565, second);
  const BrresRgba colours[] = { a, b, blend (a, b, first > second ? 5 : 4, 0xFF),
                                first > second ? blend (a, b, 3, 0xFF) : blend (a, b, 4, 0) };
  guint32 indices = brres_u32 ((BrresSpan){ block, BRRES_BLOCK_SIZE }, 4);
  for (guint i = 0; i < BRRES_BLOCK_TEXELS; i++, indices <<= 2)
    texels[i] = colours[indices >> 30];
}

static void decode_cmpr_tile (const guint8 *tile, BrresRgba *texels) {
  for (guint block = 0; block < 4; block++) {
    BrresRgba decoded[BRRES_BLOCK_TEXELS];
    brres_cmpr_decode_block (tile + block * BRRES_BLOCK_SIZE, decoded);
    for (guint i = 0; i < BRRES_BLOCK_TEXELS; i += BRRES_BLOCK_SIDE)
      memcpy (texels + brres_block_texel (block, i), decoded + i,
              BRRES_BLOCK_SIDE * sizeof *texels);
  }
}

/* The colour of every value, for formats that have few; else NULL. */
static BrresRgba *make_table (const BrresTexture *texture, BrresDecodeMode mode) {
  const BrresPixelFormat *format = texture->encoding.format;
  const BrresPixelFormat *palette = texture->encoding.palette_format;
  if (!format->paletted && (format->bits > 8 || format->code == BRRES_CMPR))
    return NULL;
  guint count = brres_count_indices (format);
  BrresRgba *table = g_new (BrresRgba, count);
  for (guint i = 0; i < count; i++) {
    if (palette)
      table[i] = brres_texel_unpack (palette->code, brres_u16 (texture->colours, 2 * i));
    else if (format->paletted)
      table[i] = brres_grey ((guint8) (i * 0xFF / (count - 1)), 0xFF);
    else
      table[i] = brres_texel_unpack (format->code, i);
    if (mode == BRRES_DECODE_AS_SAMPLED && format->alpha == BRRES_ALPHA_NONE)
      table[i].a = table[i].r;
  }
  return table;
}

static void decode_tile (const BrresPixelFormat *format, const BrresRgba *table, const guint8 *tile,
                         BrresRgba *texels) {
  guint count = format->tile_width * format->tile_height;
  if (format->code == BRRES_CMPR)
    decode_cmpr_tile (tile, texels);
  else if (table)
    for (guint i = 0; i < count; i++)
      texels[i] = table[brres_tile_get (tile, format->bits, i) % BRRES_C14X2_COLOURS];
  else
    for (guint i = 0; i < count; i++)
      texels[i] = brres_texel_unpack (format->code, brres_tile_get (tile, format->bits, i));
}

BrresImage *brres_texture_decode (const BrresTexture *texture, guint level, BrresDecodeMode mode) {
  const BrresEncoding *encoding = &texture->encoding;
  const BrresPixelFormat *format = encoding->format;
  g_return_val_if_fail (level < encoding->n_levels, NULL);
  BrresImage *image =
      brres_image_new (MAX (1, encoding->width >> level), MAX (1, encoding->height >> level));
  g_autofree BrresRgba *table = make_table (texture, mode);
  const guint8 *tile = texture->pixels.data + brres_encoding_level_at (encoding, level);
  for (guint y = 0; y < image->height; y += format->tile_height) {
    for (guint x = 0; x < image->width; x += format->tile_width, tile += brres_tile_size (format)) {
      BrresRgba texels[BRRES_MAX_TILE_TEXELS];
      decode_tile (format, table, tile, texels);
      for (guint row = 0; row < MIN (format->tile_height, image->height - y); row++)
        memcpy (image->pixels + (y + row) * image->width + x, texels + row * format->tile_width,
                MIN (format->tile_width, image->width - x) * sizeof *texels);
    }
  }
  return image;
}

BrresImage *brres_texture_decode_palette (const BrresTexture *texture) {
  if (texture->colours.size == 0)
    return NULL;
  BrresImage *row = brres_image_new (brres_texture_count_colours (texture), 1);
  for (guint i = 0; i < row->width; i++)
    row->pixels[i] = brres_texel_unpack (texture->encoding.palette_format->code,
                                         brres_u16 (texture->colours, 2 * i));
  return row;
}
