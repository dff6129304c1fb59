/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window asks before it makes a texture scroll. */

#pragma once

#include "model/snapshot/snapshot.h"

/* The length of a new animation, unless another is asked for: two seconds. */
#define BRRES_SCROLL_FRAMES 120

/* The SRT0 that a material's scrolling goes into by default: in its BRRES, the one of its model's
 * name, or else the first that drives that model. NULL if one has to be made. */
const BrresItem *brres_material_find_scroll_animation (BrresTarget material);
