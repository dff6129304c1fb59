/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells whether a mesh has come back from an editor as it left. Editors renumber vertices, but keep
 * the order of triangles. A mesh whose order differs counts as changed, which is always safe. */

#include "base/vector.h"
#include "format/exchange/build/builder.h"

#include <math.h>

/* What single precision and Blender's storage do to values that nobody touched. */
#define POSITION_NOISE 4e-6 /* of the distance from the origin */
#define NORMAL_NOISE 0.02
#define COLOUR_NOISE 0.006
#define UV_NOISE 4e-6
#define WEIGHT_NOISE 0.002

/* A triangle whose height is this share of its longest side has no direction to speak of. */
#define SLIVER 1e-4

enum {
  USUAL_WEIGHTS = 4, /* Blender exports no more for a vertex unless it is told to */
};

typedef struct {
  const BrresBuildJob *job;
  const BrresAssetMesh *before;
  double reach;
  const gboolean *is_on_sliver; /* by old vertex */
} Comparer;

/* Blender stores a normal relative to the triangles around it, and so garbles it beside one that
 * has no area, as at the pole of a sphere. The caller frees the array. */
static gboolean *find_slivers (const BrresAssetMesh *mesh) {
  gboolean *is_on_sliver = g_new0 (gboolean, mesh->n_vertices + 1);
  for (guint first = 0; first < mesh->corners->len; first += 3) {
    BrresVector sides[3];
    double longest = 0;
    for (guint i = 0; i < 3; i++) {
      const float *from =
          brres_asset_value (mesh, BRRES_ATTRIBUTE_POSITION, brres_asset_corner (mesh, first + i));
      const float *to = brres_asset_value (mesh, BRRES_ATTRIBUTE_POSITION,
                                           brres_asset_corner (mesh, first + (i + 1) % 3));
      for (guint axis = 0; axis < 3; axis++)
        sides[i].v[axis] = (double) to[axis] - from[axis];
      longest = fmax (longest, brres_vector_length (sides[i]));
    }
    if (brres_vector_length (brres_vector_cross (sides[0], sides[1])) <= SLIVER * longest * longest)
      for (guint i = 0; i < 3; i++)
        is_on_sliver[brres_asset_corner (mesh, first + i)] = TRUE;
  }
  return is_on_sliver;
}

static gboolean same_value (const Comparer *comparer, BrresAttribute attribute, guint vertex,
                            guint old_vertex) {
  static const float white[] = { 1, 1, 1, 1 };
  const float *value = brres_asset_value (comparer->job->mesh, attribute, vertex);
  const float *old = white;
  if (comparer->before->attributes[attribute])
    old = brres_asset_value (comparer->before, attribute, old_vertex);
  else if (!brres_attribute_is_colour (attribute))
    return attribute == BRRES_ATTRIBUTE_NORMAL; /* which editors always add */
  double size = 0;
  double difference = 0;
  for (guint i = 0; i < brres_asset_count_components (attribute); i++) {
    size = fmax (size, fabsf (old[i]));
    difference = fmax (difference, fabs ((double) value[i] - old[i]));
  }
  if (attribute == BRRES_ATTRIBUTE_POSITION)
    return difference <= POSITION_NOISE * (size + comparer->reach);
  if (attribute == BRRES_ATTRIBUTE_NORMAL)
    return difference <= NORMAL_NOISE || comparer->is_on_sliver[old_vertex];
  return difference <= (attribute < BRRES_ATTRIBUTE_UV ? COLOUR_NOISE : UV_NOISE * (size + 1));
}

static float find_weight (const BrresAssetWeights *weights, guint bone) {
  float sum = 0;
  for (guint i = 0; i < BRRES_ASSET_MAX_WEIGHTS; i++)
    sum += weights->nodes[i] == bone ? weights->weights[i] : 0;
  return sum;
}

static gboolean same_weights (BrresAssetWeights now, const BrresAssetWeights *old) {
  gboolean is_cut_short = now.weights[USUAL_WEIGHTS - 1] > 0 && now.weights[USUAL_WEIGHTS] == 0;
  float share = 1; /* of the old weights, in those that are left */
  for (guint i = USUAL_WEIGHTS; is_cut_short && i < BRRES_ASSET_MAX_WEIGHTS; i++)
    share -= old->weights[i];
  for (guint i = 0; i < BRRES_ASSET_MAX_WEIGHTS && now.weights[i] > 0; i++)
    if (fabsf (now.weights[i] * share - find_weight (old, now.nodes[i])) > WEIGHT_NOISE)
      return FALSE;
  return TRUE;
}

static gboolean same_corner (const Comparer *comparer, guint corner, guint old_corner) {
  const BrresBuildJob *job = comparer->job;
  guint vertex = brres_asset_corner (job->mesh, corner);
  guint old_vertex = brres_asset_corner (comparer->before, old_corner);
  for (BrresAttribute attribute = 0; attribute < BRRES_N_ATTRIBUTES; attribute++)
    if (job->mesh->attributes[attribute] && !same_value (comparer, attribute, vertex, old_vertex))
      return FALSE;
  gboolean has_bones = job->mesh->weights || job->holder != BRRES_NO_BONE;
  return !has_bones || !comparer->before->weights ||
         same_weights (brres_job_get_weights (job, vertex), &comparer->before->weights[old_vertex]);
}

static gboolean same_triangle (const Comparer *comparer, guint first) {
  for (guint shift = 0; shift < 3; shift++) {
    guint n_same = 0;
    while (n_same < 3 && same_corner (comparer, first + n_same, first + (n_same + shift) % 3))
      n_same++;
    if (n_same == 3)
      return TRUE;
  }
  return FALSE;
}

gboolean brres_job_equals_mesh (const BrresBuildJob *job, const BrresAssetMesh *before,
                                double reach) {
  if (job->mesh->corners->len != before->corners->len)
    return FALSE;
  g_autofree gboolean *is_on_sliver = find_slivers (before);
  const Comparer comparer = { job, before, reach, is_on_sliver };
  for (guint first = 0; first < before->corners->len; first += 3)
    if (!same_triangle (&comparer, first))
      return FALSE;
  return TRUE;
}
