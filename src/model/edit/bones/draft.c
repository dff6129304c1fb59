/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/bones/draft.h"

#include "base/name.h"
#include "format/brres/mdl0/skeleton/write.h"
#include "model/command/words.h"
#include "model/document/path.h"
#include "model/edit/rules.h"

#include <glib/gi18n.h>

gboolean brres_bone_draft_begin (BrresBoneDraft *draft, BrresPlan *plan, BrresRef ref,
                                 gboolean takes_group, GError **error) {
  BrresTarget target = brres_plan_resolve (plan, ref, error);
  if (!target.item)
    return FALSE;
  if (!brres_item_is_bones (target.item) || !(target.entry || takes_group)) {
    g_autofree char *what = brres_target_describe (target);
    brres_fail (error, BRRES_ERROR_REFUSED, _ ("This edit is for bones, and not for the %s"), what);
    return FALSE;
  }
  if (!brres_item_require_writable (target.item, error) ||
      !brres_edit_require_known_layout (target.item, error))
    return FALSE;
  *draft =
      (BrresBoneDraft){ plan, target, target.entry - 1, brres_skeleton_read (target.item->part),
                        brres_name_to_text (brres_target_get_name (target)) };
  return TRUE;
}

gboolean brres_bone_draft_write (BrresBoneDraft *draft, guint result, GError **error) {
  BrresPart *model = brres_plan_draft (draft->plan, draft->target.item);
  if (!brres_skeleton_write (draft->skeleton, model, error))
    return FALSE;
  const BrresGroup *group = brres_part_find_group (model, BRRES_GROUP_BONES);
  draft->plan->result =
      (BrresRef){ group->uid, result == BRRES_NO_BONE ? 0 : group->slots[result + 1].uid };
  return TRUE;
}

void brres_bone_draft_clear (BrresBoneDraft *draft) {
  g_clear_pointer (&draft->skeleton, brres_skeleton_free);
  g_clear_pointer (&draft->name, g_free);
}

void brres_bone_draft_tell_renumbering (const BrresBoneDraft *draft) {
  g_autoptr (GString) list = g_string_new (NULL);
  guint count = 0;
  for (guint i = 0; i < draft->skeleton->n_bones; i++) {
    const BrresBone *bone = &draft->skeleton->bones[i];
    if (bone->origin == i)
      continue;
    g_string_append (list, count++ ? ", " : "");
    brres_name_append (list, bone->name);
    g_string_append_printf (list, " %u→%u", bone->origin, i);
  }
  if (count > 0)
    brres_plan_say (draft->plan, BRRES_LINE_WARNING,
                    ngettext ("Renumbers %u bone, which movesets and collisions know by index: %s",
                              "Renumbers %u bones, which movesets and collisions know by index: %s",
                              count),
                    count, list->str);
}

static int compare_items (gconstpointer a, gconstpointer b) {
  BrresUid first = ((const BrresTarget *) a)->item->uid;
  BrresUid second = ((const BrresTarget *) b)->item->uid;
  return (first > second) - (first < second);
}

void brres_bone_draft_tell_fit (const BrresBoneDraft *draft, BrresFit fit) {
  g_autoptr (GArray) bones = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  g_autoptr (GArray) tracks = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; i < draft->skeleton->n_bones; i++) {
    BrresTarget bone = { draft->target.item, draft->skeleton->bones[i].origin + 1 };
    if (!draft->skeleton->bones[i].has_new_transform)
      continue;
    if (bone.entry != draft->target.entry)
      g_array_append_val (bones, bone);
    g_autoptr (GArray) users =
        brres_bindings_get_users (brres_plan_get_bindings (draft->plan), bone);
    for (guint k = 0; k < users->len; k++)
      if (brres_part_is (g_array_index (users, BrresTarget, k).item->part, BRRES_CHR0))
        g_array_append_val (tracks, g_array_index (users, BrresTarget, k));
  }
  brres_plan_list (draft->plan, BRRES_LINE_FOLLOW, _ ("Keeps in place, with new local values,"),
                   bones);
  if (fit == BRRES_FIT_NEAREST)
    brres_plan_say (draft->plan, BRRES_LINE_WARNING,
                    _ ("Keeping the place exactly would need shear: the position stays, with the "
                       "nearest rotation and scale"));
  g_array_sort (tracks, compare_items); /* so that each animation is counted once */
  brres_plan_list (draft->plan, BRRES_LINE_WARNING, _ ("Leaves the old local values in"), tracks);
}

char *brres_bone_get_word (BrresTarget bone) {
  g_autofree char *path = brres_target_get_short_path (bone);
  return brres_words_from_text (path);
}
