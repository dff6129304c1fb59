/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The second step of a splice: copies a subfile with some ranges replaced, and corrects all that
 * depends on where things are. Private to this folder. */

#pragma once

#include "format/brres/splice/block.h"
#include "format/brres/splice/survey.h"

/* Replaces `n_removed` bytes at `at` with a block. Either may be nothing. */
typedef struct {
  gint64 at, n_removed;
  const BrresBlock *block;
  gint64 new_at; /* set by brres_relayout_init() */
} BrresPatch;

/* The new version of a subfile, while it is being filled in. */
typedef struct {
  GByteArray *bytes;
  GHashTable *names;  /* by position, the interned name there, or NULL for an unreadable one */
  GHashTable *groups; /* by position, a BrresGroup that may still be changed */
  GArray *moves;      /* private */
} BrresRelayout;

/* `patches` holds BrresPatch pointers, and is sorted; of insertions at one place, the earlier stays
 * first. The survey's staying pieces must be sorted. What pointed to the start of a replaced range
 * points to its block afterwards. The names and links of blocks are filled in, but not their lists
 * or their user data groups. */
gboolean brres_relayout_init (BrresRelayout *layout, const BrresSurvey *survey, GPtrArray *patches,
                              GError **error);
void brres_relayout_clear (BrresRelayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresRelayout, brres_relayout_clear)

/* Where an old position went. One in a replaced range keeps its distance from the range's start, as
 * far as the block reaches. */
gint64 brres_relayout_locate (const BrresRelayout *layout, gint64 at);

/* Makes the name field at a new position hold an interned name, or with NULL none. */
void brres_relayout_set_name (BrresRelayout *layout, gint64 at, const char *name);

/* Takes over `group`. */
void brres_relayout_add_group (BrresRelayout *layout, BrresGroup *group);

/* Gives `subfile` the new bytes, groups and names. Fails, leaving it as it was, if the result
 * cannot be walked, which takes a subfile whose structures overlapped. */
gboolean brres_relayout_commit (BrresRelayout *layout, BrresPart *subfile, GError **error);
