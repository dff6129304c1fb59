/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the surface under the pointer, and what it is made of. Items belong to the scene. */

#pragma once

#include "model/scene/scene-pose.h"

/* One object of one model, where a ray meets it first. */
typedef struct {
  guint actor, role, draw;
  guint bone; /* the one that moves that spot most; or BRRES_NO_BONE */
  double distance;
} BrresSurfaceHit;

/* The objects (BrresSurfaceHit) that are drawn at a place in the window, nearest first. Sides that
 * their materials cull do not count, unless `is_plain`. The caller frees the array. */
GArray *brres_scene_pose_pick (const BrresScenePose *posed, const BrresCamera *camera, double x,
                               double y, gboolean is_plain);

/* The entries that make up a surface. The item of one that it lacks is NULL. */
typedef struct {
  BrresTarget object, material, texture;
} BrresSurface;

BrresSurface brres_preview_get_surface (const BrresPreview *preview, guint draw);
