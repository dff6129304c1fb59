/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds what a name in a scene file stood for before an editor changed it, and makes names unique.
 */

#pragma once

#include "format/group.h"

#define BRRES_NO_MATCH G_MAXUINT

/* For each of `names`, the index of its original among `originals`, or BRRES_NO_MATCH. Both hold
 * interned names, and the caller frees the result.
 *
 * Equal names are paired first, and repeated ones in order. The rest may have gained a suffix such
 * as .001, been cut to Blender's 63 bytes, or had their punctuation turned into underscores. With
 * `shares`, a name whose original is taken gets it too. */
guint *brres_match_names (const GPtrArray *names, const GPtrArray *originals, gboolean shares);

/* The name less a suffix such as .001, interned. */
const char *brres_name_without_copy_number (const char *name);

/* A set of interned names for brres_names_claim(), which starts with those of `group` unless that
 * is NULL. The caller owns it. */
GHashTable *brres_names_new (const BrresGroup *group);
/* Adds a name to the set and returns it, interned: `name`, or `fallback` if that is empty, with a
 * number after it if it is taken. */
const char *brres_names_claim (GHashTable *taken, const char *name, const char *fallback);
