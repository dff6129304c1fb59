/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files of a project that the user has linked, so that they are one scope. They are kept in the
 * project's folder, in a text file with a line for each group of paths. Paths count from that
 * folder, and are interned. */

#pragma once

#include <glib.h>

#define BRRES_LINKS_FILE ".brres-links"

/* The groups, each a GPtrArray of two or more paths. No path is in two. The caller owns the array,
 * which owns the groups. */
GPtrArray *brres_links_new (void);
/* None if the folder has no such file; NULL if that cannot be read. */
GPtrArray *brres_links_read (const char *folder, GError **error);
/* See brres_disk_get_stamp(). */
guint64 brres_links_get_stamp (const char *folder);
GPtrArray *brres_links_parse (GBytes *text, GError **error);
gboolean brres_links_write (const GPtrArray *links, const char *folder, GError **error);

/* The group of a path, or NULL. */
GPtrArray *brres_links_find (const GPtrArray *links, const char *path);
/* Makes one group of `paths` and of the groups that they are in. */
void brres_links_join (GPtrArray *links, const GPtrArray *paths);
void brres_links_remove (GPtrArray *links, const char *path);
