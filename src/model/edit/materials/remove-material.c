/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Removes a material that no object is drawn with. Its textures stay. */

#include "model/edit-types.h"
#include "model/edit/materials/draft.h"
#include "model/edit/model-entries.h"

#include <glib/gi18n.h>

static gboolean plan_remove_material (BrresPlan *plan, BrresEdit *edit G_GNUC_UNUSED,
                                      BrresTarget material, GError **error) {
  g_autofree char *what = brres_target_describe (material);
  g_autoptr (GArray) objects = brres_material_list_objects (material);
  g_autofree char *users = brres_plan_describe_all (plan, objects);
  if (users)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       ngettext ("The %s is used by %s. Give that another material first",
                                 "The %s is used by %s. Give those another material first",
                                 objects->len),
                       what, users);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Remove %s"), what);
  if (!brres_model_remove_material (brres_plan_draft (plan, material.item), material.entry, error))
    return FALSE;
  plan->result = (BrresRef){ 0 };
  brres_plan_advance_and_warn (plan);
  brres_plan_tell_of_model_groups (plan, material.item);
  return TRUE;
}

const BrresEditType brres_remove_material_edit = {
  .verb = "remove",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("materials") },
  .takes = brres_is_material,
  .is_allowed = brres_can_edit_materials,
  .plan = plan_remove_material,
};
