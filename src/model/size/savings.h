/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edits that make a file smaller and change nothing that the game shows. */

#pragma once

#include "model/edit/edit.h"

typedef struct {
  const BrresEditType *type; /* to be made on the whole file, without arguments */
  const char *label;         /* translated and static */
  gsize size;                /* the bytes that the saved file loses by this edit alone */
} BrresSaving;

/* Plans each edit, and measures the result. `scope` has the snapshots that an edit of `file` is
 * planned on. Runs on any thread. The caller owns the array of BrresSaving, which is NULL only if
 * it is cancelled or the file cannot be saved. */
GArray *brres_find_savings (const GPtrArray *scope, const BrresSnapshot *file, BrresPacking packing,
                            BrresProgress *progress, GError **error);
