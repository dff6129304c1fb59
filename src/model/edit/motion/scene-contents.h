/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a scene file has to offer, for choosing how to import it. */

#pragma once

#include "format/exchange/read/read.h" /* gives the window brres_path_is_scene() */
#include "format/group.h"

/* Interned names, each once, as the edits' "mesh" and "animation" take them. It owns the arrays. */
typedef struct {
  GPtrArray *objects, *animations;
} BrresSceneContents;

/* Leaves `contents` alone if it fails. Any thread may call this. */
gboolean brres_scene_contents_read (BrresSceneContents *contents, const char *path,
                                    BrresProgress *progress, GError **error);
/* Also takes one that is all zeros. */
void brres_scene_contents_clear (BrresSceneContents *contents);

/* The entry of `group` that the first of some names stands for, of those that stand for any; or 0.
 * An editor may have changed the names, as by adding .001. */
guint brres_scene_find_original (const GPtrArray *names, const BrresGroup *group);
/* The index of the name that stands for `original`, which is interned; or else 0. */
guint brres_scene_find_successor (const GPtrArray *names, const char *original);
