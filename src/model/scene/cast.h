/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides which models are shown together, where they stand, and what each of them plays. Items
 * belong to their snapshots. */

#pragma once

#include "base/matrix.h"
#include "model/snapshot/snapshot.h"

/* Past these, the rest of a scene is left out. */
#define BRRES_MAX_SCENE_MODELS 500
#define BRRES_MAX_SCENE_PLACEMENTS 2000

typedef enum {
  BRRES_SCENE_MODEL, /* one model alone */
  BRRES_SCENE_FILE,  /* the models of a file, each at its own origin */
  BRRES_SCENE_STAGE, /* of Super Smash Bros. Brawl */
  BRRES_SCENE_TRACK, /* of Mario Kart Wii */
} BrresSceneKind;

typedef enum {
  BRRES_COMPANY_USUAL, /* a part of a stage or a course with the rest, and anything else alone */
  BRRES_COMPANY_NONE,
  BRRES_COMPANY_ALL,
} BrresCompany;

/* One model's part in a scene. */
typedef struct {
  const BrresItem *model;
  GPtrArray *animations; /* BrresItem: what the game plays on it */
  GArray *placements;    /* BrresMatrix; at least one */
  gboolean is_backdrop;  /* a sky, which is not what the camera should frame */
} BrresCastRole;

typedef struct {
  BrresSceneKind kind;
  GArray *roles;             /* BrresCastRole */
  guint focus;               /* the role of the model that was asked for */
  const BrresItem *lighting; /* the stage's SCN0, or NULL */
  const BrresItem *markers;  /* the stage's model whose bones mark places, or NULL */
  gboolean could_have_company;
  gboolean is_cut_short; /* by one of the limits */
} BrresCast;

/* `snapshots` are those of the model's scope. The caller owns the cast. */
BrresCast *brres_cast_new (const GPtrArray *snapshots, const BrresItem *model,
                           BrresCompany company);
void brres_cast_free (BrresCast *cast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresCast, brres_cast_free)

static inline const BrresCastRole *brres_cast_role (const BrresCast *cast, guint i) {
  return &g_array_index (cast->roles, BrresCastRole, i);
}

static inline gboolean brres_cast_is_level (const BrresCast *cast) {
  return cast->kind == BRRES_SCENE_STAGE || cast->kind == BRRES_SCENE_TRACK;
}

/* The bones of a stage's markers that bound its camera, or FALSE. */
gboolean brres_cast_get_camera_limits (const BrresCast *cast, BrresVector corners[2]);
