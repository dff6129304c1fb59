/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the texture that an entry stands for, and its palette. A TEX0 does not name its palette, so
 * export, gallery, preview and edits all ask here, and agree. The palette is the first of:
 *
 *   1. the one that the user has chosen;
 *   2. the one that a layer or a PAT0 key shows the texture through;
 *   3. the one of the texture's name;
 *   4. an evident match in its BRRES, such as "pl_bridge" for "tex_bridge". */

#pragma once

#include "model/textures/uses.h"

/* The user's choice of a palette in the texture's own BRRES. */
typedef struct {
  BrresUid texture, palette;
} BrresPaletteChoice;

/* The choice of the palette named `text`; FALSE if the texture cannot have that one. */
gboolean brres_palette_choice_parse (BrresPaletteChoice *choice, const BrresItem *texture,
                                     const char *text, GError **error);

/* It caches what it works out, so it belongs to one thread at a time. */
typedef struct BrresTextureFinder BrresTextureFinder;

/* It references `bindings`, so the items that it gives live as long as it does. Without bindings it
 * looks no further than a texture's own BRRES, and follows no reference. It also references
 * `choices` (BrresPaletteChoice), which may be NULL and may change. */
BrresTextureFinder *brres_texture_finder_new (const BrresBindings *bindings, GArray *choices);
/* The same, with bindings of its own, which it makes only if it meets a paletted texture. */
BrresTextureFinder *brres_texture_finder_new_for_files (const GPtrArray *snapshots,
                                                        GArray *choices);
void brres_texture_finder_free (BrresTextureFinder *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresTextureFinder, brres_texture_finder_free)

/* Whether it was made from these very bindings. */
gboolean brres_texture_finder_is_for (const BrresTextureFinder *finder,
                                      const BrresBindings *bindings);

/* For a texture, or an entry of a model's Textures. */
BrresTextureWithPalette brres_texture_finder_find (BrresTextureFinder *finder, BrresTarget target);
/* What a layer of `material` shows. */
BrresTextureWithPalette brres_texture_finder_find_for_layer (BrresTextureFinder *finder,
                                                             BrresTarget material,
                                                             const BrresLayer *layer);
/* The texture that an interned name would mean in a model: the nearest one. */
BrresTextureWithPalette brres_texture_finder_find_nearest (BrresTextureFinder *finder,
                                                           const BrresItem *model,
                                                           const char *name);
/* The palette with this interned name in the BRRES of `item`, or NULL. */
const BrresItem *brres_texture_finder_find_palette_named (BrresTextureFinder *finder,
                                                          const BrresItem *item, const char *name);

/* The uses (BrresUse) of a texture or a palette, which belong to the finder. Needs bindings. */
const GArray *brres_texture_finder_get_uses (BrresTextureFinder *finder, const BrresItem *used);
