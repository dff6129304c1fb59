/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/gx/gpu.h"

enum {
  BP_BITS = 24,
};

static void write_bp (BrresGpu *gpu, guint32 word) {
  guint address = word >> BP_BITS;
  guint colour_half = address - BRRES_BP_COLOURS;
  gboolean is_constant = colour_half < BRRES_GPU_COLOUR_HALVES && word & BRRES_BP_IS_CONSTANT;
  guint32 *value = is_constant ? &gpu->constants[colour_half] : &gpu->bp[address];
  *value = brres_bits ((*value & gpu->bp_kept) | (word & ~gpu->bp_kept), 0, BP_BITS);
  gpu->is_bp_written[address] = TRUE;
  gpu->bp_kept = address == BRRES_BP_MASK ? ~word : 0;
}

/* One command sets a run of registers. Returns the size of its operands, which start at `at`. */
static gint64 write_xf (BrresGpu *gpu, BrresSpan list, gint64 at) {
  guint count = brres_u16 (list, at) + 1U;
  guint first = brres_u16 (list, at + 2);
  for (guint i = 0; i < BRRES_GPU_COORDINATES; i++) {
    guint coordinate = BRRES_XF_COORDINATES + i - first;
    guint post_matrix = BRRES_XF_POST_MATRICES + i - first;
    if (coordinate < count)
      gpu->coordinates[i] = brres_u32 (list, at + 4 + 4 * coordinate);
    if (post_matrix < count)
      gpu->post_matrices[i] = brres_u32 (list, at + 4 + 4 * post_matrix);
  }
  return 4 + 4 * count;
}

static gint64 measure_primitive (BrresGpu *gpu, guint command, BrresSpan list, gint64 at) {
  guint table = brres_bits (command, 0, 3);
  if (gpu->measured_table != table + 1) {
    BrresVertexLayout layout = { 0 };
    brres_vertex_layout_map (BRRES_DECODER, gpu->cp, table, &layout);
    gpu->vertex_size = brres_vertex_layout_size (&layout);
    gpu->measured_table = table + 1;
  }
  return 2 + (gint64) brres_u16 (list, at) * gpu->vertex_size;
}

/* Returns the size of the operands, which start at `at`; -1 for an unknown command. */
static gint64 obey (BrresGpu *gpu, guint command, BrresSpan list, gint64 at) {
  switch (command) {
  case BRRES_GX_NOTHING:
  case BRRES_GX_INVALIDATE:
    return 0;
  case BRRES_GX_SET_CP:
    gpu->cp[brres_u8 (list, at)] = brres_u32 (list, at + 1);
    gpu->measured_table = 0;
    return 5;
  case BRRES_GX_SET_XF:
    return write_xf (gpu, list, at);
  case BRRES_GX_SET_BP:
    write_bp (gpu, brres_u32 (list, at));
    return 4;
  case BRRES_GX_LOAD_POSITION_MATRIX:
  case BRRES_GX_LOAD_NORMAL_MATRIX:
  case BRRES_GX_LOAD_TEXTURE_MATRIX:
  case BRRES_GX_LOAD_LIGHT:
    return 4;
  default:
    return brres_gx_is_draw (command) ? measure_primitive (gpu, command, list, at) : -1;
  }
}

gint64 brres_gpu_step (BrresGpu *gpu, BrresSpan list, gint64 at) {
  gint64 size = obey (gpu, brres_u8 (list, at), list, at + 1);
  return brres_span_holds (list, at + 1, size) ? 1 + size : 0;
}

gboolean brres_gpu_set_up (BrresGpu *gpu, BrresSpan list) {
  for (gint64 at = 0, size; at < (gint64) list.size; at += size) {
    size = list.data[at] == BRRES_GX_NOTHING ? 1 : brres_gpu_step (gpu, list, at);
    if (size == 0 || brres_gx_is_draw (list.data[at]))
      return FALSE;
  }
  return TRUE;
}

void brres_gx_set_cp (GByteArray *list, guint address, guint32 value) {
  brres_append_number (list, BRRES_GX_SET_CP << 8 | address, 2);
  brres_append_number (list, value, 4);
}

void brres_gx_set_xf (GByteArray *list, guint address, guint32 value) {
  brres_append_number (list, BRRES_GX_SET_XF, 1);
  brres_append_number (list, address, 4); /* the upper half counts further registers */
  brres_append_number (list, value, 4);
}

void brres_gx_set_bp (GByteArray *list, guint address, guint32 value) {
  brres_append_number (list, BRRES_GX_SET_BP << 8 | address, 2);
  brres_append_number (list, value, BP_BITS / 8);
}

void brres_gx_set_bp_bits (GByteArray *list, guint address, guint32 mask, guint32 value) {
  brres_gx_set_bp (list, BRRES_BP_MASK, mask);
  brres_gx_set_bp (list, address, value & mask);
}
