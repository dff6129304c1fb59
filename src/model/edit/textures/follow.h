/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What has to change along with a texture: its palette, and the layers that show it. Private to
 * this folder. */

#pragma once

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

/* Puts a new TEX0 or PLT0, in the version of its neighbours, into a BRRES. It advances the plan. */
gboolean brres_follow_with_subfile (BrresPlan *plan, BrresUid archive, BrresType type,
                                    const char *text, const BrresTexture *texture, GError **error);

/* Removes a subfile as part of another edit, which speaks for it. It advances the plan. */
gboolean brres_follow_with_removal (BrresPlan *plan, BrresRef ref, GError **error);

gboolean brres_require_pixels_writable (const BrresItem *subfile, GError **error);

/* Makes `*finder` one for the plan's present files, unless it is that already, and returns it. */
BrresTextureFinder *brres_plan_update_finder (BrresPlan *plan, BrresTextureFinder **finder,
                                              GArray *choices);

/* Brings along the palette of the .tex0 file at `path`, makes the layers that show the texture
 * `ref` suit it, and advances. Call it before a replacement, or after adding a texture that
 * `is_new`. */
gboolean brres_follow_with_source (BrresPlan *plan, BrresRef ref, const char *path, gboolean is_new,
                                   GError **error);
