/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pairs meshes with the objects that they replace, and takes them through the steps. */

#include "base/parallel.h"
#include "base/vector.h"
#include "format/exchange/build/builder.h"
#include "format/exchange/names.h"
#include "format/exchange/write/describe.h"

static const char *get_name (const BrresPart *model, BrresGroupKind kind, guint entry) {
  const BrresGroup *group = brres_part_find_group (model, kind);
  return group && entry < group->n_nodes ? group->nodes[entry].name : NULL;
}

void brres_model_match_meshes (const BrresPart *model, const BrresAsset *asset, guint *entries) {
  g_autoptr (GPtrArray) meshes = g_ptr_array_new ();
  g_autoptr (GPtrArray) objects = g_ptr_array_new ();
  for (guint i = 0; i < asset->meshes->len; i++)
    g_ptr_array_add (meshes, (gpointer) brres_asset_mesh (asset, i)->name);
  for (guint entry = 1; entry <= brres_part_count_entries (model, BRRES_GROUP_OBJECTS); entry++)
    g_ptr_array_add (objects, (gpointer) get_name (model, BRRES_GROUP_OBJECTS, entry));
  g_autofree guint *matches = brres_match_names (meshes, objects, TRUE);
  for (guint i = 0; i < meshes->len; i++)
    entries[i] = matches[i] == BRRES_NO_MATCH ? 0 : matches[i] + 1;
}

GHashTable *brres_builder_list_names (const BrresBuilder *builder, BrresGroupKind kind) {
  return brres_names_new (brres_part_find_group (builder->model, kind));
}

guint brres_builder_get_old_material (const BrresBuilder *builder, guint entry) {
  const GArray *draws = builder->old_draws[entry];
  return draws->len > 0 ? g_array_index (draws, BrresObjectDraw, 0).command.material
                        : BRRES_ASSET_NONE;
}

static void list_old_draws (BrresBuilder *builder) {
  builder->old_draws = g_new0 (GArray *, builder->n_old_objects + 1);
  for (guint entry = 0; entry <= builder->n_old_objects; entry++)
    builder->old_draws[entry] = g_array_new (FALSE, FALSE, sizeof (BrresObjectDraw));
  for (BrresDrawPass pass = 0; pass < BRRES_N_DRAW_PASSES; pass++) {
    g_autoptr (GArray) draws = brres_model_get_draws (builder->model, pass);
    for (guint i = 0; i < draws->len; i++) {
      BrresObjectDraw draw = { g_array_index (draws, BrresDrawCommand, i), pass, i };
      if (draw.command.object < builder->n_old_objects)
        g_array_append_val (builder->old_draws[draw.command.object + 1], draw);
    }
  }
}

static void clear_builder (BrresBuilder *builder) {
  for (guint i = 0; i < builder->n_jobs; i++) {
    brres_job_drop_shapes (&builder->jobs[i]);
    g_free (builder->jobs[i].matrices);
    g_clear_pointer (&builder->jobs[i].encoded, g_array_unref);
  }
  for (guint entry = 0; entry <= builder->n_old_objects; entry++)
    g_array_unref (builder->old_draws[entry]);
  g_free (builder->old_draws);
  g_free (builder->jobs);
  g_free (builder->leaves);
  g_free (builder->rests);
  g_free (builder->old_rests);
  g_hash_table_unref (builder->shape_names);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresBuilder, clear_builder)

/* Jobs */

/* Makes the weights name bones, by way of `bones` (by node). Several nodes may have the same. */
static void weigh_by_bones (BrresAssetMesh *mesh, const guint *bones) {
  for (guint vertex = 0; mesh->weights && vertex < mesh->n_vertices; vertex++) {
    const BrresAssetWeights by_node = mesh->weights[vertex];
    BrresAssetWeights by_bone = { 0 };
    for (guint i = 0; i < BRRES_ASSET_MAX_WEIGHTS && by_node.weights[i] > 0; i++) {
      guint bone = bones[by_node.nodes[i]] == BRRES_NO_BONE ? 0 : bones[by_node.nodes[i]];
      guint at = 0;
      while (by_bone.weights[at] > 0 && by_bone.nodes[at] != bone)
        at++;
      by_bone.nodes[at] = (guint16) bone;
      by_bone.weights[at] += by_node.weights[i];
    }
    mesh->weights[vertex] = by_bone;
  }
}

