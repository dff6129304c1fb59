/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/geometry/mesh.h"

#include <glib/gi18n.h>

enum {
  OBJECT_HIDDEN = 1 << 0,
  ROWS_PER_MATRIX = 3,
};

typedef struct {
  gint64 at;
  guint stride, count;
} Array;

typedef struct {
  BrresRecord object;
  BrresGpu gpu;
  Array arrays[BRRES_N_ATTRIBUTES];
  BrresAttribute uv;
  guint32 only_matrix; /* or G_MAXUINT32 if it loads several */
  BrresMeshPool *pool;
} Reader;

static Array find_array (const BrresPart *model, const BrresRecord *object, BrresAttribute which) {
  static const BrresGroupKind kinds[] = { BRRES_GROUP_VERTICES, BRRES_GROUP_NORMALS,
                                          BRRES_GROUP_COLORS, BRRES_GROUP_COLORS, BRRES_GROUP_UVS };
  const BrresGroup *group = brres_part_find_group (model, kinds[MIN (which, BRRES_ATTRIBUTE_UV)]);
  guint entry = brres_record_get_nth (object, BRRES_TAG_ARRAYS, which) + 1;
  if (!group || entry >= group->n_nodes)
    return (Array){ 0 };
  BrresRecord array = brres_subfile_get_entry (model, group, entry);
  return (Array){ brres_record_follow (&array, BRRES_TAG_DATA, 0),
                  brres_record_get (&array, BRRES_TAG_STRIDE),
                  brres_record_get (&array, BRRES_TAG_COUNT) };
}

/* Where an attribute of the vertex at `at` has its value; 0 for nowhere. */
static gint64 locate (const Reader *reader, const BrresVertexFormat *vertex, gint64 at,
                      BrresAttribute which) {
  const BrresAttributeFormat *format = &vertex->attributes[which];
  const Array *array = &reader->arrays[which];
  BrresSpan span = reader->object.span;
  at += format->at;
  if (format->value_size == 0)
    return 0;
  if (format->storage == BRRES_STORED_DIRECTLY)
    return at;
  guint index =
      format->storage == BRRES_STORED_BY_BYTE_INDEX ? brres_u8 (span, at) : brres_u16 (span, at);
  at = array->at + index * array->stride;
  return index < array->count && brres_span_holds (span, at, format->value_size) ? at : 0;
}

static gboolean read_numbers (const Reader *reader, const BrresVertexFormat *format, gint64 at,
                              BrresAttribute which, float *numbers) {
  at = locate (reader, format, at, which);
  if (at)
    brres_attribute_read_numbers (&format->attributes[which], reader->object.span, at, numbers);
  return at != 0;
}

static guint32 get_matrix_id (const Reader *reader, const BrresVertexFormat *format, gint64 at) {
  guint slot = format->names_matrix_slot ? brres_u8 (reader->object.span, at) / ROWS_PER_MATRIX : 0;
  guint32 loaded = slot < BRRES_GPU_MATRIX_SLOTS ? reader->gpu.matrix_slots[slot] : 0;
  return loaded ? loaded - 1 : reader->only_matrix;
}

static gboolean read_vertex (const Reader *reader, const BrresVertexFormat *format, gint64 at,
                             GError **error) {
  BrresVertex vertex = { .colour = { 255, 255, 255, 255 },
                         .matrix_id = get_matrix_id (reader, format, at) };
  if (!read_numbers (reader, format, at, BRRES_ATTRIBUTE_POSITION, vertex.position))
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("a vertex has no position in its array"));
  if (vertex.matrix_id >= reader->pool->n_matrices)
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("it uses a matrix that the model lacks"));
  read_numbers (reader, format, at, BRRES_ATTRIBUTE_NORMAL, vertex.normal);
  read_numbers (reader, format, at, reader->uv, vertex.uv);
  gint64 colour = locate (reader, format, at, BRRES_ATTRIBUTE_COLOUR);
  if (colour)
    vertex.colour = brres_attribute_read_colour (&format->attributes[BRRES_ATTRIBUTE_COLOUR],
                                                 reader->object.span, colour);
  g_array_append_val (reader->pool->vertices, vertex);
  return TRUE;
}

