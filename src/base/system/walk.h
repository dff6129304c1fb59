/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lists everything in and below a folder. Symbolic links are followed, but nothing is listed twice,
 * and what lies in the folder itself keeps its own path. The folders of version control systems and
 * this program's hidden files are left out. */

#pragma once

#include "base/progress.h"

#define BRRES_MAX_WALKED 200000 /* files and folders */

typedef struct {
  char *path;    /* counts from the top, with / on every system */
  guint64 stamp; /* see brres_disk_get_stamp() */
  guint64 size;
} BrresWalkedFile;

/* It owns all of its members. */
typedef struct {
  char *top;
  GArray *files;       /* BrresWalkedFile, sorted by path */
  GPtrArray *folders;  /* whole paths, with the top first */
  GPtrArray *failures; /* GError, for each folder or link that cannot be read */
  guint n_loops;       /* links that lead in a circle, or to something that is listed already */
  guint n_special;     /* pipes, sockets and devices */
} BrresWalk;

/* NULL if `top` cannot be read, holds more than the limit, or the walk is cancelled. */
BrresWalk *brres_walk_new (const char *top, BrresProgress *progress, GError **error);
gboolean brres_walk_equal (const BrresWalk *a, const BrresWalk *b);
void brres_walk_free (BrresWalk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresWalk, brres_walk_free)
