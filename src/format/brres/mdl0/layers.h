/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The textures and palettes that the layers of a model's materials name. This is the quick way to
 * follow and change names; material.h has all of a layer. */

#pragma once

#include "format/part.h"

typedef struct {
  const char *texture, *palette; /* interned, or NULL */
} BrresLayerNames;

typedef struct {
  BrresUid material;
  guint number;                  /* in its material */
  guint32 at;                    /* in the version of the model that it was listed from */
  const char *texture, *palette; /* interned, or NULL */
} BrresLayer;

/* The layers (BrresLayer) of all its materials, each material's in order. The caller frees it. */
GArray *brres_model_get_layers (const BrresPart *model);
/* Where a layer is in this version of its model, which a splice may have changed; 0 if nowhere. */
guint32 brres_model_locate_layer (const BrresPart *model, const BrresLayer *layer);
/* Gives that layer these names, in a changeable model. Call brres_model_relink() afterwards. */
void brres_model_set_layer (BrresPart *model, const BrresLayer *layer);
