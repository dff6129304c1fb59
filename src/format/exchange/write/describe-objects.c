/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns objects into meshes: their display lists into triangles, and their matrices into weights.
 */

#include "base/name.h"
#include "format/brres/mdl0/draws.h"
#include "format/brres/mdl0/geometry/geometry.h"
#include "format/brres/mdl0/object.h"
#include "format/brres/subfile/cost.h"
#include "format/exchange/write/describe.h"
#include "format/exchange/write/weld.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>

enum {
  MAX_MATRICES = 1 << 16,
  MAX_VERTEX_NUMBERS = 4 * BRRES_N_ATTRIBUTES,
};

/* What one matrix id does to a vertex in the rest pose, and which joints move it from there. */
typedef struct {
  BrresMatrix to_world, from_world;
  BrresAssetWeights weights;
} Skinning;

typedef struct {
  const BrresPart *model;
  BrresAsset *asset;
  guint n_matrices;
  Skinning *skinnings; /* by matrix id */
  gint64 n_bytes_read, n_vertices_read;
} Describer;

/* One attribute of an object. */
typedef struct {
  BrresAttribute stored_as, described_as; /* a scene file has no gaps among its sets */
  BrresAttributeFormat format;
  BrresStoredArray array;
} Source;

/* A welded row is the start of this: the matrix id, and the numbers of each source in turn. */
typedef struct {
  guint32 matrix_id;
  float numbers[MAX_VERTEX_NUMBERS];
} Vertex;

typedef struct {
  BrresObjectData object;
  Source sources[BRRES_N_ATTRIBUTES];
  guint n_sources;
  BrresWelder vertices;
  guint *welded; /* by vertex of the display list */
  GArray *corners[BRRES_N_SHAPES];
} Unpacked;

