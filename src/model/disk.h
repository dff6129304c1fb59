/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading files, and replacing them so that no failure leaves one half written. */

#pragma once

#include <glib.h>

/* Errors name the file. */
GBytes *brres_disk_read (const char *path, GError **error);
/* The same, but - is standard input. */
GBytes *brres_disk_read_input (const char *path, GError **error);

/* New contents, written beside their file and waiting to take its place. */
typedef struct BrresReplacement BrresReplacement;

/* Follows symbolic links and keeps the file's permissions. The file itself is not touched yet. */
BrresReplacement *brres_replacement_prepare (const char *path, GBytes *contents, GError **error);
gboolean brres_replacement_commit (BrresReplacement *replacement, GError **error);
/* Discards it, unless it was committed. */
void brres_replacement_free (BrresReplacement *replacement);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresReplacement, brres_replacement_free)

/* Prepares and commits. */
gboolean brres_disk_write (const char *path, GBytes *contents, GError **error);

/* Adds the files in and below `folder`, sorted, as paths that count from it. Links to folders are
 * not followed. If a folder cannot be read, that is the error, and the others are still listed. */
gboolean brres_disk_list_files (const char *folder, GPtrArray *files, GError **error);

gboolean brres_disk_is_same_file (const char *a, const char *b);

/* A path as text that is safe to print. */
char *brres_disk_show_path (const char *path);

/* Sets `error` from errno, naming the file, and returns FALSE. */
gboolean brres_disk_fail (GError **error, const char *path, int code);
