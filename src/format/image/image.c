/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/image/image.h"

/* Newer releases of stb have only the second version of the resizer, which has other calls. */
#if __has_include(<stb_image_resize.h>)
#include <stb_image_resize.h>
#else
#define STB_IMAGE_RESIZE_IMPLEMENTATION /* as some distributions ship no library with it */
#include <stb_image_resize2.h>
#define HAVE_SECOND_RESIZER
#endif

BrresImage *brres_image_new (guint width, guint height) {
  BrresImage *image =
      g_atomic_rc_box_alloc (sizeof *image + (gsize) width * height * sizeof (BrresRgba));
  image->width = width;
  image->height = height;
  return image;
}

BrresImage *brres_image_new_from_rows (guint width, guint height, const guint8 *rows,
                                       gsize stride) {
  BrresImage *image = brres_image_new (width, height);
  for (gsize y = 0; y < height; y++)
    memcpy (image->pixels + y * width, rows + y * stride, width * sizeof (BrresRgba));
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
  if (has_graded)
    return (BrresContent){ has_colour, BRRES_ALPHA_GRADED };
  return (BrresContent){ has_colour, has_clear ? BRRES_ALPHA_CUT_OUT : BRRES_ALPHA_NONE };
}

static gboolean run_resizer (const BrresImage *from, BrresImage *to, stbir_filter filter) {
#ifdef HAVE_SECOND_RESIZER
  return stbir_resize (from->pixels, (int) from->width, (int) from->height, 0, to->pixels,
                       (int) to->width, (int) to->height, 0, STBIR_RGBA, STBIR_TYPE_UINT8,
                       STBIR_EDGE_CLAMP, filter) != NULL;
#else
  return stbir_resize_uint8_generic (
      (const guint8 *) from->pixels, (int) from->width, (int) from->height, 0,
      (guint8 *) to->pixels, (int) to->width, (int) to->height, 0, sizeof (BrresRgba),
      offsetof (BrresRgba, a), 0, STBIR_EDGE_CLAMP, filter, STBIR_COLORSPACE_LINEAR, NULL);
#endif
}

static BrresImage *resample (const BrresImage *image, guint width, guint height,
                             stbir_filter filter) {
  if (width == image->width && height == image->height)
    return brres_image_ref (image);
  BrresImage *result = brres_image_new (width, height);
  if (!run_resizer (image, result, filter))
    g_error ("No memory to resize an image");
  return result;
}

BrresImage *brres_image_resize (const BrresImage *image, guint width, guint height) {
  return resample (image, width, height, STBIR_FILTER_DEFAULT);
}

static BrresRgba average (BrresRgba a, BrresRgba b, BrresRgba c, BrresRgba d) {
  guint sum = (guint) a.a + b.a + c.a + d.a;
  if (a.a == b.a && a.a == c.a && a.a == d.a)
    return (BrresRgba){ (guint8) ((a.r + b.r + c.r + d.r + 2) / 4),
                        (guint8) ((a.g + b.g + c.g + d.g + 2) / 4),
                        (guint8) ((a.b + b.b + c.b + d.b + 2) / 4), a.a };
  return (BrresRgba){
    (guint8) ((a.r * a.a + b.r * b.a + c.r * c.a + d.r * d.a + sum / 2) / sum),
    (guint8) ((a.g * a.a + b.g * b.a + c.g * c.a + d.g * d.a + sum / 2) / sum),
    (guint8) ((a.b * a.a + b.b * b.a + c.b * c.a + d.b * d.a + sum / 2) / sum),
    (guint8) ((sum + 2) / 4),
  };
}

/* Where pixels fall into squares of four, the general resizer is needlessly slow. */
BrresImage *brres_image_halve (const BrresImage *image) {
  guint width = MAX (1, image->width / 2);
  guint height = MAX (1, image->height / 2);
  if (image->width % 2 != 0 || image->height % 2 != 0)
    return resample (image, width, height, STBIR_FILTER_BOX);
  BrresImage *half = brres_image_new (width, height);
  for (gsize y = 0; y < height; y++) {
    const BrresRgba *upper = image->pixels + 2 * y * image->width;
    const BrresRgba *lower = upper + image->width;
    for (gsize x = 0; x < width; x++)
      half->pixels[y * width + x] =
          average (upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
  }
  return half;
}
