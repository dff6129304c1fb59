/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a planned import comes to, for showing it before it is applied. */

#pragma once

#include "model/edit/plan.h"

/* The items belong to the plan. */
typedef struct {
  const BrresItem *model; /* that it made, changed or animated; or NULL */
  GPtrArray *animations;  /* BrresItem: the CHR0 that it made or changed */
  char *sizes; /* for each file that changes, a line on its models, textures and animations */
} BrresImportOutcome;

BrresImportOutcome brres_import_outcome_new (const BrresPlan *plan);
/* Also takes one that is all zeros. */
void brres_import_outcome_clear (BrresImportOutcome *outcome);
