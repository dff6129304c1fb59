/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The models of a fighter's costumes, which stand in for one another. */

#pragma once

#include "model/snapshot/snapshot.h"

/* Whether a model, or the model that a group is in, is named as a Brawl fighter's shadow. */
gboolean brres_model_is_shadow (const BrresItem *item);

/* The Bones of the fighter itself: the first of the largest skeletons that is no shadow's. NULL if
 * the file is no costume, or has no model that can be read. */
const BrresItem *brres_costume_find_bones (const BrresSnapshot *file);

/* Orders costumes by their file names, so that FitMario00.pac comes first. */
int brres_costume_compare_names (const char *a, const char *b);
