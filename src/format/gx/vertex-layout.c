/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/gx/vertex-layout.h"

/* The three format registers of a table are one row of 96 bits. */
static guint32 *format_word (guint32 *cp, guint table, guint bit) {
  return &cp[BRRES_CP_FORMATS + table + bit / 32 * BRRES_CP_FORMATS_APART];
}

static void map_format (BrresBitMapper *mapper, guint32 *cp, guint table, BrresAttribute which,
                        BrresAttributeLayout *attribute) {
  static const guint8 first_bits[] = { 0, 9, 13, 17, 21, 32, 41, 50, 59, 69, 78, 87 };
  guint bit = first_bits[which];
  brres_map_flag (mapper, format_word (cp, table, bit), bit % 32, &attribute->is_long);
  brres_map_bits (mapper, format_word (cp, table, bit), bit % 32 + 1, 3, &attribute->type);
  if (which == BRRES_ATTRIBUTE_NORMAL || brres_attribute_is_colour (which))
    return;
  bit += 4;
  if (bit % 32 == 31) /* no field straddles two registers */
    bit++;
  brres_map_bits (mapper, format_word (cp, table, bit), bit % 32, 5, &attribute->fraction_bits);
}

void brres_vertex_layout_map (BrresBitMapper *mapper, guint32 *cp, guint table,
                              BrresVertexLayout *layout) {
  guint32 *low = &cp[BRRES_CP_DESCRIPTOR_LOW];
  guint32 *high = &cp[BRRES_CP_DESCRIPTOR_HIGH];
  brres_map_bits (mapper, low, 0, BRRES_N_VERTEX_MATRICES, &layout->matrices);
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++) {
    BrresAttributeLayout *attribute = &layout->attributes[which];
    if (which < BRRES_ATTRIBUTE_UV)
      brres_map_bits (mapper, low, BRRES_N_VERTEX_MATRICES + 2 * which, 2, &attribute->storage);
    else
      brres_map_bits (mapper, high, 2 * (which - BRRES_ATTRIBUTE_UV), 2, &attribute->storage);
    map_format (mapper, cp, table, which, attribute);
  }
  brres_map_flag (mapper, format_word (cp, table, 0), 30, &layout->scales_bytes);
  brres_map_flag (mapper, format_word (cp, table, 0), 31, &layout->indexes_tangents);
  brres_map_flag (mapper, format_word (cp, table, 32), 31, &layout->enhances_cache);
}

BrresAttributeFormat brres_vertex_layout_get_format (const BrresVertexLayout *layout,
                                                     BrresAttribute attribute) {
  const BrresAttributeLayout *own = &layout->attributes[attribute];
  guint fraction_bits = own->fraction_bits;
  if (attribute == BRRES_ATTRIBUTE_NORMAL)
    fraction_bits = own->type <= BRRES_NUMBER_S8 ? 6 : 14;
  return brres_attribute_format (attribute, own->is_long, own->type, fraction_bits);
}

guint brres_vertex_layout_count_indices (const BrresVertexLayout *layout,
                                         BrresAttribute attribute) {
  const BrresAttributeLayout *own = &layout->attributes[attribute];
  if (own->storage < BRRES_STORED_BY_BYTE_INDEX)
    return 0;
  return attribute == BRRES_ATTRIBUTE_NORMAL && own->is_long && layout->indexes_tangents ? 3 : 1;
}

guint brres_vertex_layout_size (const BrresVertexLayout *layout) {
  guint size = __builtin_popcount (layout->matrices);
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++) {
    BrresStorage storage = layout->attributes[which].storage;
    if (storage == BRRES_STORED_DIRECTLY) {
      BrresAttributeFormat format = brres_vertex_layout_get_format (layout, which);
      size += brres_attribute_size (&format);
    } else {
      guint index_size = storage == BRRES_STORED_BY_SHORT_INDEX ? 2 : 1;
      size += index_size * brres_vertex_layout_count_indices (layout, which);
    }
  }
  return size;
}

guint32 brres_vertex_layout_count_inputs (const BrresVertexLayout *layout) {
  guint n_colours = 0;
  guint normals = 0; /* 1 for a normal alone, 2 with tangents */
  guint n_uvs = 0;
  for (BrresAttribute which = BRRES_ATTRIBUTE_NORMAL; which < BRRES_N_ATTRIBUTES; which++) {
    if (layout->attributes[which].storage == BRRES_STORED_NOT)
      continue;
    if (which == BRRES_ATTRIBUTE_NORMAL)
      normals = layout->attributes[which].is_long ? 2 : 1;
    else if (brres_attribute_is_colour (which))
      n_colours++;
    else
      n_uvs++;
  }
  return n_colours | normals << 2 | n_uvs << 4;
}
