/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Joins triangles into strips and fans, which name most of their vertices only once. It adds no
 * degenerate triangles, so exactly those that it is given are drawn. */

#pragma once

#include "format/gx/primitive.h"

/* How many matrices the graphics chip holds for positions at one time. */
#define BRRES_LOADED_MATRICES 10

/* It borrows its arrays. */
typedef struct {
  const guint32 *corners; /* three vertices for each triangle */
  guint count;
  const guint16 *matrices; /* by vertex; NULL if all have the same */
} BrresTriangles;

typedef struct {
  BrresPrimitiveKind kind; /* a strip or a fan; BRRES_TRIANGLES for one triangle alone */
  BrresIndexRange vertices;
} BrresStrip;

typedef struct {
  GArray *strips;   /* BrresStrip */
  GArray *vertices; /* guint32 */
} BrresStrips;

/* Every triangle keeps its winding, and no strip needs more than BRRES_LOADED_MATRICES. The
 * triangles also keep their order, unless another is clearly shorter. */
BrresStrips brres_strips_new (BrresTriangles triangles);
void brres_strips_clear (BrresStrips *strips);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresStrips, brres_strips_clear)

static inline const BrresStrip *brres_strips_get (const BrresStrips *strips, guint i) {
  return &g_array_index (strips->strips, BrresStrip, i);
}

static inline guint32 brres_strips_vertex (const BrresStrips *strips, guint i) {
  return g_array_index (strips->vertices, guint32, i);
}

/* The matrices that a strip needs, or that are loaded. */
typedef struct {
  guint16 ids[BRRES_LOADED_MATRICES];
  guint count;
} BrresMatrixSet;

/* The position of an id in the set; `count` if it is not there. */
static inline guint brres_matrix_set_find (const BrresMatrixSet *set, guint id) {
  guint at = 0;
  while (at < set->count && set->ids[at] != id)
    at++;
  return at;
}

/* FALSE if the id is not there and the set is full. */
static inline gboolean brres_matrix_set_add (BrresMatrixSet *set, guint16 id) {
  guint at = brres_matrix_set_find (set, id);
  if (at == set->count && at < BRRES_LOADED_MATRICES)
    set->ids[set->count++] = id;
  return at < BRRES_LOADED_MATRICES;
}
