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

/* A numbered series of textures, such as InfStc.001, from which a game picks one by its number. */
typedef struct {
  const char *series;   /* what comes before the dot */
  const char *plural;   /* such as "stock icons"; to be translated */
  const char *archives; /* the files that hold some, as text */
} BrresCosmetic;

/* The kind that a texture of this name (bytes) is, or NULL. `number` may be NULL. */
const BrresCosmetic *brres_games_find_cosmetic (const char *name, guint *number);

/* Among the `textures` (BrresItem) of a BRRES, the one that a new texture of this name (bytes) and
 * size should be stored like. NULL if there is none, or if the game is unknown. */
const BrresItem *brres_games_find_neighbour (const GPtrArray *textures, const char *name,
                                             guint width, guint height);

/* Whether the game binds a texture of this name to the models of a file, from data of its own. */
gboolean brres_games_supplies_texture (const BrresScope *scope, const char *name);
