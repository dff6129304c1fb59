/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A scene at one frame, with what the selection stands for in it. It references its scene. */

#pragma once

#include "model/preview/pose.h"
#include "model/scene/camera.h"
#include "model/scene/scene.h"

/* One model at one of its places. */
typedef struct {
  guint role;
  BrresPose *pose;
} BrresActor;

typedef struct {
  BrresModelScene *scene;
  float frame;
  GArray *actors; /* BrresActor, in the order of the roles */
  guint focus;    /* the first actor of the model that was asked for */
} BrresScenePose;

/* The caller owns it. */
BrresScenePose *brres_scene_pose_new (const BrresModelScene *scene, float frame,
                                      gboolean shows_hidden);
void brres_scene_pose_free (BrresScenePose *posed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresScenePose, brres_scene_pose_free)

static inline const BrresActor *brres_scene_pose_actor (const BrresScenePose *posed, guint i) {
  return &g_array_index (posed->actors, BrresActor, i);
}

static inline BrresPose *brres_scene_pose_get_focus (const BrresScenePose *posed) {
  return brres_scene_pose_actor (posed, posed->focus)->pose;
}

/* A BrresHighlight for each role, in an array that the caller owns. `selection` holds BrresRef.
 * Among other models, one that is selected as a whole is highlighted as a whole. */
GPtrArray *brres_scene_highlight (const BrresModelScene *scene, const GArray *selection);

/* Makes a camera show what is highlighted. If nothing is, or `highlights` is NULL, it shows the
 * bulk of what is drawn; of a stage, what the game's camera can reach. */
void brres_scene_pose_frame (const BrresScenePose *posed, const GPtrArray *highlights,
                             BrresCamera *camera);
/* The same for a scene that has just come up, which also chooses the side and the lens. */
void brres_scene_pose_introduce (const BrresScenePose *posed, BrresCamera *camera);
