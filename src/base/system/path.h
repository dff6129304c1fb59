/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The paths of files as people type them. The caller frees what these functions return. */

#pragma once

#include <glib.h>

/* Whether two names in one folder are the same file's. Windows ignores case. */
gboolean brres_disk_names_match (const char *a, const char *b);

/* The whole path of a file that a script in `folder` names. Either slash parts folders, on every
 * system, unless a file really has a backslash in its name. */
char *brres_disk_read_script_path (const char *text, const char *folder);
/* The whole path of a file, as a script names it. */
char *brres_disk_write_script_path (const char *path);

/* A pattern for a file chooser's filter that matches in any case. */
char *brres_disk_make_caseless_pattern (const char *pattern);

/* The path for a library that opens the file by itself. */
char *brres_disk_get_library_path (const char *path);

/* Adds the sorted paths that match a pattern with * and ?, in any case. A pattern that matches
 * nothing is added as it is. */
void brres_disk_match_wildcards (const char *pattern, GPtrArray *paths);
/* The same for an argument, but only on Windows, whose shells leave that to each program. */
void brres_disk_expand_argument (const char *argument, GPtrArray *paths);
