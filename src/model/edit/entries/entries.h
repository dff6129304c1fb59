/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps of the general edits that other edits take too, and what the window asks before it
 * makes one. None of the steps adds a line to the history. */

#pragma once

#include "model/edit/rules.h"

/* Removes an entry, a subfile or a member, says so, and advances. */
gboolean brres_edit_remove_entry (BrresPlan *plan, BrresRef ref, GError **error);

/* Puts a copy of `subfile` into the folder of its kind, which is made if need be, and advances. */
gboolean brres_edit_put_subfile (BrresPlan *plan, BrresUid archive, const char *text,
                                 const BrresPart *subfile, GError **error);
/* The version that a BRRES's other subfiles suggest for one type; 0 if they suggest none. */
guint32 brres_archive_find_usual_version (const BrresPart *archive, BrresType type);

/* The name that the file at `path` would get in `holder`, as text. This reads the file. The caller
 * frees the name. */
char *brres_edit_suggest_name_for_file (const char *path, const BrresItem *holder,
                                        BrresProgress *progress, GError **error);

/* The edit that puts a copy of `original`, whose file is at `path`, at or near `place`. An object
 * that is pasted on a bone is fixed to it. The caller owns the edit, which keeps the original's
 * snapshot alive; NULL if such a thing has no place there. */
BrresEdit *brres_edit_new_paste (BrresTarget original, const char *path, BrresTarget place);

/* The name that `substitute` would give, as text for the caller to free; NULL if it stays. */
char *brres_edit_substitute (const char *name, const char *find, const char *replacement);

/* The entries, as BrresTarget, that look-ups miss in `snapshot` but did not in its `saved` version
 * (which may be NULL). The caller owns the array. Ask before saving unless it is empty. */
GArray *brres_snapshot_find_newly_lost (const BrresSnapshot *snapshot, const BrresPart *saved);
