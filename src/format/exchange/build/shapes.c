/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A shape animation mixes several arrays in place of an object's, so all of them have to list its
 * vertices alike. When the object is encoded anew, so are they: each vertex moves in each shape as
 * far as the old vertex did that it comes from. */

#include "format/brres/playback/shapes.h"
#include "format/brres/mdl0/edit/edit.h"
#include "format/brres/mdl0/skeleton/rebind.h"
#include "format/brres/splice/splice.h"
#include "format/exchange/build/builder.h"

static const char *get_array_name (const BrresPart *model, guint slot, guint index) {
  const BrresGroup *group = brres_part_find_group (model, brres_array_slot_get_kind (slot));
  return group && index + 1 < group->n_nodes ? group->nodes[index + 1].name : NULL;
}

GHashTable *brres_list_shape_names (const GPtrArray *animations, const char *track_name) {
  GHashTable *names = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < animations->len; i++) {
    const BrresGroup *tracks = brres_part_find_group (animations->pdata[i], BRRES_GROUP_TRACKS);
    for (guint entry = 1; tracks && entry < tracks->n_nodes; entry++) {
      if (track_name && tracks->nodes[entry].name != track_name)
        continue;
      g_autoptr (GPtrArray) shapes =
          brres_track_list_shapes ((BrresTrack){ animations->pdata[i], entry });
      g_hash_table_add (names, (gpointer) tracks->nodes[entry].name);
      for (guint k = 0; k < shapes->len; k++)
        g_hash_table_add (names, shapes->pdata[k]);
    }
  }
  return names;
}

/* Finding the shapes */

/* Nintendo names an array after its node, then two underscores and its material. */
static const char *get_material_part (const char *name) {
  const char *part = g_strrstr (name, "__");
  return part ? part : "";
}

/* The SHP0 may be in a file that is not at hand, as a fighter's is. So positions that no object
 * draws count as shapes too, if they are as many as those of entry `own` and are named for the same
 * material. */
static void add_likely_shapes (GHashTable *names, const BrresPart *model, guint own) {
  const BrresGroup *group = brres_part_find_group (model, BRRES_GROUP_VERTICES);
  guint count = brres_array_locate (model, BRRES_GROUP_VERTICES, own).count;
  for (guint entry = 1; entry < group->n_nodes; entry++) {
    const char *name = group->nodes[entry].name;
    if (entry == own || !name ||
        !g_str_equal (get_material_part (name), get_material_part (group->nodes[own].name)) ||
        brres_array_locate (model, BRRES_GROUP_VERTICES, entry).count != count)
      continue;
    g_autoptr (GArray) users = brres_model_find_array_users (model, BRRES_GROUP_VERTICES, entry);
    if (users->len > 0)
      continue;
    g_hash_table_add (names, (gpointer) name);
    g_hash_table_add (names, (gpointer) group->nodes[own].name);
  }
}

static void add_name (gpointer name, gpointer value G_GNUC_UNUSED, gpointer names) {
  g_hash_table_add (names, name);
}

/* Whether an array can be rewritten for the job, as no other object goes on using it. */
static gboolean is_free_for (const BrresBuildJob *job, const BrresBuilder *builder,
                             BrresGroupKind kind, guint entry) {
  g_autoptr (GArray) users = brres_model_find_array_users (builder->model, kind, entry);
  for (guint i = 0; i < users->len; i++)
    if (!builder->leaves[g_array_index (users, guint, i)])
      return FALSE;
  for (const BrresBuildJob *other = builder->jobs; other < job; other++) {
    const GArray *taken = other->shapes[kind - BRRES_GROUP_VERTICES].entries;
    for (guint i = 0; taken && i < taken->len; i++)
      if (g_array_index (taken, guint, i) == entry)
        return FALSE;
  }
  return TRUE;
}

/* The entries (guint) of an attribute's arrays that have these names, with `own` first. NULL if one
 * cannot be rewritten. */
static GArray *list_entries (const BrresBuildJob *job, const BrresBuilder *builder,
                             BrresAttribute which, guint own, GHashTable *names) {
  BrresGroupKind kind = brres_array_slot_get_kind (which);
  guint count = brres_array_locate (builder->model, kind, own).count;
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint entry = 1; entry <= brres_part_count_entries (builder->model, kind); entry++) {
    if (!g_hash_table_contains (names, get_array_name (builder->model, which, entry - 1)))
      continue;
    g_auto (BrresArrayData) array = { 0 };
    if (!brres_array_read (&array, builder->model, kind, entry, NULL) ||
        array.format.n_components != brres_asset_count_components (which) ||
        brres_array_count (&array) != count || !is_free_for (job, builder, kind, entry))
      return NULL;
    g_array_insert_val (entries, entry == own ? 0 : entries->len, entry);
  }
  return g_steal_pointer (&entries);
}

/* Adds the vertices of a display list to `cloud` as they lie in the rest pose, without triangles.
 */
static BrresAssetMesh *unpack_vertices (BrresAsset *cloud, const BrresBuilder *builder,
                                        const BrresObjectData *object) {
  const BrresPrimitiveList *list = &object->primitives;
  BrresAssetMesh *mesh = brres_asset_add_mesh (cloud, "", list->vertices->len);
  g_autofree guint *ids = brres_object_get_vertex_matrices (object);
  for (BrresAttribute which = 0; which <= BRRES_ATTRIBUTE_UV; which++) {
    g_auto (BrresArrayData) array = { 0 };
    guint width = brres_asset_count_components (which);
    if (!brres_array_read (&array, builder->model, brres_array_slot_get_kind (which),
                           object->arrays[which] + 1, NULL) ||
        array.format.n_components != width)
      continue;
    brres_asset_add_attribute (mesh, which);
    for (guint i = 0; i < mesh->n_vertices; i++) {
      guint index = brres_primitive_list_vertex (list, i)->indices[which];
      float *value = brres_asset_value (mesh, which, i);
      if (index < brres_array_count (&array))
        memcpy (value, &g_array_index (array.values, float, (gsize) index *width),
                width * sizeof *value);
      if (which == BRRES_ATTRIBUTE_POSITION && ids[i] < builder->n_old_matrices)
        brres_place_position (&builder->old_rests[ids[i]], value, value);
      else if (which == BRRES_ATTRIBUTE_NORMAL && ids[i] < builder->n_old_matrices)
        brres_place_normal (&builder->old_rests[ids[i]], value, value);
    }
  }
  return mesh;
}

