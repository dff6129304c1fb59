/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The groups of a model that repeat what its materials say. */

#pragma once

#include "format/part.h"

typedef struct {
  const char *name;
  guint32 material, layer;
} BrresLayerUse;

/* The layers (BrresLayerUse) that name a texture or a palette, by the kind of their link lists, in
 * file order. The caller frees the array. */
GArray *brres_model_get_uses (const BrresPart *model, BrresGroupKind kind);

/* Makes the link lists of one kind anew from the layers, in a changeable model. Entries that stay
 * keep their identity. This is a splice, so layers may move. FALSE, changing nothing, if the model
 * is too damaged for one. */
gboolean brres_model_relink (BrresPart *model, BrresGroupKind kind);

/* The entry of `group` that pairs with `entry` of `other`, between Materials and Shaders: the one
 * of its name, at its position if names repeat. 0 if there is none. */
guint brres_find_shader_entry (const BrresGroup *group, const BrresGroup *other, guint entry);
