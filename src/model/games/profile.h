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
  const char *shadow_suffix;      /* of the names of shadow models; or NULL */
  const char *const
      *fighter_textures; /* that the game binds to any fighter; ends in NULL, or is NULL */
} BrresGameProfile;

extern const BrresGameProfile brres_brawl;
extern const BrresGameProfile brres_mario_kart;

/* An interned key for what goes by `name` in `folder`. */
const char *brres_profile_make_key (const char *folder, const char *name);
