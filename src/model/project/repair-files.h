/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Repairs every file of a project that needs it, as one plan. The scopes are read and planned one
 * after another, and only the files that change stay in memory. */

#pragma once

#include "model/project/project.h"

typedef struct {
  BrresPlan *plan;      /* once it is planned; it has only the files that change */
  GPtrArray *documents; /* BrresDocument: those of them that the workspace does not have */

  GPtrArray *scopes;
  gboolean takes_harmless;
} BrresFilesRepair;

/* Takes the files with an error that has a cure; with `takes_harmless`, those with any such fault.
 * Call it on the project's thread. The caller owns the result. */
BrresFilesRepair *brres_files_repair_new (BrresProject *project, gboolean takes_harmless);
void brres_files_repair_free (BrresFilesRepair *repair);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresFilesRepair, brres_files_repair_free)

/* Whether an open file is one that it takes. Read that file's companions first. */
gboolean brres_files_repair_takes (const BrresSnapshot *file, gboolean takes_harmless);

/* Runs on any thread, and fails only if it is cancelled. A file that cannot be repaired gets a note
 * in the plan. To apply that, add the documents to the workspace as companions first. */
gboolean brres_files_repair_plan (BrresFilesRepair *repair, BrresProgress *progress,
                                  GError **error);
