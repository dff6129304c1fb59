/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What makes a file big. Sizes are those of the file as it would be saved now. */

#pragma once

#include "model/document/document.h"

typedef struct {
  gsize unpacked; /* what the game holds in memory */
  /* What it takes on disk. Within a compressed stream this is its share of the stream, going by how
   * well it compresses alone. */
  gsize packed;
} BrresWeight;

typedef struct {
  const BrresItem *item; /* a subfile, or a file of another format */
  BrresWeight weight;    /* pixels that several textures share count for the first */
} BrresWeighedPart;

typedef struct {
  const char *key, *label; /* static; the label is translated */
  BrresWeight weight;
  GArray *parts; /* BrresWeighedPart, the heaviest first */
} BrresWeighedKind;

/* It owns its members, and its weights add up to the total. */
typedef struct {
  BrresSnapshot *file; /* read back from the saved bytes */
  BrresWeight total;
  gboolean is_packed; /* in whole or in part */
  GArray *kinds;      /* BrresWeighedKind, the heaviest first; none is empty */
} BrresSizes;

/* The compression that a document's size is judged in: that of the compressed half of a pair. */
BrresPacking brres_document_get_tightest_packing (const BrresDocument *document);

/* Runs on any thread. The caller owns the result. */
BrresSizes *brres_sizes_new (const BrresSnapshot *file, BrresPacking packing,
                             BrresProgress *progress, GError **error);
void brres_sizes_free (BrresSizes *sizes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresSizes, brres_sizes_free)

/* Why a part is as big as it is, such as "RGBA32, 512 × 512". The caller frees it. */
char *brres_weighed_part_describe (const BrresWeighedPart *weighed);
