/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files that only one game or another tool has. What these return lasts until the test ends. */

#pragma once

#include "images.h"

/* A TPL file that holds this texture. */
GBytes *make_tpl (const BrresTexture *texture);

/* A Brawl moveset that points to each of these names, up to a NULL, and holds "Unlisted" too. */
GBytes *make_moveset (const char *const *names);

/* The same picture in another scheme of colours: each grey of `shades` (its red channel) becomes a
 * colour that depends on `scheme`, and that RGB5A3 holds exactly. */
BrresImage *recolour (const BrresImage *shades, guint scheme);
/* Random greys, of `n_shades` kinds. */
BrresImage *make_shades (guint side, guint n_shades, guint32 seed);
