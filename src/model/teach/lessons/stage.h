/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a step of a lesson takes place in: a file, and the group in it that is shown. A stage never
 * changes, and owns all that it points to. The caller owns what these functions return. */

#pragma once

#include "model/document/document.h"

typedef struct {
  BrresDocument *document;
  char *path; /* of the group in a BRRES; NULL for a scratch group */
  const BrresGroup *group;
} BrresStage;

/* A scratch group. The names are inserted one by one, so that a repeated one breaks the tree as it
 * does in real files. */
BrresStage *brres_stage_new_from_names (const char *const *names, GError **error);
BrresStage *brres_stage_new_from_file (GBytes *file, const char *path, GError **error);
/* A copy in which one node has another ID, and nothing is rebuilt. */
BrresStage *brres_stage_new_with_id (const BrresStage *stage, guint entry, guint id,
                                     GError **error);
void brres_stage_free (BrresStage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresStage, brres_stage_free)

/* A document with the stage's contents, for a workspace. It has nothing to save. */
BrresDocument *brres_stage_open (const BrresStage *stage, const char *title);
/* The item that shows the stage's group in such a document. The snapshot owns it. */
const BrresItem *brres_stage_find_item (const BrresStage *stage, const BrresSnapshot *snapshot);
