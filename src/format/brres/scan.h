/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the groups and name pointers of one subfile. */

#pragma once

#include "format/brres/pool.h"

/* Positions count from the start of the subfile. */
typedef struct {
  gint64 fields_end; /* of the last field that was visited */
  gint64 first_string, last_string;
} BrresScan;

/* Reads the subfile in [start, end) of the archive that `strings` follows. */
BrresScan brres_subfile_scan (BrresPart *subfile, BrresStrings *strings, gsize start, gsize end);
