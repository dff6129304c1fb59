/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/gx/primitive.h"

#include <glib/gi18n.h>

/* Where each kind of matrix goes in the transform unit's memory, in floats. */
static const struct {
  guint8 command;
  guint16 start, size;
} loads[] = {
  [BRRES_LIST_LOAD_POSITION_MATRIX] = { BRRES_GX_LOAD_POSITION_MATRIX, 0, 12 },
  [BRRES_LIST_LOAD_NORMAL_MATRIX] = { BRRES_GX_LOAD_NORMAL_MATRIX, 0x400, 9 },
  [BRRES_LIST_LOAD_TEXTURE_MATRIX] = { BRRES_GX_LOAD_TEXTURE_MATRIX, 0, 12 },
};

/* One of the things that a vertex stores, in order. */
typedef struct {
  enum {
    MATRIX_ROW,
    INDEX,
    DIRECT_VALUE,
  } kind;
  guint size;
  gsize member;             /* of a row or an index, its place in BrresListVertex */
  BrresAttribute attribute; /* of a direct value */
  BrresAttributeFormat format;
} Element;

typedef struct {
  guint count;
  Element elements[BRRES_N_VERTEX_MATRICES + BRRES_N_ATTRIBUTES + 2];
} Elements;

static Elements list_elements (const BrresVertexLayout *layout) {
  Elements all = { 0 };
  for (guint i = 0; i < BRRES_N_VERTEX_MATRICES; i++)
    if (brres_bits (layout->matrices, i, 1))
      all.elements[all.count++] =
          (Element){ MATRIX_ROW, 1, .member = offsetof (BrresListVertex, matrix_rows) + i };
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++) {
    BrresStorage storage = layout->attributes[which].storage;
    BrresAttributeFormat format = brres_vertex_layout_get_format (layout, which);
    if (storage == BRRES_STORED_DIRECTLY)
      all.elements[all.count++] =
          (Element){ DIRECT_VALUE, brres_attribute_size (&format), 0, which, format };
    for (guint i = 0; i < brres_vertex_layout_count_indices (layout, which); i++) {
      gsize member = i == 0
                         ? offsetof (BrresListVertex, indices) + which * sizeof (guint16)
                         : offsetof (BrresListVertex, tangent_indices) + (i - 1) * sizeof (guint16);
      all.elements[all.count++] =
          (Element){ INDEX, storage == BRRES_STORED_BY_BYTE_INDEX ? 1 : 2, .member = member };
    }
  }
  return all;
}

void brres_primitive_list_init (BrresPrimitiveList *list, const BrresVertexLayout *layout) {
  *list = (BrresPrimitiveList){ *layout, g_array_new (FALSE, FALSE, sizeof (BrresListCommand)),
                                g_array_new (FALSE, TRUE, sizeof (BrresListVertex)),
                                .passed_bytes = g_byte_array_new () };
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++)
    if (layout->attributes[which].storage == BRRES_STORED_DIRECTLY)
      list->direct_values[which] = g_array_new (FALSE, FALSE, sizeof (float));
}

void brres_primitive_list_clear (BrresPrimitiveList *list) {
  g_clear_pointer (&list->commands, g_array_unref);
  g_clear_pointer (&list->vertices, g_array_unref);
  g_clear_pointer (&list->passed_bytes, g_byte_array_unref);
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++)
    g_clear_pointer (&list->direct_values[which], g_array_unref);
}

/* Decoding */

static void decode_vertices (BrresPrimitiveList *list, const Elements *all, const guint8 *bytes,
                             BrresIndexRange range) {
  g_array_set_size (list->vertices, range.first + range.count);
  for (guint i = range.first; i < range.first + range.count; i++) {
    BrresListVertex *vertex = brres_primitive_list_vertex (list, i);
    for (const Element *element = all->elements; element < all->elements + all->count; element++) {
      if (element->kind == INDEX) {
        G_STRUCT_MEMBER (guint16, vertex, element->member) =
            (guint16) (element->size == 1 ? bytes[0] : bytes[0] << 8 | bytes[1]);
      } else if (element->kind == MATRIX_ROW) {
        G_STRUCT_MEMBER (guint8, vertex, element->member) = bytes[0];
      } else {
        float components[BRRES_MAX_COMPONENTS];
        brres_attribute_decode (&element->format, bytes, components);
        g_array_append_vals (list->direct_values[element->attribute], components,
                             element->format.n_components);
      }
      bytes += element->size;
    }
  }
}

