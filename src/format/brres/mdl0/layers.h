/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The textures and palettes that the layers of a model's materials name. */

#pragma once

#include "format/part.h"

typedef struct {
  BrresUid material;
  guint32 at;
  const char *texture, *palette; /* interned, or NULL */
} BrresLayer;

/* The layers of all its materials, each material's in order. */
GArray *brres_model_get_layers (const BrresPart *model);
/* Gives the layer at `layer->at` these names. The link lists are then to be made anew. */
void brres_model_set_layer (BrresPart *model, const BrresLayer *layer);
