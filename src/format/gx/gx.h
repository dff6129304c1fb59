/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pixel formats of the Wii's graphics chip. Their descriptions last as long as the program. */

#pragma once

#include "base/bytes.h"

#define BRRES_MAX_TEXTURE_SIDE 1024
#define BRRES_MAX_TEXTURE_LEVELS 11

typedef enum {
  BRRES_I4,
  BRRES_I8,
  BRRES_IA4,
  BRRES_IA8,
  BRRES_RGB565,
  BRRES_RGB5A3,
  BRRES_RGBA8,
  BRRES_C4 = 8,
  BRRES_C8,
  BRRES_C14X2,
  BRRES_CMPR = 14,
  BRRES_N_PIXEL_CODES,
} BrresPixelCode;

/* A palette's format is stored as its distance from IA8. */
#define BRRES_FIRST_PALETTE_FORMAT BRRES_IA8
#define BRRES_N_PALETTE_FORMATS 3

typedef enum {
  BRRES_ALPHA_NONE,
  BRRES_ALPHA_CUT_OUT, /* each pixel shows or does not */
  BRRES_ALPHA_GRADED,
} BrresAlpha;

typedef struct {
  const char *name;
  BrresPixelCode code;
  guint8 tile_width, tile_height, bits;
  guint8 has_colour;
  guint8 alpha; /* BrresAlpha */
  guint8 paletted;
} BrresPixelFormat;

/* NULL for an unknown code. */
const BrresPixelFormat *brres_pixel_format (guint32 code);
/* In any letter case; NULL for an unknown name. */
const BrresPixelFormat *brres_pixel_format_find (const char *name);
gboolean brres_pixel_format_suits_palettes (const BrresPixelFormat *format);
gsize brres_pixel_data_size (const BrresPixelFormat *format, guint width, guint height,
                             guint n_levels);
