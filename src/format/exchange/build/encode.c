/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns a mesh into arrays and a display list, or into several if its arrays would be too long. */

#include "base/vector.h"
#include "format/exchange/build/builder.h"
#include "format/exchange/build/values.h"
#include "format/exchange/strips/batches.h"
#include "format/exchange/write/weld.h"

/* Editors make several values out of what was one. Those this near are joined again. */
#define POSITION_NOISE 2e-7 /* of the size of the model */
#define NORMAL_NOISE 0.002
#define UV_NOISE 1e-6

enum {
  MAX_VALUES = G_MAXUINT16,         /* the highest index means "no vertex" */
  MAX_BYTE_INDEXED = G_MAXUINT8,    /* likewise */
  MAX_LOOSE_VERTICES = G_MAXUINT16, /* a multiple of three */
  LEAST_POSITION_BITS = 4,          /* or the road of a large track would visibly move */
  MOST_BITS = 30,
  NORMAL_BITS = 14,
  LEAST_UV_BITS = 11, /* which moves a UV by a quarter of a texel of the largest texture */
  MOST_UV_BITS = 15,
};

typedef struct {
  BrresBuildJob *job;
  const BrresBuilder *builder;
  BrresValueSet sets[BRRES_N_ATTRIBUTES];
  guint32 *numbers[BRRES_N_ATTRIBUTES]; /* by value, its index in the present piece plus one */
  GArray *listed[BRRES_N_ATTRIBUTES];   /* guint32: the values of that piece */
} Encoder;

static void clear_encoder (Encoder *encoder) {
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++) {
    brres_value_set_clear (&encoder->sets[which]);
    g_free (encoder->numbers[which]);
    g_clear_pointer (&encoder->listed[which], g_array_unref);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Encoder, clear_encoder)

/* Values */

/* Makes the vertices count from their matrices. Returns the most that one of those stretches. */
static double localise (const BrresBuildJob *job, const BrresMatrix *rests) {
  double stretch = 0;
  BrresMatrix inverse = BRRES_MATRIX_IDENTITY;
  for (guint i = 0; i < job->mesh->n_vertices; i++) {
    if (i == 0 || job->matrices[i] != job->matrices[i - 1]) {
      BrresMatrix rest = rests[job->matrices[i]];
      inverse = BRRES_MATRIX_IDENTITY;
      brres_matrix_invert (rest, &inverse);
      for (int axis = 0; axis < 3; axis++)
        stretch = fmax (stretch, brres_vector_length (brres_matrix_get_axis (rest, axis)));
    }
    float *position = brres_asset_value (job->mesh, BRRES_ATTRIBUTE_POSITION, i);
    brres_place_position (&inverse, position, position);
    if (!job->mesh->attributes[BRRES_ATTRIBUTE_NORMAL])
      continue;
    float *normal = brres_asset_value (job->mesh, BRRES_ATTRIBUTE_NORMAL, i);
    brres_place_normal (&inverse, normal, normal);
  }
  return isnormal (stretch) ? stretch : 1;
}

/* All objects round positions to the same steps, so that no cracks open between them. For the same
 * reason, floats stay floats beside objects that have them. */
static BrresRounding choose_position_rounding (const Encoder *encoder, double stretch) {
  const BrresVertexNeeds *needs = &encoder->job->needs;
  double size = encoder->builder->size / stretch;
  double step = 2 * encoder->builder->request->precision * size;
  gboolean stays_float =
      needs->has_example &&
      needs->example.attributes[BRRES_ATTRIBUTE_POSITION].type == BRRES_NUMBER_FLOAT;
  double bits = fmax (ceil (-log2 (step)), LEAST_POSITION_BITS + ceil (log2 (stretch) - 0.01));
  if (stays_float || !(bits <= MOST_BITS))
    return (BrresRounding){ POSITION_NOISE * size, .most_bits = -1 };
  bits = fmax (bits, 0);
  return (BrresRounding){ POSITION_NOISE * size, (int) bits, (int) bits, .rounds_floats = TRUE };
}

/* NULL unless the attribute has shapes. */
static BrresJobShapes *get_shapes (const Encoder *encoder, BrresAttribute which) {
  return which < BRRES_N_SHAPED_ATTRIBUTES && encoder->job->shapes[which].entries
             ? &encoder->job->shapes[which]
             : NULL;
}

