/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the steps of brres_skeleton_write() share. Private to this folder. */

#pragma once

#include "format/brres/mdl0/skeleton/write.h"
#include "format/brres/splice/splice.h"

typedef struct {
  BrresPart *model;
  const BrresSkeleton *old;
  BrresSkeleton *skeleton;
  const guint *new_indices; /* by old index; BRRES_NO_BONE for one that is removed */
} BrresSkeletonChange;

/* An index in the model as it will be. One that is out of range stays so. */
static inline guint brres_skeleton_change_index (const BrresSkeletonChange *change, guint index) {
  return index < change->old->n_bones ? change->new_indices[index] : index;
}

/* Also gives the bones their matrix ids. */
gboolean brres_matrix_table_write (const BrresSkeletonChange *change, GError **error);
/* Rewrites NodeTree for those ids, and renumbers the bones in the other lists. */
gboolean brres_node_tree_write (const BrresSkeletonChange *change, GError **error);
