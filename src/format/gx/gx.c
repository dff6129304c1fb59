/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/gx/gx.h"

const BrresPixelFormat *brres_pixel_format (guint32 code) {
  static const BrresPixelFormat formats[] = {
    [BRRES_I4] = { "I4", BRRES_I4, 8, 8, 4, FALSE, BRRES_ALPHA_NONE, FALSE },
    [BRRES_I8] = { "I8", BRRES_I8, 8, 4, 8, FALSE, BRRES_ALPHA_NONE, FALSE },
    [BRRES_IA4] = { "IA4", BRRES_IA4, 8, 4, 8, FALSE, BRRES_ALPHA_GRADED, FALSE },
    [BRRES_IA8] = { "IA8", BRRES_IA8, 4, 4, 16, FALSE, BRRES_ALPHA_GRADED, FALSE },
    [BRRES_RGB565] = { "RGB565", BRRES_RGB565, 4, 4, 16, TRUE, BRRES_ALPHA_NONE, FALSE },
    [BRRES_RGB5A3] = { "RGB5A3", BRRES_RGB5A3, 4, 4, 16, TRUE, BRRES_ALPHA_GRADED, FALSE },
    [BRRES_RGBA8] = { "RGBA8", BRRES_RGBA8, 4, 4, 32, TRUE, BRRES_ALPHA_GRADED, FALSE },
    [BRRES_C4] = { "C4", BRRES_C4, 8, 8, 4, TRUE, BRRES_ALPHA_GRADED, TRUE },
    [BRRES_C8] = { "C8", BRRES_C8, 8, 4, 8, TRUE, BRRES_ALPHA_GRADED, TRUE },
    [BRRES_C14X2] = { "C14X2", BRRES_C14X2, 4, 4, 16, TRUE, BRRES_ALPHA_GRADED, TRUE },
    [BRRES_CMPR] = { "CMPR", BRRES_CMPR, 8, 8, 4, TRUE, BRRES_ALPHA_CUT_OUT, FALSE },
  };
  return code < G_N_ELEMENTS (formats) && formats[code].name ? &formats[code] : NULL;
}

const BrresPixelFormat *brres_pixel_format_find (const char *name) {
  for (guint code = 0; code < BRRES_N_PIXEL_CODES; code++)
    if (brres_pixel_format (code) && !g_ascii_strcasecmp (brres_pixel_format (code)->name, name))
      return brres_pixel_format (code);
  return NULL;
}

gboolean brres_pixel_format_suits_palettes (const BrresPixelFormat *format) {
  return format->code >= BRRES_FIRST_PALETTE_FORMAT &&
         format->code < BRRES_FIRST_PALETTE_FORMAT + BRRES_N_PALETTE_FORMATS;
}

gsize brres_pixel_data_size (const BrresPixelFormat *format, guint width, guint height,
                             guint n_levels) {
  gsize size = 0;
  for (guint level = 0; level < n_levels; level++)
    size += brres_align (MAX (1, width >> level), format->tile_width) *
            brres_align (MAX (1, height >> level), format->tile_height) * format->bits / 8;
  return size;
}
