/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A camera that orbits a point, with Y up. Window coordinates are pixels from the top left. */

#pragma once

#include "base/matrix.h"

/* The tangent of half the angle that the shorter side of the window spans. */
#define BRRES_CAMERA_SPREAD 0.25

typedef struct {
  BrresVector target;
  double yaw, pitch; /* in degrees; at 0, 0 it looks along -Z */
  double distance;
  double radius; /* of what was last framed, which bounds the zoom */
  double width, height;
} BrresCamera;

#define BRRES_CAMERA_INIT                                                                          \
  ((BrresCamera){ .yaw = 25, .pitch = 12, .distance = 1, .radius = 1, .width = 1, .height = 1 })

/* Shows all the finite points from any side, and keeps its direction. */
void brres_camera_frame (BrresCamera *camera, const BrresVector *points, guint n_points);
/* These two follow a pointer that moved by so many pixels. */
void brres_camera_orbit (BrresCamera *camera, double dx, double dy);
void brres_camera_pan (BrresCamera *camera, double dx, double dy);
void brres_camera_zoom (BrresCamera *camera, double factor);

/* From the world to the eye, which looks along -Z. */
BrresMatrix brres_camera_get_view (const BrresCamera *camera);
/* How many pixels a unit spans at a depth of one unit. */
double brres_camera_get_focal_length (const BrresCamera *camera);
/* Gives window X, window Y and depth. FALSE for a point that is behind the eye or not finite. */
gboolean brres_camera_project (const BrresCamera *camera, BrresVector point, BrresVector *shown);
