/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The parameters that say how an image is to be stored, which several edits share. */

#pragma once

#include "model/edit/edit.h"
#include "model/textures/finder.h"
#include "model/textures/image-file.h"

/* Each field that is 0 is left to the edit, which keeps what the texture has now, and takes the
 * size from the image. */
typedef struct {
  const BrresPixelFormat *format, *palette_format;
  guint width, height;
  guint n_levels; /* 1 for no mipmaps */
  /* Where what would be kept cannot hold the image, the edit changes it instead of refusing. */
  gboolean adapts;
  GArray *palette_choices; /* BrresPaletteChoice, owned; or NULL */
} BrresEncodeOptions;

void brres_encode_options_clear (BrresEncodeOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresEncodeOptions, brres_encode_options_clear)

extern const BrresChoice brres_pixel_format_choices[], brres_palette_format_choices[];

extern const BrresParameter brres_format_parameter, brres_palette_parameter,
    brres_mipmaps_parameter, brres_size_parameter;
#define BRRES_ENCODE_PARAMETERS                                                                    \
  &brres_format_parameter, &brres_palette_parameter, &brres_mipmaps_parameter, &brres_size_parameter
extern const BrresParameter brres_adapt_parameter, brres_use_palette_parameter;

/* Reads the options from an edit whose target is in `file`. */
gboolean brres_encode_options_read (BrresEncodeOptions *options, const BrresEdit *edit,
                                    const BrresSnapshot *file, GError **error);
/* Sets the arguments that spell out all of an encoding, so that nothing depends on defaults. */
void brres_edit_set_encoding (BrresEdit *edit, const BrresEncoding *encoding);
/* Adds "use-palette" for each of `choices` (BrresPaletteChoice) that the edit's target in `file`
 * is, or holds. */
void brres_edit_add_palette_choices (BrresEdit *edit, const BrresSnapshot *file,
                                     const GArray *choices);

/* Whether an argument other than "from" is about an image. */
gboolean brres_edit_has_image_option (const BrresEdit *edit);

/* Reads the image for an edit with these options. The caller owns it. */
BrresImageFile *brres_image_file_open_for (const char *path, const BrresEncodeOptions *options,
                                           GError **error);
