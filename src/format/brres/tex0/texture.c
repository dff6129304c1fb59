/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/tex0/texture.h"

#include <glib/gi18n.h>

/* From the start of a subfile's pixels or colours to its end. */
static BrresSpan data_of (const BrresPart *part) {
  if (part->payload)
    return brres_span_of (part->payload);
  BrresRecord header = brres_subfile_get_header (part);
  gint64 at = brres_record_follow (&header, BRRES_TAG_DATA, 0);
  return at > 0 && brres_span_holds (header.span, at, 0)
             ? (BrresSpan){ header.span.data + at, header.span.size - at }
             : (BrresSpan){ 0 };
}

static gboolean is_readable (const BrresPart *part, BrresType type) {
  return part && brres_part_is (part, type) && brres_type_has_version (type, part->version);
}

static void read_palette (BrresTexture *texture, const BrresPart *palette) {
  BrresRecord header = brres_subfile_get_header (palette);
  guint32 code = brres_record_get (&header, BRRES_TAG_FORMAT);
  if (code >= BRRES_N_PALETTE_FORMATS)
    return;
  texture->encoding.palette_format = brres_pixel_format (BRRES_FIRST_PALETTE_FORMAT + code);
  texture->colours = data_of (palette);
  texture->colours.size =
      2 * MIN (texture->colours.size / 2, brres_record_get (&header, BRRES_TAG_COUNT));
}

gboolean brres_texture_read (BrresTexture *texture, const BrresPart *part, const BrresPart *palette,
                             GError **error) {
  *texture = (BrresTexture){ 0 };
  if (!is_readable (part, BRRES_TEX0))
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("It is no texture of a known version"));
  BrresRecord header = brres_subfile_get_header (part);
  BrresEncoding encoding = {
    .format = brres_pixel_format (brres_record_get (&header, BRRES_TAG_FORMAT)),
    .width = brres_record_get (&header, BRRES_TAG_WIDTH),
    .height = brres_record_get (&header, BRRES_TAG_HEIGHT),
    .n_levels = CLAMP (brres_record_get (&header, BRRES_TAG_COUNT), 1, BRRES_MAX_TEXTURE_LEVELS),
  };
  if (MAX (encoding.width, encoding.height) > BRRES_MAX_TEXTURE_SIDE)
    return brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("It is %u × %u, past the limit of %u pixels a side"), encoding.width,
                       encoding.height, BRRES_MAX_TEXTURE_SIDE);
  if (!encoding.format || encoding.width == 0 || encoding.height == 0)
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("Its format or its size is impossible"));
  BrresSpan data = data_of (part);
  while (brres_encoding_level_at (&encoding, encoding.n_levels) > data.size)
    encoding.n_levels--;
  if (encoding.n_levels == 0)
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("Its pixels are cut short"));
  texture->encoding = encoding;
  texture->pixels =
      (BrresSpan){ data.data, brres_encoding_level_at (&encoding, encoding.n_levels) };
  if (encoding.format->paletted && is_readable (palette, BRRES_PLT0))
    read_palette (texture, palette);
  return TRUE;
}

gboolean brres_palettes_equal (const BrresPart *a, const BrresPart *b) {
  BrresTexture first = { 0 };
  BrresTexture second = { 0 };
  if (!is_readable (a, BRRES_PLT0) || !is_readable (b, BRRES_PLT0))
    return FALSE;
  read_palette (&first, a);
  read_palette (&second, b);
  return first.encoding.palette_format == second.encoding.palette_format && first.colours.data &&
         second.colours.data && first.colours.size > 0 &&
         first.colours.size == second.colours.size &&
         memcmp (first.colours.data, second.colours.data, first.colours.size) == 0;
}
