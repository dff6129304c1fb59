/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The margins and the height are those of find_minimap_mdl() in lib-mdl.c of Wiimms SZS Tools. */

#include "model/games/minimap.h"

#include "base/name.h"
#include "format/brres/mdl0/array.h"
#include "format/brres/mdl0/geometry/geometry.h"
#include "format/brres/mdl0/skeleton/reshape.h"
#include "format/brres/mdl0/skeleton/write.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  X,
  Y,
  Z,
};

#define MARGIN_SHARE 0.02
#define MARGIN 100
/* The game's camera sees nothing above this height unless the corners are raised. */
#define HIGHEST_SEEN 49000
#define RAISE_FACTOR 1.34
/* A vertex that is further out is taken for junk. */
#define FURTHEST 1e7

const char *const brres_corner_bones[BRRES_N_CORNERS] = { "posLD", "posRU" };

gboolean brres_corners_equal (const BrresCorners *a, const BrresCorners *b) {
  for (BrresCorner corner = 0; corner < BRRES_N_CORNERS; corner++)
    for (guint axis = X; axis <= Z; axis++)
      if (a->at[corner][axis] != b->at[corner][axis])
        return FALSE;
  return TRUE;
}

gboolean brres_corners_require_order (const BrresCorners *corners, GError **error) {
  const float *left_down = corners->at[BRRES_LEFT_DOWN];
  const float *right_up = corners->at[BRRES_RIGHT_UP];
  return (left_down[X] < right_up[X] && left_down[Z] > right_up[Z]) ||
         brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("posLD needs a lower X and a higher Z than posRU"));
}

static gboolean is_plausible (const float *place) {
  return fabsf (place[X]) < FURTHEST && fabsf (place[Y]) < FURTHEST && fabsf (place[Z]) < FURTHEST;
}

gboolean brres_corners_are_plausible (const BrresCorners *corners) {
  return is_plausible (corners->at[BRRES_LEFT_DOWN]) && is_plausible (corners->at[BRRES_RIGHT_UP]);
}

static guint find_bone (const BrresPart *model, BrresCorner corner) {
  const BrresGroup *bones = brres_part_find_group (model, BRRES_GROUP_BONES);
  const char *name = brres_name_intern (brres_corner_bones[corner], -1);
  guint entry = bones ? brres_group_find_name (bones, name) : 0;
  return entry ? entry - 1 : BRRES_NO_BONE;
}

gboolean brres_model_is_minimap (const BrresItem *model) {
  if (model->is_section || !brres_part_is (model->part, BRRES_MDL0))
    return FALSE;
  const BrresItem *archive = brres_item_get_archive (model);
  const char *file_name = archive->parent ? archive->name : model->snapshot->title;
  return g_ascii_strcasecmp (file_name, "map_model.brres") == 0 ||
         (find_bone (model->part, BRRES_LEFT_DOWN) != BRRES_NO_BONE &&
          find_bone (model->part, BRRES_RIGHT_UP) != BRRES_NO_BONE);
}

const BrresItem *brres_item_find_minimap (const BrresItem *item) {
  const BrresItem *end = item->snapshot->items + item->snapshot->n_items;
  for (const BrresItem *at = item; at < end && brres_item_is_within (at, item); at++)
    if (brres_model_is_minimap (at))
      return at;
  return NULL;
}

gboolean brres_minimap_read_corners (const BrresPart *model, BrresCorners *corners) {
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (model);
  for (BrresCorner corner = 0; corner < BRRES_N_CORNERS; corner++) {
    guint bone = find_bone (model, corner);
    if (bone >= skeleton->n_bones)
      return FALSE;
    memcpy (corners->at[corner], skeleton->bones[bone].stored.values[BRRES_TRANSLATION],
            sizeof corners->at[corner]);
  }
  return TRUE;
}

static void widen_box (float least[3], float most[3], const BrresArrayData *array) {
  guint n_components = array->format.n_components;
  for (guint i = 0; i < brres_array_count (array); i++) {
    float vertex[3] = { 0 };
    memcpy (vertex, (const float *) array->values->data + (gsize) i * n_components,
            MIN (n_components, 3) * sizeof (float));
    if (!is_plausible (vertex))
      continue;
    for (guint axis = X; axis <= Z; axis++) {
      least[axis] = MIN (least[axis], vertex[axis]);
      most[axis] = MAX (most[axis], vertex[axis]);
    }
  }
}

