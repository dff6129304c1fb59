/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A picture in memory. Images are counted by reference, and the caller owns each that a function
 * returns. */

#pragma once

#include "format/gx/gx.h"

/* Alpha is not premultiplied. */
typedef struct {
  guint8 r, g, b, a;
} BrresRgba;

/* Shared between threads, so only its maker may change one. */
typedef struct {
  guint width, height;
  BrresRgba pixels[]; /* rows from the top, without gaps */
} BrresImage;

/* Its pixels are not set. */
BrresImage *brres_image_new (guint width, guint height);
/* A copy of RGBA rows that start `stride` bytes apart. */
BrresImage *brres_image_new_from_rows (guint width, guint height, const guint8 *rows, gsize stride);
BrresImage *brres_image_ref (const BrresImage *image);
void brres_image_unref (BrresImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresImage, brres_image_unref)

static inline gsize brres_image_area (const BrresImage *image) {
  return (gsize) image->width * image->height;
}

gboolean brres_image_equal (const BrresImage *a, const BrresImage *b);

/* What a format must be able to hold. */
typedef struct {
  gboolean has_colour;
  BrresAlpha alpha;
} BrresContent;

BrresContent brres_image_get_content (const BrresImage *image);

/* Both weight colours by alpha, so that what is hidden does not bleed into what shows. */
BrresImage *brres_image_resize (const BrresImage *image, guint width, guint height);
/* The next mipmap level. */
BrresImage *brres_image_halve (const BrresImage *image);
