/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changes many entries of a folder at the cost of one. */

#pragma once

#include "model/edit/plan.h"

typedef struct {
  guint kept; /* an entry that the folder has; with 0, the rest describes a new one */
  const BrresPart *part;
  const char *name; /* interned */
  BrresUid uid;
} BrresFolderEntry;

/* Drafts `folder` with just these `entries` (BrresFolderEntry). Its draft must still have all the
 * entries of the item. */
void brres_plan_fill_folder (BrresPlan *plan, const BrresItem *folder, const GArray *entries);

/* A subfile that waits to go into its folder together with others. */
typedef struct {
  const BrresItem *folder;
  BrresPart *part;  /* owned, and already named */
  const char *name; /* interned */
  BrresUid entry;
} BrresAddition;

/* An array of BrresAddition, which the caller owns and which frees their parts. */
GArray *brres_additions_new (void);
/* Whether `folder` is sure to have room for one more after these `additions`. */
gboolean brres_additions_leave_room (const GArray *additions, const BrresItem *folder);
/* Drafts their folders as adding them one by one would leave them. It reorders the array. */
void brres_plan_add_all (BrresPlan *plan, GArray *additions);
