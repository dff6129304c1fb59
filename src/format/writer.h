/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the writers of the formats share. Private to this layer. */

#pragma once

#include "format/part.h"

/* Each appends an unpacked part to the empty `out`. */
gboolean brres_u8_write (const BrresPart *part, GByteArray *out, BrresProgress *progress,
                         GError **error);
gboolean brres_arc_write (const BrresPart *part, GByteArray *out, BrresProgress *progress,
                          GError **error);
gboolean brres_archive_write (const BrresPart *part, GByteArray *out, BrresProgress *progress,
                              GError **error);

/* Appends a part that its parent holds whole, as it came unless it was edited. */
gboolean brres_append_member (GByteArray *out, const BrresPart *member, BrresProgress *progress,
                              GError **error);

/* Refuses to grow `out` by `size` past the limit for a file. */
gboolean brres_require_room (const GByteArray *out, gsize size, GError **error);

/* Pads `out` for something that was read at `origin`, after `gap`. If nothing before it moved,
 * this restores the gap exactly; otherwise the gap's content and the alignment survive. */
void brres_append_gap (GByteArray *out, BrresSpan gap, gsize origin, gsize alignment);

/* A part of a table, which it borrows, and where its bytes go. Tables and bytes differ in order. */
typedef struct {
  const BrresPart *part;
  guint64 rank;
  guint index; /* in the table */
  gsize at, size;
} BrresPlacement;

/* Sorts parts as their bytes were read; a new one follows the one before it in the table. */
void brres_placements_sort (GArray *placements);
