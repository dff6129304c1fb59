/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What add, duplicate and replace share: files to bring in, and putting parts into their holders.
 */

#pragma once

#include "model/edit/entries/entries.h"

extern const BrresParameter brres_from_parameter;
/* The edit's "from", which it owns; NULL, with a reason, if there is none. */
const char *brres_edit_require_source (const BrresEdit *edit, GError **error);

/* For a type that only makes copies, and so requires it. */
extern const BrresParameter brres_entry_parameter;
/* Sets `*original` to what the edit's "entry" names in its "from". The caller owns the result,
 * which keeps that alive; NULL on failure. */
BrresSnapshot *brres_edit_open_original (BrresPlan *plan, const BrresEdit *edit,
                                         BrresTarget *original, GError **error);
/* The edit's "name". If there is none, it is first set to the original's, or to one like it that is
 * free in `holder`. */
const char *brres_edit_get_name_for_copy (BrresEdit *edit, const BrresItem *holder,
                                          BrresTarget original);

/* A file to bring in, or a subfile out of another file. It owns both members. */
typedef struct {
  BrresPart *part;
  char *path;
} BrresSource;

BrresSource *brres_source_open (const char *path, BrresProgress *progress, GError **error);
void brres_source_free (BrresSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresSource, brres_source_free)

/* The subfile that it is, or that it holds as a standalone file; or NULL. */
const BrresPart *brres_source_get_subfile (const BrresSource *source);
/* The name that it would usually be given in `holder`, as text for the caller to free. */
char *brres_source_suggest_name (const BrresSource *source, const BrresItem *holder);
/* A copy for `holder`, which the caller owns; NULL if that cannot hold it, or if the game would
 * refuse its version there and the user has not insisted. */
BrresPart *brres_source_import (const BrresSource *source, BrresPlan *plan, const BrresItem *holder,
                                GError **error);

/* Adds `source` to `holder`, or to its folder for such subfiles, says so, and advances. A scratch
 * group takes NULL. An edit without a name goes by `original`, whose item may otherwise be NULL. */
gboolean brres_edit_add_source (BrresPlan *plan, BrresEdit *edit, const BrresItem *holder,
                                const BrresSource *source, BrresTarget original, GError **error);

/* Puts `child`, which it takes over, into a draft of `holder`, and makes it the plan's result. A
 * scratch group takes NULL. */
void brres_plan_insert (BrresPlan *plan, const BrresItem *holder, const char *name,
                        BrresPart *child);
/* The folder of this name in `holder`. If it has to be made, that advances the plan. */
const BrresItem *brres_plan_require_folder (BrresPlan *plan, const BrresItem *holder,
                                            const char *name, GError **error);
