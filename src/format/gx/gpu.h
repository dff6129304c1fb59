/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The registers of the graphics chip, and the display list commands that set them. The chip has
 * three units: CP reads vertices, XF transforms them, and BP makes pixels. */

#pragma once

#include "format/gx/vertex-layout.h"

enum {
  BRRES_GPU_COORDINATES = 8, /* texture coordinates */
  BRRES_GPU_COLOUR_HALVES = 8,
};

/* The first byte of a command. */
enum {
  BRRES_GX_NOTHING = 0x00,
  BRRES_GX_SET_CP = 0x08,
  BRRES_GX_SET_XF = 0x10,
  BRRES_GX_LOAD_POSITION_MATRIX = 0x20,
  BRRES_GX_LOAD_NORMAL_MATRIX = 0x28,
  BRRES_GX_LOAD_TEXTURE_MATRIX = 0x30,
  BRRES_GX_LOAD_LIGHT = 0x38,
  BRRES_GX_INVALIDATE = 0x48,
  BRRES_GX_SET_BP = 0x61,
  BRRES_GX_DRAW = 0x80, /* plus 8 × the kind of primitive, plus the number of a format table */
};

/* The first register of each run. */
enum {
  BRRES_BP_INDIRECT_MATRICES = 0x06,
  BRRES_BP_STAGE_INDIRECT = 0x10,
  BRRES_BP_INDIRECT_SCALES = 0x25,
  BRRES_BP_INDIRECT_SOURCES = 0x27,
  BRRES_BP_STAGE_SOURCES = 0x28,
  BRRES_BP_DEPTH = 0x40,
  BRRES_BP_BLENDING = 0x41,
  BRRES_BP_SCREEN_ALPHA = 0x42,
  BRRES_BP_COMBINERS = 0xC0, /* for each stage, colour and then alpha */
  BRRES_BP_COLOURS = 0xE0,
  BRRES_BP_ALPHA_TEST = 0xF3,
  BRRES_BP_SELECTORS = 0xF6,
  BRRES_BP_MASK = 0xFE,

  BRRES_XF_INPUTS = 0x1008,
  BRRES_XF_COORDINATES = 0x1040,
  BRRES_XF_POST_MATRICES = 0x1050,
};

/* In a write to a colour register, this bit chooses the constant of the same number. */
#define BRRES_BP_IS_CONSTANT (1U << 23)

typedef struct {
  guint32 cp[BRRES_N_CP_REGISTERS];
  guint32 bp[256];
  guint8 is_bp_written[256];
  guint32 constants[BRRES_GPU_COLOUR_HALVES];
  guint32 coordinates[BRRES_GPU_COORDINATES], post_matrices[BRRES_GPU_COORDINATES];

  /* Private */
  guint32 bp_kept;      /* the bits that the next write leaves alone */
  guint vertex_size;    /* of the last primitive, as the next one nearly always shares it */
  guint measured_table; /* its format table + 1, or 0 once the registers change */
} BrresGpu;

static inline gboolean brres_gx_is_draw (guint command) {
  return (command & 0xC0) == BRRES_GX_DRAW;
}

static inline gboolean brres_gx_is_matrix_load (guint command) {
  return command == BRRES_GX_LOAD_POSITION_MATRIX || command == BRRES_GX_LOAD_NORMAL_MATRIX ||
         command == BRRES_GX_LOAD_TEXTURE_MATRIX;
}

/* Obeys the command at `at` and returns its size; 0 if it is unknown or `list` cuts it short. */
gint64 brres_gpu_step (BrresGpu *gpu, BrresSpan list, gint64 at);

/* Runs a list that only sets registers. FALSE if it does more or is damaged, in which case the
 * commands before that have been obeyed. */
gboolean brres_gpu_set_up (BrresGpu *gpu, BrresSpan list);

/* These append one command to a display list. */
void brres_gx_set_cp (GByteArray *list, guint address, guint32 value);
void brres_gx_set_xf (GByteArray *list, guint address, guint32 value);
void brres_gx_set_bp (GByteArray *list, guint address, guint32 value);
/* Appends two, which set only the bits of `mask`. */
void brres_gx_set_bp_bits (GByteArray *list, guint address, guint32 mask, guint32 value);
