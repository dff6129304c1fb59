/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Removes a light set, a light, a fog or a camera. The others keep their numbers. */

#include "model/edit-types.h"
#include "model/edit/animations/scene-items.h"

#include <glib/gi18n.h>

static gboolean plan_remove (BrresPlan *plan, BrresEdit *edit G_GNUC_UNUSED, BrresTarget target,
                             GError **error) {
  BrresGroupKind kind = target.item->group->kind;
  g_autofree char *what = brres_target_describe (target);
  g_autoptr (GArray) users = brres_bindings_get_users (brres_plan_get_bindings (plan), target);
  if (users->len > 0) {
    g_autofree char *names = brres_targets_join_names (users);
    return brres_fail (error, BRRES_ERROR_REFUSED,
                       _ ("The %s is in use. Take it out of its light sets first: %s"), what,
                       names);
  }
  g_autofree char *scene =
      brres_target_describe (brres_item_as_target (brres_item_get_part (target.item)));
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Remove %s from the %s"), what, scene);
  if (kind != BRRES_GROUP_LIGHTS && kind != BRRES_GROUP_AMBIENT_LIGHTS) {
    BrresRecord item =
        brres_subfile_get_entry (target.item->part, target.item->group, target.entry);
    brres_plan_say (plan, BRRES_LINE_WARNING,
                    _ ("Materials or games that ask this scene for %s number %u will find none"),
                    brres_group_kind_noun (kind), brres_record_get (&item, BRRES_TAG_REFERENCE));
  }
  if (!brres_scene_remove_item (brres_plan_draft (plan, target.item), kind, target.entry, error))
    return FALSE;
  plan->result = (BrresRef){ 0 };
  brres_plan_advance (plan);
  return TRUE;
}

const BrresEditType brres_remove_scene_item_edit = {
  .verb = "remove",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("the items of a scene") },
  .takes = brres_is_scene_item,
  .is_allowed = brres_can_edit_scene,
  .plan = plan_remove,
};
