/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives each vertex a matrix: its bone's, or that of a blend. Blends that the model has are used
 * again, and the ids of those that nothing needs any more go to new ones. */

#include "format/brres/mdl0/geometry/geometry.h"
#include "format/brres/mdl0/skeleton/mix.h"
#include "format/brres/mdl0/skeleton/write.h"
#include "format/exchange/build/builder.h"

#include <glib/gi18n.h>

/* Weights in whole steps, in the order of their bones. Unused terms are zeros. */
typedef struct {
  struct {
    guint16 bone, steps;
  } terms[BRRES_ASSET_MAX_WEIGHTS];
} Recipe;

typedef struct {
  BrresBuilder *builder;
  BrresSkeleton *skeleton;
  BrresMix *mix;
  guint n_steps;     /* in a weight of 1 */
  guint n_old_ids;   /* a new blend has an id from here on, until it is placed */
  gboolean *is_used; /* by old id */
  GHashTable *ids;   /* by Recipe */
  GPtrArray *fresh;  /* the recipes of the new blends, which `ids` owns */
} Mixer;

static guint hash_recipe (gconstpointer key) {
  const Recipe *recipe = key;
  guint hash = 0;
  for (guint i = 0; i < BRRES_ASSET_MAX_WEIGHTS && recipe->terms[i].steps; i++)
    hash = (hash * 2053 + recipe->terms[i].bone) * 10007 + recipe->terms[i].steps;
  return hash;
}

static gboolean equal_recipes (gconstpointer a, gconstpointer b) {
  return memcmp (a, b, sizeof (Recipe)) == 0;
}

/* Each weight is rounded down, and the steps left over go to those that lost the most by that. */
static Recipe round_weights (BrresAssetWeights weights, guint n_steps) {
  double sum = 0;
  for (guint i = 0; i < BRRES_ASSET_MAX_WEIGHTS; i++)
    sum += weights.weights[i];
  guint steps[BRRES_ASSET_MAX_WEIGHTS] = { 0 };
  double losses[BRRES_ASSET_MAX_WEIGHTS] = { 0 };
  guint n_left = sum > 0 ? n_steps : 0;
  for (guint i = 0; sum > 0 && i < BRRES_ASSET_MAX_WEIGHTS; i++) {
    losses[i] = weights.weights[i] / sum * n_steps;
    steps[i] = MIN ((guint) losses[i], n_left);
    losses[i] -= steps[i];
    n_left -= steps[i];
  }
  for (; n_left > 0; n_left--) {
    guint worst = 0;
    for (guint i = 1; i < BRRES_ASSET_MAX_WEIGHTS; i++)
      worst = losses[i] > losses[worst] ? i : worst;
    steps[worst]++;
    losses[worst]--;
  }
  Recipe recipe = { 0 };
  for (guint i = 0, count = 0; i < BRRES_ASSET_MAX_WEIGHTS; i++) {
    if (steps[i] == 0)
      continue;
    guint at = count++;
    for (; at > 0 && recipe.terms[at - 1].bone > weights.nodes[i]; at--)
      recipe.terms[at] = recipe.terms[at - 1];
    recipe.terms[at].bone = weights.nodes[i];
    recipe.terms[at].steps = (guint16) steps[i];
  }
  return recipe;
}

static BrresMatrixSource *source_at (const Mixer *mixer, guint id) {
  return &g_array_index (mixer->mix->sources, BrresMatrixSource, id);
}

/* What the model has */

/* Some tools write blends that name matrices which do not exist. They keep their other terms. */
static void salvage_blends (const Mixer *mixer) {
  g_autoptr (GArray) influences =
      brres_influences_read (mixer->builder->model, mixer->skeleton, mixer->n_old_ids);
  g_autofree gboolean *is_salvaged = g_new0 (gboolean, mixer->n_old_ids + 1);
  for (guint i = 0; i < influences->len; i++) {
    const BrresInfluence *term = &g_array_index (influences, BrresInfluence, i);
    BrresMatrixSource *source = source_at (mixer, term->matrix_id);
    if (term->is_blended && !source->weights && source->bone == BRRES_NO_BONE) {
      source->weights = g_array_new (FALSE, FALSE, sizeof (BrresWeight));
      is_salvaged[term->matrix_id] = TRUE;
    }
    if (is_salvaged[term->matrix_id])
      g_array_append_vals (source->weights, &(BrresWeight){ term->bone, term->weight }, 1);
  }
  mixer->mix->is_damaged = mixer->n_old_ids == 0;
}

static void mark_used (guint id, gpointer data) {
  const Mixer *mixer = data;
  if (id < mixer->n_old_ids)
    mixer->is_used[id] = TRUE;
}

