/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A model with its textures and one animation, bound as the game would bind them. Immutable, so any
 * thread may read it. It keeps its snapshots alive, and so every item that it points to. */

#pragma once

#include "format/brres/animation/track.h"
#include "format/brres/mdl0/geometry/geometry.h"
#include "model/preview/reach.h"

/* Something that the picture lacks. */
typedef struct {
  char *text;
  BrresTarget target; /* where to look; its item may be NULL */
  const char *key;    /* the name whose look-up fails there, or NULL */
  gboolean is_fault;  /* and not just a name that no open file has */
} BrresFailure;

/* What a material shows from one frame on. */
typedef struct {
  float frame;
  const BrresImage *image; /* or NULL */
  gboolean is_unbound;
} BrresAppearance;

typedef struct {
  BrresTrack motion, visibility;
} BrresBoneTracks;

typedef struct {
  GPtrArray *snapshots;
  const BrresItem *model;
  const BrresItem *animation; /* or NULL */
  GPtrArray *animations;      /* BrresItem: those that it could play */
  guint n_frames;

  BrresGeometry *geometry;
  BrresBoneTracks *tracks; /* by bone */
  float *lost_shares;      /* by matrix id, how far it follows bones whose tracks miss them */
  GPtrArray *appearances;  /* by material, a GArray of at least one BrresAppearance */
  GHashTable *images;      /* it owns those that the appearances point to */
  GArray *failures;        /* BrresFailure, faults first */
} BrresPreview;

/* `animation` is a CHR0, VIS0 or PAT0, or NULL; the other two of its name play along. What has not
 * changed since `previous` (which may be NULL) is not decoded again. NULL only when cancelled. */
BrresPreview *brres_preview_new (const GPtrArray *snapshots, const BrresItem *model,
                                 const BrresItem *animation, const BrresPreview *previous,
                                 BrresProgress *progress, GError **error);
BrresPreview *brres_preview_ref (const BrresPreview *preview);
void brres_preview_unref (BrresPreview *preview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresPreview, brres_preview_unref)

static inline const BrresFailure *brres_preview_failure (const BrresPreview *preview, guint i) {
  return &g_array_index (preview->failures, BrresFailure, i);
}
