/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What has to change along with a texture: its palette, and the layers and PAT0 keys that show it.
 * For the edits only. */

#pragma once

#include "format/brres/tex0/store.h"
#include "model/edit/entries/insert.h"
#include "model/edit/textures/options.h"

/* A texture that is about to be stored another way. It borrows all its fields. */
typedef struct {
  BrresPlan *plan;
  BrresTextureFinder *finder;    /* of the plan's present files */
  BrresTextureWithPalette items; /* the palette is the one to write to, if there is one already */
  const BrresTexture *before;    /* NULL if the texture is new or cannot be read */
  const BrresTexture *after;
} BrresTextureChange;

/* Makes the change, and all that has to follow. With `shared`, which has the new pixels, the
 * texture joins those that were given the same. It only drafts, unless a name changes. */
gboolean brres_follow_and_store (const BrresTextureChange *change, GBytes *shared, GError **error);
/* After textures of a folder have joined or left runs, brings each run together, and advances. */
void brres_follow_with_runs (BrresPlan *plan, BrresUid folder);
/* Gives a new texture, if it is one of Brawl's cosmetics, its key in the animations that show its
 * kind by frame, and advances. */
gboolean brres_follow_with_frames (BrresPlan *plan, BrresRef added, GError **error);

/* Makes the filters and wrap modes of its layers suit it. It only drafts. */
gboolean brres_follow_with_samplers (const BrresTextureChange *change, GError **error);
/* The same for the one layer of `use`. */
gboolean brres_follow_with_sampler (BrresPlan *plan, const BrresUse *use,
                                    const BrresEncoding *before, const BrresEncoding *after,
                                    GError **error);

/* Gives the texture its palette or takes that away, and makes the layers that use it agree. Other
 * textures keep their colours. It advances the plan if any name changes, and otherwise leaves its
 * draft for the caller. */
gboolean brres_follow_with_palette (const BrresTextureChange *change, GError **error);
/* Whether a layer or a PAT0 shows the texture through another palette than that of `items`. */
gboolean brres_texture_has_other_palettes (BrresTextureFinder *finder,
                                           BrresTextureWithPalette items);
/* The palette that a new texture, or one without a palette, would write to; NULL for a new one. */
const BrresItem *brres_texture_find_waiting_palette (BrresTextureFinder *finder,
                                                     const BrresItem *texture);

/* Gives the layer of `use` these names, and mends its model's link lists. It only drafts. */
gboolean brres_follow_with_layer (BrresPlan *plan, const BrresUse *use, const char *texture,
                                  const char *palette, GError **error);

/* What the PAT0 keys that show a texture are to show instead. The names are interned. */
typedef struct {
  BrresTextureFinder *finder; /* of the plan's present files */
  BrresTextureWithPalette items;
  BrresLayerNames names; /* without a texture, the keys go */
} BrresKeyChange;

/* Whether the PAT0 of a use may be changed for the sake of one texture. One in another file may
 * not, since it also serves other costumes, whose textures stay as they are. */
gboolean brres_use_can_follow (const BrresUse *use, const BrresItem *texture);
/* Changes the keys and the tables of each such PAT0, and says `lead` with their names. It only
 * drafts. */
gboolean brres_follow_with_keys (BrresPlan *plan, const BrresKeyChange *change, const char *lead,
                                 GError **error);
/* Whether an interned name in `user` means a texture that needs a palette. */
gboolean brres_names_paletted_texture (BrresTextureFinder *finder, const BrresItem *user,
                                       const char *name);

/* Puts a new TEX0 or PLT0, in the version of its neighbours, into a BRRES. It advances the plan. */
gboolean brres_follow_with_subfile (BrresPlan *plan, BrresUid archive, BrresType type,
                                    const char *text, const BrresTexture *texture, GError **error);

/* Removes a subfile as part of another edit, which speaks for it. It advances the plan. */
gboolean brres_follow_with_removal (BrresPlan *plan, BrresRef ref, GError **error);

gboolean brres_require_pixels_writable (const BrresItem *subfile, GError **error);

/* Makes `*finder` one for the plan's present files, unless it is that already, and returns it. */
BrresTextureFinder *brres_plan_update_finder (BrresPlan *plan, BrresTextureFinder **finder,
                                              GArray *choices);

/* The .plt0 beside a .tex0, or where extracting a whole BRRES puts it. NULL if it is in neither
 * place; else the caller frees the path. */
char *brres_find_palette_file (const char *texture_path);
/* Brings along the palette of the .tex0 file at `path`, makes the layers that show the texture
 * `ref` suit it, and advances. Call it before a replacement, or after adding a texture that
 * `is_new`. */
gboolean brres_follow_with_source (BrresPlan *plan, BrresRef ref, const char *path, gboolean is_new,
                                   GError **error);