static void mark_staying_objects (Mixer *mixer) {
  const BrresBuilder *builder = mixer->builder;
  for (guint entry = 1; entry <= builder->n_old_objects; entry++) {
    if (builder->leaves[entry])
      continue;
    BrresRecord record = brres_subfile_find_entry (builder->model, BRRES_GROUP_OBJECTS, entry);
    mark_used (brres_record_get (&record, BRRES_TAG_MATRIX), mixer);
    brres_object_scan (&record, &(BrresObjectScan){ mark_used, mark_used, .data = mixer });
  }
}

static void list_old_blends (const Mixer *mixer) {
  for (guint id = mixer->n_old_ids; id-- > 0;) {
    const GArray *stored = source_at (mixer, id)->weights;
    if (!stored || stored->len > BRRES_ASSET_MAX_WEIGHTS)
      continue;
    BrresAssetWeights weights = { 0 };
    for (guint i = 0; i < stored->len; i++) {
      BrresWeight term = g_array_index (stored, BrresWeight, i);
      weights.nodes[i] = (guint16) term.bone;
      weights.weights[i] = term.weight > 0 ? MIN (term.weight, 1) : 0;
    }
    Recipe recipe = round_weights (weights, mixer->n_steps);
    g_hash_table_insert (mixer->ids, g_memdup2 (&recipe, sizeof recipe), GUINT_TO_POINTER (id));
  }
}

/* Vertices */

static guint find_id (const Mixer *mixer, BrresAssetWeights weights) {
  Recipe recipe = round_weights (weights, mixer->n_steps);
  for (guint i = 0; i < BRRES_ASSET_MAX_WEIGHTS && recipe.terms[i].steps; i++)
    mixer->skeleton->bones[recipe.terms[i].bone].flags |= BRRES_BONE_HAS_GEOMETRY;
  if (recipe.terms[1].steps == 0)
    return mixer->skeleton->bones[recipe.terms[0].bone].matrix_id;
  gpointer id = NULL;
  if (!g_hash_table_lookup_extended (mixer->ids, &recipe, NULL, &id)) {
    id = GUINT_TO_POINTER (mixer->n_old_ids + mixer->fresh->len);
    Recipe *copy = g_memdup2 (&recipe, sizeof recipe);
    g_hash_table_insert (mixer->ids, copy, id);
    g_ptr_array_add (mixer->fresh, copy);
  }
  mark_used (GPOINTER_TO_UINT (id), (gpointer) mixer);
  return GPOINTER_TO_UINT (id);
}

static void assign_ids (const Mixer *mixer, BrresBuildJob *job) {
  job->matrices = g_new0 (guint32, job->mesh->n_vertices + 1);
  for (guint i = 0; i < job->mesh->n_vertices; i++)
    job->matrices[i] = job->mesh->weights || i == 0
                           ? find_id (mixer, brres_job_get_weights (job, i))
                           : job->matrices[0];
}

/* The new table */

static GArray *list_weights (const Mixer *mixer, const Recipe *recipe) {
  GArray *weights = g_array_new (FALSE, FALSE, sizeof (BrresWeight));
  for (guint i = 0; i < BRRES_ASSET_MAX_WEIGHTS && recipe->terms[i].steps; i++) {
    BrresWeight term = { recipe->terms[i].bone,
                         (float) recipe->terms[i].steps / (float) mixer->n_steps };
    g_array_append_val (weights, term);
  }
  return weights;
}

/* Drops the blends that are no longer used, and returns by new blend the id that it has taken. */
static guint *place_blends (const Mixer *mixer) {
  guint *places = g_new0 (guint, mixer->fresh->len + 1);
  guint n_placed = 0;
  for (guint id = 0; id < mixer->n_old_ids || n_placed < mixer->fresh->len; id++) {
    if (id >= mixer->n_old_ids)
      g_array_append_vals (mixer->mix->sources, &(BrresMatrixSource){ BRRES_NO_BONE, NULL }, 1);
    else if (mixer->is_used[id] || source_at (mixer, id)->bone != BRRES_NO_BONE)
      continue;
    BrresMatrixSource *source = source_at (mixer, id);
    g_clear_pointer (&source->weights, g_array_unref);
    if (n_placed == mixer->fresh->len)
      continue;
    source->weights = list_weights (mixer, mixer->fresh->pdata[n_placed]);
    places[n_placed++] = id;
  }
  return places;
}

