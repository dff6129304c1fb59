/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs display lists, and keeps what they set in the graphics processor. */

#pragma once

#include "format/gx/gx.h"

enum {
  BRRES_GPU_MATRIX_SLOTS = 64,
  BRRES_GPU_COORDINATES = 8,
};

/* In the order in which a vertex stores them. */
typedef enum {
  BRRES_ATTRIBUTE_POSITION,
  BRRES_ATTRIBUTE_NORMAL,
  BRRES_ATTRIBUTE_COLOUR,
  BRRES_ATTRIBUTE_UV = 4,
  BRRES_N_ATTRIBUTES = 12,
} BrresAttribute;

typedef enum {
  BRRES_STORED_NOT,
  BRRES_STORED_DIRECTLY,
  BRRES_STORED_BY_BYTE_INDEX,
  BRRES_STORED_BY_SHORT_INDEX,
} BrresStorage;

typedef struct {
  BrresStorage storage;
  guint at; /* in the vertex */
  guint type, n_components, fraction_bits;
  guint value_size;
} BrresAttributeFormat;

typedef struct {
  gboolean names_matrix_slot; /* in its first byte */
  BrresAttributeFormat attributes[BRRES_N_ATTRIBUTES];
  guint size;
} BrresVertexFormat;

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

typedef struct {
  BrresPrimitiveKind kind;
  BrresVertexFormat format;
  guint n_vertices;
  gint64 at; /* of the first vertex */
} BrresPrimitive;

typedef void (*BrresMatrixFunc) (guint matrix_id, gpointer data);

typedef struct {
  guint32 cp[256];
  guint32 bp[256];
  guint32 bp_kept; /* the bits that the next write leaves alone */
  guint32 coordinate_sources[BRRES_GPU_COORDINATES];
  guint32 matrix_slots[BRRES_GPU_MATRIX_SLOTS]; /* a matrix id + 1, or 0 */

  BrresVertexFormat format; /* of the last primitive, as the next one nearly always shares it */
  guint format_table;       /* its table + 1, or 0 once the registers change */

  BrresMatrixFunc on_matrix; /* hears of each matrix that is loaded; may be NULL */
  gpointer data;
} BrresGpu;

typedef enum {
  BRRES_GPU_DONE,
  BRRES_GPU_DRAWS,
  BRRES_GPU_STUCK, /* at a command that is unknown or cut short */
} BrresGpuStop;

/* Runs from `*at` to just after the next primitive, or as far as it can. Without a `primitive` to
 * fill, it runs on past them. */
BrresGpuStop brres_gpu_run (BrresGpu *gpu, BrresSpan list, gint64 *at, BrresPrimitive *primitive);
/* Runs a list that only sets registers; FALSE if it does not lie in `span` or does more. */
gboolean brres_gpu_set_up (BrresGpu *gpu, BrresSpan span, gint64 at, gint64 size);
