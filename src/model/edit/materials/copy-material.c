/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds a copy of a material of another model or file, with its shader and its textures. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/entries/insert.h"
#include "model/edit/materials/materials.h"

#include <glib/gi18n.h>

static gboolean plan_copy_material (BrresPlan *plan, BrresEdit *edit, BrresTarget group,
                                    GError **error) {
  BrresTarget original;
  g_autoptr (BrresSnapshot) file = brres_edit_open_original (plan, edit, &original, error);
  if (!file)
    return FALSE;
  g_autofree char *what = brres_target_describe (original);
  if (!brres_is_material (NULL, original))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The %s is not a material"), what);
  const char *text = brres_edit_get_name_for_copy (edit, group.item, original);
  const char *name = brres_edit_check_name (BRRES_EDIT_ADD, group, text, error);
  if (!name)
    return FALSE;
  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Copy %s of %s as “%s”"), what, file->title, shown);
  guint entry;
  return brres_edit_copy_material (plan, brres_item_get_part (group.item)->uid, original, name,
                                   &entry, error);
}

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return brres_is_in_materials (edit, target) &&
         (brres_edit_has (edit, brres_from_parameter.name) ||
          brres_edit_has (edit, brres_entry_parameter.name));
}

const BrresEditType brres_copy_material_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("groups of materials") },
  .parameters =
      BRRES_PARAMETERS (&brres_name_parameter, &brres_from_parameter, &brres_entry_parameter),
  .takes = takes,
  .is_allowed = brres_can_edit_materials,
  .plan = plan_copy_material,
};
