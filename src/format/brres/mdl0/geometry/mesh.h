/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Unpacks a model's objects into plain vertices and indices. */

#pragma once

#include "format/gx/gpu.h"
#include "format/image/image.h"
#include "format/part.h"

/* Far more than fits in a Wii's memory. */
#define BRRES_MAX_VERTICES (1U << 22)
#define BRRES_MAX_DRAWN_BYTES (128U << 20)

typedef struct {
  float position[3]; /* in the space of its matrix */
  float normal[3];   /* zeros for none */
  float uv[2];
  BrresRgba colour;
  guint32 matrix_id;
} BrresVertex;

typedef enum {
  BRRES_SHAPE_POINT,
  BRRES_SHAPE_LINE,
  BRRES_SHAPE_TRIANGLE, /* its front is clockwise */
  BRRES_N_SHAPES,
} BrresShapeKind;

typedef struct {
  guint first, count;
} BrresRange;

/* What all the meshes of a model share. */
typedef struct {
  GArray *vertices; /* BrresVertex */
  GArray *indices;  /* guint32 */
  guint n_matrices;
  gint64 n_vertices_read, n_bytes_run; /* also those of meshes that failed */
} BrresMeshPool;

typedef struct {
  BrresRange vertices;
  BrresRange indices[BRRES_N_SHAPES];
  gboolean is_hidden;
} BrresMesh;

/* Appends object `index` to the pool, with one of its sets of UVs. On failure the pool is as it
 * was. Normals, colours and UVs that are not there are left neutral. */
gboolean brres_mesh_read (BrresMesh *mesh, BrresMeshPool *pool, const BrresPart *model, guint index,
                          guint uv_set, GError **error);

/* Both decode a value at `at`. */
void brres_attribute_read_numbers (const BrresAttributeFormat *format, BrresSpan span, gint64 at,
                                   float *numbers);
BrresRgba brres_attribute_read_colour (const BrresAttributeFormat *format, BrresSpan span,
                                       gint64 at);

/* Appends the corners of a primitive whose vertices start at `first`, to the list of its shape. */
void brres_primitive_list_corners (const BrresPrimitive *primitive, guint32 first,
                                   GArray *const lists[BRRES_N_SHAPES]);
