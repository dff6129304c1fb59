/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A run is many edits of one kind in one group, planned so that they make only one new version of
 * their file. It has to give the bytes that they give one by one. */

#pragma once

#include "model/edit/edit.h"

typedef struct {
  const char *verb;
  gboolean moves_entries; /* so that @3 means another after each edit */
  /* Whether an edit of that verb suits, and is independent of those before it. `involved` is a set
   * that starts empty, and in which the type keeps the interned names that these have touched. */
  gboolean (*may_join) (const BrresEdit *edit, BrresTarget target, GHashTable *involved);
  /* As an edit's own planner, for all the `edits` (BrresEdit). */
  gboolean (*plan) (BrresPlan *plan, const GPtrArray *edits);
} BrresRunType;

/* Each is declared beside its edit. */
extern const BrresRunType brres_add_bone_run, brres_duplicate_run, brres_remove_run,
    brres_rename_run;

/* For `may_join`: adds the edit's argument "name" to `involved`, unless it is there or no name. */
gboolean brres_run_involve_new_name (const BrresEdit *edit, GHashTable *involved);

/* The interned names by which the plan's files refer to textures and palettes, as a set that the
 * caller owns. */
GHashTable *brres_plan_list_image_names (BrresPlan *plan);

/* Does for the `edits` what brres_edit_plan() does for each. It gives no reason for a refusal,
 * since that has to be put down to one edit. The plan is then in no fit state to go on. */
gboolean brres_run_plan (const BrresRunType *run, const GPtrArray *edits, BrresPlan *plan);
