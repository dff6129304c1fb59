/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The .tex0 files of an import. Private to this folder. */

#pragma once

#include "model/edit/textures/follow.h"

/* It owns both sources, whose bytes `texture` borrows. */
typedef struct {
  BrresSource *pixels;
  BrresSource *colours; /* the .plt0 that goes with it, or NULL */
  BrresTexture texture;
  BrresUid replaces; /* for the caller to set */
} BrresTextureFile;

/* Errors name the file. */
BrresTextureFile *brres_texture_file_open (const char *path, GError **error);
void brres_texture_file_free (BrresTextureFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresTextureFile, brres_texture_file_free)

/* Whether a texture is stored as the file is, as far as the file tells. */
gboolean brres_texture_file_equals (const BrresTextureFile *file, const BrresTexture *texture);

/* Gives textures the pixels and palettes of `files` (BrresTextureFile), unchanged. Paletted ones in
 * one folder whose files have the same pixels come to share those. It only drafts, unless a name
 * changes, and keeps `*finder` up to date with the plan. */
gboolean brres_texture_files_store (const GPtrArray *files, BrresPlan *plan,
                                    BrresTextureFinder **finder, GArray *palette_choices,
                                    GError **error);
