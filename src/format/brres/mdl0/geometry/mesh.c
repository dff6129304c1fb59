/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/geometry/mesh.h"

#include "format/brres/mdl0/object.h"
#include "format/brres/subfile/cost.h"

#include <glib/gi18n.h>

enum {
  OBJECT_HIDDEN = 1 << 0,
};

/* One value, as much of it as a preview takes. */
typedef union {
  float numbers[3];
  BrresRgba colour;
} Value;

/* The values of one attribute that an object's vertices choose among. */
typedef struct {
  BrresAttribute attribute;
  gboolean is_direct; /* vertex i has value i */
  guint first, count; /* the indices that `values` has */
  Value *values;
} Values;

typedef struct {
  const BrresObjectData *object;
  Values positions, normals, colours, uvs;
  guint32 loaded[BRRES_GPU_MATRIX_SLOTS]; /* the matrix id in each slot */
  BrresMeshPool *pool;
} Unpacker;

static void clear_unpacker (Unpacker *unpacker) {
  g_free (unpacker->positions.values);
  g_free (unpacker->normals.values);
  g_free (unpacker->colours.values);
  g_free (unpacker->uvs.values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Unpacker, clear_unpacker)

static guint8 to_byte (float channel) {
  return (guint8) (channel * 255 + 0.5F);
}

static Value simplify (const BrresAttributeFormat *format, const float *c) {
  Value value = { .numbers = { 0 } };
  if (format->is_colour)
    value.colour = (BrresRgba){ to_byte (c[0]), to_byte (c[1]), to_byte (c[2]),
                                format->type == BRRES_COLOUR_RGBX8 ? 255 : to_byte (c[3]) };
  for (guint i = 0; !format->is_colour && i < MIN (format->n_components, 3); i++)
    value.numbers[i] = brres_finite_or_zero (c[i]);
  return value;
}

/* From the least to the greatest index that the vertices use. Objects may share a large array. */
static BrresIndexRange find_used (const BrresPrimitiveList *list, BrresAttribute which) {
  guint least = G_MAXUINT16;
  guint end = 0;
  for (guint i = 0; i < list->vertices->len; i++) {
    guint index = brres_primitive_list_vertex (list, i)->indices[which];
    least = MIN (least, index);
    end = MAX (end, index + 1);
  }
  return (BrresIndexRange){ least, end - MIN (least, end) };
}

/* The chip reads an array in the format that the object gives, and not in the array's own. */
static Values decode_values (const BrresPart *model, const BrresObjectData *object,
                             BrresAttribute which, BrresMeshPool *pool) {
  const BrresPrimitiveList *list = &object->primitives;
  BrresAttributeFormat format = brres_vertex_layout_get_format (&list->layout, which);
  if (list->direct_values[which]) {
    Values direct = { which, TRUE, 0, list->vertices->len, g_new (Value, list->vertices->len) };
    for (guint i = 0; i < direct.count; i++)
      direct.values[i] = simplify (
          &format, &g_array_index (list->direct_values[which], float, i *format.n_components));
    return direct;
  }
  gint64 size = brres_attribute_size (&format);
  if (size == 0 || brres_vertex_layout_count_indices (&list->layout, which) == 0)
    return (Values){ .attribute = which };

  BrresSpan span = brres_span_of (model->bytes);
  BrresStoredArray stored =
      brres_array_locate (model, brres_array_slot_get_kind (which), object->arrays[which] + 1);
  BrresIndexRange used = find_used (list, which);
  Values indexed = { which, FALSE, used.first, 0, g_new (Value, used.count) };
  for (guint index = used.first; indexed.count < used.count && index < stored.count; index++) {
    gint64 at = stored.at + (gint64) index * stored.stride;
    float components[BRRES_MAX_COMPONENTS];
    if (!stored.at || !brres_span_holds (span, at, size))
      break;
    brres_attribute_decode (&format, span.data + at, components);
    indexed.values[indexed.count++] = simplify (&format, components);
  }
  pool->n_bytes_run += indexed.count; /* so that a few vertices cannot ask for endless work */
  return indexed;
}

/* NULL if the vertex, which is number `index` of its object, has no such value. */
static inline const Value *get_value (const Values *values, const BrresListVertex *vertex,
                                      guint index) {
  guint position = values->is_direct ? index : vertex->indices[values->attribute] - values->first;
  return position < values->count ? &values->values[position] : NULL;
}

static inline gboolean unpack_vertex (const Unpacker *unpacker, guint index, BrresVertex *out,
                                      GError **error) {
  const BrresListVertex *vertex =
      brres_primitive_list_vertex (&unpacker->object->primitives, index);
  const Value *position = get_value (&unpacker->positions, vertex, index);
  const Value *normal = get_value (&unpacker->normals, vertex, index);
  const Value *colour = get_value (&unpacker->colours, vertex, index);
  const Value *uv = get_value (&unpacker->uvs, vertex, index);
  guint slot = vertex->matrix_rows[0] / BRRES_ROWS_PER_MATRIX;
  *out = (BrresVertex){
    .colour = colour ? colour->colour : (BrresRgba){ 255, 255, 255, 255 },
    .matrix_id =
        slot < BRRES_GPU_MATRIX_SLOTS ? unpacker->loaded[slot] : unpacker->object->matrix_id,
  };
  if (!position)
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("a vertex has no position in its array"));
  if (out->matrix_id >= unpacker->pool->n_matrices)
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("it uses a matrix that the model lacks"));
  memcpy (out->position, position->numbers, sizeof out->position);
  if (normal)
    memcpy (out->normal, normal->numbers, sizeof out->normal);
  if (uv)
    memcpy (out->uv, uv->numbers, sizeof out->uv);
  return TRUE;
}

