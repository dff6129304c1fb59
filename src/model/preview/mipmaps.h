/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A texture as the chip samples it. Immutable and counted by reference, so any thread may read it.
 */

#pragma once

#include "format/brres/tex0/texture.h"

typedef struct {
  guint n_levels;
  BrresImage *levels[BRRES_MAX_TEXTURE_LEVELS];
  float least_level, greatest_level; /* that it may be sampled at */
} BrresMipmaps;

/* `palette` may be NULL. The caller owns the result, which is NULL if the texture is unreadable. */
BrresMipmaps *brres_mipmaps_decode (const BrresPart *texture, const BrresPart *palette,
                                    GError **error);
BrresMipmaps *brres_mipmaps_ref (const BrresMipmaps *mipmaps);
void brres_mipmaps_unref (BrresMipmaps *mipmaps);

/* Decoded textures by the parts that they are of, which must outlive it. */
typedef struct BrresTextureCache BrresTextureCache;

BrresTextureCache *brres_texture_cache_new (void);
void brres_texture_cache_free (BrresTextureCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresTextureCache, brres_texture_cache_free)

/* The cache owns the result. `cache` may be NULL, which holds nothing. */
const BrresMipmaps *brres_texture_cache_find (const BrresTextureCache *cache,
                                              const BrresPart *texture, const BrresPart *palette);
/* Takes a reference, unless it has that texture already. */
void brres_texture_cache_add (BrresTextureCache *cache, const BrresPart *texture,
                              const BrresPart *palette, const BrresMipmaps *mipmaps);
/* All that it holds (BrresMipmaps), in an array for the caller to free. */
GPtrArray *brres_texture_cache_list (const BrresTextureCache *cache);
