/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stored tree in Graphviz's DOT language. */

#pragma once

#include "format/group.h"

/* One digraph, labelled with `title` (plain text, or NULL). A link that ends a look-up is dashed.
 * The caller frees the text. */
char *brres_group_to_dot (const BrresGroup *group, const char *title);