/* Materials may share a name, and the object then stays with the one that it has. */
static guint choose_material (const BrresBuilder *builder, guint wanted, guint original) {
  guint old = brres_builder_get_old_material (builder, original);
  if (wanted == BRRES_ASSET_NONE || old == BRRES_ASSET_NONE)
    return wanted == BRRES_ASSET_NONE ? old : wanted;
  return get_name (builder->model, BRRES_GROUP_MATERIALS, old + 1) ==
                 get_name (builder->model, BRRES_GROUP_MATERIALS, wanted + 1)
             ? old
             : wanted;
}

static guint find_example (const BrresBuilder *builder, const BrresBuildJob *job) {
  if (job->original && brres_builder_get_old_material (builder, job->original) == job->material)
    return job->original;
  for (guint entry = 1; entry <= builder->n_old_objects; entry++)
    if (brres_builder_get_old_material (builder, entry) == job->material)
      return entry;
  return 0;
}

static void make_job (const BrresBuilder *builder, guint index, const guint *bones) {
  const BrresBuildRequest *request = builder->request;
  BrresBuildJob *job = &builder->jobs[index];
  BrresAssetMesh *mesh = job->mesh = brres_asset_mesh (request->asset, index);
  brres_asset_mesh_drop_unused (mesh);
  job->holder = mesh->node == BRRES_ASSET_NONE ? BRRES_NO_BONE : bones[mesh->node];
  if (request->holder != BRRES_NO_BONE) {
    job->holder = request->holder;
    g_clear_pointer (&mesh->weights, g_free);
  }
  weigh_by_bones (mesh, bones);
  job->original = request->originals[index];
  job->material = choose_material (builder, request->materials[index], job->original);
}

static void find_precedents (const BrresBuilder *builder, BrresBuildJob *job) {
  job->example = find_example (builder, job);
  const GArray *draws = builder->old_draws[job->original];
  if (draws->len > 0)
    job->visibility_bone = g_array_index (draws, BrresObjectDraw, 0).command.bone;
  else if (!job->mesh->weights && job->holder != BRRES_NO_BONE)
    job->visibility_bone = job->holder;
}

/* Of the meshes from one object, the heir is the first that keeps its material and its name. */
static guint rate_as_heir (const BrresBuilder *builder, const BrresBuildJob *job) {
  return 2 * (job->example == job->original) +
         (job->mesh->name == get_name (builder->model, BRRES_GROUP_OBJECTS, job->original));
}

/* By old entry, its heir or NULL. */
static BrresBuildJob **choose_heirs (const BrresBuilder *builder) {
  BrresBuildJob **heirs = g_new0 (BrresBuildJob *, builder->n_old_objects + 1);
  for (BrresBuildJob *job = builder->jobs; job < builder->jobs + builder->n_jobs; job++) {
    BrresBuildJob **heir = &heirs[job->original];
    if (job->original && (!*heir || rate_as_heir (builder, job) > rate_as_heir (builder, *heir)))
      *heir = job;
  }
  return heirs;
}

/* What was there before */

/* Carries over what a scene file cannot hold. FALSE if some of that is lost. */
static gboolean inherit (const BrresBuilder *builder, BrresBuildJob *heir,
                         const BrresAssetMesh *before) {
  g_auto (BrresObjectData) object = { 0 };
  if (!brres_object_read (&object, builder->model, heir->original, NULL))
    return TRUE;
  const BrresAttributeLayout *normals =
      &object.primitives.layout.attributes[BRRES_ATTRIBUTE_NORMAL];
  gboolean is_whole = normals->storage == BRRES_STORED_NOT || !normals->is_long;
  for (guint fur = BRRES_N_ATTRIBUTES; fur < BRRES_N_ARRAY_SLOTS; fur++)
    is_whole &= !get_name (builder->model, brres_array_slot_get_kind (fur), object.arrays[fur] + 1);
  return brres_job_find_shapes (heir, builder, &object, before) && is_whole;
}

