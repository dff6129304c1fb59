/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/preview/pose.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

static void move_bones (BrresSkeleton *skeleton, const BrresBoneTracks *tracks, float frame) {
  for (guint i = 0; i < skeleton->n_bones; i++) {
    BrresBone *bone = &skeleton->bones[i];
    if (tracks[i].motion.animation)
      brres_track_move_bone (tracks[i].motion, frame, bone);
    if (tracks[i].visibility.animation) {
      bone->flags &= ~(guint32) BRRES_BONE_VISIBLE;
      bone->flags |= brres_track_is_visible (tracks[i].visibility, frame) ? BRRES_BONE_VISIBLE : 0;
    }
  }
}

static int compare_numbers (const void *a, const void *b) {
  double difference = *(const double *) a - *(const double *) b;
  return (difference > 0) - (difference < 0);
}

/* The median, so that one part that flies off does not count. */
static BrresVector measure_travel (const BrresSkeleton *at_rest, const BrresMatrix *worlds) {
  g_autofree BrresMatrix *origins = brres_skeleton_get_worlds (at_rest);
  g_autofree double *shifts = g_new0 (double, at_rest->n_bones + 1);
  BrresVector travel;
  for (int axis = 0; axis < 3; axis++) {
    for (guint i = 0; i < at_rest->n_bones; i++) {
      double shift = worlds[i].m[axis][3] - origins[i].m[axis][3];
      shifts[i] = isfinite (shift) ? shift : 0;
    }
    qsort (shifts, at_rest->n_bones, sizeof *shifts, compare_numbers);
    travel.v[axis] = shifts[at_rest->n_bones / 2];
  }
  return travel;
}

static BrresAppearance get_appearance (const GArray *appearances, float frame) {
  guint i = appearances->len - 1;
  while (i > 0 && g_array_index (appearances, BrresAppearance, i).frame > frame)
    i--;
  return g_array_index (appearances, BrresAppearance, i);
}

static gboolean is_visible (const BrresDraw *draw, const BrresSkeleton *skeleton) {
  return !draw->mesh.is_hidden &&
         (draw->bone == BRRES_NO_BONE || skeleton->bones[draw->bone].flags & BRRES_BONE_VISIBLE);
}

static gboolean hides_all (const BrresGeometry *geometry) {
  for (guint i = 0; i < geometry->draws->len; i++)
    if (is_visible (brres_geometry_draw (geometry, i), geometry->skeleton))
      return FALSE;
  return geometry->draws->len > 0;
}

BrresPose *brres_pose_new (const BrresPreview *preview, float frame, gboolean shows_hidden) {
  const BrresGeometry *geometry = preview->geometry;
  BrresPose *pose = g_new (BrresPose, 1);
  pose->preview = brres_preview_ref (preview);
  pose->skeleton = brres_skeleton_copy (geometry->skeleton);
  move_bones (pose->skeleton, preview->tracks, frame);
  pose->worlds = brres_skeleton_get_worlds (pose->skeleton);
  pose->travel = measure_travel (geometry->skeleton, pose->worlds);
  pose->matrices = brres_geometry_get_matrices (geometry, pose->worlds);
  pose->appearances = g_new (BrresAppearance, preview->appearances->len);
  for (guint i = 0; i < preview->appearances->len; i++)
    pose->appearances[i] = get_appearance (preview->appearances->pdata[i], frame);
  pose->reveals_all = !preview->animation && hides_all (geometry);
  pose->is_drawn = g_new (gboolean, geometry->draws->len);
  for (guint i = 0; i < geometry->draws->len; i++)
    pose->is_drawn[i] = shows_hidden || pose->reveals_all ||
                        is_visible (brres_geometry_draw (geometry, i), pose->skeleton);
  return pose;
}

void brres_pose_free (BrresPose *pose) {
  g_free (pose->is_drawn);
  g_free (pose->appearances);
  g_free (pose->matrices);
  g_free (pose->worlds);
  brres_skeleton_free (pose->skeleton);
  brres_preview_unref (pose->preview);
  g_free (pose);
}

guint brres_pose_count_hidden (const BrresPose *pose) {
  guint count = 0;
  for (guint i = 0; i < pose->preview->geometry->draws->len; i++)
    count += !pose->is_drawn[i];
  return count;
}

const char *brres_pose_explain_blank (const BrresPose *pose) {
  const BrresGeometry *geometry = pose->preview->geometry;
  gboolean culls_all = TRUE;
  gboolean is_clear = TRUE;
  for (guint i = 0; i < geometry->draws->len; i++) {
    const BrresMaterial *material =
        brres_geometry_material (geometry, brres_geometry_draw (geometry, i)->material);
    if (pose->is_drawn[i] && material->culling != (BRRES_CULL_FRONT | BRRES_CULL_BACK)) {
      culls_all = FALSE;
      is_clear &= material->tint[3] == 0;
    }
  }
  if (culls_all)
    return _ ("Its materials cull both sides, so it is drawn without them.");
  if (is_clear)
    return _ ("Its materials are clear until the game fades them in, so it is drawn without them.");
  return _ (
      "It is clear, faces away or matches the background, so it is drawn without its materials.");
}

BrresVector brres_pose_locate_vertex (const BrresPose *pose, guint vertex) {
  const BrresVertex *stored = brres_geometry_vertex (pose->preview->geometry, vertex);
  const float *at = stored->position;
  return brres_matrix_apply (pose->matrices[stored->matrix_id],
                             (BrresVector){ { at[0], at[1], at[2] } });
}

static void add_vertices (GArray *points, const BrresPose *pose, const BrresHighlight *highlight) {
  const BrresGeometry *geometry = pose->preview->geometry;
  for (guint draw = 0; draw < geometry->draws->len; draw++) {
    BrresIndexRange range = brres_geometry_draw (geometry, draw)->mesh.vertices;
    for (guint i = range.first; pose->is_drawn[draw] && i < range.first + range.count; i++) {
      if (highlight && !highlight->draws[draw] &&
          highlight->shares[brres_geometry_vertex (geometry, i)->matrix_id] <= 0)
        continue;
      BrresVector point = brres_pose_locate_vertex (pose, i);
      g_array_append_val (points, point);
    }
  }
}

GArray *brres_pose_list_points (const BrresPose *pose, const BrresHighlight *highlight) {
  GArray *points = g_array_new (FALSE, FALSE, sizeof (BrresVector));
  add_vertices (points, pose, highlight);
  if (points->len == 0 && highlight)
    add_vertices (points, pose, NULL);
  if (points->len > 0)
    return points;
  for (guint bone = 0; bone < pose->skeleton->n_bones; bone++) {
    BrresVector joint = brres_matrix_get_position (pose->worlds[bone]);
    g_array_append_val (points, joint);
  }
  return points;
}
