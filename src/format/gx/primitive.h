/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A display list of primitives, decoded: its matrix loads, its strips, fans and triangles, and
 * every attribute of every vertex. Encoding it gives the same bytes. */

#pragma once

#include "base/error.h"
#include "format/gx/gpu.h"

/* Far more than fits in a Wii's memory. */
#define BRRES_MAX_VERTICES (1U << 22)

enum {
  BRRES_GPU_MATRIX_SLOTS = 64,
  BRRES_ROWS_PER_MATRIX = 3,
  BRRES_LIST_ALIGNMENT = 32,
};

typedef enum {
  BRRES_QUADS,
  BRRES_OTHER_QUADS,
  BRRES_TRIANGLES,
  BRRES_TRIANGLE_STRIP,
  BRRES_TRIANGLE_FAN,
  BRRES_LINES,
  BRRES_LINE_STRIP,
  BRRES_POINTS,
} BrresPrimitiveKind;

typedef enum {
  BRRES_SHAPE_POINT,
  BRRES_SHAPE_LINE,
  BRRES_SHAPE_TRIANGLE, /* its front is clockwise */
  BRRES_N_SHAPES,
} BrresShapeKind;

typedef struct {
  guint first, count;
} BrresIndexRange;

/* What the layout does not call for is 0. */
typedef struct {
  guint16 indices[BRRES_N_ATTRIBUTES]; /* into each attribute's array */
  guint16 tangent_indices[2];
  guint8 matrix_rows[BRRES_N_VERTEX_MATRICES]; /* a slot × BRRES_ROWS_PER_MATRIX */
} BrresListVertex;

typedef enum {
  BRRES_LIST_LOAD_POSITION_MATRIX,
  BRRES_LIST_LOAD_NORMAL_MATRIX,
  BRRES_LIST_LOAD_TEXTURE_MATRIX,
  BRRES_LIST_DRAW,
  BRRES_LIST_PASS, /* idle bytes, or commands that have no bearing on the vertices */
} BrresListAction;

typedef struct {
  BrresListAction action;
  union {
    struct {
      guint matrix_id, slot;
    } load;
    struct {
      BrresPrimitiveKind kind;
      BrresIndexRange vertices;
    } draw;
    BrresIndexRange passed; /* in `passed_bytes` */
  };
} BrresListCommand;

/* It owns its arrays, which the caller may change. */
typedef struct {
  BrresVertexLayout layout;
  GArray *commands; /* BrresListCommand */
  GArray *vertices; /* BrresListVertex */
  /* For an attribute that is stored directly, its components (float) for each vertex; else NULL. */
  GArray *direct_values[BRRES_N_ATTRIBUTES];
  GByteArray *passed_bytes;
} BrresPrimitiveList;

/* Makes an empty list. */
void brres_primitive_list_init (BrresPrimitiveList *list, const BrresVertexLayout *layout);
/* Also takes a list that is all zeros. */
void brres_primitive_list_clear (BrresPrimitiveList *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresPrimitiveList, brres_primitive_list_clear)

/* Appends the commands from `at` to the end of `span`. Messages give positions in `span`. */
gboolean brres_primitive_list_decode (BrresPrimitiveList *list, BrresSpan span, gint64 at,
                                      GError **error);
/* Appends the display list, padded to a multiple of 32 bytes. Refuses values that do not fit. */
gboolean brres_primitive_list_encode (const BrresPrimitiveList *list, GByteArray *out,
                                      GError **error);

static inline BrresListCommand *brres_primitive_list_command (const BrresPrimitiveList *list,
                                                              guint i) {
  return &g_array_index (list->commands, BrresListCommand, i);
}

static inline BrresListVertex *brres_primitive_list_vertex (const BrresPrimitiveList *list,
                                                            guint i) {
  return &g_array_index (list->vertices, BrresListVertex, i);
}

guint brres_primitive_count_triangles (BrresPrimitiveKind kind, guint n_vertices);
/* Appends the corners (guint32) of a primitive to the list for its shape. */
void brres_primitive_add_corners (BrresPrimitiveKind kind, BrresIndexRange vertices,
                                  GArray *const lists[BRRES_N_SHAPES]);
