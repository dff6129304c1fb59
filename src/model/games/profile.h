/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is known of one game. Private to this folder. */

#pragma once

#include "model/games/games.h"
#include "model/games/needs.h"

struct BrresNeeds {
  const GPtrArray *scope;

  /* Sets of names that Brawl's profile works out when it first has to; else NULL. */
  GHashTable *moveset_names;
  GHashTable *pattern_textures;
  gboolean has_moveset;
};

/* A texture that the game binds to models whose own files lack it. */
typedef struct {
  const char *name;
  const char *fighters; /* how the `fighter` of their scopes starts */
} BrresSuppliedTexture;

typedef struct {
  const char *name;
  /* Fills in `scope` and returns TRUE if the file is this game's. `folder` is a real path, and
   * `root` is NULL for a file that has not been read. */
  gboolean (*find_scope) (const BrresPart *root, const char *folder, const char *file_name,
                          BrresScope *scope);
  /* It leaves the game's name to the caller. */
  BrresNeed (*find_need) (BrresNeeds *needs, BrresTarget target);
  const char *pair_extensions[2]; /* of two files that hold the same, in lower case; or NULL */
  const char *shadow_mark;        /* somewhere in the name of every shadow model; or NULL */
  const BrresSuppliedTexture *supplied_textures; /* up to one without a name; or NULL */
  const BrresCosmetic *cosmetics;                /* up to one without a series; or NULL */
  BrresPartKind container; /* what marks a file as this game's; or BRRES_PART_RAW */
} BrresGameProfile;

extern const BrresGameProfile brres_brawl;
extern const BrresGameProfile brres_mario_kart;
/* Up to a NULL. */
extern const BrresGameProfile *const brres_profiles[];

/* An interned key for what goes by `name` in `folder`. */
const char *brres_profile_make_key (const char *folder, const char *name);
