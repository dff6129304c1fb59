/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is known of one game. Private to this folder. */

#pragma once

#include "model/games/games.h"

typedef struct {
  /* Fills in `scope` and returns TRUE if the file is this game's. `folder` is a real path, and
   * `root` is NULL for a file that has not been read. */
  gboolean (*find_scope) (const BrresPart *root, const char *folder, const char *file_name,
                          BrresScope *scope);
  const char *pair_extensions[2]; /* of two files that hold the same, in lower case; or NULL */
  const char *shadow_mark;        /* somewhere in the name of every shadow model; or NULL */
  /* Those that the game binds to any fighter, up to a NULL; or NULL. */
  const char *const *fighter_textures;
} BrresGameProfile;

extern const BrresGameProfile brres_brawl;
extern const BrresGameProfile brres_mario_kart;

/* An interned key for what goes by `name` in `folder`. */
const char *brres_profile_make_key (const char *folder, const char *name);
