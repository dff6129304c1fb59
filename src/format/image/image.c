/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/image/image.h"

#include <stb_image_resize.h>

BrresImage *brres_image_new (guint width, guint height) {
  BrresImage *image =
      g_atomic_rc_box_alloc (sizeof *image + (gsize) width * height * sizeof (BrresRgba));
  image->width = width;
  image->height = height;
  return image;
}

BrresImage *brres_image_ref (const BrresImage *image) {
  return g_atomic_rc_box_acquire ((gpointer) image);
}

void brres_image_unref (BrresImage *image) {
  g_atomic_rc_box_release (image);
}

gboolean brres_image_equal (const BrresImage *a, const BrresImage *b) {
  return a->width == b->width && a->height == b->height &&
         memcmp (a->pixels, b->pixels, brres_image_area (a) * sizeof (BrresRgba)) == 0;
}

BrresContent brres_image_get_content (const BrresImage *image) {
  gboolean has_colour = FALSE;
  gboolean has_clear = FALSE;
  gboolean has_graded = FALSE;
  for (gsize i = 0; i < brres_image_area (image); i++) {
    BrresRgba pixel = image->pixels[i];
    has_colour |= (pixel.r != pixel.g) | (pixel.g != pixel.b);
    has_clear |= pixel.a == 0;
    has_graded |= (pixel.a != 0) & (pixel.a != 0xFF);
  }
  return (BrresContent){ has_colour, has_graded  ? BRRES_ALPHA_GRADED
                                     : has_clear ? BRRES_ALPHA_CUT_OUT
                                                 : BRRES_ALPHA_NONE };
}

static BrresImage *resample (const BrresImage *image, guint width, guint height,
                             stbir_filter filter) {
  if (width == image->width && height == image->height)
    return brres_image_ref (image);
  BrresImage *result = brres_image_new (width, height);
  if (!stbir_resize_uint8_generic ((const guint8 *) image->pixels, (int) image->width,
                                   (int) image->height, 0, (guint8 *) result->pixels, (int) width,
                                   (int) height, 0, sizeof (BrresRgba), offsetof (BrresRgba, a), 0,
                                   STBIR_EDGE_CLAMP, filter, STBIR_COLORSPACE_LINEAR, NULL))
    g_error ("No memory to resize an image");
  return result;
}

BrresImage *brres_image_resize (const BrresImage *image, guint width, guint height) {
  return resample (image, width, height, STBIR_FILTER_DEFAULT);
}

BrresImage *brres_image_halve (const BrresImage *image) {
  return resample (image, MAX (1, image->width / 2), MAX (1, image->height / 2), STBIR_FILTER_BOX);
}
