/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the steps of brres_model_build() share. Private to this folder. */

#pragma once

#include "format/brres/mdl0/draws.h"
#include "format/brres/mdl0/object.h"
#include "format/exchange/build/build.h"
#include "format/exchange/vertices.h"

/* What the vertices of an object have to hold, for its materials to work. */
typedef struct {
  guint attributes; /* a bit for each BrresAttribute */
  /* A bit for each texture coordinate that is made by way of a vertex's matrix: from the matrix for
   * its normal, or from that for its position. */
  guint by_normal, by_position;
  gboolean has_example;
  BrresVertexLayout example; /* of the object that it follows, whose formats it prefers */
} BrresVertexNeeds;

/* An object that is ready but for its place in the model. It owns its members. */
typedef struct {
  BrresObjectData object;
  BrresBlock *arrays[BRRES_N_ATTRIBUTES];
} BrresEncodedObject;

/* Positions, normals and the first colours. */
#define BRRES_N_SHAPED_ATTRIBUTES (BRRES_ATTRIBUTE_COLOUR + 1)

/* The arrays that shape animations mix for one attribute of an object. It owns its members, and is
 * all zeros if there are none. */
typedef struct {
  GArray *entries; /* guint; the object's own comes first */
  /* By vertex, its index in the old arrays; once the job is encoded, by value of `base`. */
  guint16 *origins;
  BrresArrayData base; /* the object's new array */
} BrresJobShapes;

/* One mesh on its way into the model. */
typedef struct {
  BrresAssetMesh *mesh; /* its weights name bones, and no longer nodes */
  guint holder;         /* the bone that moves it if it has no weights; or BRRES_NO_BONE */
  guint material;       /* or BRRES_ASSET_NONE if it is not drawn */
  guint original;       /* the entry of the object that it came from, or 0 */
  guint example;        /* the entry of an object with its material, or 0 */
  guint visibility_bone;
  gboolean is_heir; /* of the meshes from that original, this one takes its entry */

  gboolean is_kept;        /* it equals the original, which stays as it is */
  gboolean doubts_colours; /* that the asset gave it */

  BrresJobShapes shapes[BRRES_N_SHAPED_ATTRIBUTES];
  BrresVertexNeeds needs;
  guint32 *matrices; /* owned: by vertex, a matrix id */
  GArray *encoded;   /* owned: BrresEncodedObject */
  double position_error;
} BrresBuildJob;

typedef struct {
  BrresPart *model;
  const BrresBuildRequest *request;
  BrresBuildReport *report;
  double size; /* of the asset's triangles */
  guint n_jobs;
  BrresBuildJob *jobs;

  guint n_old_objects;
  GArray **old_draws;      /* by entry: BrresObjectDraw */
  gboolean *leaves;        /* by entry, whether the object is replaced or removed */
  GHashTable *shape_names; /* of the arrays that have to stay for shape animations */
  guint n_old_matrices;
  BrresMatrix *old_rests; /* as `rests`, before the blends change */
  BrresMatrix *rests;     /* by matrix id, what takes its vertices to the rest pose */
} BrresBuilder;

static inline void brres_builder_note (const BrresBuilder *builder, BrresBuildOutcome outcome,
                                       const char *name) {
  g_ptr_array_add (builder->report->names[outcome], (gpointer) name);
}

/* A set for brres_names_claim() with the names of one of the model's groups. */
GHashTable *brres_builder_list_names (const BrresBuilder *builder, BrresGroupKind kind);

/* The material that an entry is first drawn with, or BRRES_ASSET_NONE. */
guint brres_builder_get_old_material (const BrresBuilder *builder, guint entry);

/* By matrix id, what takes its vertices to the rest pose. The caller frees the array. */
BrresMatrix *brres_model_find_rests (const BrresPart *model, guint *n_ids);

/* The steps, in order. */

/* Writes the skeleton. Returns by node its bone, or else that of the nearest node above it, or
 * BRRES_NO_BONE; the caller frees that. NULL after a failure. */
guint *brres_build_bones (const BrresBuilder *builder, GError **error);

/* Corrects the `original` of the jobs whose objects were joined into one. */
void brres_build_undo_joins (const BrresBuilder *builder);

/* Both take meshes whose weights name bones. The first allows for the noise of an editor's
 * arithmetic, which grows with `reach`, the distance of the bones from the origin. */
gboolean brres_job_equals_mesh (const BrresBuildJob *job, const BrresAssetMesh *before,
                                double reach);
/* Takes away colours that the asset may have mixed up, if `before` has some to borrow, and returns
 * whether they were in doubt. `before` may be NULL. */
gboolean brres_job_vet_colours (BrresBuildJob *job, const BrresAssetMesh *before,
                                gboolean may_be_mixed_up);
/* By vertex of `mesh`, the one of `before` that it most likely was. The caller frees the array. */
guint *brres_mesh_find_counterparts (const BrresAssetMesh *mesh, const BrresAssetMesh *before);
/* Gives the job's mesh what it lacks of the weights, colours and UVs. FALSE if the asset lacked
 * none. */
gboolean brres_job_borrow (BrresBuildJob *job, const BrresAssetMesh *before);

/* The set of arrays that the tracks of this name use, or with NULL all tracks. The caller owns it.
 */
GHashTable *brres_list_shape_names (const GPtrArray *animations, const char *track_name);
/* Fills in the `shapes` of an heir to `object`; FALSE if it has some that cannot be carried over.
 * `before` may be NULL. Call it for the jobs in their order. */
gboolean brres_job_find_shapes (BrresBuildJob *job, const BrresBuilder *builder,
                                const BrresObjectData *object, const BrresAssetMesh *before);
void brres_job_drop_shapes (BrresBuildJob *job);

/* Fills in the job's `needs`, and gives its mesh exactly the attributes that are to be stored. */
void brres_job_meet_needs (BrresBuildJob *job, const BrresBuilder *builder);
/* Widens the boxes of the model and its bones. The meshes must still be in the rest pose. */
void brres_build_boxes (const BrresBuilder *builder);
/* Writes the blends, and fills in `rests` and the `matrices` of the jobs. */
gboolean brres_build_blends (BrresBuilder *builder, GError **error);
/* Fills in the job's `encoded`. Any thread may call it. */
gboolean brres_job_encode (BrresBuildJob *job, const BrresBuilder *builder, GError **error);
gboolean brres_job_write_shapes (const BrresBuildJob *job, BrresPart *model, GError **error);
/* Writes the other arrays, and gives the encoded objects their indices. */
gboolean brres_build_arrays (const BrresBuilder *builder, GError **error);
/* Writes the objects and the draw lists. */
gboolean brres_build_objects (const BrresBuilder *builder, GError **error);

static inline BrresEncodedObject *brres_job_get_encoded (const BrresBuildJob *job, guint i) {
  return &g_array_index (job->encoded, BrresEncodedObject, i);
}

static inline guint brres_job_count_encoded (const BrresBuildJob *job) {
  return job->encoded ? job->encoded->len : 0;
}

/* The weights of a vertex, which name bones, even if the mesh has none. */
static inline BrresAssetWeights brres_job_get_weights (const BrresBuildJob *job, guint vertex) {
  guint16 holder = job->holder == BRRES_NO_BONE ? 0 : (guint16) job->holder;
  return job->mesh->weights ? job->mesh->weights[vertex] : (BrresAssetWeights){ { holder }, { 1 } };
}
