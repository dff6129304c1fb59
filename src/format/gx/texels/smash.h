/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Colour smashing: images of one size become one block of indices, and a palette for each. An index
 * then stands for a combination of colours, one from every image. */

#pragma once

#include "format/gx/texels/encode.h"

#define BRRES_MAX_SMASHED_IMAGES 1024U
#define BRRES_MAX_SMASHED_PIXELS (32U << 20) /* of all the images together */

typedef struct {
  const BrresImage *image;
  const BrresTexture *former; /* if this shows the image, its mipmaps are kept; or NULL */
  const BrresPixelFormat *palette_format;
} BrresSmashInput;

typedef struct {
  guint count;
  BrresEncoded **textures; /* in the order of the inputs, all with the same `pixels` */
  /* Sharing cost nothing: each image shows as well as its palette's format can show it. */
  gboolean is_exact;
} BrresSmashed;

/* `encoding` is C4 or C8, and has the size of the images. Each palette gets at most `n_colours`,
 * which is at least 1. The caller keeps to the limits above, and owns the result; NULL only when
 * cancelled. */
BrresSmashed *brres_smash (const BrresSmashInput *inputs, guint count,
                           const BrresEncoding *encoding, guint n_colours, BrresProgress *progress,
                           GError **error);
void brres_smashed_free (BrresSmashed *smashed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresSmashed, brres_smashed_free)

/* Whether sharing would be exact with so many colours. This is much quicker than smashing. */
gboolean brres_smash_is_exact (const BrresSmashInput *inputs, guint count, guint n_colours);

/* The peak signal-to-noise ratio of two images of one size, in decibels, over alpha and the colours
 * multiplied by it. It is infinite if they look the same. */
double brres_image_measure_psnr (const BrresImage *a, const BrresImage *b);
