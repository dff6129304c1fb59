/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Looks at a scene file before Assimp does, for what that would misread, miss or crash on. */

#pragma once

#include "format/exchange/asset.h"

/* The bytes to give to Assimp, which the caller owns, or NULL if the file is refused. `asset` has
 * its format, and is told of doubts. */
GBytes *brres_scene_prepare_contents (GBytes *stored, BrresAsset *asset, GError **error);
