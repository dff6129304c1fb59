/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes a model as a scene file, for Blender and other programs. */

#pragma once

#include "model/document/extract.h"
#include "model/textures/finder.h"

/* It borrows all that it points to. */
typedef struct {
  const BrresItem *model;
  const GPtrArray *snapshots;  /* where its textures may be; its own file is among them */
  const GPtrArray *animations; /* BrresItem, each a CHR0; or NULL */
} BrresModelExport;

/* Whether a file name ends in .glb, .gltf or .dae, in any letter case. */
gboolean brres_path_takes_model (const char *path);
/* The model that an item is or, as a standalone file, holds; else NULL. */
const BrresItem *brres_item_as_model (const BrresItem *item);

/* The CHR0 animations (BrresItem) that drive some of a model's bones, and that it can see among
 * `snapshots`. Of several with one name, only the nearest counts. The caller owns the array. */
GPtrArray *brres_list_bone_animations (const GPtrArray *snapshots, const BrresItem *model);
/* The one of those with this interned name, or NULL. */
const BrresItem *brres_find_bone_animation (const GPtrArray *animations, const char *name);

/* The extension of `path` gives the format. Only .glb holds its images, so the others get PNG files
 * beside them. `finder` is for the export's snapshots. */
gboolean brres_export_model (BrresExtraction *extraction, BrresTextureFinder *finder,
                             const BrresModelExport *export, const char *path, GError **error);
