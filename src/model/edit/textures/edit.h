/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edits of textures. Like the others, each adds to a plan or refuses with a reason. They keep
 * none of their arguments. */

#pragma once

#include "model/edit/edit.h"
#include "model/textures/finder.h"
#include "model/textures/image-file.h"

/* How an image is to be stored. Each field that is 0 is left to the edit, which keeps what the
 * texture has now, and takes the size from the image. */
typedef struct {
  const BrresPixelFormat *format, *palette_format;
  guint width, height;
  guint n_levels; /* 1 for no mipmaps */
  /* Where what would be kept cannot hold the image, the edit changes it instead of refusing. */
  gboolean adapts;
  GArray *palette_choices; /* BrresPaletteChoice */
} BrresEncodeOptions;

typedef BrresEncodeOptions BrresWishes;

/* Reads the image for an edit with these options. */
BrresImageFile *brres_image_file_open_for (const char *path, const BrresEncodeOptions *options,
                                           GError **error);

/* `holder` is a BRRES or its folder of textures. */
gboolean brres_edit_add_image (BrresPlan *plan, BrresUid holder, const char *text,
                               const BrresImageFile *file, const BrresEncodeOptions *options,
                               GError **error);
/* An image that the texture shows already, and stores as the options ask, changes nothing. */
gboolean brres_edit_replace_image (BrresPlan *plan, BrresRef texture, const BrresImageFile *file,
                                   const BrresEncodeOptions *options, GError **error);
/* Stores a texture's own picture another way. */
gboolean brres_edit_convert_texture (BrresPlan *plan, BrresRef texture,
                                     const BrresEncodeOptions *options, GError **error);

/* Replaces each texture in `within` whose image in `folder` was edited. An image is sought where
 * the export put it, and else at the top. The options always adapt, to each image by itself. */
gboolean brres_edit_import_textures (BrresPlan *plan, BrresUid within, const char *folder,
                                     const BrresEncodeOptions *options, GError **error);

/* Points layer `number`, from 0, at the texture named `text`, and at its palette if it has one. */
gboolean brres_edit_set_layer (BrresPlan *plan, BrresRef material, guint number, const char *text,
                               GError **error);

/* Of textures in one folder that are stored alike, keeps one for the layers of all. */
gboolean brres_edit_merge_textures (BrresPlan *plan, BrresUid within, GError **error);
/* Removes the textures that no model or animation names. Those that the game may fetch by name
 * stay, unless `within` singles out their BRRES: it is that member of a container, or a folder in
 * it. */
gboolean brres_edit_prune_textures (BrresPlan *plan, BrresUid within, GError **error);
