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
