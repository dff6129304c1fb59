/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Holds parts against the format's rules, and weighs each fault by what the game reads. What the
 * game reads is known from the decompiled NW4R library of Wii Sports (doldecomp/ogws). */

#pragma once

#include "format/part.h"

/* Adds the problems of `part` and of everything in it, as it would be written. */
void brres_check (const BrresPart *part, GPtrArray *problems);

/* Whether the game takes the group's entries by position, and so never misses one. A SHP0 also
 * searches some arrays by name, which only the files of a scope can tell. */
gboolean brres_group_is_read_by_index (const BrresGroup *group);

/* The name that a pointer was meant for, if it leads to a string's length and not to its text.
 * `target` is where it leads, from the start of `part`, which is a subfile or a folder of `archive`
 * or that archive itself. The name is interned; NULL if no string starts there. */
const char *brres_find_name_at_length (const BrresPart *archive, const BrresPart *part,
                                       gint64 target);