static gint64 find_list (const Reader *reader, BrresObjectList which, gint64 *size) {
  BrresRecord list = brres_object_get_list (&reader->object, which);
  gint64 at = brres_record_follow (&list, BRRES_TAG_DATA, 0);
  *size = brres_record_get (&list, BRRES_TAG_COUNT);
  reader->pool->n_bytes_run += brres_span_holds (list.span, at, *size) ? *size : 0;
  return at;
}

static gboolean read_primitives (Reader *reader, GArray *const *corners, GError **error) {
  BrresSpan span = reader->object.span;
  gint64 setup_size;
  gint64 size;
  gint64 setup = find_list (reader, BRRES_SETUP_LIST, &setup_size);
  gint64 at = find_list (reader, BRRES_PRIMITIVE_LIST, &size);
  if (reader->pool->n_bytes_run > BRRES_MAX_DRAWN_BYTES)
    return brres_fail (error, BRRES_ERROR_LIMIT,
                       _ ("the model draws more than %u MiB of display lists"),
                       BRRES_MAX_DRAWN_BYTES >> 20);
  if (!brres_gpu_set_up (&reader->gpu, span, setup, setup_size))
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("its setup list is damaged"));
  if (!brres_span_holds (span, at, size))
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("its primitives lie outside the model"));
  span.size = at + size;

  BrresPrimitive primitive;
  BrresGpuStop stop;
  while ((stop = brres_gpu_run (&reader->gpu, span, &at, &primitive)) == BRRES_GPU_DRAWS) {
    guint first = reader->pool->vertices->len;
    reader->pool->n_vertices_read += primitive.n_vertices;
    if (reader->pool->n_vertices_read > BRRES_MAX_VERTICES)
      return brres_fail (error, BRRES_ERROR_LIMIT, _ ("the model has more than %u vertices"),
                         BRRES_MAX_VERTICES);
    for (guint i = 0; i < primitive.n_vertices; i++)
      if (!read_vertex (reader, &primitive.format, primitive.at + i * primitive.format.size, error))
        return FALSE;
    brres_primitive_list_corners (&primitive, first, corners);
  }
  return stop == BRRES_GPU_DONE ||
         brres_fail (error, BRRES_ERROR_DAMAGED, _ ("the command at 0x%X is unknown or cut short"),
                     (guint) at);
}

gboolean brres_mesh_read (BrresMesh *mesh, BrresMeshPool *pool, const BrresPart *model, guint index,
                          guint uv_set, GError **error) {
  const BrresGroup *objects = brres_part_find_group (model, BRRES_GROUP_OBJECTS);
  if (!objects || index + 1 >= objects->n_nodes)
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("the model has no such object"));
  Reader reader = { .object = brres_subfile_get_entry (model, objects, index + 1),
                    .uv = BRRES_ATTRIBUTE_UV + uv_set,
                    .pool = pool };
  reader.only_matrix = brres_record_get (&reader.object, BRRES_TAG_MATRIX);
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++)
    reader.arrays[which] = find_array (model, &reader.object, which);

  GArray *corners[BRRES_N_SHAPES];
  for (BrresShapeKind shape = 0; shape < BRRES_N_SHAPES; shape++)
    corners[shape] = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint first = pool->vertices->len;
  gboolean is_sound = read_primitives (&reader, corners, error);
  if (!is_sound)
    g_array_set_size (pool->vertices, first);
  mesh->vertices = (BrresRange){ first, pool->vertices->len - first };
  mesh->is_hidden = (brres_record_get (&reader.object, BRRES_TAG_FLAGS) & OBJECT_HIDDEN) != 0;
  for (BrresShapeKind shape = 0; shape < BRRES_N_SHAPES; shape++) {
    mesh->indices[shape] = (BrresRange){ pool->indices->len, is_sound ? corners[shape]->len : 0 };
    g_array_append_vals (pool->indices, corners[shape]->data, mesh->indices[shape].count);
    g_array_unref (corners[shape]);
  }
  return is_sound;
}
