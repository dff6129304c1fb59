/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that it takes to draw a model, short of its textures. It is immutable and counts its
 * references, so any thread may read it, and it needs nothing of the model afterwards. */

#pragma once

#include "format/brres/mdl0/draws.h"
#include "format/brres/mdl0/geometry/material.h"
#include "format/brres/mdl0/geometry/mesh.h"
#include "format/brres/mdl0/skeleton/skeleton.h"

/* These are indices, which are entries less one. */
typedef struct {
  guint object, material;
  guint bone; /* whose visibility it follows; or BRRES_NO_BONE */
  BrresDrawPass pass;
  BrresMesh mesh;
} BrresDraw;

typedef struct {
  guint object;
  char *reason;
} BrresSkippedDraw;

/* A bone's share in the matrix of one matrix id. A blend has several, and a rigid matrix one. */
typedef struct {
  guint matrix_id, bone;
  float weight;
  gboolean is_blended; /* its vertices are in the space of the model, not of the bone */
} BrresInfluence;

typedef struct {
  BrresSkeleton *skeleton;
  BrresMeshPool pool;
  GArray *materials;  /* BrresMaterial */
  GArray *draws;      /* BrresDraw, in the order of the draw lists */
  GArray *skipped;    /* BrresSkippedDraw */
  GArray *influences; /* BrresInfluence */
} BrresGeometry;

/* NULL only when cancelled. */
BrresGeometry *brres_geometry_read (const BrresPart *model, BrresProgress *progress,
                                    GError **error);
BrresGeometry *brres_geometry_ref (const BrresGeometry *geometry);
void brres_geometry_unref (BrresGeometry *geometry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresGeometry, brres_geometry_unref)

static inline const BrresDraw *brres_geometry_draw (const BrresGeometry *geometry, guint i) {
  return &g_array_index (geometry->draws, BrresDraw, i);
}

static inline const BrresMaterial *brres_geometry_material (const BrresGeometry *geometry,
                                                            guint i) {
  return &g_array_index (geometry->materials, BrresMaterial, i);
}

static inline const BrresVertex *brres_geometry_vertex (const BrresGeometry *geometry, guint i) {
  return &g_array_index (geometry->pool.vertices, BrresVertex, i);
}

/* Turns `matrices` (by matrix id) so that billboard bones, and the bones below them, face the eye
 * that `view` leads to. Both arrays are of the same pose. */
void brres_geometry_turn_billboards (const BrresGeometry *geometry, const BrresMatrix *worlds,
                                     BrresMatrix view, BrresMatrix *matrices);

/* The caller frees what these three return. */

/* The influences (BrresInfluence) on each matrix id below `n_matrices`. */
GArray *brres_influences_read (const BrresPart *model, const BrresSkeleton *skeleton,
                               guint n_matrices);
/* By matrix id, what takes vertices to the world when the bones are at `worlds`. */
BrresMatrix *brres_geometry_get_matrices (const BrresGeometry *geometry, const BrresMatrix *worlds);
/* By matrix id, the share that `bones` (by index) and those below them have in it. */
float *brres_geometry_get_shares (const BrresGeometry *geometry, const gboolean *bones);