gboolean brres_minimap_fit_corners (const BrresPart *model, BrresCorners *corners, GError **error) {
  float least[3] = { INFINITY, INFINITY, INFINITY };
  float most[3] = { -INFINITY, -INFINITY, -INFINITY };
  for (guint entry = 1; entry <= brres_part_count_entries (model, BRRES_GROUP_VERTICES); entry++) {
    g_auto (BrresArrayData) array = { 0 };
    if (!brres_array_read (&array, model, BRRES_GROUP_VERTICES, entry, error))
      return FALSE;
    widen_box (least, most, &array);
  }
  if (least[X] > most[X])
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The model has no vertices to fit the corners to"));
  float across = (float) ((most[X] - least[X]) * MARGIN_SHARE + MARGIN);
  float down = (float) ((most[Z] - least[Z]) * MARGIN_SHARE + MARGIN);
  float height = (float) (RAISE_FACTOR * MAX (0, (double) most[Y] - HIGHEST_SEEN));
  *corners = (BrresCorners){ { [BRRES_LEFT_DOWN] = { least[X] - across, height, most[Z] + down },
                               [BRRES_RIGHT_UP] = { most[X] + across, height, least[Z] - down } } };
  return TRUE;
}

/* Tools make corners that share the root's matrix and whose flags hide their translation. Those
 * have to stay so, but Wiimms' tools still store the place in their matrices, and so do we. */
static gboolean place_bone (BrresSkeleton *skeleton, guint index, const float *place) {
  BrresBone *bone = &skeleton->bones[index];
  BrresTransform transform = bone->stored;
  memcpy (transform.values[BRRES_TRANSLATION], place, sizeof *transform.values);
  if (!brres_skeleton_set_transform (skeleton, index, &transform))
    return FALSE;
  if (!brres_bone_hides_channel (bone, BRRES_TRANSLATION))
    return TRUE;
  bone->world = bone->inverse = BRRES_MATRIX_IDENTITY;
  for (guint axis = X; axis <= Z; axis++) {
    bone->world.m[axis][3] = place[axis];
    bone->inverse.m[axis][3] = -place[axis];
  }
  bone->has_new_world = bone->has_new_inverse = TRUE;
  return TRUE;
}

gboolean brres_minimap_write_corners (BrresPart *model, const BrresCorners *corners,
                                      GError **error) {
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (model);
  if (skeleton->n_bones == 0)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The model has no bones"));
  for (BrresCorner corner = 0; corner < BRRES_N_CORNERS; corner++) {
    guint bone = find_bone (model, corner);
    if (bone == BRRES_NO_BONE)
      bone = brres_skeleton_add (skeleton, 0, brres_name_intern (brres_corner_bones[corner], -1));
    if (!place_bone (skeleton, bone, corners->at[corner]))
      return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The place of “%s” would not be finite"),
                         brres_corner_bones[corner]);
  }
  return brres_skeleton_write (skeleton, model, error);
}

GArray *brres_minimap_flatten (const BrresPart *model, BrresProgress *progress, GError **error) {
  g_autoptr (BrresGeometry) geometry = brres_geometry_read (model, progress, error);
  if (!geometry)
    return NULL;
  GArray *triangles = g_array_new (FALSE, FALSE, sizeof (BrresFlatTriangle));
  for (guint i = 0; i < geometry->draws->len; i++) {
    BrresIndexRange range = brres_geometry_draw (geometry, i)->mesh.indices[BRRES_SHAPE_TRIANGLE];
    for (guint first = range.first; first + 3 <= range.first + range.count; first += 3) {
      BrresFlatTriangle triangle;
      for (guint k = 0; k < 3; k++) {
        guint vertex = g_array_index (geometry->pool.indices, guint32, first + k);
        triangle.x[k] = brres_geometry_vertex (geometry, vertex)->position[X];
        triangle.z[k] = brres_geometry_vertex (geometry, vertex)->position[Z];
      }
      g_array_append_val (triangles, triangle);
    }
  }
  return triangles;
}
