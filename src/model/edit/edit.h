/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edits. Each adds to a plan or refuses with a reason; after a refusal, drop the plan.
 * Names are given as typed. */

#pragma once

#include "model/edit/plan.h"

typedef enum {
  BRRES_EDIT_RENAME,
  BRRES_EDIT_REMOVE,
  BRRES_EDIT_DUPLICATE,
  BRRES_EDIT_REPLACE,
  BRRES_EDIT_ADD, /* to the target's item */
} BrresEditKind;

/* Whether a target can take an edit at all. */
gboolean brres_edit_is_allowed (BrresEditKind kind, BrresTarget target, GError **error);

/* The interned name that `text` stands for, if the edit can give it; else NULL. */
const char *brres_edit_check_name (BrresEditKind kind, BrresTarget target, const char *text,
                                   GError **error);

/* The target's group as a rename, a duplicate or an add with this name would leave it.
 * `*entry` becomes the entry that bears the name. */
BrresGroup *brres_edit_preview (BrresEditKind kind, BrresTarget target, const char *text,
                                guint *entry, GError **error);

/* A name like the target's that its group does not have yet, as text. */
char *brres_edit_suggest_name (BrresTarget target);

typedef enum {
  BRRES_RENAME_ALONE = 1 << 0,            /* references do not follow */
  BRRES_RENAME_ADOPT = 1 << 1,            /* dangling names may start to resolve */
  BRRES_RENAME_FOLLOW_UNDECIDED = 1 << 2, /* references that could mean it follow */
  BRRES_RENAME_LEAVE_UNDECIDED = 1 << 3,  /* or stay */
} BrresRenameFlags;

/* Every name that resolved before resolves to the same thing afterwards. A track or a link list
 * that resolves is renamed together with what it resolves to. */
gboolean brres_edit_rename (BrresPlan *plan, BrresRef ref, const char *text, BrresRenameFlags flags,
                            GError **error);

/* Renames each of `refs` (BrresRef) whose name holds `find`. */
gboolean brres_edit_replace_in_names (BrresPlan *plan, const GArray *refs, const char *find,
                                      const char *replacement, BrresRenameFlags flags,
                                      GError **error);
/* The name that this would give, as text; NULL if it stays. */
char *brres_edit_substitute (const char *name, const char *find, const char *replacement);

gboolean brres_edit_remove (BrresPlan *plan, BrresRef ref, GError **error);
gboolean brres_edit_duplicate (BrresPlan *plan, BrresRef ref, const char *text, GError **error);

/* A file to bring in. */
typedef struct {
  BrresPart *part;
  char *path;
} BrresSource;

BrresSource *brres_source_open (const char *path, BrresProgress *progress, GError **error);
void brres_source_free (BrresSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresSource, brres_source_free)
/* The name that it would usually be given in `holder`, as text. */
char *brres_source_suggest_name (const BrresSource *source, const BrresItem *holder);

/* Adds to the container, BRRES or folder `uid`; or with no source, a name to a scratch group.
 * `folder` is NULL, or a folder to make in it first. A subfile goes to the folder of its kind. */
gboolean brres_edit_add (BrresPlan *plan, BrresUid uid, const char *folder, const char *text,
                         const BrresSource *source, GError **error);
gboolean brres_edit_replace (BrresPlan *plan, BrresRef ref, const BrresSource *source,
                             GError **error);

/* Cures what can be within an item; with `everything`, also regenerates every tree and pool. */
gboolean brres_edit_repair (BrresPlan *plan, BrresUid within, gboolean everything, GError **error);

/* Whether repair has a cure for problems of this kind. A plan may still have to leave one. */
gboolean brres_problem_has_cure (const BrresProblem *problem);

/* `problem` is of the file's version in `plan->after`. IDs, links and link lists are only mended
 * together, so a problem with those repairs its whole group. */
gboolean brres_edit_repair_problem (BrresPlan *plan, const BrresProblem *problem, GError **error);
