/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where textures and palettes are used: by the layers of models, and by texture pattern animations
 * (PAT0). It is worked out once for a set of bindings, so that asking about each of many textures
 * stays quick. */

#pragma once

#include "model/references/bindings.h"
#include "model/textures/items.h"

typedef enum {
  BRRES_USE_LAYER,   /* a layer names them */
  BRRES_USE_KEY,     /* keys of a PAT0 put them on a layer */
  BRRES_USE_LISTING, /* a PAT0's name table has one of them, whether or not a key shows it */
} BrresUseKind;

/* Its items belong to the snapshots of the bindings. */
typedef struct {
  BrresUseKind kind;
  const BrresItem *subfile; /* the model or the PAT0 */
  BrresTarget material;     /* its item is NULL for a listing, and for a PAT0 without its model */
  guint number;             /* of the material's layer */
  const char *texture_name, *palette_name; /* interned; NULL for one that it does not name */
  BrresTextureWithPalette items;           /* what those names resolve to */
  gboolean is_undecided;                   /* the texture's name could mean another as well */
} BrresUse;

/* FALSE if the layer is in no open model. */
gboolean brres_use_get_layer (const BrresUse *use, BrresLayer *layer);

typedef struct BrresUses BrresUses;

/* It needs the snapshots of `bindings` for as long as it is asked, but not the bindings. */
BrresUses *brres_uses_new (const BrresBindings *bindings);
void brres_uses_free (BrresUses *uses);

/* The uses (BrresUse) of a texture or a palette, which belong to `uses`. Never NULL. */
const GArray *brres_uses_get (const BrresUses *uses, const BrresItem *used);
/* What a name in a model or a PAT0 resolves to, or NULL. */
const BrresItem *brres_uses_resolve (const BrresUses *uses, const BrresItem *user,
                                     BrresNamespace names, const char *name);
