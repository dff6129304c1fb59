/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seeded images for the tests of textures. Each lasts until its test ends. */

#pragma once

#include "format/gx/texels/encode.h"
#include "support/desk.h"

BrresImage *keep_image (BrresImage *image);
/* Every pixel is random in all four channels. */
BrresImage *noise (guint width, guint height, guint32 seed);
/* Smooth, opaque and in colour. */
BrresImage *gradient (guint width, guint height);
/* Returns `path`. */
const char *put_png (const char *path, const BrresImage *image);

const BrresTexture *encoded (const BrresImage *image, BrresEncoding encoding);
BrresImage *decoded (const BrresTexture *texture, guint level);
/* A texture of a file, with the palette that it is seen through. */
const BrresTexture *texture_at (const BrresSnapshot *snapshot, const char *path);
#define picture_at(snapshot, path) decoded (texture_at (snapshot, path), 0)

#define assert_same_image(a, b) assert_true (brres_image_equal (a, b))
