/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stores a texture's own picture another way. */

#include "model/edit-types.h"
#include "model/edit/textures/encoder.h"

#include <glib/gi18n.h>

static gboolean plan_convert (BrresPlan *plan, BrresEdit *edit, BrresTarget texture,
                              GError **error) {
  g_auto (BrresEncodeOptions) options = { 0 };
  BrresEncoder encoder = { .plan = plan, .options = &options };
  if (!brres_encode_options_read (&options, edit, texture.item->snapshot, error) ||
      !brres_encoder_convert (&encoder, texture, error))
    return FALSE;
  brres_edit_set_encoding (edit, &encoder.encoding);
  return TRUE;
}

const BrresEditType brres_convert_edit = {
  .verb = "convert",
  .summary = N_ ("Change a texture's format, size or mipmaps"),
  .target = { "TEXTURE", BRRES_WANT_ENTRY, .nouns = N_ ("textures") },
  .parameters = BRRES_PARAMETERS (BRRES_ENCODE_PARAMETERS, &brres_use_palette_parameter),
  .takes = brres_is_texture,
  .plan = plan_convert,
};
