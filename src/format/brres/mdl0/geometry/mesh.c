/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/geometry/mesh.h"

#include "format/brres/mdl0/object.h"
#include "format/brres/subfile/cost.h"

#include <glib/gi18n.h>

enum {
  OBJECT_HIDDEN = 1 << 0,
};

/* Where the values of one attribute come from. The chip reads an array in the object's format. */
typedef struct {
  BrresAttribute attribute;
  BrresAttributeFormat format;
  const GArray *direct_values;
  const guint8 *array;
  guint stride, count; /* `count` is of the values that lie inside the model */
} Values;

typedef struct {
  const BrresObjectData *object;
  Values positions, normals, colours, uvs;
  guint32 loaded[BRRES_GPU_MATRIX_SLOTS]; /* the matrix id in each slot */
  BrresMeshPool *pool;
} Unpacker;

static Values find_values (const BrresPart *model, const BrresObjectData *object,
                           BrresAttribute which) {
  const BrresVertexLayout *layout = &object->primitives.layout;
  Values values = { which, brres_vertex_layout_get_format (layout, which),
                    .direct_values = object->primitives.direct_values[which] };
  BrresSpan span = brres_span_of (model->bytes);
  BrresStoredArray stored =
      brres_array_locate (model, brres_array_slot_get_kind (which), object->arrays[which] + 1);
  gint64 size = brres_attribute_size (&values.format);
  if (brres_vertex_layout_count_indices (layout, which) == 0 || size == 0 || !stored.at ||
      !brres_span_holds (span, stored.at, size))
    return values;
  gint64 room_after_first = (gint64) span.size - stored.at - size;
  values.array = span.data + stored.at;
  values.stride = stored.stride;
  values.count = stored.stride ? (guint) MIN (stored.count, 1 + room_after_first / stored.stride)
                               : stored.count;
  return values;
}

/* Sets up to `count` of `out` from the vertex at `index`. FALSE if it has no such value. */
static gboolean get_value (const Unpacker *unpacker, const Values *values, guint index, float *out,
                           guint count) {
  float decoded[BRRES_MAX_COMPONENTS];
  const float *components = decoded;
  guint in_array = brres_primitive_list_vertex (&unpacker->object->primitives, index)
                       ->indices[values->attribute];
  if (values->direct_values)
    components = &g_array_index (values->direct_values, float, index * values->format.n_components);
  else if (in_array < values->count)
    brres_attribute_decode (&values->format, values->array + in_array * values->stride, decoded);
  else
    return FALSE;
  for (guint i = 0; i < MIN (count, values->format.n_components); i++)
    out[i] = brres_finite_or_zero (components[i]);
  return TRUE;
}

static guint8 to_byte (float channel) {
  return (guint8) (channel * 255 + 0.5F);
}

static BrresRgba get_colour (const Unpacker *unpacker, guint index) {
  float channels[4] = { 1, 1, 1, 1 };
  gboolean ignores_alpha = unpacker->colours.format.type == BRRES_COLOUR_RGBX8;
  get_value (unpacker, &unpacker->colours, index, channels, ignores_alpha ? 3 : 4);
  return (BrresRgba){ to_byte (channels[0]), to_byte (channels[1]), to_byte (channels[2]),
                      to_byte (channels[3]) };
}

static gboolean unpack_vertex (const Unpacker *unpacker, guint index, BrresVertex *vertex,
                               GError **error) {
  guint slot = brres_primitive_list_vertex (&unpacker->object->primitives, index)->matrix_rows[0] /
               BRRES_ROWS_PER_MATRIX;
  *vertex = (BrresVertex){
    .colour = get_colour (unpacker, index),
    .matrix_id =
        slot < BRRES_GPU_MATRIX_SLOTS ? unpacker->loaded[slot] : unpacker->object->matrix_id,
  };
  if (!get_value (unpacker, &unpacker->positions, index, vertex->position, 3))
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("a vertex has no position in its array"));
  if (vertex->matrix_id >= unpacker->pool->n_matrices)
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("it uses a matrix that the model lacks"));
  get_value (unpacker, &unpacker->normals, index, vertex->normal, 3);
  get_value (unpacker, &unpacker->uvs, index, vertex->uv, 2);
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
  if (pool->n_bytes_run > BRRES_MAX_DRAWN_BYTES)
    return brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("the model draws more than %u MiB of display lists"),
                       BRRES_MAX_DRAWN_BYTES >> 20);
  gboolean is_read = brres_object_read (object, model, entry, error);
  pool->n_vertices_read += object->primitives.vertices ? object->primitives.vertices->len : 0;
  if (pool->n_vertices_read <= BRRES_MAX_VERTICES)
    return is_read;
  g_clear_error (error);
  return brres_fail (error, BRRES_ERROR_LIMIT, _ ("the model has more than %u vertices"),
                     BRRES_MAX_VERTICES);
}

gboolean brres_mesh_read (BrresMesh *mesh, BrresMeshPool *pool, const BrresPart *model, guint index,
                          guint uv_set, GError **error) {
  g_auto (BrresObjectData) object = { 0 };
  if (index >= brres_part_count_entries (model, BRRES_GROUP_OBJECTS))
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("the model has no such object"));
  if (!read_within_limits (&object, pool, model, index + 1, error))
    return FALSE;
  Unpacker unpacker = { &object,
                        find_values (model, &object, BRRES_ATTRIBUTE_POSITION),
                        find_values (model, &object, BRRES_ATTRIBUTE_NORMAL),
                        find_values (model, &object, BRRES_ATTRIBUTE_COLOUR),
                        find_values (model, &object, BRRES_ATTRIBUTE_UV + uv_set),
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
