/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The BrresMark flags of a group's nodes. */

#pragma once

#include "model/teach/story.h"

/* With the lost entries marked. */
guint8 *brres_marks_new (const BrresGroup *group);
void brres_mark_changes (guint8 *marks, const BrresGroup *old, const BrresGroup *group);
/* `moment` is of the same group, or NULL. */
void brres_mark_ruled_out (guint8 *marks, guint n_nodes, const BrresMoment *moment);

/* A new group with the tree that `group` should have. NULL if one of its names is unreadable: every
 * ID may depend on that name, so none can be called wrong. */
BrresGroup *brres_rebuild_for_comparison (const BrresGroup *group);

/* By node of `group`, the same entry in `old` or -1: by identity, or after a reload by name. */
int *brres_match_entries (const BrresGroup *old, const BrresGroup *group);
