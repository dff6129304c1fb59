/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/bones/draft.h"

#include "base/name.h"
#include "format/brres/mdl0/skeleton/write.h"

#include <glib/gi18n.h>

enum {
  MAX_LISTED = 12,
};

const BrresParameter brres_parent_parameter = { "parent", BRRES_PARAMETER_ENTRY, "BONE",
                                                .help = N_ ("The bone to put it under") };

gboolean brres_is_in_bones (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return brres_item_is_bones (target.item);
}

gboolean brres_is_bone (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return target.entry && brres_item_is_bones (target.item);
}

gboolean brres_can_edit_bones (BrresTarget target, GError **error) {
  return brres_item_require_writable (target.item, error);
}

BrresTarget brres_bone_get_argument (const BrresPlan *plan, const BrresEdit *edit, const char *name,
                                     const BrresItem *bones, GError **error) {
  BrresTarget bone = brres_snapshots_resolve (plan->after, brres_edit_get_entry (edit, name));
  if (bone.item == bones && bone.entry)
    return bone;
  brres_fail (error, BRRES_ERROR_REFUSED, _ ("--%s takes a bone of the same model"), name);
  return (BrresTarget){ 0 };
}

BrresBoneDraft brres_bone_draft_begin (BrresPlan *plan, BrresTarget target) {
  return (BrresBoneDraft){ plan,
                           target,
                           target.entry ? target.entry - 1 : BRRES_NO_BONE,
                           brres_skeleton_read (target.item->part),
                           brres_name_to_text (brres_target_get_name (target)),
                           FALSE };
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

gboolean brres_bone_draft_judge_renumbering (const BrresBoneDraft *draft, GError **error) {
  g_autoptr (GString) list = g_string_new (NULL);
  guint count = 0;
  for (guint i = 0; i < draft->skeleton->n_bones; i++) {
    const BrresBone *bone = &draft->skeleton->bones[i];
    if (bone->origin == i)
      continue;
    if (count++ >= MAX_LISTED)
      continue;
    g_string_append (list, count > 1 ? ", " : "");
    brres_name_append (list, bone->name);
    g_string_append_printf (list, " %u→%u", bone->origin, i);
  }
  if (count == 0)
    return TRUE;
  if (count > MAX_LISTED)
    g_string_append_printf (list, _ (" and %u more"), count - MAX_LISTED);
  if (draft->target.item->snapshot->scope.has_indexed_bones)
    return brres_plan_require_consent (
        draft->plan, BRRES_CONSENT_RENUMBER, error,
        ngettext ("Hitboxes and collisions would follow the wrong bones, as the game knows bones "
                  "by index and %u would change: %s",
                  "Hitboxes and collisions would follow the wrong bones, as the game knows bones "
                  "by index and %u would change: %s",
                  count),
        count, list->str);
  brres_plan_say (draft->plan, BRRES_LINE_FOLLOW,
                  ngettext ("Renumbers %u bone: %s", "Renumbers %u bones: %s", count), count,
                  list->str);
  return TRUE;
}

static int compare_items (gconstpointer a, gconstpointer b) {
  BrresUid first = ((const BrresTarget *) a)->item->uid;
  BrresUid second = ((const BrresTarget *) b)->item->uid;
  return (first > second) - (first < second);
}

void brres_targets_sort_by_item (GArray *targets) {
  g_array_sort (targets, compare_items);
}

gboolean brres_bone_draft_judge_fit (const BrresBoneDraft *draft, BrresFit fit, GError **error) {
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
  brres_plan_list (draft->plan, BRRES_LINE_FOLLOW,
                   _ ("So that they stay in place, the local values change in"), bones);
  if (fit == BRRES_FIT_NEAREST)
    brres_plan_say (draft->plan, BRRES_LINE_WARNING,
                    _ ("Keeping the place exactly would need shear: the position stays, with the "
                       "nearest rotation and scale"));
  brres_targets_sort_by_item (tracks);
  g_autofree char *animations = brres_plan_describe_all (draft->plan, tracks);
  /* Whoever agrees to renumber a fighter's bones has agreed to more than this. */
  return !animations ||
         brres_plan_require_consent (
             draft->plan, BRRES_CONSENT_FORCE | BRRES_CONSENT_RENUMBER, error,
             _ ("The model would be posed wrongly, as values that fit the old parent stay in %s"),
             animations);
}

/* Tracks may have the name of a new bone already. The new bones start at the plan's result. */
static void tell_of_waiting_tracks (BrresPlan *plan) {
  BrresTarget first = brres_snapshots_resolve (plan->after, plan->result);
  const BrresBindings *bindings = brres_plan_get_bindings (plan);
  g_autoptr (GArray) tracks = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; i < bindings->all->len; i++) {
    const BrresBinding *binding = brres_bindings_get (bindings, i);
    for (guint k = 0; k < binding->n_targets; k++) {
      BrresTarget bone = brres_binding_get_target (bindings, binding, k);
      if (bone.item == first.item && bone.entry >= first.entry)
        g_array_append_val (tracks, binding->user);
    }
  }
  brres_plan_list (plan, BRRES_LINE_NOTE, _ ("It moves at once, as its name has tracks in"),
                   tracks);
}

gboolean brres_bone_draft_finish_adding (BrresBoneDraft *draft, guint first, GError **error) {
  if (!brres_bone_draft_write (draft, first, error))
    return FALSE;
  if (!draft->keeps_to_itself)
    brres_bone_draft_spread (draft, first);
  brres_plan_advance (draft->plan);
  tell_of_waiting_tracks (draft->plan);
  return TRUE;
}
