/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the readers of the formats share. Private to this layer. */

#pragma once

#include "format/budget.h"
#include "format/part.h"

#define BRRES_U8_MAGIC "\x55\xAA\x38\x2D"
#define BRRES_ARC_MAGIC "ARC\0"

typedef struct {
  BrresProgress *progress;
  gsize unpacked; /* bytes decompressed so far */
  BrresBudget budget;
  guint depth;
} BrresReader;

/* Reads `stored`, whatever it holds. The caller owns this part, and a member too. */
BrresPart *brres_reader_read (BrresReader *reader, GBytes *stored);

/* Accounts for `n_parts` new parts and for going through `size` bytes. FALSE once the budget has
 * run out or the user has cancelled: what is read from then on is thrown away. */
gboolean brres_reader_charge (BrresReader *reader, gsize n_parts, gsize size);

/* Each fills in a part whose `bytes` start with its magic. */
void brres_u8_read (BrresReader *reader, BrresPart *part);
void brres_arc_read (BrresReader *reader, BrresPart *part);
void brres_archive_read (BrresReader *reader, BrresPart *part);

/* Reads the member of a container at `start`, as much of it as there is. */
BrresPart *brres_reader_read_member (BrresReader *reader, const BrresPart *container, gsize start,
                                     gsize size);

/* A new reference to the bytes in [start, end), as far as there are any. */
GBytes *brres_slice (GBytes *bytes, gsize start, gsize end);
