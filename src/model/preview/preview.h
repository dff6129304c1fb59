/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A model with its textures and animations, bound as the game would bind them. Immutable, so any
 * thread may read it. It keeps its snapshots alive, and so every item that it points to. */

#pragma once

#include "format/brres/mdl0/shader.h"
#include "format/brres/playback/shapes.h"
#include "model/preview/mipmaps.h"
#include "model/preview/reach.h"

/* Something that the picture lacks. */
typedef struct {
  char *text;
  BrresTarget target; /* where to look; its item may be NULL */
  const char *key;    /* the name whose look-up fails there, or NULL */
  gboolean is_fault;  /* and not just a name that no open file has */
} BrresFailure;

/* What a layer shows from one frame on. */
typedef struct {
  float frame;
  const BrresMipmaps *texture; /* NULL if it is not bound */
  gboolean marks_material;     /* it is not bound, in a way that must be seen */
} BrresTextureKey;

typedef struct {
  BrresTrack motion, visibility;
} BrresBoneTracks;

typedef struct {
  BrresTrack patterns, transforms, colours;
} BrresMaterialTracks;

/* It owns its keys. */
typedef struct {
  BrresMaterialData data;
  BrresShaderData shader;
  GArray *keys[BRRES_MAX_LAYERS]; /* for each of its layers, at least one BrresTextureKey */
} BrresBoundMaterial;

typedef struct {
  GPtrArray *snapshots;
  const BrresItem *model;
  const BrresItem *animation; /* the first of those that it plays, or NULL */
  guint n_frames;             /* of the longest */

  BrresGeometry *geometry;
  gboolean is_pass_lost[BRRES_N_DRAW_PASSES]; /* the look-up misses its draw list */
  BrresBoneTracks *tracks;                    /* by bone */
  float *lost_shares; /* by matrix id, how far it follows bones whose tracks miss them; or NULL */
  BrresMaterialTracks *material_tracks; /* by material */
  BrresBoundMaterial **materials;       /* by material; NULL if it is damaged, or never drawn */
  BrresMorphs *morphs;                  /* or NULL */
  const BrresPart *scene;               /* the SCN0 that lights it, or NULL */
  BrresTextureCache *textures;          /* those that the materials' keys point to */
  GArray *failures;                     /* BrresFailure, faults first */
} BrresPreview;

/* `animation` may be NULL; the animations of other kinds that share its name play along. What has
 * not changed since `previous` (which may be NULL) is not decoded again. NULL only when cancelled.
 */
BrresPreview *brres_preview_new (const GPtrArray *snapshots, const BrresItem *model,
                                 const BrresItem *animation, const BrresPreview *previous,
                                 BrresProgress *progress, GError **error);
/* The same with just these `animations` (BrresItem), of any kinds. Where two drive one thing, the
 * later wins. The models of a scene decode each texture once if they are given one `shared` cache,
 * which may be NULL. */
BrresPreview *brres_preview_new_playing (const GPtrArray *snapshots, const BrresItem *model,
                                         const GPtrArray *animations, const BrresPreview *previous,
                                         BrresTextureCache *shared, BrresProgress *progress,
                                         GError **error);
BrresPreview *brres_preview_ref (const BrresPreview *preview);
void brres_preview_unref (BrresPreview *preview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresPreview, brres_preview_unref)

static inline const BrresFailure *brres_preview_failure (const BrresPreview *preview, guint i) {
  return &g_array_index (preview->failures, BrresFailure, i);
}
