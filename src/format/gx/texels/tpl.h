/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads TPL, the image format of the games' menus. Its pixels are those of a texture. */

#pragma once

#include "format/gx/texels/texture.h"

#define BRRES_TPL_MAGIC "\x00\x20\xAF\x30"

/* The first of the `*n_images` in the file, which borrows the file's bytes. Mipmaps that are cut
 * short are left out. */
gboolean brres_tpl_read (BrresTexture *texture, guint *n_images, BrresSpan file, GError **error);
