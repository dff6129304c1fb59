/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the groups and name pointers of one subfile. */

#pragma once

#include "format/brres/pool.h"

/* Positions count from the start of the subfile. */
typedef struct {
  gint64 fields_end; /* of the last field that was visited */
  gint64 first_string, last_string;
} BrresScan;

/* Fills in the type, version, groups and names of `subfile` from `span`, which is what lies at
 * `start` in the archive that `strings` follows. */
BrresScan brres_subfile_scan (BrresPart *subfile, BrresStrings *strings, gsize start,
                              BrresSpan span);

/* Whether all the structures of a scanned subfile, key frames included, lie inside `span`. */
gboolean brres_subfile_fits (const BrresPart *subfile, BrresSpan span);
