/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Unpacks a model's objects into plain vertices and indices. */

#pragma once

#include "format/brres/mdl0/object.h"
#include "format/image/image.h"

/* Far more than fits in a Wii's memory. Each value that is decoded counts as a byte too. */
#define BRRES_MAX_DRAWN_BYTES (128U << 20)

typedef struct {
  float position[3]; /* in the space of its matrix */
  float normal[3];   /* zeros for none */
  BrresRgba colour;  /* white for none */
  guint32 matrix_id;
} BrresVertex;

/* Where the values of a BrresVertex are in its object's arrays. */
typedef struct {
  guint16 indices[BRRES_ATTRIBUTE_COLOUR + 1]; /* by BrresAttribute */
} BrresVertexSource;

/* What only some models have for each vertex. */
typedef enum {
  BRRES_STREAM_SECOND_COLOUR, /* BrresRgba */
  BRRES_STREAM_TANGENT,       /* three floats */
  BRRES_STREAM_BINORMAL,
  BRRES_STREAM_UV, /* plus the number of the set; two floats */
  BRRES_N_STREAMS = BRRES_STREAM_UV + BRRES_GPU_COORDINATES,
} BrresStream;

/* What all the meshes of a model share. It owns its arrays. */
typedef struct {
  GArray *vertices;                 /* BrresVertex */
  GArray *sources;                  /* BrresVertexSource, by vertex */
  GArray *streams[BRRES_N_STREAMS]; /* by vertex, with zeros where a mesh has none; or NULL */
  GArray *indices;                  /* guint32 */
  guint n_matrices;
  gint64 n_vertices_read, n_bytes_run; /* also those of meshes that failed */
} BrresMeshPool;

void brres_mesh_pool_init (BrresMeshPool *pool, guint n_matrices);
void brres_mesh_pool_clear (BrresMeshPool *pool);

/* The matrix that the source of a texture coordinate goes through first. */
typedef enum {
  BRRES_BASIS_OF_MATERIAL, /* the one that suits the material's mapping mode */
  BRRES_BASIS_NONE,
  BRRES_BASIS_POSITION, /* that of the vertex */
  BRRES_BASIS_NORMAL,
} BrresBasis;

typedef struct {
  BrresIndexRange vertices;
  BrresIndexRange indices[BRRES_N_SHAPES];
  gboolean is_hidden;
  guint only_matrix; /* the id that all its vertices have, or BRRES_NO_MATRIX */
  guint16 arrays[BRRES_ATTRIBUTE_COLOUR + 1]; /* that its sources index, or BRRES_NO_ARRAY */
  gboolean has_normals, has_second_colour;
  guint8 bases[BRRES_GPU_COORDINATES]; /* BrresBasis */
} BrresMesh;

/* Appends object `index` to the pool. On failure the pool keeps its length. */
gboolean brres_mesh_read (BrresMesh *mesh, BrresMeshPool *pool, const BrresPart *model, guint index,
                          GError **error);
