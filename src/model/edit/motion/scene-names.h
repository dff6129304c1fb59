/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the animations of a scene were called before an editor renamed them. */

#pragma once

#include "format/exchange/asset.h"

/* By animation of the asset, an interned name, no two of them alike. Where it can be, that is one
 * of the interned names in `known`. The caller owns the array. */
GPtrArray *brres_name_scene_animations (const BrresAsset *asset, const GPtrArray *known);