static void clear_unpacked (Unpacked *unpacked) {
  brres_object_clear (&unpacked->object);
  brres_welder_clear (&unpacked->vertices);
  g_free (unpacked->welded);
  for (BrresShapeKind shape = 0; shape < BRRES_N_SHAPES; shape++)
    g_clear_pointer (&unpacked->corners[shape], g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Unpacked, clear_unpacked)

/* Weights */

/* Keeps the greatest, in order. A joint may come up more than once. */
static void add_weight (BrresAssetWeights *all, guint node, float weight) {
  guint at = 0;
  while (at < BRRES_ASSET_MAX_WEIGHTS - 1 && all->weights[at] > 0 && all->nodes[at] != node)
    at++;
  weight += all->nodes[at] == node ? all->weights[at] : 0;
  if (weight <= all->weights[at])
    return;
  for (; at > 0 && all->weights[at - 1] < weight; at--) {
    all->weights[at] = all->weights[at - 1];
    all->nodes[at] = all->nodes[at - 1];
  }
  all->weights[at] = MIN (weight, FLT_MAX);
  all->nodes[at] = (guint16) node;
}

/* A matrix that no bone drives goes with the first joint. */
static void normalise_weights (BrresAssetWeights *all) {
  double sum = 0;
  for (guint i = 0; i < BRRES_ASSET_MAX_WEIGHTS; i++)
    sum += all->weights[i];
  for (guint i = 0; i < BRRES_ASSET_MAX_WEIGHTS; i++) {
    all->weights[i] = sum > 0 ? (float) (all->weights[i] / sum) : (float) (i == 0);
    all->nodes[i] = all->weights[i] > 0 ? all->nodes[i] : 0;
  }
}

static Skinning *read_skinnings (const BrresPart *model, const BrresRig *rig, guint n_matrices) {
  g_autoptr (GArray) influences = brres_influences_read (model, rig->skeleton, n_matrices);
  const BrresGeometry skin = { .skeleton = rig->skeleton,
                               .pool.n_matrices = n_matrices,
                               .influences = influences };
  g_autofree BrresMatrix *worlds = brres_skeleton_get_worlds (rig->skeleton);
  g_autofree BrresMatrix *matrices = brres_geometry_get_matrices (&skin, worlds);
  Skinning *skinnings = g_new0 (Skinning, n_matrices + 1);
  for (guint i = 0; i < influences->len; i++) {
    const BrresInfluence *term = &g_array_index (influences, BrresInfluence, i);
    add_weight (&skinnings[term->matrix_id].weights, rig->nodes[term->bone], term->weight);
  }
  for (guint id = 0; id < n_matrices; id++) {
    skinnings[id].to_world = matrices[id];
    skinnings[id].from_world = BRRES_MATRIX_IDENTITY;
    brres_matrix_invert (matrices[id], &skinnings[id].from_world);
    normalise_weights (&skinnings[id].weights);
  }
  return skinnings;
}

/* Display lists */

static BrresAttribute get_first_of_kind (BrresAttribute attribute) {
  if (attribute >= BRRES_ATTRIBUTE_UV)
    return BRRES_ATTRIBUTE_UV;
  return MIN (attribute, BRRES_ATTRIBUTE_COLOUR);
}

/* Returns how many numbers they give a vertex. */
static guint list_sources (Unpacked *unpacked, const BrresPart *model) {
  const BrresVertexLayout *layout = &unpacked->object.primitives.layout;
  guint n_sets[BRRES_N_ATTRIBUTES] = { 0 };
  guint n_numbers = 0;
  for (BrresAttribute attribute = 0; attribute < BRRES_N_ATTRIBUTES; attribute++) {
    BrresAttributeFormat format = brres_vertex_layout_get_format (layout, attribute);
    if (layout->attributes[attribute].storage == BRRES_STORED_NOT ||
        brres_attribute_size (&format) == 0)
      continue;
    BrresAttribute first = get_first_of_kind (attribute);
    unpacked->sources[unpacked->n_sources++] =
        (Source){ attribute, first + n_sets[first]++, format,
                  brres_array_locate (model, brres_array_slot_get_kind (attribute),
                                      unpacked->object.arrays[attribute] + 1) };
    n_numbers += brres_asset_count_components (attribute);
  }
  return n_numbers;
}

/* The chip reads an array in the format that the object gives, and not in the array's own. */
static gboolean read_value (const Source *source, BrresSpan span, const BrresPrimitiveList *list,
                            guint vertex, float *components) {
  const GArray *direct = list->direct_values[source->stored_as];
  guint count = source->format.n_components;
  if (direct) {
    memcpy (components, &g_array_index (direct, float, vertex *count), count * sizeof (float));
    return TRUE;
  }
  guint index = brres_primitive_list_vertex (list, vertex)->indices[source->stored_as];
  gint64 at = source->array.at + (gint64) index * source->array.stride;
  if (!source->array.at || index >= source->array.count ||
      !brres_span_holds (span, at, brres_attribute_size (&source->format)))
    return FALSE;
  brres_attribute_decode (&source->format, span.data + at, components);
  return TRUE;
}

/* FALSE if it has no position. Whatever else it lacks is left neutral. */
static gboolean read_vertex (const Unpacked *unpacked, BrresSpan span, guint index,
                             float *numbers) {
  for (guint i = 0; i < unpacked->n_sources; i++) {
    const Source *source = &unpacked->sources[i];
    float components[BRRES_MAX_COMPONENTS] = { 0 };
    gboolean is_read = read_value (source, span, &unpacked->object.primitives, index, components);
    if (i == 0 && (!is_read || source->stored_as != BRRES_ATTRIBUTE_POSITION))
      return FALSE;
    if (source->format.is_colour && !is_read)
      components[0] = components[1] = components[2] = components[3] = 1;
    if (source->format.is_colour && source->format.type == BRRES_COLOUR_RGBX8)
      components[3] = 1;
    for (guint k = 0; k < brres_asset_count_components (source->stored_as); k++)
      *numbers++ = brres_finite_or_zero (components[k]);
  }
  return unpacked->n_sources > 0;
}

static gboolean weld_vertices (Unpacked *unpacked, const Describer *describer,
                               BrresIndexRange range, const guint32 *loaded, GError **error) {
  BrresSpan span = brres_span_of (describer->model->bytes);
  for (guint i = range.first; i < range.first + range.count; i++) {
    guint slot = brres_primitive_list_vertex (&unpacked->object.primitives, i)->matrix_rows[0] /
                 BRRES_ROWS_PER_MATRIX;
    Vertex vertex;
    vertex.matrix_id = slot < BRRES_GPU_MATRIX_SLOTS ? loaded[slot] : unpacked->object.matrix_id;
    if (!read_vertex (unpacked, span, i, vertex.numbers))
      return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("a vertex has no position in its array"));
    if (vertex.matrix_id >= describer->n_matrices)
      return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("it uses a matrix that the model lacks"));
    unpacked->welded[i] = brres_welder_add (&unpacked->vertices, &vertex);
  }
  return TRUE;
}

