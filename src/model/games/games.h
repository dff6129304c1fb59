/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the rest of the program asks about games. Each game answers from a file of its own in this
 * folder, and a file of no known game gets no guesses. */

#pragma once

#include "model/snapshot/snapshot.h"

/* The scope of a file that holds `root` and lies at `path`. */
BrresScope brres_games_find_scope (const BrresPart *root, const char *path);

typedef struct {
  char *path;
  BrresScope scope; /* as far as the file's name tells */
} BrresCompanion;

/* The other files on disk that go with the file at `path`, sorted by name. The caller owns the
 * array of BrresCompanion, which frees their paths. */
GArray *brres_games_list_companions (const BrresScope *scope, const char *path);

/* The path of the other half of a pair whose one half is saved as `path`, such as a.pcs for a.pac.
 * NULL if that is no name for half a pair; else the caller frees it. */
char *brres_games_get_pair_path (const char *path);

/* Whether a model of this name is animated along with another in its file, as its shadow. */
gboolean brres_games_is_shadow_model (const char *name);

/* Whether the game binds a texture of this name to the models of a file, from data of its own. */
gboolean brres_games_supplies_texture (const BrresScope *scope, const char *name);
