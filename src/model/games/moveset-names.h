/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the names in a Brawl fighter's moveset. Private to this folder, but for its fuzz target. */

#pragma once

#include "base/bytes.h"

/* Adds each name that the moveset points to, such as those of its animations, to a set of strings,
 * which borrows them from `moveset`. FALSE if the bytes are no moveset. */
gboolean brres_moveset_list_names (BrresSpan moveset, GHashTable *names);
