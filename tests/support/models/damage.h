/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Damages generated files by the names of their fields, and repairs what is open on the desk. */

#pragma once

#include "model/inspect/byte-map.h"
#include "support/desk.h"

const BrresByteMap *map_of (const BrresItem *item);

/* An item, or with a path that ends in an entry of a subfile, that entry. */
BrresTarget target_at (const BrresSnapshot *snapshot, const char *path);
/* Where the last field with this label is, of those that `path` owns in a bare BRRES. */
const BrresByteField *field_at (GBytes *file, const char *path, const char *label);
/* A copy with another value in the first word of that field, or in all of a shorter one. */
GBytes *with_field (GBytes *file, const char *path, const char *label, guint32 value);
/* A copy in which an entry's row has the name of another, or with NULL a pointer to nowhere. */
GBytes *with_name_of (GBytes *file, const char *path, const char *other);

const BrresProblem *find_problem (const GPtrArray *problems, BrresProblemCode code);
const BrresProblem *problem_of (const BrresSnapshot *snapshot, BrresProblemCode code);

BrresPlan *start_plan (void);
/* Finishes and applies a plan, and returns its lines. */
const char *apply_plan (BrresPlan *plan);
/* The differences, each as its kind and path, a line each. */
const char *differences (const BrresSnapshot *before, const BrresSnapshot *after);

/* The fields are in order and inside the bytes, and each row and string is where it is said to be.
 */
void assert_map_is_true (const BrresByteMap *map);
