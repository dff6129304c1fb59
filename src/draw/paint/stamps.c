/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/paint/stamps.h"

enum {
  MAX_PIXELS = 4 << 20, /* twice what a full HD screen can show */
};

void brres_stamps_clear (BrresStamps *stamps) {
  g_clear_pointer (&stamps->surfaces, g_hash_table_unref);
  stamps->n_pixels = 0;
}

cairo_surface_t *brres_stamps_find (const BrresStamps *stamps, guint64 key) {
  return stamps->surfaces ? g_hash_table_lookup (stamps->surfaces, &key) : NULL;
}

cairo_surface_t *brres_stamps_add (BrresStamps *stamps, guint64 key, cairo_surface_t *target,
                                   int width, int height) {
  if (stamps->n_pixels > MAX_PIXELS)
    brres_stamps_clear (stamps);
  if (!stamps->surfaces)
    stamps->surfaces = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free,
                                              (GDestroyNotify) cairo_surface_destroy);
  cairo_surface_t *stamp =
      cairo_surface_create_similar (target, CAIRO_CONTENT_COLOR_ALPHA, width, height);
  g_hash_table_insert (stamps->surfaces, g_memdup2 (&key, sizeof key), stamp);
  stamps->n_pixels += (gsize) width * height;
  return stamp;
}
