/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Takes a stage from a material's shader. Those after it move up. */

#include "model/edit-types.h"
#include "model/edit/materials/draft.h"

#include <glib/gi18n.h>

static const BrresParameter stage = { "stage", BRRES_PARAMETER_VALUE, "STAGE",
                                      .range = BRRES_INTEGER (0, BRRES_MAX_TEV_STAGES - 1),
                                      .is_operand = TRUE };

static gboolean plan_remove_stage (BrresPlan *plan, BrresEdit *edit, BrresTarget material,
                                   GError **error) {
  guint number = (guint) brres_edit_get_value (edit, stage.name).integer;
  BrresMaterialDraft draft;
  if (!brres_material_draft_read (&draft, material, error))
    return FALSE;
  BrresShaderData *shader = &draft.shader;
  g_autofree char *what = brres_target_describe (material);
  if (number >= shader->n_stages)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The %s has no stage %u; it has %u, counted from 0"), what, number,
                       shader->n_stages);
  if (shader->n_stages == 1)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("A shader needs at least one stage"));
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Remove stage %u of %s"), number, what);
  shader->n_stages--;
  memmove (&shader->tev.stages[number], &shader->tev.stages[number + 1],
           (shader->n_stages - number) * sizeof (BrresTevStage));
  return brres_material_draft_store (&draft, plan, material,
                                     brres_edit_has (edit, brres_shared_parameter.name), error);
}

const BrresEditType brres_remove_stage_edit = {
  .verb = "remove-stage",
  .summary = N_ ("Take a stage from a material's shader"),
  .target = { "MATERIAL", BRRES_WANT_ENTRY, .nouns = N_ ("materials") },
  .parameters = BRRES_PARAMETERS (&stage, &brres_shared_parameter),
  .takes = brres_is_material,
  .is_allowed = brres_can_edit_materials,
  .plan = plan_remove_stage,
};
