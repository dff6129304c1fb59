/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/gx/texels/texture.h"

#include <glib/gi18n.h>

gboolean brres_texture_lacks_palette (const BrresTexture *texture) {
  return texture->encoding.format->paletted && !texture->encoding.palette_format;
}

gsize brres_encoding_level_at (const BrresEncoding *encoding, guint level) {
  return brres_pixel_data_size (encoding->format, encoding->width, encoding->height, level);
}

char *brres_encoding_describe (const BrresEncoding *encoding) {
  GString *text = g_string_new (encoding->format->name);
  guint n_mipmaps = encoding->n_levels - 1;
  if (encoding->palette_format)
    g_string_append_printf (text, " (%s)", encoding->palette_format->name);
  g_string_append_printf (text, ", %u × %u", encoding->width, encoding->height);
  if (n_mipmaps > 0)
    g_string_append_printf (text, ngettext (", %u mipmap", ", %u mipmaps", n_mipmaps), n_mipmaps);
  return g_string_free (text, FALSE);
}
