/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies a material within its model. The copy shares its shader and its textures. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/materials/draft.h"

#include <glib/gi18n.h>

static gboolean plan_duplicate_material (BrresPlan *plan, BrresEdit *edit, BrresTarget material,
                                         GError **error) {
  const char *text = brres_edit_get_name_or_suggest (edit, material);
  const char *name = brres_edit_check_name (BRRES_EDIT_DUPLICATE, material, text, error);
  BrresMaterialDraft draft;
  if (!name || !brres_material_draft_read (&draft, material, error))
    return FALSE;
  g_autofree char *what = brres_target_describe (material);
  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Duplicate %s as “%s”"), what, shown);
  return brres_material_draft_add (&draft, plan, material.item, name, material, error);
}

const BrresEditType brres_duplicate_material_edit = {
  .verb = "duplicate",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("materials") },
  .parameters = BRRES_PARAMETERS (&brres_new_name_parameter),
  .takes = brres_is_material,
  .is_allowed = brres_can_edit_materials,
  .plan = plan_duplicate_material,
};
