/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where each texture's PNG lies in a folder. Export and import both go by this, so that any name
 * makes the round trip. Private to this folder. */

#pragma once

#include "model/document/snapshot.h"

typedef struct {
  const BrresItem *texture;
  char *subfolder; /* "" if all the textures are neighbours */
  char *file;
} BrresPngName;

/* BrresPngName elements, for the textures in `scope`. */
GArray *brres_list_png_names (const BrresItem *scope);
