/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "images.h"

#include "format/image/png.h"
#include "model/textures/finder.h"

BrresImage *keep_image (BrresImage *image) {
  assert_non_null (image);
  return keep (image, (GDestroyNotify) brres_image_unref);
}

BrresImage *noise (guint width, guint height, guint32 seed) {
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  BrresImage *image = keep_image (brres_image_new (width, height));
  for (gsize i = 0; i < brres_image_area (image); i++)
    brres_put_u32 ((guint8 *) &image->pixels[i], g_rand_int (random));
  return image;
}

BrresImage *gradient (guint width, guint height) {
  BrresImage *image = keep_image (brres_image_new (width, height));
  for (guint y = 0; y < height; y++)
    for (guint x = 0; x < width; x++)
      image->pixels[y * width + x] =
          (BrresRgba){ (guint8) (x * 255 / width), (guint8) (y * 255 / height), 90, 255 };
  return image;
}

const char *put_png (const char *path, const BrresImage *image) {
  return put_file (path, keep_bytes (brres_png_write (image)));
}

const BrresTexture *encoded (const BrresImage *image, BrresEncoding encoding) {
  encoding.width = image->width;
  encoding.height = image->height;
  encoding.n_levels = MAX (1, encoding.n_levels);
  BrresEncoded *result =
      keep (brres_encode (image, &encoding, NULL, NULL, NULL), (GDestroyNotify) brres_encoded_free);
  return &result->texture;
}

BrresImage *decoded (const BrresTexture *texture, guint level) {
  return keep_image (brres_texture_decode (texture, level, BRRES_DECODE_AS_IMAGE));
}

const BrresTexture *texture_at (const BrresSnapshot *snapshot, const char *path) {
  g_autoptr (GPtrArray) snapshots = brres_snapshots_of (snapshot);
  g_autoptr (BrresTextureFinder) finder = brres_texture_finder_new_for_files (snapshots, NULL);
  BrresTexture *texture = keep (g_new (BrresTexture, 1), g_free);
  assert_true (brres_texture_with_palette_read (
      brres_texture_finder_find (finder, entry_at (snapshot, path)), texture, NULL));
  return texture;
}
