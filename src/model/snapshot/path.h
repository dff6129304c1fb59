/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paths, such as course_model.brres/3DModels(NW4R)/course/Bones/HipN. They are text, for people.
 * The caller frees every string that these functions return. */

#pragma once

#include "model/snapshot/snapshot.h"

#define BRRES_FOLDER_SUFFIX "(NW4R)"

/* The full path; "" for the root. */
char *brres_target_get_path (BrresTarget target);
/* The same, in a form that can always be typed again. */
char *brres_target_get_exact_path (BrresTarget target);
/* The shortest path that still has a group in it and names nothing else in the file. */
char *brres_target_get_short_path (BrresTarget target);
/* Such as `bone “HipN”`. */
char *brres_target_describe (BrresTarget target);
/* Such as "3 bones", for things of the target's kind. */
char *brres_target_count (BrresTarget target, guint count);
/* The path for a sentence: never empty, and with the file's title if asked. */
char *brres_target_locate (BrresTarget target, gboolean with_title);

typedef enum {
  BRRES_WANT_GROUP,  /* an item that shows a group */
  BRRES_WANT_HOLDER, /* a container, a BRRES or a folder */
  BRRES_WANT_PART,   /* a file or a folder of any kind */
  BRRES_WANT_ITEM,   /* that, or a group in a subfile */
  BRRES_WANT_ENTRY,  /* an entry, a member, or a standalone subfile */
} BrresWanted;

/* Finds what a typed path names. Leading parts and "(NW4R)" may be left out while it stays unique,
 * and @3 is entry 3 of a group. Of entries that share a name, it means the one that the game finds.
 * The item is NULL on failure. */
BrresTarget brres_path_resolve (const BrresSnapshot *snapshot, const char *path, BrresWanted wanted,
                                GError **error);
/* Everything (BrresTarget) that the path could mean, which the caller owns; NULL if it is no path.
 */
GArray *brres_path_find_all (const BrresSnapshot *snapshot, const char *path, BrresWanted wanted);
/* What has the target's path in another file. The item is NULL if nothing does. */
BrresTarget brres_target_find_same_path (BrresTarget target, const BrresSnapshot *other,
                                         GError **error);
/* Whether the path names at least one thing. */
gboolean brres_path_exists (const BrresSnapshot *snapshot, const char *path, BrresWanted wanted);

/* What `path` names or, with `*folder` set, what is to hold a new folder of that path. */
const BrresItem *brres_path_find_holder (const BrresSnapshot *file, const char *path, char **folder,
                                         GError **error);
