/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads glTF, COLLADA, FBX and OBJ files. Any thread may call these functions. */

#pragma once

#include "base/progress.h"
#include "format/exchange/asset.h"

/* Whether a name ends as those of scene files do, in any letter case. */
gboolean brres_path_is_scene (const char *path);

/* The caller owns the asset, whose node 0 is a nameless root above all the others. All its numbers
 * are finite, but it may have no triangles. Only files in and below the scene's folder are opened.
 * Errors name the file. */
BrresAsset *brres_asset_read (const char *path, BrresProgress *progress, GError **error);

/* Scales an asset that was read, about its origin. `factor` is above 0. */
void brres_asset_scale (BrresAsset *asset, double factor);
