/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saves files together: each is encoded, read back and written beside its place before any of
 * them replaces what is there. */

#pragma once

#include "model/document/document.h"

typedef struct {
  BrresSnapshot *snapshot;
  BrresDestination destination; /* once it is saved, with the new contents */
  gboolean is_pair;             /* it is the second half of a pair, whose first is the job before */
  gboolean repacks;             /* it is compressed anew, even if nothing has changed */
  gboolean saved;
} BrresSaveJob;

/* An array of BrresSaveJob, which the caller owns. Each job keeps its snapshot alive. */
GArray *brres_save_jobs_new (void);
/* Saves `snapshot` to the document's own file, and to the other half of its pair. */
void brres_save_jobs_add (GArray *jobs, const BrresDocument *document,
                          const BrresSnapshot *snapshot);
void brres_save_jobs_add_as (GArray *jobs, const BrresSnapshot *snapshot, const char *path,
                             BrresPacking packing);
/* Saves the snapshot of the last job a second time, as the other half of its pair. */
void brres_save_jobs_add_pair_as (GArray *jobs, const char *path, BrresPacking packing);

typedef enum {
  BRRES_SAVE_CAREFULLY,
  BRRES_SAVE_OVERWRITING, /* even a file that has changed on disk */
  BRRES_SAVE_DRY_RUN,     /* everything but touching the disk */
} BrresSaveMode;

/* Runs on any thread. */
gboolean brres_save (GArray *jobs, BrresSaveMode mode, BrresProgress *progress, GError **error);

/* The bytes of a version, once they have been read back and found to be the same version. The
 * caller owns them. */
GBytes *brres_snapshot_encode (const BrresSnapshot *snapshot, BrresPacking packing,
                               BrresProgress *progress, GError **error);
