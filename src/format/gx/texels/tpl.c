/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The layout is as lib-image.h of Wiimms SZS Tools declares it. Offsets count from the start. */

#include "format/gx/texels/tpl.h"

#include "base/error.h"
#include "format/image/png.h"

#include <glib/gi18n.h>

enum {
  FILE_COUNT = 4,
  FILE_TABLE = 8,

  ROW_IMAGE = 0,
  ROW_PALETTE = 4,
  ROW_SIZE = 8,

  IMAGE_HEIGHT = 0,
  IMAGE_WIDTH = 2,
  IMAGE_FORMAT = 4,
  IMAGE_DATA = 8,
  IMAGE_LAST_LEVEL = 0x22,
  IMAGE_SIZE = 0x24,

  PALETTE_COUNT = 0,
  PALETTE_FORMAT = 4,
  PALETTE_DATA = 8,
  PALETTE_SIZE = 12,
};

static gboolean fail_at (GError **error, gint64 at, const char *cause) {
  return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("The TPL is damaged at 0x%X: %s"), (guint) at,
                     cause);
}

static gboolean read_palette (BrresTexture *texture, BrresSpan file, gint64 row, GError **error) {
  gint64 at = brres_u32 (file, row + ROW_PALETTE);
  if (!at || !brres_span_holds (file, at, PALETTE_SIZE))
    return fail_at (error, row + ROW_PALETTE, _ ("the image needs a palette, but has none"));
  guint32 code = brres_u32 (file, at + PALETTE_FORMAT);
  gint64 data = brres_u32 (file, at + PALETTE_DATA);
  gint64 size = 2 * (gint64) brres_u16 (file, at + PALETTE_COUNT);
  if (code >= BRRES_N_PALETTE_FORMATS)
    return fail_at (error, at + PALETTE_FORMAT, _ ("the palette's format is unknown"));
  if (size == 0 || !brres_span_holds (file, data, size))
    return fail_at (error, data, _ ("the palette is cut short"));
  texture->encoding.palette_format = brres_pixel_format (BRRES_FIRST_PALETTE_FORMAT + code);
  texture->colours = (BrresSpan){ file.data + data, size };
  return TRUE;
}

static gboolean read_image (BrresTexture *texture, BrresSpan file, gint64 row, GError **error) {
  gint64 at = brres_u32 (file, row + ROW_IMAGE);
  if (!at || !brres_span_holds (file, at, IMAGE_SIZE))
    return fail_at (error, row + ROW_IMAGE, _ ("the image's header lies outside the file"));
  BrresEncoding *encoding = &texture->encoding;
  *encoding = (BrresEncoding){
    .format = brres_pixel_format (brres_u32 (file, at + IMAGE_FORMAT)),
    .width = brres_u16 (file, at + IMAGE_WIDTH),
    .height = brres_u16 (file, at + IMAGE_HEIGHT),
    .n_levels = MIN (brres_u8 (file, at + IMAGE_LAST_LEVEL) + 1, BRRES_MAX_TEXTURE_LEVELS),
  };
  if (!encoding->format || !encoding->width || !encoding->height)
    return fail_at (error, at, _ ("the image's format or size is impossible"));
  if (!brres_require_image_size (encoding->width, encoding->height, error))
    return FALSE;
  gint64 data = brres_u32 (file, at + IMAGE_DATA);
  while (encoding->n_levels > 0 &&
         !brres_span_holds (file, data,
                            (gint64) brres_encoding_level_at (encoding, encoding->n_levels)))
    encoding->n_levels--;
  if (encoding->n_levels == 0)
    return fail_at (error, data, _ ("the pixels are cut short"));
  texture->pixels =
      (BrresSpan){ file.data + data, brres_encoding_level_at (encoding, encoding->n_levels) };
  return TRUE;
}

gboolean brres_tpl_read (BrresTexture *texture, guint *n_images, BrresSpan file, GError **error) {
  *texture = (BrresTexture){ 0 };
  *n_images = brres_u32 (file, FILE_COUNT);
  gint64 row = brres_u32 (file, FILE_TABLE);
  if (*n_images == 0 || !brres_span_holds (file, row, ROW_SIZE))
    return fail_at (error, FILE_COUNT, _ ("it lists no image"));
  return read_image (texture, file, row, error) &&
         (!texture->encoding.format->paletted || read_palette (texture, file, row, error));
}
