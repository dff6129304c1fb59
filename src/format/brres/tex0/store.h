/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts encoded pixels into TEX0 and PLT0 subfiles. */

#pragma once

#include "format/brres/tex0/texture.h"

/* A TEX0 or a PLT0 without data, which has yet to be given its name. The caller owns it. */
BrresPart *brres_pixel_subfile_new (BrresType type, guint32 version);

/* Whether its header says where to put data. */
gboolean brres_pixel_subfile_is_writable (const BrresPart *subfile);

/* Gives a TEX0 the texture's pixels, or a PLT0 its colours. Its user data and any unknown bytes
 * stay, and so do the pixels of the textures that shared its own. */
void brres_pixel_subfile_store (BrresPart *subfile, const BrresTexture *texture);