/* Values that are equal stay apart if they differ in another shape, and so in their origins. Those
 * are afterwards by value. */
static void split_by_origin (BrresValueSet *set, BrresJobShapes *shapes, guint n_vertices) {
  g_auto (BrresWelder) pairs = brres_welder_new (2, n_vertices);
  for (guint i = 0; i < n_vertices; i++)
    set->indices[i] = brres_welder_add (&pairs, (guint32[]){ set->indices[i], shapes->origins[i] });
  gsize width = set->format.n_components;
  g_autofree float *merged = set->values;
  set->count = pairs.n_rows;
  set->values = g_new (float, set->count *width);
  for (guint i = 0; i < set->count; i++) {
    const guint32 *pair = brres_welder_row (&pairs, i);
    memcpy (set->values + i * width, merged + pair[0] * width, width * sizeof (float));
    shapes->origins[i] = (guint16) pair[1];
  }
  set->format.type = set->format.is_colour ? BRRES_COLOUR_RGBA8 : BRRES_NUMBER_FLOAT;
}

/* Hands an array over to the shapes that are to be made from it. `listed` has its values. */
static void give_to_shapes (BrresJobShapes *shapes, BrresArrayData *array, const GArray *listed) {
  g_autofree guint16 *by_value = shapes->origins;
  shapes->origins = g_new0 (guint16, listed->len + 1);
  for (guint i = 0; i < listed->len; i++)
    shapes->origins[i] = by_value[g_array_index (listed, guint32, i)];
  shapes->base = *array;
  array->values = NULL;
}

static BrresRounding choose_rounding (const Encoder *encoder, BrresAttribute attribute,
                                      double stretch) {
  const BrresVertexNeeds *needs = &encoder->job->needs;
  if (get_shapes (encoder, attribute)) /* whose ranges may be far wider */
    return (BrresRounding){ attribute == BRRES_ATTRIBUTE_NORMAL ? NORMAL_NOISE : 0,
                            .most_bits = -1 };
  if (encoder->builder->request->precision == 0 || brres_attribute_is_colour (attribute))
    return (BrresRounding){ .most_bits = -1 };
  if (attribute == BRRES_ATTRIBUTE_NORMAL) /* the chip fixes their fraction bits */
    return (BrresRounding){ NORMAL_NOISE, NORMAL_BITS, .most_bits = NORMAL_BITS };
  BrresRounding rounding = { UV_NOISE, LEAST_UV_BITS, .most_bits = MOST_UV_BITS };
  if (attribute == BRRES_ATTRIBUTE_POSITION)
    rounding = choose_position_rounding (encoder, stretch);
  if (needs->has_example && needs->example.attributes[attribute].storage != BRRES_STORED_NOT)
    rounding.usual = brres_vertex_layout_get_format (&needs->example, attribute);
  return rounding;
}

static void list_values (Encoder *encoder, double stretch) {
  const BrresAssetMesh *mesh = encoder->job->mesh;
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++) {
    if (!mesh->attributes[which])
      continue;
    encoder->sets[which] = brres_value_set_new (which, mesh->attributes[which], mesh->n_vertices,
                                                choose_rounding (encoder, which, stretch));
    if (get_shapes (encoder, which))
      split_by_origin (&encoder->sets[which], get_shapes (encoder, which), mesh->n_vertices);
    encoder->numbers[which] = g_new0 (guint32, encoder->sets[which].count + 1);
    encoder->listed[which] = g_array_new (FALSE, FALSE, sizeof (guint32));
  }
  encoder->job->position_error = stretch * encoder->sets[BRRES_ATTRIBUTE_POSITION].error;
}

/* Pieces */

/* A vertex as a display list names it. */
typedef struct {
  guint16 indices[BRRES_N_ATTRIBUTES];
  guint32 matrix_id;
} Vertex;

static gboolean has_room (const Encoder *encoder) {
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++)
    if (encoder->listed[which] && encoder->listed[which]->len + 3 > MAX_VALUES)
      return FALSE;
  return TRUE;
}

static Vertex take_vertex (const Encoder *encoder, guint index) {
  Vertex vertex = { .matrix_id = encoder->job->matrices[index] };
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++) {
    if (!encoder->listed[which])
      continue;
    guint32 value = encoder->sets[which].indices[index];
    if (!encoder->numbers[which][value])
      encoder->numbers[which][value] = g_array_append_val (encoder->listed[which], value)->len;
    vertex.indices[which] = (guint16) (encoder->numbers[which][value] - 1);
  }
  return vertex;
}

