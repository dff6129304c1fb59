/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the steps share that turn Assimp's scene into an asset. Private to this folder. */

#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "format/exchange/asset.h"
#include "format/exchange/read/assimp.h"

typedef struct {
  const BrresAssimp *assimp;
  const struct aiScene *scene;
  const char *folder;
  BrresProgress *progress;
  BrresAsset *asset;
  GPtrArray *sources;    /* by node of the asset, its struct aiNode; NULL for an added root */
  GHashTable *namesakes; /* by Assimp's name, a GArray of nodes (guint), meshless ones first */
  BrresMatrix *worlds;   /* by node */
} BrresConverter;

/* The interned bytes that a name of the scene stands for. */
const char *brres_convert_name (const char *text);
BrresMatrix brres_convert_matrix (const struct aiMatrix4x4 *matrix);

gboolean brres_convert_meshes (BrresConverter *converter, GError **error);
/* Gives the asset all the scene's materials, in their order. */
void brres_convert_materials (BrresConverter *converter);
