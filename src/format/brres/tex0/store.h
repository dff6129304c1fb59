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

/* Whether a writable TEX0 ends with its pixels, so that the headers of others can come between. */
gboolean brres_texture_can_share_pixels (const BrresPart *texture);
/* Gives such a TEX0 pixels that the file stores once for all the neighbours that have these very
 * bytes. Follow it with brres_folder_gather_runs(). */
void brres_texture_share_pixels (BrresPart *texture, const BrresEncoding *encoding, GBytes *pixels);

/* Whether the two are in one run: they share their pixels. */
static inline gboolean brres_textures_share_pixels (const BrresPart *a, const BrresPart *b) {
  return a->payload && a->payload == b->payload;
}

/* In a changeable folder, brings the textures of each run together behind its first, in the group
 * and in the file. Only neighbours in the file can share, and BrawlCrate takes a texture's pixels
 * from the next entry of the group that has some. Returns whether the group's order changed. */
gboolean brres_folder_gather_runs (BrresPart *folder);
