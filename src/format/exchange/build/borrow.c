/* SPDX-License-Identifier: GPL-3.0-or-later */

/* OBJ has no weights, and several formats have only one set of UVs or colours. A mesh takes what it
 * lacks from the object that it replaces: corner by corner if their triangles are joined alike, and
 * else from the nearest vertices. */

#include "format/exchange/build/builder.h"

#include <math.h>

/* At a seam, several vertices lie in one place. Their other values decide between them. */
#define OTHER_INFLUENCE 1e-6

enum {
  MAX_VISITS = 2048, /* for one search, which only heaps of equal points could pass */
  ALPHA = 3,
};

/* A k-d tree: the middle of each range splits the rest of it, along X, Y and Z in turn. */
typedef struct {
  const BrresAssetMesh *mesh;
  guint *vertices;
} Tree;

typedef struct {
  const BrresAssetMesh *mesh;
  guint axis;
} Ordering;

static const float *get_position (const BrresAssetMesh *mesh, guint vertex) {
  return brres_asset_value (mesh, BRRES_ATTRIBUTE_POSITION, vertex);
}

static int compare_along_axis (gconstpointer a, gconstpointer b, gpointer data) {
  const Ordering *ordering = data;
  float first = get_position (ordering->mesh, *(const guint *) a)[ordering->axis];
  float second = get_position (ordering->mesh, *(const guint *) b)[ordering->axis];
  return (first > second) - (first < second);
}

/* NOLINTNEXTLINE(misc-no-recursion): the tree is balanced */
static void arrange (const Tree *tree, guint start, guint end, guint axis) {
  if (end - start < 2)
    return;
  g_qsort_with_data (tree->vertices + start, (int) (end - start), sizeof (guint),
                     compare_along_axis, &(Ordering){ tree->mesh, axis });
  guint middle = (start + end) / 2;
  arrange (tree, start, middle, (axis + 1) % 3);
  arrange (tree, middle + 1, end, (axis + 1) % 3);
}

typedef struct {
  const BrresAssetMesh *mesh;
  guint vertex;
  guint best, n_visits;
  double least; /* the square of its distance */
} Search;

static double measure (const float *a, const float *b, guint count) {
  double sum = 0;
  for (guint i = 0; i < count; i++)
    sum += ((double) a[i] - b[i]) * ((double) a[i] - b[i]);
  return sum;
}

