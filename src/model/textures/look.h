/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which texture and palette an entry stands for, and what uses them. */

#pragma once

#include "format/brres/mdl0/layers.h"
#include "format/brres/tex0/texture.h"
#include "model/references/bindings.h"

/* A texture with the palette that it is seen through. Either may be NULL. */
typedef struct {
  const BrresItem *texture, *palette;
} BrresLook;

/* The TEX0 that a target is or leads to, or NULL. */
const BrresItem *brres_target_get_texture (BrresTarget target);
/* Whether the entries of an item's group are textures, or a model's references to textures. */
gboolean brres_item_lists_textures (const BrresItem *item);
/* The textures in an item, or the item itself, as BrresItem. */
GPtrArray *brres_item_get_textures (const BrresItem *item);

/* Of a texture, or of an entry of a model's Textures. The palette is the one of the texture's name,
 * or else the one that a layer pairs it with. Without `bindings`, it looks no further than the
 * texture's own BRRES, and follows no reference. */
BrresLook brres_look_find (const BrresBindings *bindings, BrresTarget target);
gboolean brres_look_read (BrresLook look, BrresTexture *texture, GError **error);
/* How it is stored, or what is wrong with it. */
char *brres_look_describe (BrresLook look);

/* A layer of a model; or an entry of a PAT0's name tables, whose `layer` is all 0. */
typedef struct {
  const BrresItem *subfile;
  BrresLayer layer;
  gboolean is_undecided; /* the name could mean another texture as well */
} BrresUse;

/* What names a texture or a palette, as BrresUse. */
GArray *brres_find_uses (const BrresBindings *bindings, const BrresItem *used);

/* A material's layers, as BrresLayer; none for any other target. */
GArray *brres_material_get_layers (BrresTarget material);
/* Such as "Layer 0: body". */
char *brres_layers_name (const GArray *layers, guint number);
BrresLook brres_layer_get_look (const BrresBindings *bindings, BrresTarget material,
                                const BrresLayer *layer);
