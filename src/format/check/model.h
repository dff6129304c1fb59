/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the checks of one model share. Private to this folder. */

#pragma once

#include "format/brres/mdl0/skeleton/skeleton.h"
#include "format/check/checker.h"

enum {
  MATRIX_DEFINED = 1 << 0,
  MATRIX_SKINNED = 1 << 1,
  MATRIX_LISTED = 1 << 2,
  MATRIX_LOADED = 1 << 3,
};

typedef struct {
  guint relatives[BRRES_N_RELATIVES]; /* entries; 0 for none */
  guint implied[BRRES_N_RELATIVES];   /* what they would be, going by the parent links */
  guint last_child;
  guint32 matrix;
  guint times_computed;
} Bone;

typedef struct {
  const BrresChecker *checker;
  const BrresPart *subfile;
  BrresSpan span;
  const BrresGroup *bone_group;
  guint n_bones;
  Bone *bones; /* by entry; 0 stands for the parent of the roots */
  gint64 table;
  guint n_matrices;
  guint8 *matrices;              /* by id, what is known of it */
  gint64 highest_drawn;          /* of the matrix ids; -1 if none is */
  gboolean has_doubtful_parents; /* other links or NodeTree disagree with a parent link */
  gboolean has_unknown_blends;   /* NodeMix could not be checked */
} Model;

static inline guint count_entries (const Model *m, BrresGroupKind kind) {
  const BrresGroup *group = brres_part_find_group (m->subfile, kind);
  return group ? group->n_nodes - 1 : 0;
}

/* The index of the bone that the matrix table gives an id to; -1 for a blend, -2 past its end. */
static inline gint64 table_owner (const Model *m, guint32 matrix) {
  return matrix < m->n_matrices ? brres_s32 (m->span, m->table + 4 + 4 * (gint64) matrix) : -2;
}

static inline gboolean has_matrix (const Model *m, guint32 matrix, guint flag) {
  return matrix < m->n_matrices && m->matrices[matrix] & flag;
}

/* In this order, as each notes down matrices for the next. */
void brres_check_bones (Model *m);
void brres_check_byte_code (Model *m);
void brres_check_bone_links (Model *m);
void brres_check_objects (Model *m);
