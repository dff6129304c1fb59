/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/scene/camera.h"

#define DEGREES_PER_PIXEL 0.6
#define TURNING_DEGREES_PER_PIXEL 0.2
#define MARGIN 1.12
#define TIGHT_MARGIN 1.04
#define OUTLYING_SHARE 0.05 /* of the points, at each end of each axis */

/* Distances from the target, in radii */
#define NEAREST 0.01
#define FARTHEST 100.0
#define IN_FLIGHT 0.1
#define ORTHOGRAPHIC_CLEARANCE 3.0

/* Depths, as shares of the eye's distance */
#define NEAR_PLANE 0.02
#define FAR_PLANE 1e4
#define ORTHOGRAPHIC_FAR_PLANE 100.0 /* its depth buffer is as coarse close by as far away */

enum {
  MAX_SAMPLES = 20000, /* enough to tell where the bulk is */
};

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
  camera->distance = MARGIN * camera->radius / camera->spread;
}

static int compare_numbers (gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED) {
  double difference = *(const double *) a - *(const double *) b;
  return (difference > 0) - (difference < 0);
}

/* Two corners of the box that is left without the outlying points. FALSE if it has no size. */
static gboolean find_bulk (const BrresVector *points, guint n_points, BrresVector corners[2]) {
  guint stride = n_points / MAX_SAMPLES + 1;
  g_autofree double *values = g_new (double, n_points / stride + 1);
  for (int axis = 0; axis < 3; axis++) {
    guint count = 0;
    for (guint i = 0; i < n_points; i += stride)
      if (is_finite (points[i]))
        values[count++] = points[i].v[axis];
    if (count == 0)
      return FALSE;
    g_qsort_with_data (values, (int) count, sizeof *values, compare_numbers, NULL);
    guint n_outlying = (guint) (count * OUTLYING_SHARE);
    corners[0].v[axis] = values[n_outlying];
    corners[1].v[axis] = values[count - 1 - n_outlying];
  }
  return brres_vector_distance (corners[0], corners[1]) > 0;
}

guint brres_keep_bulk (BrresVector *points, guint n_points, double slack) {
  BrresVector corners[2];
  if (!find_bulk (points, n_points, corners))
    return n_points;
  BrresVector middle =
      brres_vector_scale (brres_vector_add_scaled (corners[0], corners[1], 1), 0.5);
  double reach = slack * brres_vector_distance (middle, corners[0]);
  guint count = 0;
  for (guint i = 0; i < n_points; i++)
    if (brres_vector_distance (points[i], middle) <= reach)
      points[count++] = points[i];
  return count;
}

void brres_camera_look_from (BrresCamera *camera, BrresSide side) {
  static const struct {
    double yaw, pitch;
  } sides[][2] = {
    [BRRES_SIDE_FRONT] = { { 0, 0 }, { 180, 0 } },
    [BRRES_SIDE_RIGHT] = { { 90, 0 }, { -90, 0 } },
    [BRRES_SIDE_TOP] = { { 0, 90 }, { 0, -90 } },
  };
  gboolean is_there = camera->is_orthographic && camera->yaw == sides[side][0].yaw &&
                      camera->pitch == sides[side][0].pitch;
  camera->yaw = sides[side][is_there].yaw;
  camera->pitch = sides[side][is_there].pitch;
  camera->is_orthographic = TRUE;
}

/* Its columns point right, up and back from the eye. */
static BrresMatrix get_orientation (const BrresCamera *camera) {
  return brres_matrix_from_angles ((BrresVector){ { -camera->pitch, camera->yaw } });
}

void brres_camera_fill (BrresCamera *camera, const BrresVector *points, guint n_points) {
  BrresMatrix axes = get_orientation (camera);
  double side = fmax (fmin (camera->width, camera->height), 1);
  const double spreads[] = { camera->spread * fmax (camera->width / side, 1),
                             camera->spread * fmax (camera->height / side, 1) };
  double distance = 0;
  brres_camera_frame (camera, points, n_points);
  for (guint i = 0; i < n_points; i++) {
    BrresVector offset = brres_vector_subtract (points[i], camera->target);
    double closer =
        camera->is_orthographic ? 0 : brres_vector_dot (offset, brres_matrix_get_axis (axes, 2));
    for (int axis = 0; axis < 2 && is_finite (offset); axis++) {
      double aside = fabs (brres_vector_dot (offset, brres_matrix_get_axis (axes, axis)));
      distance = fmax (distance, closer + TIGHT_MARGIN * aside / spreads[axis]);
    }
  }
  camera->distance = fmax (distance, NEAREST * camera->radius);
}

static void move_along (BrresCamera *camera, int axis, double length) {
  camera->target = brres_vector_add_scaled (
      camera->target, brres_matrix_get_axis (get_orientation (camera), axis), length);
}

static void rotate (BrresCamera *camera, double right, double down) {
  camera->yaw = remainder (camera->yaw - right, 360);
  camera->pitch = CLAMP (camera->pitch + down, -90, 90);
  camera->is_orthographic = FALSE;
}

void brres_camera_orbit (BrresCamera *camera, double dx, double dy) {
  rotate (camera, dx * DEGREES_PER_PIXEL, dy * DEGREES_PER_PIXEL);
}

