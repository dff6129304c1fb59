/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds what a name leads to as the game does: by walking the stored trees, broken or not.
 * Items belong to their snapshots, and arrays to the caller. */

#pragma once

#include "model/snapshot/snapshot.h"

typedef enum {
  BRRES_REACH_FOUND,
  BRRES_REACH_LOST,   /* the group holds the name, but its tree does not lead there */
  BRRES_REACH_ABSENT, /* nothing bears the name */
} BrresReachOutcome;

typedef struct {
  BrresReachOutcome outcome;
  BrresTarget target; /* what was found or lost; else the group that was searched, or none */
  const char *key;    /* what was looked up there: the name, or that of the folder on the way */
} BrresReach;

/* `name` is interned, and `group` may be NULL. */
BrresReach brres_reach_entry (const BrresItem *group, const char *name);

/* The item of one of a subfile's groups, or NULL. */
const BrresItem *brres_item_find_group (const BrresItem *subfile, BrresGroupKind kind);

/* Every BRRES and standalone subfile, as BrresItem: that of `user` first, then those in each of its
 * containers from the inside out, then those of the other files that it sees. Where
 * `user` sees several costumes, `model` says which one counts. */
GPtrArray *brres_list_archives (const GPtrArray *snapshots, const BrresItem *user,
                                const BrresItem *model);

/* A subfile in the first of `archives` whose trees lead to one. For one that is lost, another file
 * stands in only if the game is known to load the two together. */
BrresReach brres_reach_subfile (const GPtrArray *archives, BrresType type, const char *name);
/* The subfile that it found, or NULL. */
const BrresItem *brres_reach_get_subfile (BrresReach reach);
