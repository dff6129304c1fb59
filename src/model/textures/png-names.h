/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where each texture's PNG lies in a folder. Export and import both go by this, so that any name
 * makes the round trip. */

#pragma once

#include "model/snapshot/snapshot.h"

typedef struct {
  const BrresItem *texture;
  char *subfolder; /* "" if all the textures are neighbours */
  char *file;
} BrresPngName;

/* BrresPngName elements, for the textures in `holder`. The caller owns the array, which owns the
 * texts and borrows the items. */
GArray *brres_list_png_names (const BrresItem *holder);
