/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that the 3D view shows, bound and ready to pose: a model, or a stage or a track with its
 * models. Immutable, so any thread may read it. It keeps its snapshots alive, and so every item
 * that it points to. */

#pragma once

#include "model/preview/preview.h"
#include "model/scene/cast.h"

typedef struct {
  const BrresItem *model;
  const BrresItem *animation; /* to play on that model; or NULL */
  BrresCompany company;
  gboolean rests;   /* the models do not play their own animations */
  gboolean is_bare; /* a fighter is shown as any model is, without its moveset or its light */
  const char *path; /* of the model's file, to find a fighter's other files by; or NULL */
} BrresSceneRequest;

typedef struct {
  GPtrArray *snapshots;
  BrresCast *cast;
  GPtrArray *previews; /* BrresPreview, by role */
  BrresUid subject;    /* the model if it is alone, and else its file */

  const BrresItem *animation; /* the chosen one, or NULL */
  gboolean has_own_animations, plays_own_animations;
  guint n_frames;
  GPtrArray *choices;  /* BrresItem: the animations that the focus could play */
  guint n_own_choices; /* those at the start, which are made for it */

  gboolean is_of_fighter;  /* and so has the light that Brawl gives those */
  gboolean *outfit;        /* by bone of the focus, if that is a fighter; or NULL */
  GPtrArray *outfit_files; /* BrresSnapshot: what was read from disk for that; or NULL */
  GArray *failures;        /* BrresFailure, faults first; their texts belong to the previews */
} BrresModelScene;

/* `snapshots` are those of the model's scope. What has not changed since `previous` (which may be
 * NULL) is not read again. NULL only when cancelled. */
BrresModelScene *brres_scene_new (const GPtrArray *snapshots, const BrresSceneRequest *request,
                                  const BrresModelScene *previous, BrresProgress *progress,
                                  GError **error);
BrresModelScene *brres_scene_ref (const BrresModelScene *scene);
void brres_scene_unref (BrresModelScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresModelScene, brres_scene_unref)

/* The model that was asked for. */
static inline const BrresPreview *brres_scene_get_focus (const BrresModelScene *scene) {
  return g_ptr_array_index (scene->previews, scene->cast->focus);
}

/* The CHR0 that a new pose of one of the focus's bones belongs in, or NULL for the model itself.
 * A chosen animation takes any bone, and one that plays unasked only those that it moves. */
const BrresItem *brres_scene_find_motion (const BrresModelScene *scene, guint bone);
/* The frame that such an animation is on when the scene is on `frame`. */
float brres_scene_wrap_frame (const BrresItem *motion, float frame);
