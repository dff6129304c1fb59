/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Single texels, and where they lie in a level. Private to this folder. */

#pragma once

#include "format/image/image.h"

enum {
  BRRES_RGB5A3_OPAQUE = 0x8000,
  BRRES_C14X2_COLOURS = 1 << 14,
  BRRES_RGBA8_PLANE = 32, /* the bytes between a texel's alpha and red, and its green and blue */
  BRRES_MAX_TILE_TEXELS = 64,
  BRRES_BLOCK_SIDE = 4, /* of CMPR, which has four blocks to a tile */
  BRRES_BLOCK_TEXELS = 16,
  BRRES_BLOCK_SIZE = 8,
};

/* Widens the low `bits` of a value to 8 by repeating them. */
static inline guint8 brres_widen (guint value, guint bits) {
  guint top = (value & ((1U << bits) - 1)) << (8 - bits);
  return (guint8) (top | top >> bits | top >> 2 * bits);
}

static inline guint brres_narrow (guint value, guint bits) {
  return (value * ((1U << bits) - 1) + 127) / 255;
}

static inline BrresRgba brres_grey (guint8 level, guint8 alpha) {
  return (BrresRgba){ level, level, level, alpha };
}

/* The weights of Rec. 601, which add up to 256 so that a grey stays itself. */
static inline guint brres_intensity (BrresRgba c) {
  return (77U * c.r + 150U * c.g + 29U * c.b + 128) >> 8;
}

/* For the formats that store a colour in each texel. I4 and I8 come out opaque. */
static inline BrresRgba brres_texel_unpack (BrresPixelCode code, guint32 v) {
  switch (code) {
  case BRRES_I4:
    return brres_grey (brres_widen (v, 4), 0xFF);
  case BRRES_I8:
    return brres_grey ((guint8) v, 0xFF);
  case BRRES_IA4:
    return brres_grey (brres_widen (v, 4), brres_widen (v >> 4, 4));
  case BRRES_IA8:
    return brres_grey ((guint8) v, (guint8) (v >> 8));
  case BRRES_RGB565:
    return (BrresRgba){ brres_widen (v >> 11, 5), brres_widen (v >> 5, 6), brres_widen (v, 5),
                        0xFF };
  case BRRES_RGB5A3:
    if (v & BRRES_RGB5A3_OPAQUE)
      return (BrresRgba){ brres_widen (v >> 10, 5), brres_widen (v >> 5, 5), brres_widen (v, 5),
                          0xFF };
    return (BrresRgba){ brres_widen (v >> 8, 4), brres_widen (v >> 4, 4), brres_widen (v, 4),
                        brres_widen (v >> 12, 3) };
  default:
    return (BrresRgba){ (guint8) (v >> 16), (guint8) (v >> 8), (guint8) v, (guint8) (v >> 24) };
  }
}

static inline guint brres_colour_distance (BrresRgba a, BrresRgba b) {
  return (guint) ((a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) +
                  (a.b - b.b) * (a.b - b.b) + (a.a - b.a) * (a.a - b.a));
}

/* Multiplies by alpha: the less a colour shows, the less it matters. */
static inline BrresRgba brres_colour_as_seen (BrresRgba c) {
  return (BrresRgba){ (guint8) ((c.r * c.a + 0x7F) / 0xFF), (guint8) ((c.g * c.a + 0x7F) / 0xFF),
                      (guint8) ((c.b * c.a + 0x7F) / 0xFF), c.a };
}

/* Both of its forms can be opaque, and each has colours that the other lacks. */
static inline guint32 brres_rgb5a3_pack (BrresRgba c) {
  guint32 translucent = brres_narrow (c.a, 3) << 12 | brres_narrow (c.r, 4) << 8 |
                        brres_narrow (c.g, 4) << 4 | brres_narrow (c.b, 4);
  guint32 opaque = BRRES_RGB5A3_OPAQUE | brres_narrow (c.r, 5) << 10 | brres_narrow (c.g, 5) << 5 |
                   brres_narrow (c.b, 5);
  return brres_narrow (c.a, 3) == 7 &&
                 brres_colour_distance (c, brres_texel_unpack (BRRES_RGB5A3, opaque)) <=
                     brres_colour_distance (c, brres_texel_unpack (BRRES_RGB5A3, translucent))
             ? opaque
             : translucent;
}

static inline guint32 brres_texel_pack (BrresPixelCode code, BrresRgba c) {
  switch (code) {
  case BRRES_I4:
    return brres_narrow (brres_intensity (c), 4);
  case BRRES_I8:
    return brres_intensity (c);
  case BRRES_IA4:
    return brres_narrow (c.a, 4) << 4 | brres_narrow (brres_intensity (c), 4);
  case BRRES_IA8:
    return (guint32) c.a << 8 | brres_intensity (c);
  case BRRES_RGB565:
    return brres_narrow (c.r, 5) << 11 | brres_narrow (c.g, 6) << 5 | brres_narrow (c.b, 5);
  case BRRES_RGB5A3:
    return brres_rgb5a3_pack (c);
  default:
    return (guint32) c.a << 24 | (guint32) c.r << 16 | (guint32) c.g << 8 | c.b;
  }
}

static inline guint32 brres_tile_get (const guint8 *tile, guint bits, guint i) {
  if (bits == 4)
    return tile[i / 2] >> (i % 2 ? 0 : 4) & 0xF;
  if (bits == 8)
    return tile[i];
  const guint8 *at = tile + 2 * i;
  guint32 first = (guint32) at[0] << 8 | at[1];
  return bits == 16 ? first : first << 16 | at[BRRES_RGBA8_PLANE] << 8 | at[BRRES_RGBA8_PLANE + 1];
}

/* Into a tile that starts as zeros. */
static inline void brres_tile_put (guint8 *tile, guint bits, guint i, guint32 value) {
  if (bits == 4) {
    tile[i / 2] |= (guint8) (value << (i % 2 ? 0 : 4));
  } else if (bits == 8) {
    tile[i] = (guint8) value;
  } else if (bits == 16) {
    brres_put_u16 (tile + 2 * i, value);
  } else {
    brres_put_u16 (tile + 2 * i, value >> 16);
    brres_put_u16 (tile + 2 * i + BRRES_RGBA8_PLANE, value);
  }
}

static inline gsize brres_tile_size (const BrresPixelFormat *format) {
  return (gsize) format->tile_width * format->tile_height * format->bits / 8;
}

/* How many values a texel has that is looked up in a table. */
static inline guint brres_count_indices (const BrresPixelFormat *format) {
  return format->bits > 8 ? BRRES_C14X2_COLOURS : 1U << format->bits;
}

/* Where texel `i` of CMPR block `block` is, among the 8 × 8 of its tile. */
static inline guint brres_block_texel (guint block, guint i) {
  return (block / 2 * BRRES_BLOCK_SIDE + i / BRRES_BLOCK_SIDE) * 2 * BRRES_BLOCK_SIDE +
         block % 2 * BRRES_BLOCK_SIDE + i % BRRES_BLOCK_SIDE;
}

void brres_cmpr_decode_block (const guint8 *block, BrresRgba texels[BRRES_BLOCK_TEXELS]);
void brres_cmpr_encode_block (const BrresRgba texels[BRRES_BLOCK_TEXELS], guint8 *block);
