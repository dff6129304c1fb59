/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Breaking a tree by hand, to see what happens. */

#pragma once

#include "model/edit/plan.h"

/* Sets one field of a node and rebuilds nothing; the plan says which names that loses or brings
 * back. A `ref` with no entry is the root of its item's group. */
gboolean brres_edit_set_node (BrresPlan *plan, BrresRef ref, BrresNodeField field, guint value,
                              GError **error);

/* The entries, as BrresTarget, that look-ups miss in `snapshot` but did not in its `saved` version
 * (which may be NULL). Ask before saving unless there are none. */
GArray *brres_snapshot_find_newly_lost (const BrresSnapshot *snapshot, const BrresPart *saved);