static gboolean run_list (Unpacked *unpacked, const Describer *describer, GError **error) {
  const BrresPrimitiveList *list = &unpacked->object.primitives;
  unpacked->vertices =
      brres_welder_new (1 + list_sources (unpacked, describer->model), list->vertices->len);
  unpacked->welded = g_new0 (guint, list->vertices->len + 1);
  for (BrresShapeKind shape = 0; shape < BRRES_N_SHAPES; shape++)
    unpacked->corners[shape] = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint32 loaded[BRRES_GPU_MATRIX_SLOTS];
  for (guint slot = 0; slot < BRRES_GPU_MATRIX_SLOTS; slot++)
    loaded[slot] = unpacked->object.matrix_id;
  for (guint i = 0; i < list->commands->len; i++) {
    const BrresListCommand *command = brres_primitive_list_command (list, i);
    if (command->action == BRRES_LIST_LOAD_POSITION_MATRIX)
      loaded[command->load.slot] = command->load.matrix_id;
    if (command->action != BRRES_LIST_DRAW)
      continue;
    if (!weld_vertices (unpacked, describer, command->draw.vertices, loaded, error))
      return FALSE;
    brres_primitive_add_corners (command->draw.kind, command->draw.vertices, unpacked->corners);
  }
  return TRUE;
}

/* Any number of objects can share one display list, so the work is counted for each. */
static gboolean read_object (Unpacked *unpacked, Describer *describer, guint entry,
                             GError **error) {
  BrresRecord record = brres_subfile_find_entry (describer->model, BRRES_GROUP_OBJECTS, entry);
  describer->n_bytes_read += brres_object_measure (&record);
  if (describer->n_bytes_read > BRRES_MAX_DRAWN_BYTES)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("The model has over %u MiB of display lists"),
                       BRRES_MAX_DRAWN_BYTES >> 20);
  if (!brres_object_read (&unpacked->object, describer->model, entry, error))
    return FALSE;
  describer->n_vertices_read += unpacked->object.primitives.vertices->len;
  if (describer->n_vertices_read > BRRES_MAX_VERTICES)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("The model has more than %u vertices"),
                       BRRES_MAX_VERTICES);
  return TRUE;
}

/* Meshes */

static void sort_three (guint32 *v) {
  for (guint step = 0; step < 3; step++) {
    guint32 *pair = v + step % 2;
    guint32 least = MIN (pair[0], pair[1]);
    pair[1] = MAX (pair[0], pair[1]);
    pair[0] = least;
  }
}

/* Appends anticlockwise triangles to `corners`, and returns the welded row (guint) of each vertex
 * that they use. Blender drops a triangle that has the same vertices as another, even if it faces
 * the other way, so such a one gets vertices of its own. */
static GArray *list_triangles (const Unpacked *unpacked, GArray *corners) {
  const GArray *stored = unpacked->corners[BRRES_SHAPE_TRIANGLE];
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree guint *numbers = g_new0 (guint, unpacked->vertices.n_rows + 1); /* plus one, by row */
  g_auto (BrresWelder) seen = brres_welder_new (3, stored->len / 3);
  for (guint i = 0; i + 3 <= stored->len; i += 3) {
    const guint32 *clockwise = &g_array_index (stored, guint32, i);
    const guint32 triangle[] = { unpacked->welded[clockwise[0]], unpacked->welded[clockwise[2]],
                                 unpacked->welded[clockwise[1]] };
    guint32 sorted[] = { triangle[0], triangle[1], triangle[2] };
    sort_three (sorted);
    if (sorted[0] == sorted[1] || sorted[1] == sorted[2])
      continue;
    guint n_seen = seen.n_rows;
    gboolean is_repeated = brres_welder_add (&seen, sorted) < n_seen;
    for (guint k = 0; k < 3; k++) {
      guint number = is_repeated ? 0 : numbers[triangle[k]];
      if (!number)
        number = g_array_append_val (rows, triangle[k])->len;
      if (!is_repeated)
        numbers[triangle[k]] = number;
      g_array_append_vals (corners, &(guint32){ number - 1 }, 1);
    }
  }
  return rows;
}

static void move_position (float *position, const Skinning *skinning) {
  BrresVector moved = brres_matrix_apply (
      skinning->to_world, (BrresVector){ { position[0], position[1], position[2] } });
  for (int axis = 0; axis < 3; axis++)
    position[axis] = (float) CLAMP (moved.v[axis], -FLT_MAX, FLT_MAX);
}

/* Scene files want a length of 1, so a normal that has none points up. */
static void turn_normal (float *normal, const Skinning *skinning) {
  double turned[3] = { 0 };
  double squared = 0;
  for (int axis = 0; axis < 3; axis++) {
    for (int k = 0; k < 3; k++)
      turned[axis] += skinning->from_world.m[k][axis] * normal[k];
    squared += turned[axis] * turned[axis];
  }
  for (int axis = 0; axis < 3; axis++)
    normal[axis] =
        isnormal (squared) ? (float) (turned[axis] / sqrt (squared)) : (float) (axis == 1);
}

