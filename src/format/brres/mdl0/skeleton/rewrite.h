/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the steps of brres_skeleton_write() share. Private to this folder. */

#pragma once

#include "format/brres/mdl0/skeleton/write.h"
#include "format/brres/subfile/splice.h"

typedef struct {
  const BrresPart *source; /* the model as it was */
  const BrresSkeleton *old;
  BrresSkeleton *skeleton;
  const guint *new_indices; /* by old index; BRRES_NO_BONE for one that is removed */
  BrresPart *model;
  GArray *splices;
  GByteArray *bytes; /* of `model`, once the splice has begun */
} BrresRewrite;

/* An index in the model as it will be. One that is out of range stays so. */
static inline guint brres_rewrite_index (const BrresRewrite *rewrite, guint index) {
  return index < rewrite->old->n_bones ? rewrite->new_indices[index] : index;
}

/* Each part of the model is first planned, which adds its splices, and then written. */

typedef struct {
  GArray *owners; /* gint32: by matrix id, a bone index or -1 */
  guint n_view_matrices;
} BrresMatrixTable;

/* Also gives the bones their matrix ids. */
gboolean brres_matrix_table_plan (BrresRewrite *rewrite, BrresMatrixTable *table, GError **error);
void brres_matrix_table_write (BrresRewrite *rewrite, const BrresMatrixTable *table);

/* The commands of the new NodeTree. */
GByteArray *brres_node_tree_plan (BrresRewrite *rewrite);
/* Also renumbers the bones in the other lists. */
void brres_node_tree_write (BrresRewrite *rewrite, const GByteArray *commands);

/* Adds the cuts for a removed bone's record and user data. */
gboolean brres_bone_block_plan_removal (BrresRewrite *rewrite, guint index, GError **error);

/* The record of a new bone, followed by its original's user data. */
typedef struct {
  GByteArray *bytes;
  BrresExtent user_data; /* where that lies in the source */
} BrresBoneBlock;

gboolean brres_bone_block_make (const BrresRewrite *rewrite, const BrresBone *bone,
                                BrresBoneBlock *block, GError **error);
/* Copies the block to where `entry` of the new Bones group points, and registers its names. */
void brres_bone_block_write (BrresRewrite *rewrite, const BrresBoneBlock *block,
                             const BrresGroup *group, guint entry);
