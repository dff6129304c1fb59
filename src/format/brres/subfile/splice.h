/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits that move bytes inside a subfile. They need a subfile that is not opaque. */

#pragma once

#include "format/part.h"

typedef struct {
  guint32 start, end;
} BrresExtent;

/* The ranges, in order, that nothing uses but one entry of `group` and its user data; or with entry
 * 0, nothing but the group and its entries. With no group there are none. */
GArray *brres_subfile_find_owned (const BrresPart *subfile, const BrresGroup *group, guint entry);

/* Replaces the bytes before the subfile's own pool, and corrects its size. */
void brres_subfile_take_bytes (BrresPart *subfile, GByteArray *bytes);

/* Some bytes give way to zeros. These go before whatever starts at `at + n_removed`. */
typedef struct {
  gint64 at, n_removed, n_inserted;
} BrresByteSplice;

GArray *brres_splices_new (void);
void brres_splices_add (GArray *splices, gint64 at, gint64 n_removed, gint64 n_inserted);
/* `ranges` are BrresExtent. */
void brres_splices_add_cuts (GArray *splices, const GArray *ranges);
/* Where a position goes. One among removed bytes goes to the start of what replaces them. */
gint64 brres_splices_relocate (const GArray *splices, gint64 at);

/* The subfile's bytes after the splices, with every offset corrected; NULL if splices overlap. It
 * adds those that keep everything aligned, and moves the subfile's groups and names to match.
 * Fill in what was inserted, resize the groups that grew or shrank, and end the splice. */
GByteArray *brres_subfile_begin_splice (BrresPart *subfile, GArray *splices);
void brres_subfile_end_splice (BrresPart *subfile, GByteArray *bytes);

/* Removes a track with the data that no other shares, and closes up behind it. */
void brres_animation_remove_track (BrresPart *animation, guint entry);
