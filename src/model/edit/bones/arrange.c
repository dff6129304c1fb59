/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits that rearrange the bones that a model has: move and sort. */

#include "base/name.h"
#include "format/brres/mdl0/skeleton/reshape.h"
#include "model/document/path.h"
#include "model/edit/bones/draft.h"

#include <glib/gi18n.h>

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

gboolean brres_bone_move (BrresPlan *plan, BrresRef ref, BrresRef parent, gboolean keep_local,
                          GError **error) {
  g_auto (BrresBoneDraft) draft = { 0 };
  BrresTarget above = brres_snapshots_resolve (plan->after, parent);
  if (!brres_bone_draft_begin (&draft, plan, ref, FALSE, error) ||
      !brres_bone_check_parent (draft.target, above, error))
    return FALSE;
  g_autofree char *shown = brres_name_to_text (brres_target_get_name (above));
  plan->result = ref;
  if (draft.skeleton->bones[draft.bone].parent == above.entry - 1) {
    brres_plan_say (plan, BRRES_LINE_NOTE, _ ("“%s” is under “%s” already"), draft.name, shown);
    return TRUE;
  }
  BrresFit fit = brres_skeleton_reparent (draft.skeleton, draft.bone, above.entry - 1, keep_local);
  if (fit == BRRES_FIT_IMPOSSIBLE)
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("“%s” has a scale of 0 in the world, or an extreme one, so it cannot "
                          "give “%s” a place"),
                       shown, draft.name);
  brres_plan_say (plan, BRRES_LINE_CHANGE,
                  keep_local ? _ ("Move bone “%s” under “%s”, keeping its local values")
                             : _ ("Move bone “%s” under “%s”, keeping its place"),
                  draft.name, shown);
  g_autofree char *word = brres_bone_get_word (above);
  brres_plan_record (plan, "move", draft.target, "--parent", word,
                     keep_local ? "--keep-local" : NULL, NULL);
  brres_bone_draft_tell_fit (&draft, fit);
  if (!brres_bone_draft_write (&draft, draft.bone, error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}

gboolean brres_bones_sort (BrresPlan *plan, BrresUid group, GError **error) {
  g_auto (BrresBoneDraft) draft = { 0 };
  if (!brres_bone_draft_begin (&draft, plan, (BrresRef){ group, 0 }, TRUE, error))
    return FALSE;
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
  brres_plan_record (plan, "sort", draft.target, NULL);
  brres_bone_draft_tell_renumbering (&draft);
  if (!brres_bone_draft_write (&draft, BRRES_NO_BONE, error))
    return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}