/* The second operand of a load is its size less one, over its address. */
static guint make_destination (BrresListAction action, guint slot) {
  return (loads[action].size - 1U) << 12 | (loads[action].start + slot * loads[action].size);
}

/* FALSE for any other command, and for a load that is not of one whole matrix. */
static gboolean decode_load (BrresSpan span, gint64 at, BrresListCommand *command) {
  guint destination = brres_u16 (span, at + 3);
  for (BrresListAction action = 0; action < G_N_ELEMENTS (loads); action++) {
    guint slot = (brres_bits (destination, 0, 12) - loads[action].start) / loads[action].size;
    if (span.data[at] == loads[action].command && slot < BRRES_GPU_MATRIX_SLOTS &&
        destination == make_destination (action, slot)) {
      *command = (BrresListCommand){ action, .load = { brres_u16 (span, at + 1), slot } };
      return TRUE;
    }
  }
  return FALSE;
}

static gint64 count_idle_bytes (BrresSpan span, gint64 at) {
  gint64 end = at;
  while (end < (gint64) span.size && span.data[end] == BRRES_GX_NOTHING)
    end++;
  return end - at;
}

static gboolean require_known_types (const Elements *all, GError **error) {
  for (guint i = 0; i < all->count; i++)
    if (all->elements[i].size == 0)
      return brres_fail (error, BRRES_ERROR_DAMAGED,
                         _ ("its vertices hold a type of value that does not exist"));
  return TRUE;
}

gboolean brres_primitive_list_decode (BrresPrimitiveList *list, BrresSpan span, gint64 at,
                                      GError **error) {
  Elements all = list_elements (&list->layout);
  BrresGpu gpu = { 0 };
  brres_vertex_layout_map (&(BrresBitMapper){ .encodes = TRUE }, gpu.cp, 0, &list->layout);
  if (!require_known_types (&all, error))
    return FALSE;
  for (gint64 size; at < (gint64) span.size; at += size) {
    guint first_byte = span.data[at];
    gboolean is_idle = first_byte == BRRES_GX_NOTHING;
    gboolean draws = brres_gx_is_draw (first_byte);
    size = is_idle ? count_idle_bytes (span, at) : brres_gpu_step (&gpu, span, at);
    if (size == 0)
      return brres_fail (error, BRRES_ERROR_DAMAGED,
                         _ ("the command at 0x%X is unknown or cut short"), (guint) at);
    if (first_byte == BRRES_GX_SET_CP || (draws && brres_bits (first_byte, 0, 3) != 0))
      return brres_fail (error, BRRES_ERROR_DAMAGED,
                         _ ("the command at 0x%X changes the layout of its vertices"), (guint) at);
    if (is_idle && at + size == (gint64) span.size && size < BRRES_LIST_ALIGNMENT)
      break; /* only padding is left */

    BrresIndexRange vertices = { list->vertices->len, draws ? brres_u16 (span, at + 1) : 0 };
    if (MAX (vertices.first + vertices.count, list->commands->len) > BRRES_MAX_VERTICES)
      return brres_fail (error, BRRES_ERROR_LIMIT, _ ("it has more than %u vertices or commands"),
                         BRRES_MAX_VERTICES);
    BrresListCommand command = { BRRES_LIST_DRAW,
                                 .draw = { brres_bits (first_byte, 3, 3), vertices } };
    if (draws) {
      decode_vertices (list, &all, span.data + at + 3, vertices);
    } else if (!decode_load (span, at, &command)) {
      command = (BrresListCommand){ BRRES_LIST_PASS,
                                    .passed = { list->passed_bytes->len, (guint) size } };
      brres_append (list->passed_bytes, (BrresSpan){ span.data + at, size });
    }
    g_array_append_val (list->commands, command);
  }
  return TRUE;
}

/* Encoding */

static gboolean encode_element (const BrresPrimitiveList *list, const Element *element, guint index,
                                GByteArray *out) {
  const BrresListVertex *vertex = brres_primitive_list_vertex (list, index);
  if (element->kind == DIRECT_VALUE) {
    const GArray *values = list->direct_values[element->attribute];
    guint first = index * element->format.n_components;
    return values && first + element->format.n_components <= values->len &&
           brres_attribute_encode (&element->format, &g_array_index (values, float, first), out);
  }
  guint value = element->kind == INDEX ? G_STRUCT_MEMBER (guint16, vertex, element->member)
                                       : G_STRUCT_MEMBER (guint8, vertex, element->member);
  brres_append_number (out, value, element->size);
  return value >> 8 * element->size == 0;
}

