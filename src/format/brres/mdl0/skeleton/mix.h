/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each matrix id of a model stands for: one bone, or a blend of several from NodeMix. */

#pragma once

#include "format/brres/mdl0/skeleton/skeleton.h"

typedef struct {
  guint bone;
  float weight;
} BrresWeight;

/* The vertices of a bone count from that bone, and those of a blend from the model's origin. An id
 * that nothing defines has neither. */
typedef struct {
  guint bone;      /* or BRRES_NO_BONE */
  GArray *weights; /* BrresWeight, of a blend; or NULL */
} BrresMatrixSource;

/* It owns its arrays, and the caller may change the weights. */
typedef struct {
  GArray *sources;     /* BrresMatrixSource, by matrix id */
  GArray *prepared;    /* guint: the bones that NodeMix prepares for blending, in its order */
  gboolean is_damaged; /* a command could not be understood, so writing would lose it */
} BrresMix;

BrresMix *brres_mix_read (const BrresPart *model, const BrresSkeleton *skeleton);
void brres_mix_free (BrresMix *mix);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresMix, brres_mix_free)

/* Takes any id. The weights last as long as the mix. */
BrresMatrixSource brres_mix_get (const BrresMix *mix, guint id);

/* The id of a blend with these weights, which is appended if there is none. They are borrowed. */
guint brres_mix_require_blend (BrresMix *mix, GArray *weights);
/* Gives all the weights of one bone to another, and stops preparing it. */
void brres_mix_hand_over (BrresMix *mix, guint bone, guint heir);

/* Writes NodeMix, and makes room in the matrix table for new blends. `skeleton` is the model's. */
gboolean brres_mix_write (const BrresMix *mix, const BrresSkeleton *skeleton, BrresPart *model,
                          GError **error);
