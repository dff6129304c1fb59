/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A folder that is open as a whole, such as a mod. Its files are listed and indexed, and only a few
 * of them are open in the workspace at a time. With no folder, it stands for just the open files.
 *
 * A project belongs to its workspace's thread, and leaves the slow work to the caller: a walk of
 * the folder, and a survey of the files that have no current index. It emits "changed" when the
 * folder, its files or their indexes have changed. All paths here are interned. */

#pragma once

#include "base/system/walk.h"
#include "model/edit/workspace.h"
#include "model/index/search.h"

#define BRRES_TYPE_PROJECT (brres_project_get_type ())
G_DECLARE_FINAL_TYPE (BrresProject, brres_project, BRRES, PROJECT, GObject)

/* Keeps a reference to the workspace, and decides the scopes of its files. */
BrresProject *brres_project_new (BrresWorkspace *workspace);
BrresWorkspace *brres_project_get_workspace (BrresProject *self);

/* Makes the walk's top, which must be a real path, the project's folder, and takes over the walk.
 * For the same folder, files that have not changed keep their indexes. */
void brres_project_take_walk (BrresProject *self, BrresWalk *walk);
/* The open files stay open. */
void brres_project_close (BrresProject *self);
/* The last walk, which the project owns; NULL while there is no folder. */
const BrresWalk *brres_project_get_walk (BrresProject *self);

/* The files without a current index, for a survey at BRRES_SURVEY_DAMAGED_TOO. The caller owns the
 * array of BrresSurveyInput. */
GArray *brres_project_list_unindexed (BrresProject *self);
/* `indexes` (BrresFileIndex) are of the inputs from `first` on. */
void brres_project_add_indexes (BrresProject *self, const GArray *inputs, guint first,
                                const GPtrArray *indexes);
/* Does all of the above at once, for a caller that can wait. */
gboolean brres_project_read (BrresProject *self, const char *folder, GError **error);

typedef struct {
  guint n_files;     /* of our formats, as far as is known */
  guint n_unindexed; /* of all formats */
  guint n_with_errors;
  guint n_foreign, n_unreadable, n_loops; /* passed over */
  guint64 size;                           /* of the `n_files` */
} BrresProjectCounts;

BrresProjectCounts brres_project_count (BrresProject *self);
/* Such as "98 of other formats, 1 unreadable"; NULL if nothing is passed over. Free it. */
char *brres_project_counts_describe_passed_over (const BrresProjectCounts *counts);
/* Why each unreadable thing is so. The caller owns the array; the texts last until "changed". */
GPtrArray *brres_project_list_failures (BrresProject *self);

/* A file that is open, or in the folder, or both. */
typedef struct {
  const char *path;              /* NULL for an open file outside the folder */
  const char *label;             /* interned text: its path from the folder, or its title */
  const BrresSnapshot *snapshot; /* NULL unless it is open */
  const BrresFileIndex *index;   /* of the file on disk; NULL until there is one */
  guint64 size;                  /* on disk */
  const char *other_half;        /* the path of its pair, if that is not listed itself; or NULL */
} BrresListedFile;

/* The open files outside the folder, and then its files of our formats, each folder's together and
 * subfolders first. A pair is listed once unless its halves differ. The caller owns the array of
 * BrresListedFile, whose pointers last until the project or the workspace changes. */
GArray *brres_project_list (BrresProject *self);
/* The names that a listed file has now, with any edits; NULL if it is not indexed yet. */
const BrresFileIndex *brres_project_get_names (BrresProject *self, const BrresListedFile *file);
/* The project's spelling of the path of one of its files, or NULL. `path` need not be interned. */
const char *brres_project_find_path (BrresProject *self, const char *path);

/* Scopes. A file of no known game stands alone, unless the user links it with others. */

/* The key of the scope that one of the project's files is in. */
const char *brres_project_get_key (BrresProject *self, const char *path);
/* Makes the files one scope, and stores that in the folder. Refuses files outside the project, and
 * two that a known game never loads together. */
gboolean brres_project_link (BrresProject *self, const char *const *paths, GError **error);
gboolean brres_project_unlink (BrresProject *self, const char *path, GError **error);
gboolean brres_project_is_linked (BrresProject *self, const char *path);