/* An object that no scene file could hold, such as one of lines, is not missed in one. */
static void settle_entry (const BrresBuilder *builder, guint entry, BrresBuildJob *heir,
                          const BrresAssetMesh *before, double reach) {
  const char *name = get_name (builder->model, BRRES_GROUP_OBJECTS, entry);
  if (!heir) {
    builder->leaves[entry] = builder->request->is_whole && before;
    if (builder->leaves[entry])
      brres_builder_note (builder, BRRES_OBJECTS_REMOVED, name);
    return;
  }
  heir->is_heir = TRUE;
  heir->is_kept = !builder->request->rebuilds && before && heir->example == entry &&
                  brres_job_equals_mesh (heir, before, reach);
  builder->leaves[entry] = !heir->is_kept;
  brres_builder_note (builder, heir->is_kept ? BRRES_OBJECTS_KEPT : BRRES_OBJECTS_REBUILT, name);
}

/* `before` may be NULL. */
static void vet_colours (const BrresBuilder *builder, BrresBuildJob *job,
                         const BrresAssetMesh *before) {
  const BrresBuildRequest *request = builder->request;
  job->doubts_colours = brres_job_vet_colours (
      job, before, request->asset->mixes_up_colours && !request->trusts_colours);
  if (!job->doubts_colours)
    return;
  gboolean has_colours = job->mesh->attributes[BRRES_ATTRIBUTE_COLOUR] != NULL;
  brres_builder_note (builder, has_colours ? BRRES_OBJECTS_MISCOLOURED : BRRES_OBJECTS_RECOLOURED,
                      job->mesh->name);
}

static void take_from_original (const BrresBuilder *builder, BrresBuildJob *job,
                                const BrresAssetMesh *before) {
  if (job->is_heir && !inherit (builder, job, before))
    brres_builder_note (builder, BRRES_OBJECTS_IMPAIRED, job->mesh->name);
  if (before && brres_job_borrow (job, before))
    brres_builder_note (builder, BRRES_OBJECTS_BORROWING, job->mesh->name);
}

static gboolean compare_with_model (const BrresBuilder *builder, GError **error) {
  g_autoptr (BrresAsset) old = brres_asset_new ("");
  g_autoptr (BrresRig) rig = brres_rig_new_with_joints (builder->model, old, FALSE);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (guint));
  if (!brres_describe_objects (old, builder->model, rig, entries, builder->request->progress,
                               error))
    return FALSE;
  g_autofree guint *bones = g_new0 (guint, old->nodes->len + 1);
  double reach = 0;
  for (guint bone = 0; bone < rig->skeleton->n_bones; bone++) {
    bones[rig->nodes[bone]] = bone;
    reach = fmax (reach, brres_vector_length (brres_matrix_get_position (rig->rests[bone])));
  }
  g_autofree const BrresAssetMesh **before =
      g_new0 (const BrresAssetMesh *, builder->n_old_objects + 1);
  for (guint i = 0; i < entries->len; i++) {
    weigh_by_bones (brres_asset_mesh (old, i), bones);
    before[g_array_index (entries, guint, i)] = brres_asset_mesh (old, i);
  }

  for (BrresBuildJob *job = builder->jobs; job < builder->jobs + builder->n_jobs; job++)
    vet_colours (builder, job, before[job->original]);
  g_autofree BrresBuildJob **heirs = choose_heirs (builder);
  for (guint entry = 1; entry <= builder->n_old_objects; entry++)
    settle_entry (builder, entry, heirs[entry], before[entry], reach);
  for (BrresBuildJob *job = builder->jobs; job < builder->jobs + builder->n_jobs; job++)
    if (!job->is_kept)
      take_from_original (builder, job, before[job->original]);
  return TRUE;
}

/* Encoding */