void brres_camera_turn (BrresCamera *camera, double dx, double dy) {
  move_along (camera, 2, camera->distance);
  rotate (camera, dx * TURNING_DEGREES_PER_PIXEL, dy * TURNING_DEGREES_PER_PIXEL);
  move_along (camera, 2, -camera->distance);
}

void brres_camera_pan (BrresCamera *camera, double dx, double dy) {
  double scale = brres_camera_get_scale (camera, camera->distance);
  move_along (camera, 0, -dx / scale);
  move_along (camera, 1, dy / scale);
}

void brres_camera_zoom (BrresCamera *camera, double factor) {
  camera->distance =
      CLAMP (camera->distance / factor, NEAREST * camera->radius, FARTHEST * camera->radius);
}

void brres_camera_take_off (BrresCamera *camera) {
  double distance = fmin (camera->distance, IN_FLIGHT * camera->radius);
  move_along (camera, 2, camera->distance - distance);
  camera->distance = distance;
  camera->is_orthographic = FALSE;
}

void brres_camera_fly (BrresCamera *camera, double right, double up, double ahead) {
  move_along (camera, 0, right * camera->radius);
  move_along (camera, 2, -ahead * camera->radius);
  camera->target.v[1] += up * camera->radius;
}

/* Without perspective, zooming in must not take the eye into the model. */
static double get_eye_distance (const BrresCamera *camera) {
  return camera->is_orthographic ? fmax (camera->distance, ORTHOGRAPHIC_CLEARANCE * camera->radius)
                                 : camera->distance;
}

static BrresMatrix get_eye_to_world (const BrresCamera *camera) {
  BrresMatrix matrix = get_orientation (camera);
  for (int axis = 0; axis < 3; axis++)
    matrix.m[axis][3] = camera->target.v[axis] + matrix.m[axis][2] * get_eye_distance (camera);
  return matrix;
}

BrresMatrix brres_camera_get_view (const BrresCamera *camera) {
  BrresMatrix view = BRRES_MATRIX_IDENTITY;
  brres_matrix_invert (get_eye_to_world (camera), &view);
  return view;
}

double brres_camera_get_scale (const BrresCamera *camera, double depth) {
  double half_side = fmax (fmin (camera->width, camera->height), 1) / 2;
  return half_side / camera->spread / (camera->is_orthographic ? camera->distance : depth);
}

BrresLens brres_camera_get_lens (const BrresCamera *camera) {
  double distance = get_eye_distance (camera);
  return (BrresLens){
    .view = brres_camera_get_view (camera),
    .width = camera->width,
    .height = camera->height,
    .shift = camera->shift,
    .focal_length = brres_camera_get_scale (camera, 1),
    .nearest = NEAR_PLANE * distance,
    .farthest = (camera->is_orthographic ? ORTHOGRAPHIC_FAR_PLANE : FAR_PLANE) * distance,
    .is_orthographic = camera->is_orthographic,
  };
}

/* The view is sheared, or without perspective moved, to put that pixel on its axis. */
BrresLens brres_camera_get_spot_lens (const BrresCamera *camera, double x, double y) {
  BrresLens lens = brres_camera_get_lens (camera);
  BrresMatrix onto_axis = BRRES_MATRIX_IDENTITY;
  double right = (x - lens.width / 2 - lens.shift) / lens.focal_length;
  double up = (lens.height / 2 - y) / lens.focal_length;
  onto_axis.m[0][lens.is_orthographic ? 3 : 2] = lens.is_orthographic ? -right : right;
  onto_axis.m[1][lens.is_orthographic ? 3 : 2] = lens.is_orthographic ? -up : up;
  lens.view = brres_matrix_multiply (onto_axis, lens.view);
  lens.width = lens.height = 1;
  lens.shift = 0;
  return lens;
}

gboolean brres_camera_project (const BrresCamera *camera, BrresVector point, BrresVector *shown) {
  BrresVector seen = brres_matrix_apply (brres_camera_get_view (camera), point);
  double depth = -seen.v[2];
  if (!is_finite (seen) || depth < NEAR_PLANE * get_eye_distance (camera))
    return FALSE;
  double scale = brres_camera_get_scale (camera, depth);
  *shown = (BrresVector){ { camera->width / 2 + camera->shift + seen.v[0] * scale,
                            camera->height / 2 - seen.v[1] * scale, depth } };
  return TRUE;
}

static BrresVector unproject (const BrresCamera *camera, double x, double y, double depth) {
  double scale = brres_camera_get_scale (camera, depth);
  return brres_matrix_apply (get_eye_to_world (camera),
                             (BrresVector){ { (x - camera->width / 2 - camera->shift) / scale,
                                              (camera->height / 2 - y) / scale, -depth } });
}

BrresRay brres_camera_cast_ray (const BrresCamera *camera, double x, double y) {
  double distance = get_eye_distance (camera);
  BrresVector from = unproject (camera, x, y, NEAR_PLANE * distance);
  BrresVector to = unproject (camera, x, y, distance);
  return (BrresRay){ from, brres_vector_normalise (brres_vector_subtract (to, from)) };
}
