/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making and listing folders, and asking what lies at a path. */

#pragma once

#include <glib.h>

/* These three follow symbolic links. */
gboolean brres_disk_exists (const char *path);
gboolean brres_disk_is_file (const char *path);
gboolean brres_disk_is_folder (const char *path);

gboolean brres_disk_is_link (const char *path);

/* Also makes the folders above it. It is no error if the folder exists. */
gboolean brres_disk_make_folder (const char *path, GError **error);

/* The names in one folder, sorted. The caller owns the array, which owns the names. */
GPtrArray *brres_disk_list_folder (const char *path, GError **error);
