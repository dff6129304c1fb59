/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A camera that orbits a point or flies, with Y up. Window coordinates are pixels from the top
 * left. */

#pragma once

#include "base/vector.h"
#include "model/preview/lens.h"

/* Tangents of half the angle that the shorter side of the window spans. */
#define BRRES_CAMERA_NARROW 0.25 /* to look at a thing */
#define BRRES_CAMERA_WIDE 0.45   /* to move about in a place */

typedef struct {
  BrresVector target;
  double yaw, pitch; /* in degrees; at 0, 0 it looks along -Z */
  double distance;
  double radius; /* of what was last framed, which bounds the zoom and sets the speed of flight */
  double width, height;
  double shift; /* how many pixels right of the middle the target shows */
  double spread;
  gboolean is_orthographic;
} BrresCamera;

#define BRRES_CAMERA_INIT                                                                          \
  ((BrresCamera){ .yaw = 25,                                                                       \
                  .pitch = 12,                                                                     \
                  .distance = 1,                                                                   \
                  .radius = 1,                                                                     \
                  .width = 1,                                                                      \
                  .height = 1,                                                                     \
                  .spread = BRRES_CAMERA_NARROW })

typedef struct {
  BrresVector origin, direction; /* the direction is one unit long */
} BrresRay;

typedef enum {
  BRRES_SIDE_FRONT,
  BRRES_SIDE_RIGHT,
  BRRES_SIDE_TOP,
} BrresSide;

/* Shows all the finite points from any side, and keeps its direction. */
void brres_camera_frame (BrresCamera *camera, const BrresVector *points, guint n_points);
/* The same, but as large as they can be from where it looks. That suits a flat place. */
void brres_camera_fill (BrresCamera *camera, const BrresVector *points, guint n_points);
/* Drops the few points that lie more than `slack` times as far out as the rest, such as a horizon.
 * Returns how many are left at the start of the array. */
guint brres_keep_bulk (BrresVector *points, guint n_points, double slack);
/* Looks along an axis, without perspective. If it does so already, it goes to the opposite side. */
void brres_camera_look_from (BrresCamera *camera, BrresSide side);

/* These three follow a pointer that moved by so many pixels. Orbiting and turning bring back the
 * perspective; turning leaves the eye where it is. */
void brres_camera_orbit (BrresCamera *camera, double dx, double dy);
void brres_camera_turn (BrresCamera *camera, double dx, double dy);
void brres_camera_pan (BrresCamera *camera, double dx, double dy);
void brres_camera_zoom (BrresCamera *camera, double factor);

/* Brings the target close to the eye, so that nothing is cut off when it flies near the ground. */
void brres_camera_take_off (BrresCamera *camera);
/* Moves by so many radii: to its right, up in the world, and to where it looks. */
void brres_camera_fly (BrresCamera *camera, double right, double up, double ahead);

/* From the world to the eye, which looks along -Z. */
BrresMatrix brres_camera_get_view (const BrresCamera *camera);
BrresLens brres_camera_get_lens (const BrresCamera *camera);
/* For a picture of just the one pixel at a place in the window. */
BrresLens brres_camera_get_spot_lens (const BrresCamera *camera, double x, double y);
/* How many pixels a unit spans at a depth. */
double brres_camera_get_scale (const BrresCamera *camera, double depth);
/* Gives window X, window Y and depth. FALSE for a point that is behind the eye or not finite. */
gboolean brres_camera_project (const BrresCamera *camera, BrresVector point, BrresVector *shown);
/* Through a place in the window, from where the picture begins. */
BrresRay brres_camera_cast_ray (const BrresCamera *camera, double x, double y);
