/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A plain list of names, one a line: the input of `brres build` and the file of a scratch group.
 * The caller owns every result. */

#pragma once

#include "format/group.h"

/* A built scratch group. Takes any line ending, a byte order mark, blank lines and spaces around
 * names. Errors name the line. */
BrresGroup *brres_name_list_read (BrresSpan text, GError **error);

/* The names of `start`, which may be NULL, and then `words`. Errors give a name's position. */
BrresGroup *brres_name_list_extend (const BrresGroup *start, const char *const *words,
                                    GError **error);

GBytes *brres_name_list_write (const BrresGroup *group);
