/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A project's files are opened when they are wanted, a scope at a time, and closed again when
 * others need the room. */

#pragma once

#include "model/project/project.h"

/* The files that are not open yet, of the scope that the project's file `path` is in. The caller
 * owns the array of interned paths. */
GPtrArray *brres_project_list_unopened (BrresProject *self, const char *path);

/* Reads and checks those files, on any thread, for brres_workspace_add_all(). Only `wanted` has to
 * open, which it does even if it is damaged; the first edit says why another does not. The caller
 * owns the array of BrresDocument. */
GPtrArray *brres_project_read_files (const GPtrArray *paths, const char *wanted,
                                     BrresProgress *progress, GError **error);

/* Closes the project's files that have been open the longest, a scope at a time, until the rest
 * take no more than `budget` bytes on disk. The scope of `kept`, and any with edits, stay. */
void brres_project_unload (BrresProject *self, const BrresSnapshot *kept, gsize budget);
