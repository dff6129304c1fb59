/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The textures and material layers among a file's items. Every item that these functions return
 * belongs to the snapshot of their argument, and lives as long as that does. */

#pragma once

#include "format/brres/mdl0/layers.h"
#include "format/brres/tex0/texture.h"
#include "model/snapshot/snapshot.h"

/* A texture, and the palette that gives it its colours. Either may be NULL. */
typedef struct {
  const BrresItem *texture, *palette;
} BrresTextureWithPalette;

/* Needs a texture. The result borrows the bytes of both items. */
gboolean brres_texture_with_palette_read (BrresTextureWithPalette items, BrresTexture *texture,
                                          GError **error);
/* How it is stored, or what is wrong with it. The caller frees the text. */
char *brres_texture_with_palette_describe (BrresTextureWithPalette items);

/* The TEX0 that a target is or leads to, or NULL. */
const BrresItem *brres_target_get_texture (BrresTarget target);
/* Whether the entries of an item's group are textures, or a model's references to textures. */
gboolean brres_item_lists_textures (const BrresItem *item);
/* The textures in an item, or the item itself, as BrresItem. The caller owns the array. */
GPtrArray *brres_item_get_textures (const BrresItem *item);
/* The textures (BrresItem) that have the very same pixels as this one in the file, itself among
 * them. The caller owns the array. */
GPtrArray *brres_texture_get_run (const BrresItem *texture);
/* Whether there are others. */
gboolean brres_texture_is_in_run (const BrresItem *texture);
/* The palettes in the BRRES that an item lies in, as BrresItem. The caller owns the array. */
GPtrArray *brres_item_get_palettes_nearby (const BrresItem *item);
/* The interned name by which references know a subfile; NULL for NULL. */
const char *brres_item_get_subfile_name (const BrresItem *subfile);

/* A material's layers, as BrresLayer; none for any other target. The caller owns the array. */
GArray *brres_material_get_layers (BrresTarget material);
/* Such as "Layer 0: body". The caller frees the text. */
char *brres_layers_describe (const GArray *layers, guint number);
