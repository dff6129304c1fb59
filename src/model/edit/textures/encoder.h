/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes an image into a texture, for the edits and the properties that do that. */

#pragma once

#include "model/edit/textures/options.h"

/* It borrows all of its fields. */
typedef struct {
  BrresPlan *plan;
  const BrresEncodeOptions *options;
  const BrresImage *image;
  const BrresImageFile *file; /* NULL if the image is the texture's own */
  gboolean is_announced;      /* the plan says already what changes */

  BrresEncoding encoding; /* what it chose */
  gboolean is_scaled_to_repeat;
  gboolean has_changed;
} BrresEncoder;

/* Gives a texture the encoder's image, unless it shows that already and is stored as the options
 * ask. It does not advance the plan, so that many textures can advance once. */
gboolean brres_encoder_replace (BrresEncoder *encoder, BrresTextureFinder *finder,
                                BrresTarget texture, GError **error);
/* Says that `texture` gets the encoder's image, in the encoding that was chosen. */
void brres_encoder_announce (const BrresEncoder *encoder, const BrresItem *texture);
/* Stores a texture's own picture as the options ask, and advances. */
gboolean brres_encoder_convert (BrresEncoder *encoder, BrresTarget texture, GError **error);
/* Adds the image to a BRRES or its folder of textures, and advances. */
gboolean brres_encoder_add (BrresEncoder *encoder, const BrresItem *holder, const char *text,
                            GError **error);

/* For the declarations of edits. */
gboolean brres_is_texture (const BrresEdit *edit, BrresTarget target);
/* Whether the edit's "from" is a standalone subfile with this magic. */
gboolean brres_edit_brings (const BrresEdit *edit, BrresType type);
