/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives a material's shader one more stage, which at first changes nothing. */

#include "model/edit-types.h"
#include "model/edit/materials/draft.h"

#include <glib/gi18n.h>

static const BrresParameter position = { "at", BRRES_PARAMETER_VALUE, "STAGE",
                                         N_ ("Give it this number, and not the last"),
                                         .range = BRRES_INTEGER (0, BRRES_MAX_TEV_STAGES - 1) };

static gboolean plan_add_stage (BrresPlan *plan, BrresEdit *edit, BrresTarget material,
                                GError **error) {
  BrresMaterialDraft draft;
  if (!brres_material_draft_read (&draft, material, error))
    return FALSE;
  guint count = draft.shader.n_stages;
  guint number = brres_edit_has (edit, position.name)
                     ? (guint) brres_edit_get_value (edit, position.name).integer
                     : count;
  g_autofree char *what = brres_target_describe (material);
  if (number > count)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("A new stage of the %s can have a number from 0 to %u"), what, count);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Add stage %u to %s"), number, what);
  return brres_material_draft_insert_stage (&draft, number, error) &&
         brres_material_draft_store (&draft, plan, material,
                                     brres_edit_has (edit, brres_shared_parameter.name), error);
}

const BrresEditType brres_add_stage_edit = {
  .verb = "add-stage",
  .summary = N_ ("Give a material's shader one more stage"),
  .target = { "MATERIAL", BRRES_WANT_ENTRY, .nouns = N_ ("materials") },
  .parameters = BRRES_PARAMETERS (&position, &brres_shared_parameter),
  .takes = brres_is_material,
  .is_allowed = brres_can_edit_materials,
  .plan = plan_add_stage,
};
