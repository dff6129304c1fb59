/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts the encoded objects into the model in one splice, and corrects the draw lists and the
 * model's counts. An object that is replaced keeps its entry and its places in the draw lists. */

#include "format/brres/mdl0/material.h"
#include "format/brres/splice/splice.h"
#include "format/exchange/build/builder.h"
#include "format/exchange/names.h"

/* The copies of BRRES_TAG_MATRIX_NEEDS. */
enum {
  NEEDS_NORMAL_MATRICES,
  NEEDS_TEXTURE_MATRICES,
};

typedef struct {
  BrresDrawCommand command;
  guint rank; /* twice its old position plus one; even between those */
} RankedDraw;

typedef struct {
  const BrresBuilder *builder;
  GArray *rows;      /* BrresSpliceRow */
  GPtrArray *blocks; /* of the rows */
  guint *indices;    /* by old entry, the new index of an object that has one */
  GHashTable *names;
  GArray *old_lists[BRRES_N_DRAW_PASSES]; /* BrresDrawCommand */
  GArray *lists[BRRES_N_DRAW_PASSES];     /* RankedDraw */
} Placer;

/* Draw lists */

static void keep_draw (const Placer *placer, BrresObjectDraw draw, guint object) {
  RankedDraw ranked = { draw.command, 2 * draw.position + 1 };
  ranked.command.object = (guint16) object;
  g_array_append_val (placer->lists[draw.pass], ranked);
}

/* A list is drawn in order, so it goes after the last command whose priority is no higher. */
static void insert_draw (const Placer *placer, BrresDrawPass pass, BrresDrawCommand command) {
  const GArray *old = placer->old_lists[pass];
  guint position = old->len;
  while (position > 0 &&
         g_array_index (old, BrresDrawCommand, position - 1).priority > command.priority)
    position--;
  g_array_append_vals (placer->lists[pass], &(RankedDraw){ command, 2 * position }, 1);
}

/* The pass and the priority that go with the job's material. */
static BrresObjectDraw propose_draw (const BrresBuilder *builder, const BrresBuildJob *job) {
  if (job->example && builder->old_draws[job->example]->len > 0)
    return g_array_index (builder->old_draws[job->example], BrresObjectDraw, 0);
  BrresRecord material =
      brres_subfile_find_entry (builder->model, BRRES_GROUP_MATERIALS, job->material + 1);
  gboolean is_translucent =
      (brres_record_get (&material, BRRES_TAG_FLAGS) & BRRES_MATERIAL_TRANSLUCENT) != 0;
  return (BrresObjectDraw){ .command.material = (guint16) job->material,
                            .pass = is_translucent ? BRRES_DRAW_TRANSLUCENT : BRRES_DRAW_OPAQUE };
}

static void add_draws (const Placer *placer, const BrresBuildJob *job, guint object) {
  const BrresBuilder *builder = placer->builder;
  const GArray *inherited = builder->old_draws[job->original];
  gboolean keeps_material =
      job->material == brres_builder_get_old_material (builder, job->original);
  for (guint i = keeps_material ? 0 : 1; i < inherited->len; i++)
    keep_draw (placer, g_array_index (inherited, BrresObjectDraw, i), object);
  if (keeps_material || job->material == BRRES_ASSET_NONE)
    return;
  BrresObjectDraw draw = propose_draw (builder, job);
  draw.command.object = (guint16) object;
  draw.command.bone = (guint16) job->visibility_bone;
  const BrresObjectDraw *first =
      inherited->len > 0 ? &g_array_index (inherited, BrresObjectDraw, 0) : NULL;
  if (first && first->pass == draw.pass) {
    draw.command.priority = first->command.priority;
    draw.position = first->position;
    keep_draw (placer, draw, object);
  } else {
    insert_draw (placer, draw.pass, draw.command);
  }
}

static int compare_ranks (gconstpointer a, gconstpointer b) {
  guint first = ((const RankedDraw *) a)->rank, second = ((const RankedDraw *) b)->rank;
  return (first > second) - (first < second);
}

static gboolean write_draws (const Placer *placer, BrresDrawPass pass, GError **error) {
  GArray *ranked = placer->lists[pass];
  g_autoptr (GArray) draws = g_array_new (FALSE, FALSE, sizeof (BrresDrawCommand));
  g_array_sort (ranked, compare_ranks);
  for (guint i = 0; i < ranked->len; i++)
    g_array_append_vals (draws, &g_array_index (ranked, RankedDraw, i).command, 1);
  return brres_model_set_draws (placer->builder->model, pass, draws, error);
}

/* Entries */

static void list_old_rows (const Placer *placer) {
  const BrresBuilder *builder = placer->builder;
  g_autofree gboolean *has_heir = g_new0 (gboolean, builder->n_old_objects + 1);
  for (guint i = 0; i < builder->n_jobs; i++)
    has_heir[builder->jobs[i].original] |= builder->jobs[i].is_heir;
  for (guint entry = 1; entry <= builder->n_old_objects; entry++) {
    if (builder->leaves[entry] && !has_heir[entry])
      continue;
    placer->indices[entry] = placer->rows->len;
    g_array_append_vals (placer->rows, &(BrresSpliceRow){ .origin = entry }, 1);
    const GArray *draws = builder->old_draws[entry];
    for (guint i = 0; !builder->leaves[entry] && i < draws->len; i++)
      keep_draw (placer, g_array_index (draws, BrresObjectDraw, i), placer->indices[entry]);
  }
}