static gboolean encode_job (guint index, gpointer data, GError **error) {
  const BrresBuilder *builder = data;
  return builder->jobs[index].is_kept || brres_job_encode (&builder->jobs[index], builder, error);
}

static void report_job (const BrresBuilder *builder, const BrresBuildJob *job) {
  BrresBuildReport *report = builder->report;
  report->n_triangles += job->is_kept ? 0 : job->mesh->corners->len / 3;
  report->position_error = fmax (report->position_error, job->position_error);
  if (brres_job_count_encoded (job) > 1)
    brres_builder_note (builder, BRRES_OBJECTS_SPLIT, job->mesh->name);
}

static gboolean changes_objects (const BrresBuilder *builder) {
  GPtrArray *const *names = builder->report->names;
  return names[BRRES_OBJECTS_KEPT]->len < builder->n_jobs || names[BRRES_OBJECTS_REMOVED]->len > 0;
}

static gboolean build_geometry (BrresBuilder *builder, GError **error) {
  for (guint i = 0; i < builder->n_jobs; i++)
    if (!builder->jobs[i].is_kept)
      brres_job_meet_needs (&builder->jobs[i], builder);
  brres_build_boxes (builder);
  if (!brres_build_blends (builder, error) ||
      !brres_run_in_parallel (builder->n_jobs, encode_job, builder, builder->request->progress,
                              error))
    return FALSE;
  for (guint i = 0; i < builder->n_jobs; i++) {
    report_job (builder, &builder->jobs[i]);
    if (!brres_job_write_shapes (&builder->jobs[i], builder->model, error))
      return FALSE;
  }
  return brres_build_arrays (builder, error) && brres_build_objects (builder, error);
}

gboolean brres_model_build (BrresPart *model, const BrresBuildRequest *request,
                            BrresBuildReport *report, GError **error) {
  *report = (BrresBuildReport){ .first_object = request->originals[0] };
  for (BrresBuildOutcome outcome = 0; outcome < BRRES_N_BUILD_OUTCOMES; outcome++)
    report->names[outcome] = g_ptr_array_new ();
  BrresBounds bounds = brres_asset_get_bounds (request->asset);
  guint n_jobs = request->asset->meshes->len;
  guint n_old = brres_part_count_entries (model, BRRES_GROUP_OBJECTS);
  g_auto (BrresBuilder) builder = { model,
                                    request,
                                    report,
                                    brres_bounds_get_size (&bounds),
                                    n_jobs,
                                    g_new0 (BrresBuildJob, n_jobs),
                                    n_old,
                                    .leaves = g_new0 (gboolean, n_old + 1),
                                    .shape_names =
                                        brres_list_shape_names (request->shape_animations, NULL) };
  list_old_draws (&builder);
  g_autofree guint *bones = brres_build_bones (&builder, error);
  if (!bones)
    return FALSE;
  builder.old_rests = brres_model_find_rests (model, &builder.n_old_matrices);
  for (guint i = 0; i < n_jobs; i++)
    make_job (&builder, i, bones);
  if (request->is_whole)
    brres_build_undo_joins (&builder);
  for (guint i = 0; i < n_jobs; i++)
    find_precedents (&builder, &builder.jobs[i]);
  return compare_with_model (&builder, error) &&
         (!changes_objects (&builder) || build_geometry (&builder, error));
}

void brres_build_report_clear (BrresBuildReport *report) {
  for (BrresBuildOutcome outcome = 0; outcome < BRRES_N_BUILD_OUTCOMES; outcome++)
    g_clear_pointer (&report->names[outcome], g_ptr_array_unref);
}

gboolean brres_build_report_has_changes (const BrresBuildReport *report) {
  for (BrresBuildOutcome outcome = 0; outcome < BRRES_N_BUILD_OUTCOMES; outcome++)
    if (outcome != BRRES_BONES_ABSENT && outcome != BRRES_OBJECTS_KEPT &&
        outcome != BRRES_OBJECTS_RECOLOURED && report->names[outcome]->len > 0)
      return TRUE;
  return FALSE;
}
