/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/textures/siblings.h"

enum {
  HALF_ALPHA = 0x80,
  PIXELS_PER_STRAY = 100, /* since formats round the edge of an outline differently */
};

static gboolean is_visible (const BrresImage *image, gsize pixel) {
  return image->pixels[pixel].a >= HALF_ALPHA;
}

/* NULL if it cannot be read, or has another size than `like` (which may be NULL). */
static BrresImage *decode (BrresTextureFinder *finder, const BrresItem *texture,
                           const BrresImage *like) {
  BrresTexture stored;
  if (!brres_texture_with_palette_read (
          brres_texture_finder_find (finder, (BrresTarget){ texture, 0 }), &stored, NULL) ||
      brres_texture_lacks_palette (&stored) ||
      (like && (stored.encoding.width != like->width || stored.encoding.height != like->height)))
    return NULL;
  return brres_texture_decode (&stored, 0, BRRES_DECODE_AS_IMAGE);
}

/* Any two opaque images would match, and so would any two blank ones. */
static gboolean has_outline (const BrresImage *image) {
  gsize area = brres_image_area (image);
  gsize n_visible = 0;
  for (gsize i = 0; i < area; i++)
    n_visible += is_visible (image, i);
  return MIN (n_visible, area - n_visible) > 2 * area / PIXELS_PER_STRAY;
}

static gboolean outlines_match (const BrresImage *a, const BrresImage *b) {
  gsize n_strays = 0;
  for (gsize i = 0; i < brres_image_area (a); i++)
    n_strays += is_visible (a, i) != is_visible (b, i);
  return n_strays <= brres_image_area (a) / PIXELS_PER_STRAY;
}

/* The largest run that one of the textures is in; or all of them, if they share nothing. */
static GPtrArray *prefer_run (GPtrArray *textures) {
  GPtrArray *largest = NULL;
  for (guint i = 0; i < textures->len; i++) {
    g_autoptr (GPtrArray) run = brres_texture_get_run (textures->pdata[i]);
    if (run->len > (largest ? largest->len : 1)) {
      g_clear_pointer (&largest, g_ptr_array_unref);
      largest = g_steal_pointer (&run);
    }
  }
  return largest ? largest : g_ptr_array_ref (textures);
}

GPtrArray *brres_texture_find_siblings (BrresTextureFinder *finder, const BrresItem *texture,
                                        BrresProgress *progress, GError **error) {
  g_autoptr (BrresImage) image = decode (finder, texture, NULL);
  if (brres_texture_is_in_run (texture) || !image || !has_outline (image))
    return brres_texture_get_run (texture);
  g_autoptr (GPtrArray) all = brres_item_get_textures (texture->parent);
  g_autoptr (GPtrArray) matching = g_ptr_array_new ();
  for (guint i = 0; i < all->len; i++) {
    if (!brres_progress_update (progress, i, all->len, error))
      return NULL;
    g_autoptr (BrresImage) other =
        all->pdata[i] != texture ? decode (finder, all->pdata[i], image) : NULL;
    if (other && outlines_match (image, other))
      g_ptr_array_add (matching, all->pdata[i]);
  }
  GPtrArray *siblings = prefer_run (matching);
  g_ptr_array_add (siblings, (gpointer) texture);
  return siblings;
}
