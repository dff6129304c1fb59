/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Arithmetic on the vertices of an asset's meshes. */

#pragma once

#include "format/exchange/asset.h"

/* `in` and `out` may be the same. A normal comes out with a length of 1, or as zeros. */
void brres_place_position (const BrresMatrix *matrix, const float in[3], float out[3]);
void brres_place_normal (const BrresMatrix *matrix, const float in[3], float out[3]);
gboolean brres_matrix_mirrors (const BrresMatrix *matrix);

/* Only the vertices that triangles use count. The error names the mesh and the vertex. */
gboolean brres_asset_mesh_require_finite (const BrresAssetMesh *mesh, GError **error);

/* Leaves only the vertices that triangles use, in their order. */
void brres_asset_mesh_drop_unused (BrresAssetMesh *mesh);

/* Gives the mesh normals if it has none, and replaces those of no length, from its triangles. */
void brres_asset_mesh_complete_normals (BrresAssetMesh *mesh);

/* The least and the greatest corner of some points. */
typedef struct {
  float corners[2][3];
} BrresBounds;

#define BRRES_BOUNDS_EMPTY                                                                         \
  ((BrresBounds){                                                                                  \
      { { G_MAXFLOAT, G_MAXFLOAT, G_MAXFLOAT }, { -G_MAXFLOAT, -G_MAXFLOAT, -G_MAXFLOAT } } })

void brres_bounds_add (BrresBounds *bounds, const float point[3]);
/* The length of its longest side; below 0 if it is empty. */
double brres_bounds_get_size (const BrresBounds *bounds);
/* Of all the asset's triangles. */
BrresBounds brres_asset_get_bounds (const BrresAsset *asset);

static inline guint32 brres_asset_corner (const BrresAssetMesh *mesh, guint corner) {
  return g_array_index (mesh->corners, guint32, corner);
}

static inline float *brres_asset_value (const BrresAssetMesh *mesh, BrresAttribute attribute,
                                        gsize vertex) {
  return mesh->attributes[attribute] + vertex * brres_asset_count_components (attribute);
}
