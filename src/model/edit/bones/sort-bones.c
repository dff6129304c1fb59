/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts the bones of a model into the order of Nintendo's converter. */

#include "format/brres/mdl0/skeleton/reshape.h"
#include "model/edit-types.h"
#include "model/edit/bones/draft.h"

#include <glib/gi18n.h>

static gboolean plan_sort (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  g_auto (BrresBoneDraft) draft = brres_bone_draft_begin (plan, (BrresTarget){ target.item, 0 });
  g_autofree char *where = brres_plan_locate (plan, draft.target);
  brres_skeleton_sort (draft.skeleton);
  guint n_staying = 0;
  for (guint i = 0; i < draft.skeleton->n_bones; i++)
    n_staying += draft.skeleton->bones[i].origin == i;
  if (n_staying == draft.skeleton->n_bones) {
    brres_plan_say (plan, BRRES_LINE_NOTE, _ ("%s is in Nintendo's order already"), where);
    return TRUE;
  }
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Sort %s depth first, siblings by name"), where);
  if (!brres_bone_draft_judge_renumbering (&draft, error) ||
      !brres_bone_draft_write (&draft, BRRES_NO_BONE, error))
    return FALSE;
  brres_plan_advance (plan);
  plan->result = edit->target; /* the selected bone stays selected */
  edit->target.entry = 0;
  return TRUE;
}

const BrresEditType brres_sort_bones_edit = {
  .verb = "sort",
  .summary = N_ ("Put bones in Nintendo's order, which renumbers them"),
  .target = { "GROUP", BRRES_WANT_GROUP, .nouns = N_ ("groups of bones") },
  .parameters = BRRES_PARAMETERS (&brres_renumber_parameter),
  .takes = brres_is_in_bones,
  .is_allowed = brres_can_edit_bones,
  .plan = plan_sort,
};