static void fill_mesh (BrresAssetMesh *mesh, const Describer *describer, const Unpacked *unpacked,
                       const GArray *rows) {
  mesh->n_vertices = rows->len;
  for (guint i = 0; i < unpacked->n_sources; i++)
    brres_asset_add_attribute (mesh, unpacked->sources[i].described_as);
  if (describer->asset->nodes->len > 0)
    mesh->weights = g_new (BrresAssetWeights, rows->len);
  for (guint vertex = 0; vertex < rows->len; vertex++) {
    const guint32 *row =
        brres_welder_row (&unpacked->vertices, g_array_index (rows, guint, vertex));
    const Skinning *skinning = &describer->skinnings[*row++];
    for (guint i = 0; i < unpacked->n_sources; i++) {
      BrresAttribute attribute = unpacked->sources[i].described_as;
      guint count = brres_asset_count_components (attribute);
      float *value = memcpy (mesh->attributes[attribute] + (gsize) vertex * count, row,
                             count * sizeof (float));
      row += count;
      if (attribute == BRRES_ATTRIBUTE_POSITION)
        move_position (value, skinning);
      else if (attribute == BRRES_ATTRIBUTE_NORMAL)
        turn_normal (value, skinning);
    }
    if (mesh->weights)
      mesh->weights[vertex] = skinning->weights;
  }
}

static gboolean describe_object (Describer *describer, guint entry, guint material,
                                 GError **error) {
  BrresAsset *asset = describer->asset;
  const char *name =
      brres_part_find_group (describer->model, BRRES_GROUP_OBJECTS)->nodes[entry].name;
  g_autofree char *shown = brres_name_to_text (name);
  g_auto (Unpacked) unpacked = { 0 };
  g_autoptr (GError) failure = NULL;
  if (!read_object (&unpacked, describer, entry, &failure) ||
      !run_list (&unpacked, describer, &failure)) {
    if (g_error_matches (failure, BRRES_ERROR, BRRES_ERROR_LIMIT)) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
    brres_asset_drop (asset, _ ("The object “%s” is left out, as %s"), shown, failure->message);
    return TRUE;
  }
  if (unpacked.corners[BRRES_SHAPE_LINE]->len + unpacked.corners[BRRES_SHAPE_POINT]->len > 0)
    brres_asset_drop (asset, _ ("The lines and points of the object “%s” are left out"), shown);
  BrresAssetMesh *mesh = brres_asset_add_mesh (asset, name, 0);
  g_autoptr (GArray) rows = list_triangles (&unpacked, mesh->corners);
  mesh->material = material;
  if (rows->len > 0)
    fill_mesh (mesh, describer, &unpacked, rows);
  else
    g_array_set_size (asset->meshes, asset->meshes->len - 1);
  return TRUE;
}

/* By object, the material of its first draw, or BRRES_ASSET_NONE. */
static guint *find_materials (const BrresPart *model, guint n_objects) {
  guint n_materials = brres_part_count_entries (model, BRRES_GROUP_MATERIALS);
  guint *materials = g_new0 (guint, n_objects + 1);
  for (guint object = 0; object < n_objects; object++)
    materials[object] = BRRES_ASSET_NONE;
  for (BrresDrawPass pass = 0; pass < BRRES_N_DRAW_PASSES; pass++) {
    g_autoptr (GArray) draws = brres_model_get_draws (model, pass);
    for (guint i = 0; i < draws->len; i++) {
      BrresDrawCommand draw = g_array_index (draws, BrresDrawCommand, i);
      if (draw.object < n_objects && draw.material < n_materials &&
          materials[draw.object] == BRRES_ASSET_NONE)
        materials[draw.object] = draw.material;
    }
  }
  return materials;
}

static guint count_matrices (const BrresPart *model) {
  BrresRecord info = brres_model_get_info (brres_subfile_get_header (model));
  return MIN (brres_u32 (info.span, brres_record_follow (&info, BRRES_TAG_MATRICES, 0)),
              MAX_MATRICES);
}

gboolean brres_describe_objects (BrresAsset *asset, const BrresPart *model, const BrresRig *rig,
                                 GArray *entries, BrresProgress *progress, GError **error) {
  guint n_objects = brres_part_count_entries (model, BRRES_GROUP_OBJECTS);
  guint n_matrices = count_matrices (model);
  g_autofree guint *materials = find_materials (model, n_objects);
  g_autofree Skinning *skinnings = read_skinnings (model, rig, n_matrices);
  Describer describer = {
    .model = model, .asset = asset, .n_matrices = n_matrices, .skinnings = skinnings
  };
  for (guint entry = 1; entry <= n_objects; entry++) {
    guint n_meshes = asset->meshes->len;
    if (!brres_progress_update (progress, entry, n_objects, error) ||
        !describe_object (&describer, entry, materials[entry - 1], error))
      return FALSE;
    if (entries && asset->meshes->len > n_meshes)
      g_array_append_val (entries, entry);
  }
  return TRUE;
}