static double measure_vertices (const Search *search, const BrresAssetMesh *mesh, guint vertex) {
  double sum = 0;
  for (BrresAttribute which = 0; which <= BRRES_ATTRIBUTE_UV; which++)
    if (mesh->attributes[which] && search->mesh->attributes[which])
      sum +=
          (which == BRRES_ATTRIBUTE_POSITION ? 1 : OTHER_INFLUENCE) *
          measure (brres_asset_value (search->mesh, which, search->vertex),
                   brres_asset_value (mesh, which, vertex), brres_asset_count_components (which));
  return sum;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void descend (const Tree *tree, Search *search, guint start, guint end, guint axis) {
  if (start == end || search->n_visits++ >= MAX_VISITS)
    return;
  guint middle = (start + end) / 2;
  guint vertex = tree->vertices[middle];
  const float *position = get_position (tree->mesh, vertex);
  double distance = measure_vertices (search, tree->mesh, vertex);
  if (distance < search->least) {
    search->least = distance;
    search->best = vertex;
  }
  double offset = (double) get_position (search->mesh, search->vertex)[axis] - position[axis];
  const guint starts[] = { start, middle + 1 }, ends[] = { middle, end };
  guint side = offset > 0;
  descend (tree, search, starts[side], ends[side], (axis + 1) % 3);
  if (offset * offset < search->least)
    descend (tree, search, starts[!side], ends[!side], (axis + 1) % 3);
}

/* By vertex of `mesh`, the nearest of `before`. */
static guint *find_nearest (const BrresAssetMesh *mesh, const BrresAssetMesh *before) {
  g_autofree guint *vertices = g_new0 (guint, before->n_vertices + 1);
  for (guint i = 0; i < before->n_vertices; i++)
    vertices[i] = i;
  const Tree tree = { before, vertices };
  arrange (&tree, 0, before->n_vertices, 0);
  guint *nearest = g_new0 (guint, mesh->n_vertices + 1);
  for (guint i = 0; i < mesh->n_vertices; i++) {
    Search search = { mesh, i, .least = INFINITY };
    descend (&tree, &search, 0, before->n_vertices, 0);
    nearest[i] = search.best;
  }
  return nearest;
}

/* By vertex of `from`, the vertex of `to` at the same corners. NULL unless those lie in one place.
 */
static guint *follow_corners (const BrresAssetMesh *from, const BrresAssetMesh *to) {
  g_autofree guint *counterparts = g_new0 (guint, from->n_vertices + 1);
  for (guint corner = 0; corner < from->corners->len; corner++)
    counterparts[brres_asset_corner (from, corner)] = brres_asset_corner (to, corner);
  for (guint corner = 0; corner < from->corners->len; corner++)
    if (measure (get_position (to, counterparts[brres_asset_corner (from, corner)]),
                 get_position (to, brres_asset_corner (to, corner)), 3) > 0)
      return NULL;
  return g_steal_pointer (&counterparts);
}

guint *brres_mesh_find_counterparts (const BrresAssetMesh *mesh, const BrresAssetMesh *before) {
  g_autofree guint *backwards =
      mesh->corners->len == before->corners->len ? follow_corners (before, mesh) : NULL;
  guint *counterparts = backwards ? follow_corners (mesh, before) : NULL;
  return counterparts ? counterparts : find_nearest (mesh, before);
}

/* Whether all the colours of a mesh have the value of the first, in `count` components from
 * `first`.
 */
static gboolean is_even (const BrresAssetMesh *mesh, guint first, guint count) {
  const float *colours = mesh->attributes[BRRES_ATTRIBUTE_COLOUR] + first;
  for (gsize i = 1; i < mesh->n_vertices; i++)
    if (measure (colours, colours + 4 * i, count) > 0)
      return FALSE;
  return TRUE;
}

static gboolean has_only_alpha (const BrresAssetMesh *mesh, float alpha) {
  return is_even (mesh, ALPHA, 1) && mesh->attributes[BRRES_ATTRIBUTE_COLOUR][ALPHA] == alpha;
}

gboolean brres_job_vet_colours (BrresBuildJob *job, const BrresAssetMesh *before,
                                gboolean may_be_mixed_up) {
  BrresAssetMesh *mesh = job->mesh;
  if (!mesh->attributes[BRRES_ATTRIBUTE_COLOUR])
    return FALSE;
  gboolean is_in_doubt = may_be_mixed_up && !is_even (mesh, 0, 4);
  if (!before || !before->attributes[BRRES_ATTRIBUTE_COLOUR])
    return is_in_doubt;
  /* Reading cannot tell alphas that are all 0 from none, and has made them 1. */
  if (has_only_alpha (before, 0) && has_only_alpha (mesh, 1))
    for (guint i = 0; i < mesh->n_vertices; i++)
      brres_asset_value (mesh, BRRES_ATTRIBUTE_COLOUR, i)[ALPHA] = 0;
  /* Mixing up can also leave just one of the old colours. */
  is_in_doubt |= may_be_mixed_up && !is_even (before, 0, 4);
  if (is_in_doubt)
    g_clear_pointer (&mesh->attributes[BRRES_ATTRIBUTE_COLOUR], g_free);
  return is_in_doubt;
}

gboolean brres_job_borrow (BrresBuildJob *job, const BrresAssetMesh *before) {
  BrresAssetMesh *mesh = job->mesh;
  gboolean lacks_weights = !mesh->weights && job->holder == BRRES_NO_BONE && before->weights;
  guint lacking = 0;
  for (BrresAttribute which = BRRES_ATTRIBUTE_COLOUR; which < BRRES_N_ATTRIBUTES; which++)
    if (before->attributes[which] && !mesh->attributes[which])
      lacking |= 1U << which;
  if (!lacks_weights && !lacking)
    return FALSE;
  g_autofree guint *nearest = brres_mesh_find_counterparts (mesh, before);
  if (lacks_weights)
    mesh->weights = g_new0 (BrresAssetWeights, mesh->n_vertices);
  for (guint i = 0; lacks_weights && i < mesh->n_vertices; i++)
    mesh->weights[i] = before->weights[nearest[i]];
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++) {
    if (!(lacking >> which & 1))
      continue;
    brres_asset_add_attribute (mesh, which);
    for (guint i = 0; i < mesh->n_vertices; i++)
      memcpy (brres_asset_value (mesh, which, i), brres_asset_value (before, which, nearest[i]),
              brres_asset_count_components (which) * sizeof (float));
  }
  return lacks_weights || !job->doubts_colours || lacking != 1U << BRRES_ATTRIBUTE_COLOUR;
}
