/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the files that a scene refers to. A scene may come from a stranger, so it reaches only
 * what lies in its own folder and below, even through links. */

#pragma once

#include <glib.h>

/* `folder` is a real path, and `reference` any path or URL that the scene holds. Gives the real
 * path of a file in or below the folder, for the caller to free, or NULL.
 *
 * Scenes often name files by where they lay on their author's computer, so leading folders are left
 * off one by one, and letter case is ignored if need be. */
char *brres_scene_folder_find (const char *folder, const char *reference);

/* A sentence that says why a reference was not found, for the caller to free. */
char *brres_scene_folder_explain (const char *reference);

/* The file name that a reference ends in, less its extension. The caller frees it. */
char *brres_reference_get_stem (const char *reference);
