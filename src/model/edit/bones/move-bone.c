/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives a bone another parent. It keeps its place in the world, or else its local values. */

#include "base/name.h"
#include "format/brres/mdl0/skeleton/reshape.h"
#include "model/edit-types.h"
#include "model/edit/bones/draft.h"

#include <glib/gi18n.h>

static const BrresParameter keep_local = {
  "keep-local", BRRES_PARAMETER_FLAG,
  .help = N_ ("Keep its local values instead of its place in the world")
};

gboolean brres_bone_check_parent (BrresTarget bone, BrresTarget parent, GError **error) {
  if (parent.item != bone.item || !parent.entry)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The parent must be a bone of the same model"));
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (bone.item->part);
  g_autofree gboolean *within = brres_skeleton_get_subtree (skeleton, bone.entry - 1);
  g_autofree char *name = brres_name_to_text (brres_target_get_name (bone));
  return !within[parent.entry - 1] ||
         brres_fail (error, BRRES_ERROR_REFUSED,
                     _ ("“%s” cannot go under itself or a bone below it: that would be a cycle"),
                     name);
}

static gboolean plan_move (BrresPlan *plan, BrresEdit *edit, BrresTarget bone, GError **error) {
  if (!brres_edit_has (edit, "parent"))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Name the new parent with --parent"));
  BrresTarget parent = brres_bone_get_argument (plan, edit, "parent", bone.item, error);
  if (!parent.item || !brres_bone_check_parent (bone, parent, error))
    return FALSE;
  g_auto (BrresBoneDraft) draft = brres_bone_draft_begin (plan, bone);
  g_autofree char *shown = brres_name_to_text (brres_target_get_name (parent));
  plan->result = edit->target;
  if (draft.skeleton->bones[draft.bone].parent == parent.entry - 1) {
    brres_plan_say (plan, BRRES_LINE_NOTE, _ ("“%s” is under “%s” already"), draft.name, shown);
    return TRUE;
  }
  gboolean keeps_local = brres_edit_has (edit, keep_local.name);
  BrresFit fit =
      brres_skeleton_reparent (draft.skeleton, draft.bone, parent.entry - 1, keeps_local);
  if (fit == BRRES_FIT_IMPOSSIBLE)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("“%s” has a scale of 0 in the world, or an extreme one, so it cannot "
                          "give “%s” a place"),
                       shown, draft.name);
  brres_plan_say (plan, BRRES_LINE_CHANGE,
                  keeps_local ? _ ("Move bone “%s” under “%s”, keeping its local values")
                              : _ ("Move bone “%s” under “%s”, keeping its place"),
                  draft.name, shown);
  brres_plan_offer (plan, keep_local.name, N_ ("Keep _Local Values"));
  if (!brres_bone_draft_judge_fit (&draft, fit, error) ||
      !brres_bone_draft_write (&draft, draft.bone, error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}

static BrresEdit *keep_local_values (const BrresEdit *refused) {
  BrresEdit *edit = brres_edit_copy (refused);
  brres_edit_set (edit, keep_local.name, BRRES_ON);
  return edit;
}

const BrresEditType brres_move_bone_edit = {
  .verb = "move",
  .summary = N_ ("Give a bone another parent; every index stays"),
  .target = { "BONE", BRRES_WANT_ENTRY, .nouns = N_ ("bones") },
  .parameters = BRRES_PARAMETERS (&brres_parent_parameter, &keep_local),
  .takes = brres_is_bone,
  .is_allowed = brres_can_edit_bones,
  .plan = plan_move,
  .harmless = { N_ ("Keep _Local Values"), keep_local_values },
};
