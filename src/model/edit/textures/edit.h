/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edits of textures. Like the others, each adds to a plan or refuses with a reason. */

#pragma once

#include "format/brres/tex0/choose.h"
#include "model/edit/edit.h"

/* An image, and the PNG file that a script can get it from again. */
typedef struct {
  BrresImage *image;
  char *path;
} BrresImageFile;

/* Errors name the file. */
BrresImageFile *brres_image_file_open (const char *path, GError **error);
/* The same, for an edit with these wishes, which may be NULL. */
BrresImageFile *brres_image_file_open_for (const char *path, const BrresWishes *wishes,
                                           GError **error);
void brres_image_file_free (BrresImageFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresImageFile, brres_image_file_free)

/* Whether the sides cease to be powers of two, which the console needs to repeat a texture. */
gboolean brres_encoding_stops_repeating (const BrresEncoding *before, const BrresEncoding *after);

/* With NULL for `wishes`, these two change what they must to take the image, and warn of it. */

/* `holder` is a BRRES or its folder of textures. */
gboolean brres_edit_add_image (BrresPlan *plan, BrresUid holder, const char *text,
                               const BrresImageFile *file, const BrresWishes *wishes,
                               GError **error);
/* An image that the texture shows already changes nothing. */
gboolean brres_edit_replace_image (BrresPlan *plan, BrresRef texture, const BrresImageFile *file,
                                   const BrresWishes *wishes, GError **error);
/* The same without advancing the plan, so that a run of different textures can advance once. */
gboolean brres_edit_draft_image (BrresPlan *plan, BrresRef texture, const BrresImageFile *file,
                                 const BrresWishes *wishes, GError **error);
/* Stores a texture's own picture another way. */
gboolean brres_edit_convert_texture (BrresPlan *plan, BrresRef texture, const BrresWishes *wishes,
                                     GError **error);

/* Points layer `number`, from 0, at the texture named `text`, and at its palette if it has one. */
gboolean brres_edit_set_layer (BrresPlan *plan, BrresRef material, guint number, const char *text,
                               GError **error);

/* Of textures in one folder that are stored alike, keeps one for the layers of all. */
gboolean brres_edit_merge_textures (BrresPlan *plan, BrresUid within, GError **error);
/* Removes the textures that no open model or animation names. */
gboolean brres_edit_prune_textures (BrresPlan *plan, BrresUid within, GError **error);
