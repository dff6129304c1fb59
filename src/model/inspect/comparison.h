/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stored tree beside the one that its names should give, for the views that show both. */

#pragma once

#include "format/group.h"

/* A new group with the tree that `group` should have; the caller owns it. NULL if an entry has no
 * name: every ID may depend on the name that it lost, so none can be called wrong. */
BrresGroup *brres_group_new_expected (const BrresGroup *group);

/* The ID or a link of a node. */
guint brres_node_get_field (const BrresNode *node, BrresNodeField field);

/* How many nodes have another ID or link in `expected`. */
guint brres_group_count_differing (const BrresGroup *group, const BrresGroup *expected);

/* Such as "78", or "4 → 78" if 78 is expected. The caller frees it. */
char *brres_describe_comparison (guint stored, guint expected);