static gboolean holds_range (guint length, BrresIndexRange range) {
  return range.first <= length && range.count <= length - range.first;
}

static gboolean encode_draw (const BrresPrimitiveList *list, const Elements *all,
                             const BrresListCommand *command, GByteArray *out) {
  BrresIndexRange range = command->draw.vertices;
  if (command->draw.kind > BRRES_POINTS || range.count > G_MAXUINT16 ||
      !holds_range (list->vertices->len, range))
    return FALSE;
  brres_append_number (out, BRRES_GX_DRAW | command->draw.kind << 3, 1);
  brres_append_number (out, range.count, 2);
  for (guint i = range.first; i < range.first + range.count; i++)
    for (guint k = 0; k < all->count; k++)
      if (!encode_element (list, &all->elements[k], i, out))
        return FALSE;
  return TRUE;
}

static gboolean encode_command (const BrresPrimitiveList *list, const Elements *all,
                                const BrresListCommand *command, GByteArray *out) {
  if (command->action == BRRES_LIST_DRAW)
    return encode_draw (list, all, command, out);
  if (command->action == BRRES_LIST_PASS) {
    if (!holds_range (list->passed_bytes->len, command->passed))
      return FALSE;
    g_byte_array_append (out, list->passed_bytes->data + command->passed.first,
                         command->passed.count);
    return TRUE;
  }
  brres_append_number (out, loads[command->action].command, 1);
  brres_append_number (out, command->load.matrix_id, 2);
  brres_append_number (out, make_destination (command->action, command->load.slot), 2);
  return command->load.matrix_id <= G_MAXUINT16 && command->load.slot < BRRES_GPU_MATRIX_SLOTS;
}

gboolean brres_primitive_list_encode (const BrresPrimitiveList *list, GByteArray *out,
                                      GError **error) {
  Elements all = list_elements (&list->layout);
  gsize start = out->len;
  for (guint i = 0; i < list->commands->len; i++)
    if (!encode_command (list, &all, brres_primitive_list_command (list, i), out))
      return brres_fail (error, BRRES_ERROR_REFUSED,
                         _ ("Command %u of the primitives has a count, an index or a value that "
                            "is out of range"),
                         i);
  brres_pad_to (out, start + brres_align (out->len - start, BRRES_LIST_ALIGNMENT));
  return TRUE;
}

/* Shapes. Each step looks at `span` vertices in a row, and then moves on by `stride`. */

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

static guint count_steps (BrresPrimitiveKind kind, guint n_vertices) {
  return n_vertices < kinds[kind].span ? 0
                                       : (n_vertices - kinds[kind].span) / kinds[kind].stride + 1;
}

guint brres_primitive_count_triangles (BrresPrimitiveKind kind, guint n_vertices) {
  if (kinds[kind].shape != BRRES_SHAPE_TRIANGLE)
    return 0;
  return count_steps (kind, n_vertices) * kinds[kind].n_corners / 3;
}

void brres_primitive_add_corners (BrresPrimitiveKind kind, BrresIndexRange vertices,
                                  GArray *const lists[BRRES_N_SHAPES]) {
  GArray *list = lists[kinds[kind].shape];
  guint n_steps = count_steps (kind, vertices.count);
  guint filled = list->len;
  g_array_set_size (list, filled + n_steps * kinds[kind].n_corners);
  for (guint step = 0; step < n_steps; step++) {
    guint32 at = vertices.first + step * kinds[kind].stride;
    guint32 corners[] = { at, at + 1, at + 2, at, at + 2, at + 3 };
    if (kind == BRRES_TRIANGLE_FAN) {
      corners[0] = vertices.first;
    } else if (kind == BRRES_TRIANGLE_STRIP && step % 2) { /* keep its front clockwise */
      corners[0] = at + 1;
      corners[1] = at;
    }
    for (guint i = 0; i < kinds[kind].n_corners; i++)
      g_array_index (list, guint32, filled++) = corners[i];
  }
}
