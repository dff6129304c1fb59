/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/geometry/mesh.h"

#include "format/brres/subfile/cost.h"
#include "format/gx/numbers.h"

#include <glib/gi18n.h>

enum {
  OBJECT_HIDDEN = 1 << 1,
  /* The rows of the chip's matrix memory that the game keeps for each purpose */
  FIRST_TEXTURE_ROW = 30,
  IDENTITY_ROW = 60,
};

/* One value, as much of it as a preview takes. */
typedef union {
  float numbers[3];
  BrresRgba colour;
} Value;

/* The values of one attribute that an object's vertices choose among. */
typedef struct {
  BrresAttribute attribute;
  guint part;         /* of a normal, 1 for its tangent and 2 for its binormal */
  gboolean is_direct; /* vertex i has value i */
  guint first, count; /* the indices that `values` has */
  Value *values;
} Values;

typedef struct {
  const BrresObjectData *object;
  Values positions, normals, colours;
  guint32 loaded[BRRES_GPU_MATRIX_SLOTS]; /* the matrix id in each slot */
  BrresMeshPool *pool;
} Unpacker;

static void clear_unpacker (Unpacker *unpacker) {
  g_free (unpacker->positions.values);
  g_free (unpacker->normals.values);
  g_free (unpacker->colours.values);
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

static inline guint get_index (const BrresPrimitiveList *list, const Values *values, guint vertex) {
  const BrresListVertex *stored = brres_primitive_list_vertex (list, vertex);
  return values->part > 0 && list->layout.indexes_tangents
             ? stored->tangent_indices[values->part - 1]
             : stored->indices[values->attribute];
}

/* From the least to the greatest index that the vertices use. Objects may share a large array. */
static BrresIndexRange find_used (const BrresPrimitiveList *list, const Values *values) {
  guint least = G_MAXUINT16;
  guint end = 0;
  for (guint i = 0; i < list->vertices->len; i++) {
    guint index = get_index (list, values, i);
    least = MIN (least, index);
    end = MAX (end, index + 1);
  }
  return (BrresIndexRange){ least, end - MIN (least, end) };
}

/* The chip reads an array in the format that the object gives, and not in the array's own. */
static Values decode_values (const BrresPart *model, const BrresObjectData *object,
                             BrresAttribute which, guint part, BrresMeshPool *pool) {
  const BrresPrimitiveList *list = &object->primitives;
  BrresAttributeFormat format = brres_vertex_layout_get_format (&list->layout, which);
  if (list->direct_values[which]) {
    Values direct = {
      which, part, TRUE, 0, list->vertices->len, g_new (Value, list->vertices->len)
    };
    for (guint i = 0; i < direct.count; i++)
      direct.values[i] = simplify (&format, (float *) list->direct_values[which]->data +
                                                i * format.n_components + 3 * part);
    return direct;
  }
  gint64 size = brres_attribute_size (&format);
  if (size == 0 || brres_vertex_layout_count_indices (&list->layout, which) == 0)
    return (Values){ .attribute = which };

  BrresSpan span = brres_span_of (model->bytes);
  BrresStoredArray stored =
      brres_array_locate (model, brres_array_slot_get_kind (which), object->arrays[which] + 1);
  Values indexed = { .attribute = which, .part = part };
  BrresIndexRange used = find_used (list, &indexed);
  indexed.first = used.first;
  indexed.values = g_new (Value, used.count);
  for (guint index = used.first; indexed.count < used.count && index < stored.count; index++) {
    gint64 at = stored.at + (gint64) index * stored.stride;
    float components[BRRES_MAX_COMPONENTS];
    if (!stored.at || !brres_span_holds (span, at, size))
      break;
    brres_attribute_decode (&format, span.data + at, components);
    indexed.values[indexed.count++] = simplify (&format, components + 3 * part);
  }
  pool->n_bytes_run += indexed.count; /* so that a few vertices cannot ask for endless work */
  return indexed;
}

/* NULL if that vertex of the list has no such value. */
static inline const Value *get_value (const BrresPrimitiveList *list, const Values *values,
                                      guint vertex) {
  guint position = values->is_direct ? vertex : get_index (list, values, vertex) - values->first;
  return position < values->count ? &values->values[position] : NULL;
}

static inline gboolean unpack_vertex (const Unpacker *unpacker, guint index, BrresVertex *out,
                                      GError **error) {
  const BrresPrimitiveList *list = &unpacker->object->primitives;
  const BrresListVertex *vertex = brres_primitive_list_vertex (list, index);
  const Value *position = get_value (list, &unpacker->positions, index);
  const Value *normal = get_value (list, &unpacker->normals, index);
  const Value *colour = get_value (list, &unpacker->colours, index);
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

static gboolean has_attribute (const BrresObjectData *object, BrresAttribute which) {
  return object->primitives.layout.attributes[which].storage != BRRES_STORED_NOT;
}

/* Fills the end of a stream, which it starts if need be. */
static void unpack_stream (BrresMeshPool *pool, BrresStream stream, gsize value_size,
                           const BrresPrimitiveList *list, Values values) {
  if (!pool->streams[stream])
    pool->streams[stream] = g_array_new (FALSE, TRUE, (guint) value_size);
  GArray *array = g_array_set_size (pool->streams[stream], pool->vertices->len);
  gsize first = pool->vertices->len - list->vertices->len;
  for (guint i = 0; i < list->vertices->len; i++) {
    const Value *value = get_value (list, &values, i);
    if (value)
      memcpy (array->data + (first + i) * value_size, value, value_size);
  }
  g_free (values.values);
}

/* For the object whose vertices were appended last. */
static void unpack_streams (BrresMeshPool *pool, const BrresPart *model,
                            const BrresObjectData *object, const BrresMesh *mesh) {
  const BrresPrimitiveList *list = &object->primitives;
  gboolean has_tangents =
      mesh->has_normals && list->layout.attributes[BRRES_ATTRIBUTE_NORMAL].is_long;
  if (mesh->has_second_colour)
    unpack_stream (pool, BRRES_STREAM_SECOND_COLOUR, sizeof (BrresRgba), list,
                   decode_values (model, object, BRRES_ATTRIBUTE_COLOUR + 1, 0, pool));
  for (guint part = 1; has_tangents && part <= 2; part++)
    unpack_stream (pool, BRRES_STREAM_TANGENT + part - 1, sizeof (float[3]), list,
                   decode_values (model, object, BRRES_ATTRIBUTE_NORMAL, part, pool));
  for (guint set = 0; set < BRRES_GPU_COORDINATES; set++)
    if (has_attribute (object, BRRES_ATTRIBUTE_UV + set))
      unpack_stream (pool, BRRES_STREAM_UV + set, sizeof (float[2]), list,
                     decode_values (model, object, BRRES_ATTRIBUTE_UV + set, 0, pool));
  for (BrresStream stream = 0; stream < BRRES_N_STREAMS; stream++)
    if (pool->streams[stream])
      g_array_set_size (pool->streams[stream], pool->vertices->len);
}

static void note_sources (BrresMeshPool *pool, const BrresObjectData *object, BrresMesh *mesh) {
  const BrresPrimitiveList *list = &object->primitives;
  for (BrresAttribute which = 0; which < G_N_ELEMENTS (mesh->arrays); which++)
    mesh->arrays[which] = brres_vertex_layout_count_indices (&list->layout, which) > 0
                              ? (guint16) object->arrays[which]
                              : BRRES_NO_ARRAY;
  g_array_set_size (pool->sources, pool->vertices->len);
  for (guint i = 0; i < mesh->vertices.count; i++)
    memcpy (&g_array_index (pool->sources, BrresVertexSource, mesh->vertices.first + i),
            brres_primitive_list_vertex (list, i)->indices, sizeof (BrresVertexSource));
}

/* Vertices that choose a matrix for a coordinate all choose the same kind. */
static BrresBasis find_basis (const BrresObjectData *object, guint coordinate) {
  const BrresPrimitiveList *list = &object->primitives;
  if (list->vertices->len == 0 || !brres_bits (list->layout.matrices, 1 + coordinate, 1))
    return object->matrix_id == BRRES_NO_MATRIX ? BRRES_BASIS_NONE : BRRES_BASIS_OF_MATERIAL;
  guint row = brres_primitive_list_vertex (list, 0)->matrix_rows[1 + coordinate];
  if (row < FIRST_TEXTURE_ROW)
    return BRRES_BASIS_POSITION;
  return row < IDENTITY_ROW ? BRRES_BASIS_NORMAL : BRRES_BASIS_NONE;
}

static guint find_only_matrix (const BrresMeshPool *pool, BrresIndexRange range) {
  if (range.count == 0)
    return BRRES_NO_MATRIX;
  const BrresVertex *vertices = &g_array_index (pool->vertices, BrresVertex, range.first);
  for (guint i = 1; i < range.count; i++)
    if (vertices[i].matrix_id != vertices[0].matrix_id)
      return BRRES_NO_MATRIX;
  return vertices[0].matrix_id;
}

static void describe_mesh (BrresMesh *mesh, const BrresMeshPool *pool,
                           const BrresObjectData *object) {
  mesh->is_hidden = (object->flags & OBJECT_HIDDEN) != 0;
  mesh->only_matrix = find_only_matrix (pool, mesh->vertices);
  mesh->has_normals = has_attribute (object, BRRES_ATTRIBUTE_NORMAL);
  mesh->has_second_colour = has_attribute (object, BRRES_ATTRIBUTE_COLOUR) &&
                            has_attribute (object, BRRES_ATTRIBUTE_COLOUR + 1);
  for (guint i = 0; i < BRRES_GPU_COORDINATES; i++)
    mesh->bases[i] = (guint8) find_basis (object, i);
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

void brres_mesh_pool_init (BrresMeshPool *pool, guint n_matrices) {
  *pool = (BrresMeshPool){ .vertices = g_array_new (FALSE, FALSE, sizeof (BrresVertex)),
                           .sources = g_array_new (FALSE, FALSE, sizeof (BrresVertexSource)),
                           .indices = g_array_new (FALSE, FALSE, sizeof (guint32)),
                           .n_matrices = n_matrices };
}

void brres_mesh_pool_clear (BrresMeshPool *pool) {
  g_array_unref (pool->vertices);
  g_array_unref (pool->sources);
  g_array_unref (pool->indices);
  for (BrresStream stream = 0; stream < BRRES_N_STREAMS; stream++)
    g_clear_pointer (&pool->streams[stream], g_array_unref);
}

gboolean brres_mesh_read (BrresMesh *mesh, BrresMeshPool *pool, const BrresPart *model, guint index,
                          GError **error) {
  g_auto (BrresObjectData) object = { 0 };
  if (index >= brres_part_count_entries (model, BRRES_GROUP_OBJECTS))
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("the model has no such object"));
  if (!read_within_limits (&object, pool, model, index + 1, error))
    return FALSE;
  /* A lone colour is the first, whichever way it is stored. */
  BrresAttribute colour = BRRES_ATTRIBUTE_COLOUR + !has_attribute (&object, BRRES_ATTRIBUTE_COLOUR);
  g_auto (Unpacker) unpacker = { &object,
                                 decode_values (model, &object, BRRES_ATTRIBUTE_POSITION, 0, pool),
                                 decode_values (model, &object, BRRES_ATTRIBUTE_NORMAL, 0, pool),
                                 decode_values (model, &object, colour, 0, pool), .pool = pool };

  GArray *corners[BRRES_N_SHAPES];
  for (BrresShapeKind shape = 0; shape < BRRES_N_SHAPES; shape++)
    corners[shape] = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint first = pool->vertices->len;
  gboolean is_sound = unpack_primitives (&unpacker, corners, error);
  if (!is_sound)
    g_array_set_size (pool->vertices, first);
  mesh->vertices = (BrresIndexRange){ first, pool->vertices->len - first };
  if (is_sound) {
    describe_mesh (mesh, pool, &object);
    note_sources (pool, &object, mesh);
    unpack_streams (pool, model, &object, mesh);
  }
  for (BrresShapeKind shape = 0; shape < BRRES_N_SHAPES; shape++) {
    mesh->indices[shape] =
        (BrresIndexRange){ pool->indices->len, is_sound ? corners[shape]->len : 0 };
    g_array_append_vals (pool->indices, corners[shape]->data, mesh->indices[shape].count);
    g_array_unref (corners[shape]);
  }
  return is_sound;
}
