/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives a texture another image. It keeps its name, its references and, where it can, its format.
 */

#include "model/edit-types.h"
#include "model/edit/textures/follow.h"
#include "model/edit/textures/run.h"

#include <glib/gi18n.h>

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  const char *path = brres_edit_get_text (edit, "from");
  return brres_is_texture (edit, target) &&
         (brres_edit_has_image_option (edit) ||
          (path && !brres_edit_brings (edit, BRRES_TEX0) && brres_file_is_image (path)));
}

static gboolean plan_replace_image (BrresPlan *plan, BrresEdit *edit, BrresTarget texture,
                                    GError **error) {
  const char *path = brres_edit_require_source (edit, error);
  g_auto (BrresEncodeOptions) options = { 0 };
  if (!path || !brres_encode_options_read (&options, edit, texture.item->snapshot, error))
    return FALSE;
  g_autoptr (BrresImageFile) file = brres_image_file_open_for (path, &options, error);
  if (!file)
    return FALSE;
  const BrresItem *item = brres_target_get_texture (texture);
  BrresRef ref = brres_target_get_ref (brres_item_as_target (item));
  BrresReplacement replacement = { item->uid, { plan, &options, file->image, .file = file } };
  g_autoptr (BrresTextureFinder) finder = NULL;
  if (!brres_run_replace (&replacement, 1, &finder, error))
    return FALSE;
  if (replacement.encoder.has_changed && brres_texture_is_in_run (item))
    brres_follow_with_runs (plan, item->parent->uid);
  brres_plan_advance (plan);
  plan->result = ref;
  brres_edit_set_encoding (edit, &replacement.encoder.encoding);
  return TRUE;
}

const BrresEditType brres_replace_image_edit = {
  .verb = "replace",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("textures") },
  .parameters = BRRES_PARAMETERS (&brres_from_parameter, BRRES_ENCODE_PARAMETERS,
                                  &brres_adapt_parameter, &brres_use_palette_parameter),
  .takes = takes,
  .plan = plan_replace_image,
};
