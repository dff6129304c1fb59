/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds a plain white material, which no object is drawn with yet. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/materials/draft.h"

#include <glib/gi18n.h>

static gboolean plan_add_material (BrresPlan *plan, BrresEdit *edit, BrresTarget group,
                                   GError **error) {
  const char *text = brres_edit_get_text (edit, "name");
  const char *name = brres_edit_check_name (BRRES_EDIT_ADD, group, text ? text : "", error);
  if (!name)
    return FALSE;
  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Add material “%s”"), shown);
  BrresMaterialDraft draft;
  brres_material_draft_init (&draft);
  return brres_material_draft_add (&draft, plan, group.item, name, (BrresTarget){ 0 }, error);
}

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return brres_is_in_materials (edit, target) && !brres_copy_material_edit.takes (edit, target);
}

const BrresEditType brres_add_material_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("groups of materials") },
  .parameters = BRRES_PARAMETERS (&brres_name_parameter),
  .takes = takes,
  .is_allowed = brres_can_edit_materials,
  .plan = plan_add_material,
};
