/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides how an image is to be stored, from what was asked for and what is there now. */

#pragma once

#include "format/brres/tex0/texture.h"

/* Fills in the fields that are 0 in `wanted`: the size from the image, and the rest from `former`
 * or, if that is NULL, by content. Refuses what the console cannot take, and with
 * BRRES_ERROR_REFUSED a format that was not asked for and would lose the image's colour or
 * transparency. */
gboolean brres_encoding_choose (BrresEncoding *encoding, const BrresEncoding *wanted,
                                const BrresImage *image, const BrresEncoding *former,
                                GError **error);

gboolean brres_require_texture_size (guint width, guint height, GError **error);

/* A small format that keeps the image's colour and transparency. */
const BrresPixelFormat *brres_format_propose (const BrresImage *image);

/* `former` (or NULL) if that keeps them too, or else the best format for the image's palette. */
const BrresPixelFormat *brres_palette_format_propose (const BrresImage *image,
                                                      const BrresPixelFormat *former);

/* What a format would lose of an image, such as "colour"; NULL if neither that nor transparency. */
const char *brres_format_find_loss (const BrresPixelFormat *format, const BrresImage *image);

static inline gboolean brres_is_power_of_two (guint side) {
  return (side & (side - 1)) == 0;
}

/* The nearest power of two that a texture's side can be. */
guint brres_round_to_power_of_two (guint side);

/* How many levels a texture of this size can have. */
guint brres_count_possible_levels (guint width, guint height);

/* What is nearest to `former` (or NULL), is possible, and loses neither colour nor transparency.
 * It names a fitting palette format even if the format needs none. */
BrresEncoding brres_encoding_propose (const BrresImage *image, const BrresEncoding *former);

/* A few words on what a format holds. */
const char *brres_format_summarise (const BrresPixelFormat *format);
