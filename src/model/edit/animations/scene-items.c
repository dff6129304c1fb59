/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/animations/scene-items.h"

#include "model/edit/rules.h"

gboolean brres_is_scene_item (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return target.entry && brres_group_kind_is_of_scene_items (target.item->group->kind);
}

gboolean brres_can_edit_scene (BrresTarget target, GError **error) {
  return brres_item_require_writable (target.item, error) &&
         brres_edit_require_known_layout (target.item, error);
}

guint brres_plan_point_at_last_scene_item (BrresPlan *plan, const BrresPart *scene,
                                           BrresGroupKind kind) {
  const BrresGroup *items = brres_part_find_group (scene, kind);
  BrresRecord last = brres_subfile_get_entry (scene, items, items->n_nodes - 1);
  plan->result = (BrresRef){ items->uid, items->slots[items->n_nodes - 1].uid };
  return brres_record_get (&last, BRRES_TAG_REFERENCE);
}
