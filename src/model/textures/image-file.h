/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the images that become textures, for both programs: PNG, TPL, and what gdk-pixbuf reads.
 * Any thread may call these. */

#pragma once

#include "format/gx/texels/texture.h"

/* It owns all its fields. */
typedef struct {
  BrresImage *image;
  char *path; /* absolute, so that a script can read the image again */

  /* Of a TPL; else zeros. */
  BrresTexture *texture; /* the image as it is stored there */
  GBytes *bytes;         /* which that borrows */
  guint n_images;        /* of which it is the first */
} BrresImageFile;

/* Turns a photograph as its EXIF data says. Errors name the file. Unless the image `may_be_large`,
 * one that is too large for a texture is refused, before the seconds that unpacking it takes. */
BrresImageFile *brres_image_file_open (const char *path, gboolean may_be_large, GError **error);
/* Gives an image that has no file, such as a pasted one, a PNG file among the user's data. */
BrresImageFile *brres_image_file_keep (const BrresImage *image, const char *name, GError **error);
void brres_image_file_free (BrresImageFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresImageFile, brres_image_file_free)

/* For an image that another file embeds, which is never turned. The caller owns the result. */
BrresImage *brres_image_decode (GBytes *bytes, GError **error);

/* Whether a name ends as those of image files do, in any letter case. */
gboolean brres_has_image_extension (const char *file_name);
/* By its name, or else by its content. */
gboolean brres_file_is_image (const char *path);

/* The texture name that an image's file suggests, as text. The caller frees it. */
char *brres_image_suggest_name (const char *path);
