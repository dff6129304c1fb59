/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changing the order of a scratch group. The names alone decide which bits a tree tests; their
 * order decides which entry owns each test. */

#pragma once

#include "model/edit/plan.h"

typedef enum {
  BRRES_REORDER_UP = -1, /* towards entry 1 */
  BRRES_REORDER_DOWN = 1,
} BrresReorder;

gboolean brres_edit_can_reorder (BrresTarget target, BrresReorder direction, GError **error);

/* Swaps an entry with its neighbour. Both keep their identities, and the plan says how many entries
 * get another ID. */
gboolean brres_edit_reorder (BrresPlan *plan, BrresRef ref, BrresReorder direction, GError **error);
