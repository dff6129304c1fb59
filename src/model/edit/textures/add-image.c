/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds an image as a texture, in the version of its neighbours. */

#include "model/edit-types.h"
#include "model/edit/entries/insert.h"
#include "model/edit/textures/encoder.h"

#include <glib/gi18n.h>

static gboolean is_textures_folder (const BrresItem *item) {
  return !item->is_section && brres_item_lists_textures (item);
}

/* Elsewhere an image is a file like any other, unless an option says otherwise. The window gives no
 * name yet, and means a texture in a whole BRRES too. */
static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  const char *path = brres_edit_get_text (edit, "from");
  gboolean is_for_textures = edit->new_folder
                                 ? brres_type_of_folder (edit->new_folder) == BRRES_TEX0
                                 : is_textures_folder (target.item);
  is_for_textures |=
      target.item->part->kind == BRRES_PART_ARCHIVE && !brres_edit_has (edit, "name");
  return brres_edit_has_image_option (edit) ||
         (is_for_textures && path && !brres_edit_brings (edit, BRRES_TEX0) &&
          brres_file_is_image (path));
}

static gboolean plan_add_image (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                GError **error) {
  if ((target.item->part->kind != BRRES_PART_ARCHIVE && !is_textures_folder (target.item)) ||
      (edit->new_folder && brres_type_of_folder (edit->new_folder) != BRRES_TEX0))
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("A texture goes into a BRRES, or into its folder Textures"));
  const char *path = brres_edit_require_source (edit, error);
  g_auto (BrresEncodeOptions) options = { 0 };
  if (!path || !brres_encode_options_read (&options, edit, target.item->snapshot, error))
    return FALSE;
  g_autoptr (BrresImageFile) file = brres_image_file_open_for (path, &options, error);
  if (!file)
    return FALSE;
  if (!brres_edit_has (edit, "name")) {
    g_autofree char *name = brres_image_suggest_name (path);
    brres_edit_set (edit, "name", name);
  }
  BrresEncoder encoder = { plan, &options, file->image, .file = file };
  if (!brres_encoder_add (&encoder, target.item, brres_edit_get_text (edit, "name"), error))
    return FALSE;
  brres_edit_set_encoding (edit, &encoder.encoding);
  return TRUE;
}

const BrresEditType brres_add_image_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("folders of textures") },
  .parameters = BRRES_PARAMETERS (&brres_name_parameter, &brres_from_parameter,
                                  BRRES_ENCODE_PARAMETERS, &brres_adapt_parameter),
  .takes = takes,
  .is_allowed = brres_can_add,
  .plan = plan_add_image,
};
