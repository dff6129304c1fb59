/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Describes a model as an asset, for the writers of scene files. */

#pragma once

#include "base/progress.h"
#include "format/brres/mdl0/layers.h"
#include "format/exchange/motion/rig.h"
#include "format/gx/texels/texture.h"

/* Finds the texture that a layer shows, whose bytes must outlast the describing. */
typedef gboolean (*BrresLayerTextureFunc) (BrresLayerNames names, BrresTexture *texture,
                                           gpointer data, GError **error);

/* It borrows all that it points to. */
typedef struct {
  const BrresPart *model;
  const GPtrArray *animations; /* BrresPart, each a CHR0; or NULL */
  BrresAssetFormat format;     /* that the asset is for */
  BrresLayerTextureFunc find_texture;
  gpointer data;
} BrresDescription;

/* Every bone becomes a joint, and every object a skinned mesh. Images are PNG files. What is
 * damaged or missing is left out and listed in `dropped`. The caller owns the asset; NULL if the
 * work is cancelled or passes a limit. */
BrresAsset *brres_describe_model (const BrresDescription *description, BrresProgress *progress,
                                  GError **error);

/* The steps of that, in order. A material keeps its index, and the meshes refer to it by that.
 * Unless `entries` is NULL, it gets the entry (guint) of each mesh's object. */
gboolean brres_describe_objects (BrresAsset *asset, const BrresPart *model, const BrresRig *rig,
                                 GArray *entries, BrresProgress *progress, GError **error);
gboolean brres_describe_materials (BrresAsset *asset, const BrresDescription *description,
                                   BrresProgress *progress, GError **error);
