/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the entries of one group of a model from any other, and the groups that come and go. */

#pragma once

#include "model/edit/plan.h"

/* An entry of another group in the model that `item` lies in; its item is NULL if there is none. */
BrresTarget brres_model_item_get_entry (const BrresItem *item, BrresGroupKind kind, guint entry);
/* The same by an interned name, with a reason if there is none. */
BrresTarget brres_model_item_find_entry (const BrresItem *item, BrresGroupKind kind,
                                         const char *name, GError **error);

/* Says which groups of arrays, materials and objects a model has gained or lost in the plan.
 * `before` lies in the model as it was. */
void brres_plan_tell_of_model_groups (BrresPlan *plan, const BrresItem *before);
