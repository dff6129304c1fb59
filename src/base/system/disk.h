/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading files and folders. The caller owns all bytes and text that these functions return. */

#pragma once

#include <glib.h>

/* Errors name the file. */
GBytes *brres_disk_read (const char *path, GError **error);
/* The same, but - is standard input. */
GBytes *brres_disk_read_input (const char *path, GError **error);

/* Reads the first bytes of a file into `start`, and returns how many; -1 if it cannot. */
gssize brres_disk_read_start (const char *path, guint8 *start, gsize room);

/* Adds the paths that brres_walk_new() lists. If a folder or a link cannot be read, that is the
 * error, and the others are still listed. */
gboolean brres_disk_list_files (const char *folder, GPtrArray *files, GError **error);

/* A number that changes whenever the file is written or replaced; 0 if there is no such file. */
guint64 brres_disk_get_stamp (const char *path);

gboolean brres_disk_is_same_file (const char *a, const char *b);
/* The absolute path with every symbolic link followed, as far as the file exists. Free it. */
char *brres_disk_get_real_path (const char *path);

/* A path as text that is safe to print. */
char *brres_disk_show_path (const char *path);

/* Sets `error` from errno, naming the file, and returns FALSE. */
gboolean brres_disk_fail (GError **error, const char *path, int code);
