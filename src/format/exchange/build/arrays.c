/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts the new arrays into the model, in one splice for each kind. An array that no object needs
 * any more goes, or gives its entry to the array that follows it. Equal arrays are stored once. */

#include "format/brres/splice/splice.h"
#include "format/exchange/build/builder.h"
#include "format/exchange/names.h"

typedef struct {
  const BrresBuilder *builder;
  BrresGroupKind kind;
  guint n_old;
  GArray *rows;         /* BrresSpliceRow; at first by old index */
  gboolean *is_spare;   /* by old index */
  GHashTable *contents; /* by the GBytes of a new array, its row */
  GHashTable *names;
} Store;

/* The index of an old object's array; BRRES_NO_ARRAY unless it has one of the store's kind. */
static guint get_old_index (const Store *store, guint object, guint slot) {
  if (!object || brres_array_slot_get_kind (slot) != store->kind)
    return BRRES_NO_ARRAY;
  BrresRecord record =
      brres_subfile_find_entry (store->builder->model, BRRES_GROUP_OBJECTS, object);
  guint index = brres_record_get_nth (&record, BRRES_TAG_ARRAYS, slot);
  return index < store->n_old ? index : BRRES_NO_ARRAY;
}

static void mark_arrays (const Store *store, gboolean of_leavers) {
  const BrresBuilder *builder = store->builder;
  const BrresGroup *group = brres_part_find_group (builder->model, store->kind);
  for (guint object = 1; object <= builder->n_old_objects; object++) {
    for (guint slot = 0; builder->leaves[object] == of_leavers && slot < BRRES_N_ATTRIBUTES;
         slot++) {
      guint index = get_old_index (store, object, slot);
      if (index != BRRES_NO_ARRAY)
        store->is_spare[index] =
            of_leavers &&
            !g_hash_table_contains (builder->shape_names, group->nodes[index + 1].name);
    }
  }
}

/* Returns its row. */
static guint place_array (const Store *store, const BrresBlock *block, const BrresBuildJob *job,
                          guint slot) {
  g_autoptr (GBytes) content = g_bytes_new_static (block->bytes->data, block->bytes->len);
  gpointer known = NULL;
  if (g_hash_table_lookup_extended (store->contents, content, NULL, &known))
    return GPOINTER_TO_UINT (known);
  guint row = get_old_index (store, job->is_heir ? job->original : 0, slot);
  if (row != BRRES_NO_ARRAY && store->is_spare[row]) {
    store->is_spare[row] = FALSE;
    g_array_index (store->rows, BrresSpliceRow, row).block = block;
  } else {
    BrresSpliceRow added = { .name = brres_names_claim (store->names, job->mesh->name, "polygon"),
                             .block = block };
    row = g_array_append_val (store->rows, added)->len - 1;
  }
  g_hash_table_insert (store->contents, g_steal_pointer (&content), GUINT_TO_POINTER (row));
  return row;
}

/* Gives the encoded objects their rows, or with `indices` (by row) their final indices. */
static void point_new_objects (const Store *store, const guint *indices) {
  for (guint i = 0; i < store->builder->n_jobs; i++) {
    const BrresBuildJob *job = &store->builder->jobs[i];
    for (guint n = 0; n < brres_job_count_encoded (job); n++) {
      BrresEncodedObject *encoded = brres_job_get_encoded (job, n);
      guint *arrays = encoded->object.arrays;
      for (guint slot = 0; slot < BRRES_N_ATTRIBUTES; slot++) {
        if (brres_array_slot_get_kind (slot) != store->kind)
          continue;
        if (indices && arrays[slot] != BRRES_NO_ARRAY)
          arrays[slot] = indices[arrays[slot]];
        else if (encoded->arrays[slot])
          arrays[slot] = place_array (store, encoded->arrays[slot], job, slot);
      }
    }
  }
}

static void point_old_objects (const Store *store, const guint *indices) {
  BrresPart *model = store->builder->model;
  GByteArray *bytes = brres_subfile_copy_bytes (model);
  for (guint object = 1; object <= store->builder->n_old_objects; object++) {
    BrresRecord record = brres_subfile_find_entry (model, BRRES_GROUP_OBJECTS, object);
    for (guint slot = 0; slot < BRRES_N_ATTRIBUTES; slot++) {
      guint index = get_old_index (store, object, slot);
      if (index != BRRES_NO_ARRAY && !store->builder->leaves[object])
        brres_record_put (&record, bytes, BRRES_TAG_ARRAYS, slot, indices[index]);
    }
  }
  brres_subfile_take_bytes (model, bytes);
}

static gboolean store_kind (const BrresBuilder *builder, BrresGroupKind kind, GError **error) {
  guint n_old = brres_part_count_entries (builder->model, kind);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (BrresSpliceRow));
  g_autofree gboolean *is_spare = g_new0 (gboolean, n_old + 1);
  g_autoptr (GHashTable) contents =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GHashTable) names = brres_builder_list_names (builder, kind);
  const Store store = { builder, kind, n_old, rows, is_spare, contents, names };
  for (guint entry = 1; entry <= n_old; entry++)
    g_array_append_vals (rows, &(BrresSpliceRow){ .origin = entry }, 1);
  mark_arrays (&store, TRUE);
  mark_arrays (&store, FALSE);
  point_new_objects (&store, NULL);

  g_autofree guint *indices = g_new0 (guint, rows->len + 1);
  BrresSpliceRow *all = (BrresSpliceRow *) rows->data;
  guint count = 0;
  for (guint row = 0; row < rows->len; row++) {
    indices[row] = count;
    if (row >= n_old || !is_spare[row])
      all[count++] = all[row];
  }
  point_new_objects (&store, indices);
  point_old_objects (&store, indices);
  return rows->len == 0 || brres_subfile_splice (builder->model, kind, all, count, error);
}

gboolean brres_build_arrays (const BrresBuilder *builder, GError **error) {
  for (BrresGroupKind kind = BRRES_GROUP_VERTICES; kind <= BRRES_GROUP_UVS; kind++)
    if (!store_kind (builder, kind, error))
      return FALSE;
  return TRUE;
}
