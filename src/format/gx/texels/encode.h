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
void brres_encoded_free (BrresEncoded *encoded);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresEncoded, brres_encoded_free)

/* Whether exporting the texture gives exactly this image. */
gboolean brres_texture_shows (const BrresTexture *texture, const BrresImage *image);
/* Whether encoding the image so would only give `texture` again. */
gboolean brres_texture_is_already (const BrresTexture *texture, const BrresImage *image,
                                   const BrresEncoding *encoding);
/* Whether the two are stored alike, byte for byte. */
gboolean brres_texture_equal (const BrresTexture *a, const BrresTexture *b);