/* Encodes the values that a piece has listed, and empties that list for the next piece. */
static gboolean take_array (const Encoder *encoder, BrresAttribute which,
                            BrresAttributeLayout *layout, BrresBlock **block, GError **error) {
  const BrresValueSet *set = &encoder->sets[which];
  GArray *listed = encoder->listed[which];
  *layout = (BrresAttributeLayout){ listed->len > MAX_BYTE_INDEXED ? BRRES_STORED_BY_SHORT_INDEX
                                                                   : BRRES_STORED_BY_BYTE_INDEX,
                                    set->format.is_colour ? set->format.type == BRRES_COLOUR_RGBA8
                                                          : which != BRRES_ATTRIBUTE_NORMAL,
                                    set->format.type, set->format.fraction_bits };
  g_auto (BrresArrayData) array = { brres_array_slot_get_kind (which), (guint) layout->is_long,
                                    set->format,
                                    .values = g_array_new (FALSE, FALSE, sizeof (float)) };
  for (guint i = 0; i < listed->len; i++) {
    gsize value = g_array_index (listed, guint32, i);
    g_array_append_vals (array.values, set->values + value * set->format.n_components,
                         set->format.n_components);
    encoder->numbers[which][value] = 0;
  }
  if (get_shapes (encoder, which)) {
    give_to_shapes (get_shapes (encoder, which), &array, listed);
    return TRUE;
  }
  g_array_set_size (listed, 0);
  brres_array_fit_box (&array);
  *block = brres_array_encode (&array, encoder->builder->model->version, error);
  return *block != NULL;
}

/* Display lists */

typedef struct {
  BrresPrimitiveList *list;
  const BrresVertexNeeds *needs;
  const BrresWelder *vertices;
  const BrresStrips *strips;
} Lister;

static void add_loads (const Lister *lister, const BrresBatch *batch, BrresListAction action) {
  guint first_slot = action == BRRES_LIST_LOAD_TEXTURE_MATRIX ? BRRES_LOADED_MATRICES : 0;
  for (guint slot = 0; slot < batch->loaded.count; slot++) {
    BrresListCommand load = { action, .load = { batch->loaded.ids[slot], first_slot + slot } };
    if (batch->fresh_slots >> slot & 1)
      g_array_append_val (lister->list->commands, load);
  }
}

static void add_vertex (const Lister *lister, guint number, const BrresBatch *batch) {
  Vertex vertex;
  BrresListVertex stored = { 0 };
  memcpy (&vertex, brres_welder_row (lister->vertices, number), sizeof vertex);
  memcpy (stored.indices, vertex.indices, sizeof stored.indices);
  guint slot = brres_matrix_set_find (&batch->loaded, vertex.matrix_id);
  for (guint i = 0; i < BRRES_N_VERTEX_MATRICES; i++) {
    guint first_slot = lister->needs->by_normal << 1 >> i & 1 ? BRRES_LOADED_MATRICES : 0;
    if (lister->list->layout.matrices >> i & 1)
      stored.matrix_rows[i] = (guint8) (BRRES_ROWS_PER_MATRIX * (first_slot + slot));
  }
  g_array_append_val (lister->list->vertices, stored);
}

/* Triangles that stand alone share one command with those before them. */
static void add_strip (const Lister *lister, const BrresStrip *strip, const BrresBatch *batch) {
  BrresPrimitiveList *list = lister->list;
  BrresListCommand *last =
      list->commands->len ? brres_primitive_list_command (list, list->commands->len - 1) : NULL;
  BrresListCommand draw = {
    BRRES_LIST_DRAW, .draw = { strip->kind, { list->vertices->len, strip->vertices.count } }
  };
  if (strip->kind == BRRES_TRIANGLES && last && last->action == BRRES_LIST_DRAW &&
      last->draw.kind == BRRES_TRIANGLES && last->draw.vertices.count < MAX_LOOSE_VERTICES)
    last->draw.vertices.count += strip->vertices.count;
  else
    g_array_append_val (list->commands, draw);
  for (guint i = 0; i < strip->vertices.count; i++)
    add_vertex (lister, brres_strips_vertex (lister->strips, strip->vertices.first + i), batch);
}

