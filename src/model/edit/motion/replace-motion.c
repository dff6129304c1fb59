/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives a CHR0 the motion of an animation in a scene file. It keeps its name, its looping, and the
 * tracks of bones that move as they did. */

#include "base/name.h"
#include "format/exchange/read/read.h"
#include "model/edit-types.h"
#include "model/edit/entries/insert.h"
#include "model/edit/motion/import.h"

#include <glib/gi18n.h>

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  const char *path = brres_edit_get_text (edit, brres_from_parameter.name);
  const BrresItem *item = brres_target_get_part (target);
  return path && brres_path_is_scene (path) && item && brres_part_is (item->part, BRRES_CHR0);
}

static gboolean plan_replace_motion (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                     GError **error) {
  const BrresItem *item = brres_target_get_part (target);
  g_auto (BrresMotionImport) import = { 0 };
  if (!brres_motion_import_begin (&import, plan, edit, item, error))
    return FALSE;
  g_autofree char *text = brres_name_to_text (brres_target_get_name (target));
  const BrresAssetAnimation *animation = brres_motion_import_choose (&import, edit, text, error);
  return animation &&
         brres_motion_import_replace (&import, animation, brres_target_get_ref (target), error);
}

const BrresEditType brres_replace_motion_edit = {
  .verb = "replace",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("bone animations") },
  .parameters = BRRES_PARAMETERS (&brres_from_parameter, &brres_scene_animation_parameter,
                                  &brres_motion_model_parameter, &brres_tolerance_parameter),
  .takes = takes,
  .is_allowed = brres_can_replace,
  .plan = plan_replace_motion,
};