static void find_origins (BrresBuildJob *job, const BrresBuilder *builder,
                          const BrresObjectData *object, const BrresAssetMesh *before) {
  g_autoptr (BrresAsset) cloud = brres_asset_new ("");
  g_autofree guint *counterparts = brres_mesh_find_counterparts (job->mesh, before);
  g_autofree guint *listed =
      brres_mesh_find_counterparts (before, unpack_vertices (cloud, builder, object));
  for (BrresAttribute which = 0; which < BRRES_N_SHAPED_ATTRIBUTES; which++) {
    guint16 *origins = job->shapes[which].entries ? g_new0 (guint16, job->mesh->n_vertices) : NULL;
    for (guint i = 0; origins && i < job->mesh->n_vertices; i++)
      origins[i] = brres_primitive_list_vertex (&object->primitives, listed[counterparts[i]])
                       ->indices[which];
    job->shapes[which].origins = origins;
  }
}

void brres_job_drop_shapes (BrresBuildJob *job) {
  for (BrresAttribute which = 0; which < BRRES_N_SHAPED_ATTRIBUTES; which++) {
    BrresJobShapes *shapes = &job->shapes[which];
    g_clear_pointer (&shapes->entries, g_array_unref);
    g_clear_pointer (&shapes->origins, g_free);
    brres_array_clear (&shapes->base);
  }
}

gboolean brres_job_find_shapes (BrresBuildJob *job, const BrresBuilder *builder,
                                const BrresObjectData *object, const BrresAssetMesh *before) {
  const char *track = get_array_name (builder->model, 0, object->arrays[0]);
  if (!track)
    return TRUE;
  g_autoptr (GHashTable) names = brres_list_shape_names (builder->request->shape_animations, track);
  add_likely_shapes (names, builder->model, object->arrays[0] + 1);
  if (g_hash_table_size (names) == 0)
    return TRUE;
  g_hash_table_foreach (names, add_name, builder->shape_names);
  /* Only one object can take the arrays over, so the mesh must not need splitting. */
  gboolean is_possible = before && job->mesh->n_vertices < G_MAXUINT16 - 3 &&
                         !object->primitives.direct_values[BRRES_ATTRIBUTE_POSITION];
  for (BrresAttribute which = 0; is_possible && which < BRRES_N_SHAPED_ATTRIBUTES; which++) {
    guint own = object->arrays[which];
    if (g_hash_table_contains (names, get_array_name (builder->model, which, own))) {
      job->shapes[which].entries = list_entries (job, builder, which, own + 1, names);
      is_possible = job->shapes[which].entries != NULL;
    }
  }
  if (is_possible)
    find_origins (job, builder, object, before);
  else
    brres_job_drop_shapes (job);
  return is_possible;
}

/* Writing them */

/* `base` and `shape` are as the model had them. */
static BrresBlock *encode_shape (const BrresJobShapes *shapes, const BrresArrayData *base,
                                 const BrresArrayData *shape, guint version, GError **error) {
  g_auto (BrresArrayData) array = shapes->base;
  array.values = g_array_copy (shapes->base.values);
  guint width = array.format.n_components;
  for (guint i = 0; i < array.values->len; i++) {
    gsize old = (gsize) shapes->origins[i / width] * width + i % width;
    float *value = &g_array_index (array.values, float, i);
    if (old < base->values->len)
      *value +=
          g_array_index (shape->values, float, old) - g_array_index (base->values, float, old);
    *value = array.format.is_colour ? CLAMP (*value, 0, 1) : *value;
  }
  brres_array_fit_box (&array);
  return brres_array_encode (&array, version, error);
}

static gboolean write_shapes (const BrresJobShapes *shapes, BrresPart *model, GError **error) {
  BrresGroupKind kind = shapes->base.kind;
  g_auto (BrresArrayData) base = { 0 };
  if (!brres_array_read (&base, model, kind, g_array_index (shapes->entries, guint, 0), error))
    return FALSE;
  for (guint i = 0; i < shapes->entries->len; i++) {
    guint entry = g_array_index (shapes->entries, guint, i);
    g_auto (BrresArrayData) shape = { 0 };
    g_autoptr (BrresBlock) block = brres_array_read (&shape, model, kind, entry, error)
                                       ? encode_shape (shapes, &base, &shape, model->version, error)
                                       : NULL;
    if (!block ||
        !brres_subfile_put_entry (model, kind, (BrresSpliceRow){ entry, .block = block }, error))
      return FALSE;
  }
  return TRUE;
}

gboolean brres_job_write_shapes (const BrresBuildJob *job, BrresPart *model, GError **error) {
  for (BrresAttribute which = 0; which < BRRES_N_SHAPED_ATTRIBUTES; which++) {
    const BrresJobShapes *shapes = &job->shapes[which];
    if (!shapes->base.values)
      continue;
    if (!write_shapes (shapes, model, error))
      return FALSE;
    brres_job_get_encoded (job, 0)->object.arrays[which] =
        g_array_index (shapes->entries, guint, 0) - 1;
  }
  return TRUE;
}
