/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Works out the BrresMark flags of a group's nodes: one byte for each node, the root included. The
 * caller frees the arrays that these functions return. */

#pragma once

#include "draw/layout/column.h"
#include "model/teach/story.h"

/* New marks, with BRRES_MARK_LOST on the entries that look-ups miss. */
guint8 *brres_marks_new (const BrresGroup *group);
/* Adds the marks for what is new or different in `group`, an edited version of `old`. */
void brres_mark_changes (guint8 *marks, const BrresGroup *old, const BrresGroup *group);
/* Sets or clears BRRES_MARK_RULED_OUT on every node. `moment` is of the same group, or NULL. */
void brres_mark_ruled_out (guint8 *marks, guint n_nodes, const BrresMoment *moment);

/* The trace of a moment, as the drawing code takes it. It points into `moment`, which may be NULL.
 */
BrresTracing brres_moment_get_tracing (const BrresMoment *moment, BrresStoryKind kind);

/* A new group with the tree that `group` should have. NULL if one of its names is unreadable: every
 * ID may depend on that name, so none can be called wrong. */
BrresGroup *brres_rebuild_for_comparison (const BrresGroup *group);

/* For each node of `group`, the same entry in `old`, or -1 if it is new. Entries are matched by
 * identity, or by name after a reload, which gives them new identities. */
int *brres_match_entries (const BrresGroup *old, const BrresGroup *group);