/* The stored inverse of a bone is often stale while no blend uses it. */
static void prepare_bones (const Mixer *mixer, const BrresMatrix *worlds) {
  BrresMix *mix = mixer->mix;
  g_autofree gboolean *is_blended = g_new0 (gboolean, mixer->skeleton->n_bones + 1);
  for (guint id = 0; id < mix->sources->len; id++) {
    const GArray *weights = source_at (mixer, id)->weights;
    for (guint i = 0; weights && i < weights->len; i++)
      is_blended[g_array_index (weights, BrresWeight, i).bone] = TRUE;
  }
  g_array_set_size (mix->prepared, 0);
  for (guint index = 0; index < mixer->skeleton->n_bones; index++) {
    BrresBone *bone = &mixer->skeleton->bones[index];
    BrresMatrix inverse;
    if (!is_blended[index])
      continue;
    g_array_append_val (mix->prepared, index);
    if (!bone->is_skinned && brres_matrix_invert (worlds[index], &inverse) &&
        brres_matrix_fits_floats (inverse)) {
      bone->inverse = inverse;
      bone->has_new_inverse = TRUE;
    }
  }
}

BrresMatrix *brres_model_find_rests (const BrresPart *model, guint *n_ids) {
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (model);
  g_autoptr (BrresMix) mix = brres_mix_read (model, skeleton);
  g_autofree BrresMatrix *worlds = brres_skeleton_get_worlds (skeleton);
  *n_ids = mix->sources->len;
  g_autoptr (GArray) influences = brres_influences_read (model, skeleton, *n_ids);
  const BrresGeometry skin = { .skeleton = skeleton,
                               .pool.n_matrices = *n_ids,
                               .influences = influences };
  return brres_geometry_get_matrices (&skin, worlds);
}

static gboolean require_room (const Mixer *mixer, GError **error) {
  guint n_ids = mixer->mix->sources->len;
  guint n_bones = mixer->skeleton->n_bones;
  return n_ids <= MAX (mixer->n_old_ids, BRRES_MAX_MATRICES) ||
         brres_fail (error, BRRES_ERROR_LIMIT,
                     _ ("The model would have %u bones and %u blends, one for each different mix "
                        "of weights, and the game has room for %u together. Give vertices fewer "
                        "bones, or round the weights more with --weight-step"),
                     n_bones, n_ids - MIN (n_bones, n_ids), BRRES_MAX_MATRICES);
}

static gboolean require_ids_in_table (const Mixer *mixer, GError **error) {
  for (guint bone = 0; bone < mixer->skeleton->n_bones; bone++)
    if (mixer->skeleton->bones[bone].matrix_id >= MIN (mixer->n_old_ids, G_MAXUINT16))
      return brres_fail (error, BRRES_ERROR_DAMAGED,
                         _ ("Bone %u has a matrix id that the model’s matrix table lacks"), bone);
  return TRUE;
}

gboolean brres_build_blends (BrresBuilder *builder, GError **error) {
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (builder->model);
  g_autoptr (BrresMix) mix = brres_mix_read (builder->model, skeleton);
  g_autofree gboolean *is_used = g_new0 (gboolean, mix->sources->len + 1);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (hash_recipe, equal_recipes, g_free, NULL);
  g_autoptr (GPtrArray) fresh = g_ptr_array_new ();
  guint n_steps = (guint) CLAMP (round (1 / builder->request->weight_step), 1, G_MAXUINT16);
  Mixer mixer = { builder, skeleton, mix, n_steps, mix->sources->len, is_used, ids, fresh };
  if (!require_ids_in_table (&mixer, error))
    return FALSE;
  if (mix->is_damaged)
    salvage_blends (&mixer);
  mark_staying_objects (&mixer);
  list_old_blends (&mixer);
  for (guint i = 0; i < builder->n_jobs; i++)
    if (!builder->jobs[i].is_kept)
      assign_ids (&mixer, &builder->jobs[i]);
  g_autofree guint *places = place_blends (&mixer);
  if (!require_room (&mixer, error))
    return FALSE;
  for (const BrresBuildJob *job = builder->jobs; job < builder->jobs + builder->n_jobs; job++)
    for (guint i = 0; job->matrices && i < job->mesh->n_vertices; i++)
      if (job->matrices[i] >= mixer.n_old_ids)
        job->matrices[i] = places[job->matrices[i] - mixer.n_old_ids];
  builder->report->n_blends = fresh->len;

  g_autofree BrresMatrix *worlds = brres_skeleton_get_worlds (skeleton);
  prepare_bones (&mixer, worlds);
  if (!brres_skeleton_write (skeleton, builder->model, error) ||
      !brres_mix_write (mix, skeleton, builder->model, error))
    return FALSE;
  builder->rests = brres_model_find_rests (builder->model, &(guint){ 0 });
  return TRUE;
}
