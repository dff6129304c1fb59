/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds names in all of a project's files, whether they are open or not. */

#pragma once

#include "model/project/project.h"

/* A target in a file that need not be open. */
typedef struct {
  const char *path, *label; /* as in BrresListedFile */
  BrresUid root;            /* of the file while it is open; else 0 */
  const BrresFileIndex *index;
  BrresSpot spot;
} BrresProjectPlace;

/* The caller owns it. It keeps the indexes of its places alive. */
typedef struct {
  BrresSearch *search;
  GArray *files;      /* BrresProjectPlace, by the `file` of a match */
  GPtrArray *indexes; /* the same */
  guint n_unsearched; /* files that are not indexed yet */
} BrresProjectSearch;

/* See brres_search_new(). */
BrresProjectSearch *brres_project_search (BrresProject *self, const char *text, guint limit);

/* The users of a target in an open file that its bindings cannot show: the first reference of each
 * file that is not open with it, asks for its name, and finds that nowhere else. A file counts if
 * it is in the target's scope, or if the user could link it with that. */
BrresProjectSearch *brres_project_search_users (BrresProject *self, BrresTarget target);

void brres_project_search_free (BrresProjectSearch *found);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresProjectSearch, brres_project_search_free)

BrresProjectPlace brres_project_search_get_place (const BrresProjectSearch *found, guint match);

/* The place in the open file; its item is NULL if the file is not open. */
BrresTarget brres_project_resolve (BrresProject *self, const BrresProjectPlace *place);
