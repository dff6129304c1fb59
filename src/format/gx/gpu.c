/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/gx/gpu.h"

#include "format/gx/numbers.h"

enum {
  NOTHING = 0x00,
  SET_CP = 0x08,
  SET_XF = 0x10,
  LOAD_POSITION_MATRIX = 0x20,
  LOAD_NORMAL_MATRIX = 0x28,
  LOAD_TEXTURE_MATRIX = 0x30,
  LOAD_LIGHT = 0x38,
  INVALIDATE = 0x48,
  SET_BP = 0x61,
  DRAW = 0x80, /* plus 8 × kind, plus the number of a format table */
  DRAW_MASK = 0xC0,
};

enum {
  CP_STORAGE_LOW = 0x50,
  CP_STORAGE_HIGH = 0x60,
  CP_FORMATS = 0x70, /* three registers for each table, 0x10 apart */
  BP_MASK = 0xFE,
  XF_COORDINATE_SOURCES = 0x1040,
  FLOATS_PER_MATRIX = 12,
};

static guint get_format_bits (const guint32 *formats, guint first, guint count) {
  return brres_bits (formats[first / 32 * 0x10], first % 32, count);
}

static BrresAttributeFormat get_attribute_format (const guint32 *formats, BrresAttribute which) {
  static const guint8 starts[] = { 0, 9, 13, 17, 21, 32, 41, 50, 59, 69, 78, 87 };
  static const guint8 bytes_per_colour[8] = { 2, 3, 4, 2, 3, 4 };
  static const guint8 bytes_per_number[8] = { 1, 1, 2, 2, 4 };
  guint is_long = get_format_bits (formats, starts[which], 1);
  BrresAttributeFormat format = { .type = get_format_bits (formats, starts[which] + 1, 3) };
  if (which == BRRES_ATTRIBUTE_NORMAL) { /* a long one goes on with two tangents */
    format.n_components = 3;
    format.fraction_bits = bytes_per_number[format.type] == 1 ? 6 : 14;
    format.value_size = (is_long ? 9 : 3) * bytes_per_number[format.type];
  } else if (which == BRRES_ATTRIBUTE_POSITION || which >= BRRES_ATTRIBUTE_UV) {
    guint fraction = starts[which] + 4;
    fraction += fraction % 32 == 31; /* no field straddles two registers */
    format.n_components = (which == BRRES_ATTRIBUTE_POSITION ? 2 : 1) + is_long;
    format.fraction_bits = get_format_bits (formats, fraction, 5);
    format.value_size = format.n_components * bytes_per_number[format.type];
  } else {
    format.value_size = bytes_per_colour[format.type];
  }
  return format;
}

static BrresVertexFormat get_vertex_format (const BrresGpu *gpu, guint table) {
  const guint32 *formats = &gpu->cp[CP_FORMATS + table];
  guint32 low = gpu->cp[CP_STORAGE_LOW];
  guint32 storages = brres_bits (low, 9, 8) | gpu->cp[CP_STORAGE_HIGH] << 8;
  gboolean indexes_tangents = brres_bits (*formats, 9, 1) && brres_bits (*formats, 31, 1);
  BrresVertexFormat vertex = { .names_matrix_slot = (low & 1) != 0,
                               .size = __builtin_popcount (brres_bits (low, 0, 9)) };
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++) {
    BrresStorage storage = brres_bits (storages, 2 * which, 2);
    if (storage == BRRES_STORED_NOT)
      continue;
    BrresAttributeFormat *format = &vertex.attributes[which];
    guint n_indices = which == BRRES_ATTRIBUTE_NORMAL && indexes_tangents ? 3 : 1;
    *format = get_attribute_format (formats, which);
    format->storage = storage;
    format->at = vertex.size;
    vertex.size += storage == BRRES_STORED_DIRECTLY
                       ? format->value_size
                       : n_indices * (storage == BRRES_STORED_BY_BYTE_INDEX ? 1 : 2);
  }
  return vertex;
}

static void set_bp (BrresGpu *gpu, guint32 word) {
  guint32 *value = &gpu->bp[word >> 24];
  *value = brres_bits ((*value & gpu->bp_kept) | (word & ~gpu->bp_kept), 0, 24);
  gpu->bp_kept = word >> 24 == BP_MASK ? ~word : 0;
}

static gint64 set_xf (BrresGpu *gpu, BrresSpan list, gint64 at) {
  guint count = brres_u16 (list, at) + 1U;
  for (guint i = 0; i < BRRES_GPU_COORDINATES; i++) {
    guint position = XF_COORDINATE_SOURCES + i - brres_u16 (list, at + 2);
    if (position < count)
      gpu->coordinate_sources[i] = brres_u32 (list, at + 4 + 4 * position);
  }
  return 4 + 4 * count;
}

/* Returns the size of the operands, which start at `at`; -1 for an unknown command. */
static gint64 obey (BrresGpu *gpu, guint command, BrresSpan list, gint64 at) {
  guint slot = brres_bits (brres_u16 (list, at + 2), 0, 12) / FLOATS_PER_MATRIX;
  switch (command) {
  case NOTHING:
  case INVALIDATE:
    return 0;
  case SET_CP:
    gpu->cp[brres_u8 (list, at)] = brres_u32 (list, at + 1);
    gpu->format_table = 0;
    return 5;
  case SET_XF:
    return set_xf (gpu, list, at);
  case SET_BP:
    set_bp (gpu, brres_u32 (list, at));
    return 4;
  case LOAD_POSITION_MATRIX:
    if (slot < BRRES_GPU_MATRIX_SLOTS)
      gpu->matrix_slots[slot] = brres_u16 (list, at) + 1U;
    G_GNUC_FALLTHROUGH;
  case LOAD_NORMAL_MATRIX:
  case LOAD_TEXTURE_MATRIX:
    if (gpu->on_matrix)
      gpu->on_matrix (brres_u16 (list, at), gpu->data);
    return 4;
  case LOAD_LIGHT:
    return 4;
  default:
    return -1;
  }
}

static gint64 measure_primitive (BrresGpu *gpu, guint command, BrresSpan list, gint64 at) {
  guint table = brres_bits (command, 0, 3);
  if (gpu->format_table != table + 1)
    gpu->format = get_vertex_format (gpu, table);
  gpu->format_table = table + 1;
  return 2 + (gint64) brres_u16 (list, at) * gpu->format.size;
}

BrresGpuStop brres_gpu_run (BrresGpu *gpu, BrresSpan list, gint64 *at, BrresPrimitive *primitive) {
  while (*at < (gint64) list.size) {
    guint command = list.data[*at];
    gint64 operands = *at + 1;
    gboolean draws = (command & DRAW_MASK) == DRAW;
    gint64 size = (draws ? measure_primitive : obey) (gpu, command, list, operands);
    if (!brres_span_holds (list, operands, size))
      return BRRES_GPU_STUCK;
    *at = operands + size;
    if (draws && primitive) {
      *primitive = (BrresPrimitive){ brres_bits (command, 3, 3), gpu->format,
                                     brres_u16 (list, operands), operands + 2 };
      return BRRES_GPU_DRAWS;
    }
  }
  return BRRES_GPU_DONE;
}

gboolean brres_gpu_set_up (BrresGpu *gpu, BrresSpan span, gint64 at, gint64 size) {
  BrresPrimitive primitive;
  return at > 0 && brres_span_holds (span, at, size) &&
         brres_gpu_run (gpu, (BrresSpan){ span.data, at + size }, &at, &primitive) ==
             BRRES_GPU_DONE;
}
