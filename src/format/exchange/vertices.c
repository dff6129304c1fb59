/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/vertices.h"

#include "base/error.h"
#include "base/name.h"

#include <glib/gi18n.h>
#include <math.h>

static double dot (const double a[3], const double b[3]) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static BrresVector cross (const double a[3], const double b[3]) {
  return (BrresVector){ { a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2],
                          a[0] * b[1] - a[1] * b[0] } };
}

static void normalise (const double in[3], float out[3]) {
  double length = sqrt (dot (in, in));
  for (guint axis = 0; axis < 3; axis++)
    out[axis] = length == 0 ? 0 : (float) (in[axis] / length);
}

void brres_place_position (const BrresMatrix *matrix, const float in[3], float out[3]) {
  const double point[] = { in[0], in[1], in[2] };
  for (guint axis = 0; axis < 3; axis++) {
    double value = dot (matrix->m[axis], point) + matrix->m[axis][3];
    out[axis] = fabs (value) <= G_MAXFLOAT ? (float) value : INFINITY;
  }
}

gboolean brres_matrix_mirrors (const BrresMatrix *matrix) {
  BrresVector cofactors = cross (matrix->m[1], matrix->m[2]);
  return dot (matrix->m[0], cofactors.v) < 0;
}

/* The cofactors are the transposed inverse times the determinant, and exist for any matrix. */
void brres_place_normal (const BrresMatrix *matrix, const float in[3], float out[3]) {
  double sign = brres_matrix_mirrors (matrix) ? -1 : 1;
  const double normal[] = { sign * in[0], sign * in[1], sign * in[2] };
  double turned[3];
  for (guint axis = 0; axis < 3; axis++) {
    BrresVector cofactors = cross (matrix->m[(axis + 1) % 3], matrix->m[(axis + 2) % 3]);
    turned[axis] = dot (cofactors.v, normal);
  }
  normalise (turned, out);
}

static const char *get_noun (BrresAttribute attribute) {
  if (attribute == BRRES_ATTRIBUTE_POSITION)
    return _ ("position");
  if (attribute == BRRES_ATTRIBUTE_NORMAL)
    return _ ("normal");
  return brres_attribute_is_colour (attribute) ? _ ("colour") : _ ("UV");
}

gboolean brres_asset_mesh_require_finite (const BrresAssetMesh *mesh, GError **error) {
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++) {
    for (guint corner = 0; mesh->attributes[which] && corner < mesh->corners->len; corner++) {
      guint vertex = brres_asset_corner (mesh, corner);
      gboolean is_finite = TRUE;
      for (guint i = 0; i < brres_asset_count_components (which); i++)
        is_finite &= isfinite (brres_asset_value (mesh, which, vertex)[i]) != 0;
      if (is_finite)
        continue;
      g_autofree char *name = brres_name_to_text (mesh->name);
      return brres_fail (error, BRRES_ERROR_DAMAGED,
                         _ ("The %s of vertex %u in the mesh “%s” is not finite"), get_noun (which),
                         vertex, name);
    }
  }
  return TRUE;
}

static void move_vertex (BrresAssetMesh *mesh, guint from, guint to) {
  for (BrresAttribute which = 0; which < BRRES_N_ATTRIBUTES; which++)
    if (mesh->attributes[which])
      memmove (brres_asset_value (mesh, which, to), brres_asset_value (mesh, which, from),
               brres_asset_count_components (which) * sizeof (float));
  if (mesh->weights)
    mesh->weights[to] = mesh->weights[from];
}

void brres_asset_mesh_drop_unused (BrresAssetMesh *mesh) {
  g_autofree guint32 *numbers = g_new0 (guint32, mesh->n_vertices + 1);
  for (guint corner = 0; corner < mesh->corners->len; corner++)
    numbers[brres_asset_corner (mesh, corner)] = TRUE;
  guint count = 0;
  for (guint vertex = 0; vertex < mesh->n_vertices; vertex++) {
    if (!numbers[vertex])
      continue;
    move_vertex (mesh, vertex, count);
    numbers[vertex] = count++;
  }
  mesh->n_vertices = count;
  for (guint corner = 0; corner < mesh->corners->len; corner++)
    g_array_index (mesh->corners, guint32, corner) = numbers[brres_asset_corner (mesh, corner)];
}

static gboolean is_zero (const float normal[3]) {
  return normal[0] == 0 && normal[1] == 0 && normal[2] == 0;
}

/* Its length is twice the triangle's area. */
static BrresVector get_face_normal (const BrresAssetMesh *mesh, guint first_corner) {
  const float *points[3];
  for (guint i = 0; i < 3; i++)
    points[i] = brres_asset_value (mesh, BRRES_ATTRIBUTE_POSITION,
                                   brres_asset_corner (mesh, first_corner + i));
  double edges[2][3];
  for (guint i = 0; i < 6; i++)
    edges[i / 3][i % 3] = (double) points[1 + i / 3][i % 3] - points[0][i % 3];
  return cross (edges[0], edges[1]);
}

void brres_asset_mesh_complete_normals (BrresAssetMesh *mesh) {
  if (!mesh->attributes[BRRES_ATTRIBUTE_NORMAL])
    brres_asset_add_attribute (mesh, BRRES_ATTRIBUTE_NORMAL);
  g_autofree BrresVector *sums = g_new0 (BrresVector, mesh->n_vertices);
  for (guint corner = 0; corner < mesh->corners->len; corner++) {
    guint vertex = brres_asset_corner (mesh, corner);
    if (!is_zero (brres_asset_value (mesh, BRRES_ATTRIBUTE_NORMAL, vertex)))
      continue;
    BrresVector face = get_face_normal (mesh, corner - corner % 3);
    for (guint axis = 0; axis < 3; axis++)
      sums[vertex].v[axis] += face.v[axis];
  }
  for (guint vertex = 0; vertex < mesh->n_vertices; vertex++) {
    float *normal = brres_asset_value (mesh, BRRES_ATTRIBUTE_NORMAL, vertex);
    if (is_zero (normal))
      normalise (sums[vertex].v, normal);
    if (is_zero (normal))
      normal[1] = 1;
  }
}

void brres_bounds_add (BrresBounds *bounds, const float point[3]) {
  for (guint axis = 0; axis < 3; axis++) {
    bounds->corners[0][axis] = MIN (bounds->corners[0][axis], point[axis]);
    bounds->corners[1][axis] = MAX (bounds->corners[1][axis], point[axis]);
  }
}

double brres_bounds_get_size (const BrresBounds *bounds) {
  double size = -1;
  for (guint axis = 0; axis < 3; axis++)
    size = fmax (size, (double) bounds->corners[1][axis] - bounds->corners[0][axis]);
  return size;
}

BrresBounds brres_asset_get_bounds (const BrresAsset *asset) {
  BrresBounds bounds = BRRES_BOUNDS_EMPTY;
  for (guint i = 0; i < asset->meshes->len; i++) {
    const BrresAssetMesh *mesh = brres_asset_mesh (asset, i);
    for (guint corner = 0; corner < mesh->corners->len; corner++)
      brres_bounds_add (&bounds, brres_asset_value (mesh, BRRES_ATTRIBUTE_POSITION,
                                                    brres_asset_corner (mesh, corner)));
  }
  return bounds;
}
