/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/camera/camera.h"

#include <math.h>

#define DEGREES_PER_PIXEL 0.6
#define MARGIN 1.12
#define NEAREST 0.01 /* distances, in radii */
#define FARTHEST 100.0
#define NEAR_PLANE 0.01 /* as a share of the distance */

static gboolean is_finite (BrresVector point) {
  return isfinite (point.v[0] + point.v[1] + point.v[2]);
}

void brres_camera_frame (BrresCamera *camera, const BrresVector *points, guint n_points) {
  for (int axis = 0; axis < 3; axis++) {
    double low = INFINITY;
    double high = -INFINITY;
    for (guint i = 0; i < n_points; i++) {
      low = is_finite (points[i]) ? fmin (low, points[i].v[axis]) : low;
      high = is_finite (points[i]) ? fmax (high, points[i].v[axis]) : high;
    }
    camera->target.v[axis] = low <= high ? (low + high) / 2 : 0;
  }
  double radius = 0;
  for (guint i = 0; i < n_points; i++)
    if (is_finite (points[i]))
      radius = fmax (radius, brres_vector_distance (points[i], camera->target));
  camera->radius = radius > 0 ? radius : 1;
  camera->distance = MARGIN * camera->radius / BRRES_CAMERA_SPREAD;
}

void brres_camera_orbit (BrresCamera *camera, double dx, double dy) {
  camera->yaw = remainder (camera->yaw - dx * DEGREES_PER_PIXEL, 360);
  camera->pitch = CLAMP (camera->pitch + dy * DEGREES_PER_PIXEL, -90, 90);
}

/* For an eye that is at the target; the view matrix then moves it back by the distance. */
static BrresMatrix get_eye_to_world (const BrresCamera *camera) {
  BrresMatrix matrix = brres_matrix_from_angles ((BrresVector){ { -camera->pitch, camera->yaw } });
  for (int axis = 0; axis < 3; axis++)
    matrix.m[axis][3] = camera->target.v[axis];
  return matrix;
}

void brres_camera_pan (BrresCamera *camera, double dx, double dy) {
  double unit = camera->distance / brres_camera_get_focal_length (camera);
  camera->target =
      brres_matrix_apply (get_eye_to_world (camera), (BrresVector){ { -dx * unit, dy * unit } });
}

void brres_camera_zoom (BrresCamera *camera, double factor) {
  camera->distance =
      CLAMP (camera->distance / factor, NEAREST * camera->radius, FARTHEST * camera->radius);
}

BrresMatrix brres_camera_get_view (const BrresCamera *camera) {
  BrresMatrix view = BRRES_MATRIX_IDENTITY;
  brres_matrix_invert (get_eye_to_world (camera), &view);
  view.m[2][3] -= camera->distance;
  return view;
}

double brres_camera_get_focal_length (const BrresCamera *camera) {
  return fmax (fmin (camera->width, camera->height), 1) / 2 / BRRES_CAMERA_SPREAD;
}

gboolean brres_camera_project (const BrresCamera *camera, BrresVector point, BrresVector *shown) {
  BrresVector seen = brres_matrix_apply (brres_camera_get_view (camera), point);
  double depth = -seen.v[2];
  if (!is_finite (seen) || depth < NEAR_PLANE * camera->distance)
    return FALSE;
  double scale = brres_camera_get_focal_length (camera) / depth;
  *shown = (BrresVector){ { camera->width / 2 + seen.v[0] * scale,
                            camera->height / 2 - seen.v[1] * scale, depth } };
  return TRUE;
}
