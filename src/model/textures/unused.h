/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the textures that no model or animation names. */

#pragma once

#include "model/textures/finder.h"

typedef struct {
  const BrresItem *texture; /* of the finder's snapshots */
  gsize size;               /* of its pixels and its palette, in bytes */
  /* The game's code may well fetch it by name, as it does with icons: no layer draws from its
   * BRRES, it is a game's cosmetic, or it belongs to a numbered series, such as "Icon.007", of
   * which a PAT0 shows others. */
  gboolean may_be_fetched;
} BrresUnusedTexture;

/* BrresUnusedTexture elements, for the textures in `holder`. The caller owns the array. */
GArray *brres_list_unused_textures (BrresTextureFinder *finder, const BrresItem *holder);
