/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writing files so that no failure leaves one half written. */

#pragma once

#include <glib.h>

/* New contents, written beside their file and waiting to take its place. */
typedef struct BrresReplacement BrresReplacement;

/* Follows symbolic links and keeps the file's permissions. The file itself is not touched yet. */
BrresReplacement *brres_replacement_prepare (const char *path, GBytes *contents, GError **error);
/* Keeps every other program that also locks from replacing the file, until this is freed. It fails
 * at once, with BRRES_ERROR_STALE, if one of them is at it. On Windows it also fails if any program
 * has the file open. */
gboolean brres_replacement_lock (BrresReplacement *replacement, GError **error);
gboolean brres_replacement_commit (BrresReplacement *replacement, GError **error);
/* Discards it, unless it was committed. */
void brres_replacement_free (BrresReplacement *replacement);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresReplacement, brres_replacement_free)

/* Prepares and commits. */
gboolean brres_disk_write (const char *path, GBytes *contents, GError **error);

/* The same for one of many files that can be made again. It waits for the disk only where there is
 * an old file with other contents to lose. */
gboolean brres_disk_write_copy (const char *path, GBytes *contents, GError **error);
