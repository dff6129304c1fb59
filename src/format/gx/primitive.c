/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The values in a primitive's vertices, and the shapes that they make. */

#include "format/brres/mdl0/geometry/mesh.h"
#include "format/gx/numbers.h"

enum {
  TYPE_U8,
  TYPE_S8,
  TYPE_U16,
  TYPE_S16,
  TYPE_FLOAT,
};

static float read_whole_number (guint type, BrresSpan span, gint64 at, guint n) {
  switch (type) {
  case TYPE_U8:
    return brres_u8 (span, at + n);
  case TYPE_S8:
    return (gint8) brres_u8 (span, at + n);
  case TYPE_U16:
    return brres_u16 (span, at + 2 * n);
  default:
    return brres_s16 (span, at + 2 * n);
  }
}

void brres_attribute_read_numbers (const BrresAttributeFormat *format, BrresSpan span, gint64 at,
                                   float *numbers) {
  for (guint i = 0; i < format->n_components; i++)
    numbers[i] = format->type == TYPE_FLOAT ? brres_finite_f32 (span, at + 4 * i)
                                            : read_whole_number (format->type, span, at, i) /
                                                  (float) (1U << format->fraction_bits);
}

BrresRgba brres_attribute_read_colour (const BrresAttributeFormat *format, BrresSpan span,
                                       gint64 at) {
  static const guint8 widths[8][4] = { { 5, 6, 5 },    { 8, 8, 8 },    { 8, 8, 8 },
                                       { 4, 4, 4, 4 }, { 6, 6, 6, 6 }, { 8, 8, 8, 8 } };
  guint8 channels[4] = { 255, 255, 255, 255 };
  for (guint i = 0, used = 0; i < 4 && widths[format->type][i]; i++) {
    guint width = widths[format->type][i];
    guint most = (1U << width) - 1;
    guint value = brres_bits ((guint32) brres_u8 (span, at + used / 8) << 8 |
                                  brres_u8 (span, at + used / 8 + 1),
                              16 - used % 8 - width, width);
    channels[i] = (guint8) ((value * 255 + most / 2) / most);
    used += width;
  }
  return (BrresRgba){ channels[0], channels[1], channels[2], channels[3] };
}

void brres_primitive_list_corners (const BrresPrimitive *primitive, guint32 first,
                                   GArray *const lists[BRRES_N_SHAPES]) {
  /* Each step looks at `span` vertices in a row, and then moves on by `stride`. */
  static const struct {
    BrresShapeKind shape;
    guint8 span, stride, n_corners;
  } kinds[] = {
    [BRRES_QUADS] = { BRRES_SHAPE_TRIANGLE, 4, 4, 6 },
    [BRRES_OTHER_QUADS] = { BRRES_SHAPE_TRIANGLE, 4, 4, 6 },
    [BRRES_TRIANGLES] = { BRRES_SHAPE_TRIANGLE, 3, 3, 3 },
    [BRRES_TRIANGLE_STRIP] = { BRRES_SHAPE_TRIANGLE, 3, 1, 3 },
    [BRRES_TRIANGLE_FAN] = { BRRES_SHAPE_TRIANGLE, 3, 1, 3 },
    [BRRES_LINES] = { BRRES_SHAPE_LINE, 2, 2, 2 },
    [BRRES_LINE_STRIP] = { BRRES_SHAPE_LINE, 2, 1, 2 },
    [BRRES_POINTS] = { BRRES_SHAPE_POINT, 1, 1, 1 },
  };
  BrresPrimitiveKind kind = primitive->kind;
  for (guint32 i = 0; i + kinds[kind].span <= primitive->n_vertices; i += kinds[kind].stride) {
    guint32 at = first + i;
    guint32 turned = kind == BRRES_TRIANGLE_STRIP && i % 2;
    guint32 corners[] = {
      kind == BRRES_TRIANGLE_FAN ? first : at + turned, at + 1 - turned, at + 2, at, at + 2, at + 3
    };
    g_array_append_vals (lists[kinds[kind].shape], corners, kinds[kind].n_corners);
  }
}
