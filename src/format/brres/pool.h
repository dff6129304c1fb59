/* SPDX-License-Identifier: GPL-3.0-or-later */

/* String pools: each string is a length, its bytes, a NUL and padding to a multiple of 4. */

#pragma once

#include "format/budget.h"
#include "format/part.h"

/* Follows the name pointers of one archive, and remembers where they land. It borrows `span` and
 * `budget` until it is cleared. Every name that it gives is interned. */
typedef struct {
  BrresSpan span;
  GHashTable *used; /* the position of a first character -> its interned name */
  BrresBudget *budget;
  gboolean met_unterminated;
  gint64 overlong_at; /* a string that is too long for a name, or 0 */
  gint64 outside_end; /* where the nearest string that runs out of the span would end, or 0 */
} BrresStrings;

void brres_strings_init (BrresStrings *strings, BrresSpan span, BrresBudget *budget);
void brres_strings_clear (BrresStrings *strings);

/* The string whose first character is at `at`, or NULL. */
const char *brres_strings_follow (BrresStrings *strings, gint64 at);

/* Whether a string that is not empty starts at `at`, with its length. It is not marked as used. */
gboolean brres_string_starts_at (BrresSpan span, gint64 at);

/* The start of the first string in use at or after `from`, or `otherwise`. */
gsize brres_strings_find_first (const BrresStrings *strings, gsize from, gsize otherwise);
/* The end of the last string in use. */
gsize brres_strings_find_end (const BrresStrings *strings);

/* Reads [start, end) as a pool. FALSE, leaving `pool` alone, if it holds anything but strings and
 * zeros. Call it after every pointer has been followed. */
gboolean brres_pool_read (BrresPool *pool, const BrresStrings *strings, gsize start, gsize end);

/* A name pointer in the output that waits for its string. */
typedef struct {
  gsize at, base;
  const char *name;
} BrresPointer;

void brres_pointers_add (GArray *pointers, gsize at, gsize base, const char *name);
void brres_pointers_add_group (GArray *pointers, const BrresGroup *group, gsize at);

/* Appends a pool in Nintendo's order and fills in the pointers. Strings that `out` already holds
 * in [kept_start, kept_end) are not written again. `spare` may be NULL. */
void brres_pool_write (GByteArray *out, const GArray *pointers, const GPtrArray *spare,
                       gsize kept_start, gsize kept_end);
