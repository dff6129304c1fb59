/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A preview at one frame, and what a selection stands for in it. A pose references its preview.
 * The caller owns every pose, highlight and array that a function returns. */

#pragma once

#include "format/brres/playback/lights.h"
#include "model/preview/preview.h"

/* What lights a material where no SCN0 does: white light from all round, and from the eye. */
typedef struct {
  guint8 ambient, direct;
} BrresLamp;

#define BRRES_LAMP_USUAL ((BrresLamp){ 128, 128 })
/* Brawl's fighters brighten what light they get, and its stages give them about this much. */
#define BRRES_LAMP_FOR_FIGHTERS ((BrresLamp){ 80, 96 })

/* A material at one frame. It borrows from its pose. */
typedef struct {
  const BrresBoundMaterial *material; /* NULL if it cannot be drawn, and the rest is then zeros */
  const BrresMaterialData *data;      /* the material's, with what animations make of it */
  const BrresMipmaps *textures[BRRES_MAX_LAYERS]; /* by layer; NULL if it is not bound */
  gboolean is_unbound;                            /* in a way that must be seen */
  const BrresLightSet *lights;                    /* NULL for the lamp */
  BrresLamp lamp;
  BrresSceneFrame scene;
} BrresAppearance;

typedef struct {
  BrresPreview *preview;
  BrresSkeleton *skeleton;      /* with the frame's transforms and visibility */
  BrresMatrix placement;        /* of the whole model in the world */
  BrresMatrix *worlds;          /* by bone */
  BrresMatrix *matrices;        /* by matrix id */
  BrresAppearance *appearances; /* by material */
  BrresVertex *vertices;        /* as a SHP0 changes them; NULL if they are the geometry's */
  gboolean *is_drawn;           /* by draw; the caller may change it */
  gboolean reveals_all;         /* every object is hidden at rest, so all are drawn instead */
  BrresVector travel;           /* how far most joints are from their places at rest */

  /* Private: what the appearances point to */
  GPtrArray *animated_materials;
  GHashTable *light_sets; /* by number */
} BrresPose;

/* Past its end, each animation starts again if it loops, and otherwise holds its last frame. */
BrresPose *brres_pose_new (const BrresPreview *preview, float frame, gboolean shows_hidden);
void brres_pose_free (BrresPose *pose);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresPose, brres_pose_free)

/* Works out `worlds` and `matrices` again, after the caller has changed `placement` or the
 * transforms of the skeleton's bones. */
void brres_pose_update (BrresPose *pose);

/* A new pose has the usual one. */
void brres_pose_set_lamp (BrresPose *pose, BrresLamp lamp);

/* Its `matrices`, with billboards turned to face the eye that `view` leads to. */
BrresMatrix *brres_pose_get_facing_matrices (const BrresPose *pose, BrresMatrix view);

static inline const BrresVertex *brres_pose_vertex (const BrresPose *pose, guint i) {
  return pose->vertices ? &pose->vertices[i] : brres_geometry_vertex (pose->preview->geometry, i);
}

guint brres_pose_count_hidden (const BrresPose *pose);
/* The likely reason, as a sentence, if a picture of it has come out empty. */
const char *brres_pose_explain_blank (const BrresPose *pose);
BrresVector brres_pose_locate_vertex (const BrresPose *pose, guint vertex);

typedef struct {
  gboolean *bones; /* by index */
  gboolean *draws;
  float *shares; /* by matrix id, how far those bones move it */
} BrresHighlight;

/* `selection` (BrresRef) may hold bones, materials, objects, textures, palettes and tracks. */
BrresHighlight *brres_highlight_new (const BrresPreview *preview, const GArray *selection);
void brres_highlight_free (BrresHighlight *highlight);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresHighlight, brres_highlight_free)

/* The places (BrresVector) of the drawn vertices that are highlighted, or with NULL of all. */
GArray *brres_pose_list_points (const BrresPose *pose, const BrresHighlight *highlight);
