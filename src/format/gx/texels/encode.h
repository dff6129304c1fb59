/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns an image into the pixels and the palette of a texture. The caller owns every result. */

#pragma once

#include "base/progress.h"
#include "format/gx/texels/texture.h"

typedef struct {
  BrresTexture texture; /* points into the two below */
  GBytes *pixels, *colours;
} BrresEncoded;

/* Scales the image to the encoding's size if need be. `former` is the texture that it will replace,
 * or NULL: if the image is that texture's, its mipmaps are kept, and so is every CMPR block that
 * already looks right. NULL only when cancelled. */
BrresEncoded *brres_encode (const BrresImage *image, const BrresEncoding *encoding,
                            const BrresTexture *former, BrresProgress *progress, GError **error);
/* Keeps the pixels of `former` and changes only its palette, so that its other palettes still fit.
 * NULL if the image or the encoding differs in more than the colours of that palette. */
BrresEncoded *brres_encode_as_recolouring (const BrresImage *image, const BrresEncoding *encoding,
                                           const BrresTexture *former);
/* Takes the bytes over. `colours` may be NULL. */
BrresEncoded *brres_encoded_new (const BrresEncoding *encoding, GBytes *pixels, GBytes *colours);
void brres_encoded_free (BrresEncoded *encoded);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresEncoded, brres_encoded_free)

/* The image (BrresImage) of each level that brres_encode() would store. */
GPtrArray *brres_encode_levels (const BrresImage *image, const BrresEncoding *encoding,
                                const BrresTexture *former);

gboolean brres_encodings_equal (const BrresEncoding *a, const BrresEncoding *b);
/* Whether exporting the texture gives exactly this image. */
gboolean brres_texture_shows (const BrresTexture *texture, const BrresImage *image);
/* Whether encoding the image so would only give `texture` again. */
gboolean brres_texture_is_already (const BrresTexture *texture, const BrresImage *image,
                                   const BrresEncoding *encoding);
/* Whether the two have the same pixels, whatever their palettes. */
gboolean brres_texture_has_pixels_of (const BrresTexture *a, const BrresTexture *b);
/* Whether the two are stored alike, byte for byte. */
gboolean brres_texture_equal (const BrresTexture *a, const BrresTexture *b);
