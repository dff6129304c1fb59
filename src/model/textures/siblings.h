/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Proposes the textures that one is to be smashed with. */

#pragma once

#include "base/progress.h"
#include "model/textures/finder.h"

/* The texture's run, if it is in one. Otherwise the texture itself comes last, behind those of its
 * BRRES that have its size and its outline, as recolours do. If some of those form runs, only the
 * largest run is taken. The caller owns the array of BrresItem, which is NULL only when cancelled.
 */
GPtrArray *brres_texture_find_siblings (BrresTextureFinder *finder, const BrresItem *texture,
                                        BrresProgress *progress, GError **error);
