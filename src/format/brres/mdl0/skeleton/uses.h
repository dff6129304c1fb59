/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What in a model depends on its bones. */

#pragma once

#include "format/brres/mdl0/skeleton/skeleton.h"

typedef struct {
  GArray *objects; /* entries (guint) that the bone moves, or whose visibility it decides */
  guint n_blends;
  gboolean is_needed; /* anything at all refers to it, even a command that nothing draws with */
} BrresBoneUses;

/* Release the result with brres_bone_uses_clear(). */
BrresBoneUses brres_bone_find_uses (const BrresPart *model, const BrresSkeleton *skeleton,
                                    guint bone);
void brres_bone_uses_clear (BrresBoneUses *uses);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresBoneUses, brres_bone_uses_clear)

/* The set of matrix ids that objects, blends and copies refer to, for the caller to free. */
GHashTable *brres_model_find_used_matrices (const BrresPart *model);
