/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/preview/mipmaps.h"

#include "format/gx/numbers.h"

typedef struct {
  const BrresPart *texture, *palette;
} Key;

struct BrresTextureCache {
  GHashTable *mipmaps; /* by Key */
};

/* The range of levels follows their count. */
static float read_level_limit (const BrresPart *texture, guint which, guint n_levels) {
  BrresRecord header = brres_subfile_get_header (texture);
  gint64 at = brres_record_field_at (&header, BRRES_TAG_COUNT, 0) + BRRES_WORD_SIZE * (1 + which);
  float level = brres_finite_f32 (header.span, at);
  return CLAMP (level, 0, (float) n_levels - 1);
}

BrresMipmaps *brres_mipmaps_decode (const BrresPart *texture, const BrresPart *palette,
                                    GError **error) {
  BrresTexture stored;
  if (!brres_texture_read (&stored, texture, palette, error))
    return NULL;
  BrresMipmaps *mipmaps = g_atomic_rc_box_new0 (BrresMipmaps);
  mipmaps->greatest_level = read_level_limit (texture, 1, stored.encoding.n_levels);
  mipmaps->least_level =
      fminf (read_level_limit (texture, 0, stored.encoding.n_levels), mipmaps->greatest_level);
  mipmaps->n_levels = (guint) ceilf (mipmaps->greatest_level) + 1;
  for (guint level = 0; level < mipmaps->n_levels; level++)
    mipmaps->levels[level] = brres_texture_decode (&stored, level, BRRES_DECODE_AS_SAMPLED);
  return mipmaps;
}

BrresMipmaps *brres_mipmaps_ref (const BrresMipmaps *mipmaps) {
  return g_atomic_rc_box_acquire ((gpointer) mipmaps);
}

static void clear_mipmaps (gpointer data) {
  BrresMipmaps *mipmaps = data;
  for (guint level = 0; level < mipmaps->n_levels; level++)
    brres_image_unref (mipmaps->levels[level]);
}

void brres_mipmaps_unref (BrresMipmaps *mipmaps) {
  g_atomic_rc_box_release_full (mipmaps, clear_mipmaps);
}

static guint hash_key (gconstpointer data) {
  const Key *key = data;
  return g_direct_hash (key->texture) * 31 + g_direct_hash (key->palette);
}

static gboolean keys_equal (gconstpointer a, gconstpointer b) {
  return memcmp (a, b, sizeof (Key)) == 0;
}

BrresTextureCache *brres_texture_cache_new (void) {
  BrresTextureCache *cache = g_new (BrresTextureCache, 1);
  cache->mipmaps =
      g_hash_table_new_full (hash_key, keys_equal, g_free, (GDestroyNotify) brres_mipmaps_unref);
  return cache;
}

void brres_texture_cache_free (BrresTextureCache *cache) {
  g_hash_table_unref (cache->mipmaps);
  g_free (cache);
}

const BrresMipmaps *brres_texture_cache_find (const BrresTextureCache *cache,
                                              const BrresPart *texture, const BrresPart *palette) {
  return cache ? g_hash_table_lookup (cache->mipmaps, &(Key){ texture, palette }) : NULL;
}

void brres_texture_cache_add (BrresTextureCache *cache, const BrresPart *texture,
                              const BrresPart *palette, const BrresMipmaps *mipmaps) {
  Key key = { texture, palette };
  if (!g_hash_table_contains (cache->mipmaps, &key))
    g_hash_table_insert (cache->mipmaps, g_memdup2 (&key, sizeof key), brres_mipmaps_ref (mipmaps));
}

GPtrArray *brres_texture_cache_list (const BrresTextureCache *cache) {
  GPtrArray *all = g_ptr_array_new ();
  GHashTableIter iter;
  g_hash_table_iter_init (&iter, cache->mipmaps);
  for (gpointer mipmaps; g_hash_table_iter_next (&iter, NULL, &mipmaps);)
    g_ptr_array_add (all, mipmaps);
  return all;
}