static void add_batch (const Lister *lister, const BrresBatch *batch) {
  if (lister->needs->by_normal)
    add_loads (lister, batch, BRRES_LIST_LOAD_TEXTURE_MATRIX);
  add_loads (lister, batch, BRRES_LIST_LOAD_POSITION_MATRIX);
  if (lister->list->layout.attributes[BRRES_ATTRIBUTE_NORMAL].storage != BRRES_STORED_NOT)
    add_loads (lister, batch, BRRES_LIST_LOAD_NORMAL_MATRIX);
  for (guint i = 0; i < batch->strips.count; i++)
    add_strip (lister, brres_strips_get (lister->strips, batch->strips.first + i), batch);
}

static void list_primitives (BrresObjectData *object, const BrresVertexNeeds *needs,
                             const BrresWelder *vertices, const GArray *corners) {
  g_autofree guint16 *matrices = g_new0 (guint16, vertices->n_rows + 1);
  gboolean is_rigid = TRUE;
  for (guint i = 0; i < vertices->n_rows; i++) {
    matrices[i] = (guint16) brres_welder_row (vertices, i)[vertices->width - 1];
    is_rigid &= matrices[i] == matrices[0];
  }
  g_auto (BrresStrips) strips = brres_strips_new ((BrresTriangles){
      &g_array_index (corners, guint32, 0), corners->len / 3, is_rigid ? NULL : matrices });
  const Lister lister = { &object->primitives, needs, vertices, &strips };
  object->matrix_id = is_rigid ? matrices[0] : BRRES_NO_MATRIX;
  if (is_rigid) {
    add_batch (&lister, &(BrresBatch){ .strips.count = strips.strips->len });
    return;
  }
  object->primitives.layout.matrices = 1 | (needs->by_normal | needs->by_position) << 1;
  g_autoptr (GArray) batches = brres_strips_batch (&strips, matrices);
  for (guint i = 0; i < batches->len; i++)
    add_batch (&lister, &g_array_index (batches, BrresBatch, i));
}

/* Encodes as many triangles as fit, from the corner `*next` on. */
static gboolean add_piece (const Encoder *encoder, guint *next, GError **error) {
  const BrresAssetMesh *mesh = encoder->job->mesh;
  g_auto (BrresWelder) vertices =
      brres_welder_new (sizeof (Vertex) / sizeof (guint32), mesh->n_vertices);
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (guint32));
  for (; *next < mesh->corners->len && has_room (encoder); *next += 3) {
    static const guint clockwise[] = { 0, 2, 1 };
    for (guint i = 0; i < 3; i++) {
      Vertex vertex = take_vertex (encoder, brres_asset_corner (mesh, *next + clockwise[i]));
      guint32 number = brres_welder_add (&vertices, &vertex);
      g_array_append_val (corners, number);
    }
  }
  g_array_set_size (encoder->job->encoded, encoder->job->encoded->len + 1);
  BrresEncodedObject *piece = brres_job_get_encoded (encoder->job, encoder->job->encoded->len - 1);
  BrresVertexLayout layout = { .scales_bytes = TRUE, .enhances_cache = TRUE };
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++)
    if (encoder->listed[which] &&
        !take_array (encoder, which, &layout.attributes[which], &piece->arrays[which], error))
      return FALSE;
  for (guint slot = 0; slot < BRRES_N_ARRAY_SLOTS; slot++)
    piece->object.arrays[slot] = BRRES_NO_ARRAY;
  brres_primitive_list_init (&piece->object.primitives, &layout);
  list_primitives (&piece->object, &encoder->job->needs, &vertices, corners);
  return TRUE;
}

static void clear_encoded (gpointer element) {
  BrresEncodedObject *encoded = element;
  brres_object_clear (&encoded->object);
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++)
    brres_block_free (encoded->arrays[which]);
}

gboolean brres_job_encode (BrresBuildJob *job, const BrresBuilder *builder, GError **error) {
  double stretch = localise (job, builder->rests);
  if (!brres_asset_mesh_require_finite (job->mesh, error))
    return FALSE;
  g_auto (Encoder) encoder = { job, .builder = builder };
  list_values (&encoder, stretch);
  job->encoded = g_array_new (FALSE, TRUE, sizeof (BrresEncodedObject));
  g_array_set_clear_func (job->encoded, clear_encoded);
  for (guint next = 0; next < job->mesh->corners->len;)
    if (!add_piece (&encoder, &next, error))
      return FALSE;
  return TRUE;
}
