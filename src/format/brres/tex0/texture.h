/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads TEX0 and PLT0 subfiles. Any thread may call these functions. */

#pragma once

#include "format/gx/texels/texture.h"
#include "format/part.h"

/* `palette` may be NULL, and only a paletted texture looks at it. Mipmap levels that are cut short
 * are left out. */
gboolean brres_texture_read (BrresTexture *texture, const BrresPart *part, const BrresPart *palette,
                             GError **error);

/* Whether two PLT0 subfiles are readable, and hold the same colours in the same format. */
gboolean brres_palettes_equal (const BrresPart *a, const BrresPart *b);
