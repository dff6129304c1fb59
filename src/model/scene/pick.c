/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/scene/pick.h"

typedef struct {
  BrresRay ray;
  BrresMatrix view;
  gboolean is_plain;
  GArray *corners; /* BrresVector: room for the vertices of one draw */
} Picker;

/* How far along the ray the triangle is, or INFINITY. `nearest` gets the corner nearest to there.
 */
static double meet_triangle (BrresRay ray, const BrresVector corners[3], BrresCulling culling,
                             int *nearest) {
  BrresVector first = brres_vector_subtract (corners[1], corners[0]);
  BrresVector second = brres_vector_subtract (corners[2], corners[0]);
  BrresVector across = brres_vector_cross (ray.direction, second);
  double volume = brres_vector_dot (first, across);
  /* The corners of a front run clockwise, which makes the volume negative. */
  if (volume == 0 || culling & (volume < 0 ? BRRES_CULL_FRONT : BRRES_CULL_BACK))
    return INFINITY;
  BrresVector offset = brres_vector_subtract (ray.origin, corners[0]);
  BrresVector along = brres_vector_cross (offset, first);
  double u = brres_vector_dot (offset, across) / volume;
  double v = brres_vector_dot (ray.direction, along) / volume;
  double distance = brres_vector_dot (second, along) / volume;
  if (!(u >= 0 && v >= 0 && u + v <= 1 && distance >= 0))
    return INFINITY;
  *nearest = u > v ? 1 : 2;
  if (1 - u - v > fmax (u, v))
    *nearest = 0;
  return distance;
}

static guint find_main_bone (const BrresGeometry *geometry, guint matrix_id) {
  guint bone = BRRES_NO_BONE;
  float most = 0;
  for (guint i = 0; i < geometry->influences->len; i++) {
    const BrresInfluence *influence = &g_array_index (geometry->influences, BrresInfluence, i);
    if (influence->matrix_id == matrix_id && influence->weight > most) {
      most = influence->weight;
      bone = influence->bone;
    }
  }
  return bone;
}

static BrresSurfaceHit meet_draw (Picker *picker, const BrresPose *pose,
                                  const BrresMatrix *matrices, guint index) {
  const BrresGeometry *geometry = pose->preview->geometry;
  const BrresDraw *draw = brres_geometry_draw (geometry, index);
  BrresIndexRange vertices = draw->mesh.vertices;
  BrresIndexRange triangles = draw->mesh.indices[BRRES_SHAPE_TRIANGLE];
  BrresCulling culling =
      picker->is_plain ? 0 : brres_geometry_material (geometry, draw->material)->culling;
  BrresVector *located = (BrresVector *) g_array_set_size (picker->corners, vertices.count)->data;
  for (guint i = 0; i < vertices.count; i++) {
    const BrresVertex *vertex = brres_pose_vertex (pose, vertices.first + i);
    const float *at = vertex->position;
    located[i] =
        brres_matrix_apply (matrices[vertex->matrix_id], (BrresVector){ { at[0], at[1], at[2] } });
  }
  BrresSurfaceHit hit = { .draw = index, .distance = INFINITY };
  guint nearest_vertex = 0;
  for (guint i = 0; i + 3 <= triangles.count; i += 3) {
    const guint32 *indices = &g_array_index (geometry->pool.indices, guint32, triangles.first + i);
    BrresVector corners[3];
    int nearest = 0;
    for (int corner = 0; corner < 3; corner++)
      corners[corner] = located[indices[corner] - vertices.first];
    double distance = meet_triangle (picker->ray, corners, culling, &nearest);
    if (distance < hit.distance) {
      hit.distance = distance;
      nearest_vertex = indices[nearest];
    }
  }
  if (isfinite (hit.distance))
    hit.bone =
        find_main_bone (geometry, brres_geometry_vertex (geometry, nearest_vertex)->matrix_id);
  return hit;
}

static int compare_hits (gconstpointer a, gconstpointer b) {
  double difference =
      ((const BrresSurfaceHit *) a)->distance - ((const BrresSurfaceHit *) b)->distance;
  return (difference > 0) - (difference < 0);
}

GArray *brres_scene_pose_pick (const BrresScenePose *posed, const BrresCamera *camera, double x,
                               double y, gboolean is_plain) {
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (BrresVector));
  Picker picker = { brres_camera_cast_ray (camera, x, y), brres_camera_get_view (camera), is_plain,
                    corners };
  GArray *hits = g_array_new (FALSE, FALSE, sizeof (BrresSurfaceHit));
  for (guint i = 0; i < posed->actors->len; i++) {
    const BrresActor *actor = brres_scene_pose_actor (posed, i);
    g_autofree BrresMatrix *matrices = brres_pose_get_facing_matrices (actor->pose, picker.view);
    for (guint draw = 0; draw < actor->pose->preview->geometry->draws->len; draw++) {
      if (!actor->pose->is_drawn[draw])
        continue;
      BrresSurfaceHit hit = meet_draw (&picker, actor->pose, matrices, draw);
      hit.actor = i;
      hit.role = actor->role;
      if (isfinite (hit.distance))
        g_array_prepend_val (hits, hit); /* of two in one plane, the later is drawn on top */
    }
  }
  g_array_sort (hits, compare_hits);
  return hits;
}

static BrresTarget get_entry (const BrresItem *model, BrresGroupKind kind, guint index) {
  const BrresItem *group = brres_item_find_group (model, kind);
  return group && index + 1 < group->group->n_nodes ? (BrresTarget){ group, index + 1 }
                                                    : (BrresTarget){ 0 };
}

BrresSurface brres_preview_get_surface (const BrresPreview *preview, guint draw) {
  const BrresDraw *drawn = brres_geometry_draw (preview->geometry, draw);
  const BrresMaterial *material = brres_geometry_material (preview->geometry, drawn->material);
  BrresSurface surface = { .object = get_entry (preview->model, BRRES_GROUP_OBJECTS, drawn->object),
                           .material =
                               get_entry (preview->model, BRRES_GROUP_MATERIALS, drawn->material) };
  guint layer = material->main_layer == BRRES_NO_LAYER ? 0 : material->main_layer;
  if (layer >= material->n_layers || !material->layers[layer].texture)
    return surface;
  g_autoptr (GPtrArray) archives =
      brres_list_archives (preview->snapshots, preview->model, preview->model);
  const BrresItem *texture = brres_reach_get_subfile (
      brres_reach_subfile (archives, BRRES_TEX0, material->layers[layer].texture));
  if (texture)
    surface.texture = brres_item_as_target (texture);
  return surface;
}
