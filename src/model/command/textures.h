/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The texture edits, spelt as words. */

#pragma once

#include "model/command/verb.h"
#include "model/edit/edit.h"

#define BRRES_IMAGE_OPTIONS " format palette mipmaps size use-palette "

/* The options as they were typed, or NULL. It owns them. */
typedef struct {
  char *format, *palette, *mipmaps, *size, *use_palette;
} BrresTextureOptions;

/* Ends with one that has no name. */
extern const BrresVerb brres_texture_verbs[];

/* Appends a GOptionEntry for each option. */
void brres_texture_options_list (BrresTextureOptions *options, GArray *entries);
void brres_texture_options_clear (BrresTextureOptions *options);

/* Whether `source` is to be encoded as a texture, going into `holder` or its new `folder`. */
gboolean brres_command_takes_image (const BrresCommand *command, const BrresItem *holder,
                                    const char *folder, const BrresSource *source);
gboolean brres_command_add_image (const BrresCommand *command, BrresPlan *plan,
                                  const BrresItem *holder, const char *folder,
                                  const BrresSource *source, GError **error);
gboolean brres_command_replace_image (const BrresCommand *command, BrresPlan *plan, BrresRef ref,
                                      const BrresSource *source, GError **error);
