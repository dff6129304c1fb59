/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the fields of a byte map are gathered. They may come in any order, and overlap. */

#pragma once

#include "model/inspect/byte-map.h"

typedef struct {
  BrresByteMap *map;
  BrresSpan span;
  BrresProgress *progress;
  GHashTable *label_numbers;
  GHashTable *strings; /* the positions of those that are mapped */
} BrresMapper;

/* Makes `owner` the owner of the fields that follow. */
void brres_mapper_set_owner (BrresMapper *mapper, BrresTarget owner);
/* These clip a field to the bytes. `label` must outlive the map. */
void brres_mapper_add (BrresMapper *mapper, BrresByteKind kind, const char *label, gint64 at,
                       gint64 size);
void brres_mapper_add_pointer (BrresMapper *mapper, BrresByteKind kind, const char *label,
                               gint64 at, gint64 size, gint64 target);
/* Notes where a part or a group lies. */
void brres_mapper_set_extent (BrresMapper *mapper, const BrresUid *uid, gint64 at, gint64 size);

/* Marks some bytes as wrong. `problem` is NULL for an offset that leads outside the bytes. */
void brres_mapper_add_fault (BrresMapper *mapper, const BrresProblem *problem, gint64 at,
                             gint64 size);
/* Marks the fields that the snapshot's problems blame. The extents must all be known by then. */
void brres_mapper_add_problems (BrresMapper *mapper);

void brres_mapper_add_header (BrresMapper *mapper);
/* `item` is the caller's version of a BRRES or a standalone subfile, and `written` what its bytes
 * read as, which knows the positions. */
void brres_mapper_add_archive (BrresMapper *mapper, const BrresItem *item,
                               const BrresPart *written);

/* The string whose first character is at `at`, from its length to its NUL; or an empty range. */
BrresByteRange brres_measure_string (BrresSpan span, gint64 at);
