/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Unpacks a model's objects into plain vertices and indices. */

#pragma once

#include "format/gx/primitive.h"
#include "format/image/image.h"
#include "format/part.h"

/* Far more than fits in a Wii's memory. Each value that is decoded counts as a byte too. */
#define BRRES_MAX_DRAWN_BYTES (128U << 20)

typedef struct {
  float position[3]; /* in the space of its matrix */
  float normal[3];   /* zeros for none */
  float uv[2];
  BrresRgba colour;
  guint32 matrix_id;
} BrresVertex;

/* What all the meshes of a model share. */
typedef struct {
  GArray *vertices; /* BrresVertex */
  GArray *indices;  /* guint32 */
  guint n_matrices;
  gint64 n_vertices_read, n_bytes_run; /* also those of meshes that failed */
} BrresMeshPool;

typedef struct {
  BrresIndexRange vertices;
  BrresIndexRange indices[BRRES_N_SHAPES];
  gboolean is_hidden;
} BrresMesh;

/* Appends object `index` to the pool, with one of its sets of UVs. On failure the pool is as it
 * was. Normals, colours and UVs that are not there are left neutral. */
gboolean brres_mesh_read (BrresMesh *mesh, BrresMeshPool *pool, const BrresPart *model, guint index,
                          guint uv_set, GError **error);
