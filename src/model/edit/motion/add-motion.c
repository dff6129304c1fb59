/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds an animation of a scene file as a CHR0. */

#include "format/exchange/read/read.h"
#include "model/edit-types.h"
#include "model/edit/entries/insert.h"
#include "model/edit/motion/import.h"

#include <glib/gi18n.h>

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  const BrresItem *holder = target.item;
  const char *path = brres_edit_get_text (edit, brres_from_parameter.name);
  if (!path || !brres_path_is_scene (path))
    return FALSE;
  if (edit->new_folder)
    return holder->part->kind == BRRES_PART_ARCHIVE &&
           brres_type_of_folder (edit->new_folder) == BRRES_CHR0;
  return holder->part->kind == BRRES_PART_FOLDER &&
         holder->parent->part->kind == BRRES_PART_ARCHIVE &&
         brres_type_of_folder (holder->name) == BRRES_CHR0;
}

static gboolean plan_add_motion (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                 GError **error) {
  g_auto (BrresMotionImport) import = { 0 };
  BrresRef archive = { brres_item_get_archive (target.item)->uid, 0 };
  if (!brres_motion_import_begin (&import, plan, edit, target.item, error))
    return FALSE;
  const char *text = brres_edit_get_text (edit, brres_name_parameter.name);
  if (!text)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Give the new animation a name"));
  const BrresAssetAnimation *animation = brres_motion_import_choose (&import, edit, text, error);
  return animation && brres_motion_import_add (&import, animation, archive, text, error);
}

const BrresEditType brres_add_motion_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("folders of bone animations") },
  .parameters = BRRES_PARAMETERS (&brres_name_parameter, &brres_from_parameter,
                                  &brres_scene_animation_parameter, &brres_motion_model_parameter,
                                  &brres_tolerance_parameter, &brres_motion_loop_parameter),
  .takes = takes,
  .is_allowed = brres_can_add,
  .plan = plan_add_motion,
};