static gboolean unpack_primitives (Unpacker *unpacker, GArray *const *corners, GError **error) {
  const BrresPrimitiveList *list = &unpacker->object->primitives;
  GArray *vertices = unpacker->pool->vertices;
  guint first = vertices->len;
  g_array_set_size (vertices, first + list->vertices->len);
  for (guint slot = 0; slot < BRRES_GPU_MATRIX_SLOTS; slot++)
    unpacker->loaded[slot] = unpacker->object->matrix_id;
  for (guint i = 0; i < list->commands->len; i++) {
    const BrresListCommand *command = brres_primitive_list_command (list, i);
    if (command->action == BRRES_LIST_LOAD_POSITION_MATRIX)
      unpacker->loaded[command->load.slot] = command->load.matrix_id;
    if (command->action != BRRES_LIST_DRAW)
      continue;
    BrresIndexRange range = command->draw.vertices;
    for (guint k = range.first; k < range.first + range.count; k++)
      if (!unpack_vertex (unpacker, k, &g_array_index (vertices, BrresVertex, first + k), error))
        return FALSE;
    brres_primitive_add_corners (command->draw.kind,
                                 (BrresIndexRange){ first + range.first, range.count }, corners);
  }
  return TRUE;
}

/* Any number of draws can share an object, so the work of decoding is counted for each. */
static gboolean read_within_limits (BrresObjectData *object, BrresMeshPool *pool,
                                    const BrresPart *model, guint entry, GError **error) {
  BrresRecord record = brres_subfile_find_entry (model, BRRES_GROUP_OBJECTS, entry);
  pool->n_bytes_run += brres_object_measure (&record);
  if (pool->n_bytes_run > BRRES_MAX_DRAWN_BYTES) {
    brres_fail (error, BRRES_ERROR_LIMIT, _ ("the model draws more than %u MiB of display lists"),
                BRRES_MAX_DRAWN_BYTES >> 20);
    return FALSE;
  }
  gboolean is_read = brres_object_read (object, model, entry, error);
  pool->n_vertices_read += object->primitives.vertices ? object->primitives.vertices->len : 0;
  if (pool->n_vertices_read <= BRRES_MAX_VERTICES)
    return is_read;
  g_clear_error (error);
  brres_fail (error, BRRES_ERROR_LIMIT, _ ("the model has more than %u vertices"),
              BRRES_MAX_VERTICES);
  return FALSE;
}

gboolean brres_mesh_read (BrresMesh *mesh, BrresMeshPool *pool, const BrresPart *model, guint index,
                          guint uv_set, GError **error) {
  g_auto (BrresObjectData) object = { 0 };
  if (index >= brres_part_count_entries (model, BRRES_GROUP_OBJECTS))
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("the model has no such object"));
  if (!read_within_limits (&object, pool, model, index + 1, error))
    return FALSE;
  g_auto (Unpacker) unpacker = { &object,
                                 decode_values (model, &object, BRRES_ATTRIBUTE_POSITION, pool),
                                 decode_values (model, &object, BRRES_ATTRIBUTE_NORMAL, pool),
                                 decode_values (model, &object, BRRES_ATTRIBUTE_COLOUR, pool),
                                 decode_values (model, &object, BRRES_ATTRIBUTE_UV + uv_set, pool),
                                 .pool = pool };

  GArray *corners[BRRES_N_SHAPES];
  for (BrresShapeKind shape = 0; shape < BRRES_N_SHAPES; shape++)
    corners[shape] = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint first = pool->vertices->len;
  gboolean is_sound = unpack_primitives (&unpacker, corners, error);
  if (!is_sound)
    g_array_set_size (pool->vertices, first);
  mesh->vertices = (BrresIndexRange){ first, pool->vertices->len - first };
  mesh->is_hidden = (object.flags & OBJECT_HIDDEN) != 0;
  for (BrresShapeKind shape = 0; shape < BRRES_N_SHAPES; shape++) {
    mesh->indices[shape] =
        (BrresIndexRange){ pool->indices->len, is_sound ? corners[shape]->len : 0 };
    g_array_append_vals (pool->indices, corners[shape]->data, mesh->indices[shape].count);
    g_array_unref (corners[shape]);
  }
  return is_sound;
}
