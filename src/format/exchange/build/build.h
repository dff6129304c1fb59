/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Builds the bones and the geometry of a model from an asset. A new model is an empty one that is
 * built on, so there is one way for both, and whatever an asset cannot say stays as it was. */

#pragma once

#include "base/progress.h"
#include "format/brres/mdl0/skeleton/skeleton.h"
#include "format/exchange/asset.h"

/* How far rounding may move a vertex, as a share of the size of the asset. */
#define BRRES_DEFAULT_PRECISION 0.00005
/* Weights are rounded to multiples of this, as Nintendo's are. */
#define BRRES_DEFAULT_WEIGHT_STEP 0.01

/* A model with no entries and no name, which the caller owns. */
BrresPart *brres_model_new (guint version);

/* Fills `entries`, by mesh, with the object that its name says that it came from, or with 0. */
void brres_model_match_meshes (const BrresPart *model, const BrresAsset *asset, guint *entries);

/* It borrows all that it points to. */
typedef struct {
  /* As brres_asset_read() gives it, and with triangles. Building changes its meshes and the names
   * of its nodes. */
  BrresAsset *asset;
  const guint *originals; /* by mesh, the entry of the object that it replaces, or 0 */
  const guint *materials; /* by mesh, an index in the model; BRRES_ASSET_NONE for its original's */
  const GPtrArray *shape_animations; /* BrresPart: the model's SHP0 */
  /* The asset stands for the whole model: it brings all its bones, and other objects go. */
  gboolean is_whole;
  gboolean keeps_bones;    /* where they are, whatever the asset says */
  gboolean rebuilds;       /* even the objects that have not changed */
  gboolean trusts_colours; /* even if the asset mixes them up */
  guint holder;            /* the bone to fix every mesh to, or BRRES_NO_BONE */
  double precision;        /* 0 for no rounding */
  double weight_step;
  BrresProgress *progress;
} BrresBuildRequest;

typedef enum {
  BRRES_BONES_ADDED,
  BRRES_BONES_MOVED,
  BRRES_BONES_REPARENTED,
  BRRES_BONES_ABSENT, /* from the asset; they stay */
  BRRES_OBJECTS_ADDED,
  BRRES_OBJECTS_REBUILT,
  BRRES_OBJECTS_KEPT,
  BRRES_OBJECTS_REMOVED,
  BRRES_OBJECTS_SPLIT,
  BRRES_OBJECTS_BORROWING,   /* weights, colours or UVs, from the nearest vertices that they had */
  BRRES_OBJECTS_RECOLOURED,  /* with their old colours, as the asset mixes its own up */
  BRRES_OBJECTS_MISCOLOURED, /* likewise, but they had none */
  BRRES_OBJECTS_UNMAPPED,    /* their material reads UVs, and they have none */
  BRRES_OBJECTS_IMPAIRED,    /* they lose their tangents, their fur or their shape animation */
  BRRES_N_BUILD_OUTCOMES,
} BrresBuildOutcome;

typedef struct {
  GPtrArray *names[BRRES_N_BUILD_OUTCOMES]; /* interned */
  guint first_object;                       /* the entry of the first mesh */
  guint n_triangles, n_blends;              /* of the objects that were encoded */
  double position_error;                    /* the most that rounding moved a coordinate */
} BrresBuildReport;

/* `model` is a changeable copy that has the materials; after a failure, drop it. Clear the report
 * in any case. */
gboolean brres_model_build (BrresPart *model, const BrresBuildRequest *request,
                            BrresBuildReport *report, GError **error);
void brres_build_report_clear (BrresBuildReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresBuildReport, brres_build_report_clear)

/* Whether the model is no longer as it was. */
gboolean brres_build_report_has_changes (const BrresBuildReport *report);
