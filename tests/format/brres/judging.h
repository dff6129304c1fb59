/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changes one subfile of an archive, and judges the saved result. What these functions return lasts
 * until the test ends. Those that ask the oracle, an independent reader, skip the test without it.
 */

#pragma once

#include "base/name.h"
#include "rewriting.h"
#include "support/desk.h"

#define NAME(text) brres_name_intern (text, -1)

/* Calls a function whose last argument, left out here, is its GError. */
#define assert_done(function, ...)                                                                 \
  G_STMT_START {                                                                                   \
    GError *failure = NULL;                                                                        \
    if (!function (__VA_ARGS__, &failure))                                                         \
      fail_msg ("%s", failure ? failure->message : "failed");                                      \
  }                                                                                                \
  G_STMT_END

typedef struct {
  BrresPart *archive, *subfile; /* both changeable; NULL if the file has no such subfile */
} Draft;

/* The first subfile of a type that has entries in the group of `kind`, and the archive that it is
 * in. */
Draft draft_first (GBytes *file, BrresType type, BrresGroupKind kind);
GBytes *save_draft (Draft draft);

const char *oracle_facts (GBytes *file);
/* The oracle finds no more faults in `after` than in `before`. */
void assert_no_new_faults (GBytes *before, GBytes *after);
/* The first fact of `before` that `after` lacks, or "". Text that matches the regular expression
 * `ignored` is taken out of both first. */
const char *find_lost_fact (const char *before, const char *after, const char *ignored);
