/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A texture as the graphics chip takes it, and its decoding. Any thread may call these functions,
 * and the caller owns the images and texts that they return. */

#pragma once

#include "format/image/image.h"

/* How a texture is stored. */
typedef struct {
  const BrresPixelFormat *format;
  const BrresPixelFormat *palette_format; /* NULL without a palette */
  guint width, height;
  guint n_levels; /* 1 without mipmaps */
} BrresEncoding;

/* It borrows the bytes of what it was read from. */
typedef struct {
  BrresEncoding encoding;
  BrresSpan pixels;  /* exactly those of all its levels */
  BrresSpan colours; /* of the palette, two bytes each */
} BrresTexture;

typedef enum {
  BRRES_DECODE_AS_IMAGE,   /* I4 and I8 are opaque grey, as image editors want them */
  BRRES_DECODE_AS_SAMPLED, /* their intensity is their alpha too, as on the console */
} BrresDecodeMode;

/* `level` is below `n_levels`. Without its palette, a texture shows its indices as greys. */
BrresImage *brres_texture_decode (const BrresTexture *texture, guint level, BrresDecodeMode mode);

/* The palette's colours as one row; NULL if there are none. */
BrresImage *brres_texture_decode_palette (const BrresTexture *texture);

static inline guint brres_texture_count_colours (const BrresTexture *texture) {
  return (guint) (texture->colours.size / 2);
}

gboolean brres_texture_lacks_palette (const BrresTexture *texture);
/* Where a level starts in `pixels`; with `n_levels`, their size. */
gsize brres_encoding_level_at (const BrresEncoding *encoding, guint level);
/* Such as "C8 (RGB565), 64 × 64, 2 mipmaps". */
char *brres_encoding_describe (const BrresEncoding *encoding);