static gboolean place_job (const Placer *placer, const BrresBuildJob *job, GError **error) {
  const BrresBuilder *builder = placer->builder;
  BrresRecord original =
      brres_subfile_find_entry (builder->model, BRRES_GROUP_OBJECTS, job->original);
  for (guint n = 0; n < brres_job_count_encoded (job); n++) {
    BrresObjectData *object = &brres_job_get_encoded (job, n)->object;
    object->flags = job->original ? brres_record_get (&original, BRRES_TAG_FLAGS) : 0;
    BrresBlock *block = brres_object_encode (object, builder->model->version, error);
    if (!block)
      return FALSE;
    g_ptr_array_add (placer->blocks, block);
    guint index = job->is_heir && n == 0 ? placer->indices[job->original] : placer->rows->len;
    if (index == placer->rows->len) {
      BrresSpliceRow row = { .name =
                                 brres_names_claim (placer->names, job->mesh->name, "polygon") };
      g_array_append_val (placer->rows, row);
      brres_builder_note (builder, BRRES_OBJECTS_ADDED, row.name);
    }
    g_array_index (placer->rows, BrresSpliceRow, index).block = block;
    add_draws (placer, job, index);
    if (job == builder->jobs && n == 0)
      builder->report->first_object = index + 1;
  }
  return TRUE;
}

/* The model's info */

static void count_totals (const BrresPart *model, const BrresRecord *info, GByteArray *bytes) {
  static const BrresTag counts[] = { BRRES_TAG_VERTEX_COUNT, BRRES_TAG_TRIANGLE_COUNT };
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++) {
    gint64 total = 0;
    for (guint entry = brres_part_count_entries (model, BRRES_GROUP_OBJECTS); entry > 0; entry--) {
      BrresRecord object = brres_subfile_find_entry (model, BRRES_GROUP_OBJECTS, entry);
      total += brres_record_get (&object, counts[i]);
    }
    brres_record_put (info, bytes, counts[i], 0, total);
  }
}

/* The game prepares only as many matrices as the info says, and only the kinds that it asks for. */
static void update_info (const BrresBuilder *builder) {
  BrresRecord info = brres_model_get_info (brres_subfile_get_header (builder->model));
  GByteArray *bytes = brres_subfile_copy_bytes (builder->model);
  guint n_matrices = brres_record_get (&info, BRRES_TAG_COUNT);
  for (const BrresBuildJob *job = builder->jobs; job < builder->jobs + builder->n_jobs; job++) {
    if (job->is_kept)
      continue;
    for (guint i = 0; i < job->mesh->n_vertices; i++)
      n_matrices = MAX (n_matrices, job->matrices[i] + 1);
    if (job->mesh->attributes[BRRES_ATTRIBUTE_NORMAL])
      brres_record_put (&info, bytes, BRRES_TAG_MATRIX_NEEDS, NEEDS_NORMAL_MATRICES, TRUE);
    if (job->needs.by_normal)
      brres_record_put (&info, bytes, BRRES_TAG_MATRIX_NEEDS, NEEDS_TEXTURE_MATRICES, TRUE);
  }
  brres_record_put (&info, bytes, BRRES_TAG_COUNT, 0, n_matrices);
  count_totals (builder->model, &info, bytes);
  brres_subfile_take_bytes (builder->model, bytes);
}

static gboolean place_all (const Placer *placer, GError **error) {
  const BrresBuilder *builder = placer->builder;
  list_old_rows (placer);
  for (guint i = 0; i < builder->n_jobs; i++)
    if (!place_job (placer, &builder->jobs[i], error))
      return FALSE;
  if (!brres_subfile_splice (builder->model, BRRES_GROUP_OBJECTS,
                             (const BrresSpliceRow *) placer->rows->data, placer->rows->len, error))
    return FALSE;
  update_info (builder);
  return write_draws (placer, BRRES_DRAW_OPAQUE, error) &&
         write_draws (placer, BRRES_DRAW_TRANSLUCENT, error);
}

gboolean brres_build_objects (const BrresBuilder *builder, GError **error) {
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (BrresSpliceRow));
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_block_free);
  g_autofree guint *indices = g_new0 (guint, builder->n_old_objects + 1);
  g_autoptr (GHashTable) names = brres_builder_list_names (builder, BRRES_GROUP_OBJECTS);
  Placer placer = { builder, rows, blocks, indices, .names = names };
  for (BrresDrawPass pass = 0; pass < BRRES_N_DRAW_PASSES; pass++) {
    placer.old_lists[pass] = brres_model_get_draws (builder->model, pass);
    placer.lists[pass] = g_array_new (FALSE, FALSE, sizeof (RankedDraw));
  }
  gboolean is_placed = place_all (&placer, error);
  for (BrresDrawPass pass = 0; pass < BRRES_N_DRAW_PASSES; pass++) {
    g_array_unref (placer.old_lists[pass]);
    g_array_unref (placer.lists[pass]);
  }
  return is_placed;
}
