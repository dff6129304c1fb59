/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mario Kart Wii. A track is one U8 archive with all that it needs, so it is a scope alone. */

#include "model/games/profile.h"

static gboolean is_track (const BrresPart *directory) {
  for (guint i = 0; i < directory->children->len; i++) {
    const BrresPart *member = brres_part_child (directory, i);
    if (strcmp (member->name, "course_model.brres") == 0 ||
        strcmp (member->name, "course.kmp") == 0 ||
        (member->kind == BRRES_PART_DIRECTORY && strcmp (member->name, ".") == 0 &&
         is_track (member)))
      return TRUE;
  }
  return FALSE;
}

static gboolean find_scope (const BrresPart *root, const char *folder, const char *file_name,
                            BrresScope *scope) {
  if (!root || root->kind != BRRES_PART_U8 || !is_track (root))
    return FALSE;
  scope->key = brres_profile_make_key (folder, file_name);
  return TRUE;
}

const BrresGameProfile brres_mario_kart = { .find_scope = find_scope };
