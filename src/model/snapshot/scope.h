/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A scope is the set of files that a game loads together. A name resolves in its own BRRES, then in
 * its file, then in its scope, and never beyond. model/games decides which scope a file is in. */

#pragma once

#include <glib.h>

typedef enum {
  BRRES_FILE_OTHER,
  BRRES_FILE_COSTUME, /* the game loads only one of a scope's costumes at a time */
  BRRES_FILE_MOTION,  /* the animations that the costumes share */
} BrresFileRole;

/* One file's place among others. A plain value: its strings are interned, and compare by pointer.
 */
typedef struct {
  const char *key;     /* the same for all files of a scope; NULL for files of no known game */
  const char *own_key; /* the same, before the user named the file together with others */
  const char *fighter; /* the same for a fighter's files in any folder; or NULL */
  const char *pair;    /* the same for a .pac and the .pcs that repeats it; or NULL */
  BrresFileRole role;
  gboolean has_indexed_bones; /* the game's other data knows its bones by their indices */
} BrresScope;

static inline gboolean brres_scope_is_pair (const BrresScope *a, const BrresScope *b) {
  return a != b && a->pair && a->pair == b->pair;
}

/* Whether the game loads one of the two files or the other, but never both. */
static inline gboolean brres_scope_is_alternative (const BrresScope *a, const BrresScope *b) {
  gboolean are_costumes = a->role == BRRES_FILE_COSTUME && b->role == BRRES_FILE_COSTUME;
  return a != b && (are_costumes || brres_scope_is_pair (a, b));
}
