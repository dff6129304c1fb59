/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/tex0/choose.h"

#include "format/gx/texels/texel.h"

#include <glib/gi18n.h>

static const char *find_loss (const BrresPixelFormat *format, BrresContent content) {
  gboolean loses_colour = content.has_colour && !format->has_colour;
  if (content.alpha <= format->alpha)
    return loses_colour ? _ ("colour") : NULL;
  if (loses_colour)
    return _ ("colour and transparency");
  return format->alpha == BRRES_ALPHA_NONE ? _ ("transparency") : _ ("partial transparency");
}

const char *brres_format_find_loss (const BrresPixelFormat *format, const BrresImage *image) {
  return find_loss (format, brres_image_get_content (image));
}

static gboolean holds_exactly (BrresPixelCode code, const BrresImage *image) {
  for (gsize i = 0; i < brres_image_area (image); i++)
    if (brres_colour_distance (
            image->pixels[i], brres_texel_unpack (code, brres_texel_pack (code, image->pixels[i]))))
      return FALSE;
  return TRUE;
}

const BrresPixelFormat *brres_format_propose (const BrresImage *image) {
  BrresContent content = brres_image_get_content (image);
  if (!content.has_colour && content.alpha == BRRES_ALPHA_NONE)
    return brres_pixel_format (holds_exactly (BRRES_I4, image) ? BRRES_I4 : BRRES_I8);
  if (!content.has_colour)
    return brres_pixel_format (holds_exactly (BRRES_IA4, image) ? BRRES_IA4 : BRRES_IA8);
  return brres_pixel_format (content.alpha == BRRES_ALPHA_GRADED ? BRRES_RGB5A3 : BRRES_CMPR);
}

const BrresPixelFormat *brres_palette_format_propose (const BrresImage *image,
                                                      const BrresPixelFormat *former) {
  BrresContent content = brres_image_get_content (image);
  if (former && !find_loss (former, content))
    return former;
  if (!content.has_colour)
    return brres_pixel_format (BRRES_IA8);
  gboolean needs_rgb565 = content.alpha == BRRES_ALPHA_NONE && !holds_exactly (BRRES_RGB5A3, image);
  return brres_pixel_format (needs_rgb565 ? BRRES_RGB565 : BRRES_RGB5A3);
}

guint brres_round_to_power_of_two (guint side) {
  guint below = 1U << (g_bit_storage (side) - 1);
  gboolean is_nearer_above = side * side > 2 * below * below; /* by ratio */
  return MIN (is_nearer_above ? 2 * below : below, BRRES_MAX_TEXTURE_SIDE);
}

guint brres_count_possible_levels (guint width, guint height) {
  gboolean are_powers_of_two = brres_is_power_of_two (width) && brres_is_power_of_two (height);
  return are_powers_of_two ? g_bit_storage (MAX (width, height)) : 1;
}

BrresEncoding brres_encoding_propose (const BrresImage *image, const BrresEncoding *former) {
  BrresEncoding encoding = {
    .format = former && !brres_format_find_loss (former->format, image)
                  ? former->format
                  : brres_format_propose (image),
    .palette_format = brres_palette_format_propose (image, former ? former->palette_format : NULL),
    .width = image->width,
    .height = image->height,
  };
  while (MAX (encoding.width, encoding.height) > BRRES_MAX_TEXTURE_SIDE) {
    encoding.width = MAX (1, encoding.width / 2);
    encoding.height = MAX (1, encoding.height / 2);
  }
  encoding.n_levels = MIN (former ? former->n_levels : 1,
                           brres_count_possible_levels (encoding.width, encoding.height));
  return encoding;
}

const char *brres_format_summarise (const BrresPixelFormat *format) {
  static const char *const summaries[] = {
    [BRRES_I4] = N_ ("16 greys"),
    [BRRES_I8] = N_ ("256 greys"),
    [BRRES_IA4] = N_ ("16 greys, with alpha"),
    [BRRES_IA8] = N_ ("256 greys, with alpha"),
    [BRRES_RGB565] = N_ ("colour, opaque"),
    [BRRES_RGB5A3] = N_ ("colour, with coarse alpha"),
    [BRRES_RGBA8] = N_ ("exact, and the largest"),
    [BRRES_C4] = N_ ("palette of 16"),
    [BRRES_C8] = N_ ("palette of 256"),
    [BRRES_C14X2] = N_ ("like C8, but twice the size"),
    [BRRES_CMPR] = N_ ("compressed, with cut-outs"),
  };
  return _ (summaries[format->code]);
}

gboolean brres_require_texture_size (guint width, guint height, GError **error) {
  return MAX (width, height) <= BRRES_MAX_TEXTURE_SIDE ||
         brres_fail (error, BRRES_ERROR_LIMIT,
                     _ ("The image is %u × %u, and a texture is limited to %u pixels a side; "
                        "--size scales it"),
                     width, height, BRRES_MAX_TEXTURE_SIDE);
}

static gboolean require_possible (const BrresEncoding *encoding, GError **error) {
  guint most = brres_count_possible_levels (encoding->width, encoding->height) - 1;
  if (!brres_require_texture_size (encoding->width, encoding->height, error))
    return FALSE;
  if (encoding->n_levels - 1 <= most)
    return TRUE;
  return most ? brres_fail (error, BRRES_ERROR_LIMIT,
                            _ ("A texture of %u × %u can have at most %u mipmaps, not %u"),
                            encoding->width, encoding->height, most, encoding->n_levels - 1)
              : brres_fail (error, BRRES_ERROR_LIMIT,
                            _ ("A texture of %u × %u cannot have mipmaps, which need sides that "
                               "are powers of two; give --mipmaps 0 or --size"),
                            encoding->width, encoding->height);
}

gboolean brres_encoding_choose (BrresEncoding *encoding, const BrresEncoding *wanted,
                                const BrresImage *image, const BrresEncoding *former,
                                GError **error) {
  *encoding = *wanted;
  if (!encoding->width) {
    encoding->width = image->width;
    encoding->height = image->height;
  }
  if (!encoding->n_levels)
    encoding->n_levels = former ? former->n_levels : 1;
  if (!encoding->format)
    encoding->format = former ? former->format : brres_format_propose (image);
  if (!encoding->format->paletted && encoding->palette_format)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("%s has no palette"), encoding->format->name);
  if (encoding->format->paletted && !encoding->palette_format)
    encoding->palette_format =
        brres_palette_format_propose (image, former ? former->palette_format : NULL);

  /* Some published textures have mipmaps that they should not; those may stay as they are. */
  gboolean keeps_shape = former && former->width == encoding->width &&
                         former->height == encoding->height &&
                         former->n_levels == encoding->n_levels;
  if (!keeps_shape && !require_possible (encoding, error))
    return FALSE;
  const char *loss = wanted->format ? NULL : brres_format_find_loss (encoding->format, image);
  return !loss ||
         brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("%s would lose the image's %s; give --format %s to keep it, or --format %s "
                        "to go ahead"),
                     encoding->format->name, loss, brres_format_propose (image)->name,
                     encoding->format->name);
}
