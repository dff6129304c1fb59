/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one way to make a subfile grow or shrink: put blocks into it, or take them out.
 *
 * A splice corrects all that depends on where things lie: groups and their trees, offsets, sizes,
 * stored indices, the track count, name fields and alignment. Everything else keeps its bytes, and
 * entries keep their identities. What refers to entries by number, such as a draw list, is the
 * caller's to correct.
 *
 * `subfile` is a changeable copy. Blocks are only borrowed. After a failure the subfile is as it
 * was; after a success, its old groups and any BrresRecord into it are no longer valid. */

#pragma once

#include "format/brres/splice/block.h"

/* One entry of a group as it is to be. */
typedef struct {
  guint origin;            /* the old entry that it continues; 0 for a new one */
  const char *name;        /* interned; of a new entry */
  const BrresBlock *block; /* its new data; NULL to keep what it has */
  gint64 shared_data;      /* or, if not 0, the position of data that it is to share */
} BrresSpliceRow;

/* Gives the group of `kind`, in a model or an animation, exactly these rows. An old entry that no
 * row continues goes, with its user data and all that nothing else uses. A model's group comes and
 * goes with its entries. The tree is rebuilt only if the entries change. */
gboolean brres_subfile_splice (BrresPart *subfile, BrresGroupKind kind, const BrresSpliceRow *rows,
                               guint n_rows, GError **error);

/* The same for one entry. A row whose origin is 0 is appended. */
gboolean brres_subfile_put_entry (BrresPart *subfile, BrresGroupKind kind, BrresSpliceRow row,
                                  GError **error);
gboolean brres_subfile_remove_entry (BrresPart *subfile, BrresGroupKind kind, guint entry,
                                     GError **error);

/* Bytes that are no entry of a group, such as a table. */
typedef struct {
  gint64 at, size;
  /* Unless they are BRRES_TAG_NONE, copy `n` of these fields of the header is set to the block's
   * new place, and to `count`. An offset to a range that is not empty follows it in any case. */
  BrresTag offset_tag, count_tag;
  guint n, count;
} BrresSpliceRange;

/* Replaces such a range with a block that has no lists or user data. */
gboolean brres_subfile_splice_range (BrresPart *subfile, BrresSpliceRange range,
                                     const BrresBlock *block, GError **error);
