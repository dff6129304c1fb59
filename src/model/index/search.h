/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds names in indexed files, as entries and as references. */

#pragma once

#include "model/index/file-index.h"

typedef struct {
  const char *name; /* interned */
  guint file;       /* its place among the indexes that were searched */
  BrresSpot spot;
} BrresMatch;

/* The caller owns it. */
typedef struct {
  GArray *matches; /* BrresMatch; entries before references, and in each whole names first */
  gsize n_matches; /* with those past the limit */
  guint n_files;   /* that have any */
} BrresSearch;

/* The names in `indexes` (BrresFileIndex) that hold `text`, as typed, in any letter case. No more
 * than `limit` are listed. */
BrresSearch *brres_search_new (const GPtrArray *indexes, const char *text, guint limit);
BrresSearch *brres_search_new_empty (void);
void brres_search_free (BrresSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresSearch, brres_search_free)

static inline const BrresMatch *brres_search_get (const BrresSearch *search, guint i) {
  return &g_array_index (search->matches, BrresMatch, i);
}
