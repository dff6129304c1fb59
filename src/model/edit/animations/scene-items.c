/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/animations/scene-items.h"

#include "base/name.h"
#include "model/edit/rules.h"

#include <glib/gi18n.h>

gboolean brres_is_scene_item (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return target.entry && target.item->group &&
         brres_group_kind_is_of_scene_items (target.item->group->kind);
}

gboolean brres_is_in_scene (BrresTarget target) {
  const BrresGroup *group = target.item->group;
  return group &&
         (group->kind == BRRES_GROUP_SCENE || brres_group_kind_is_of_scene_items (group->kind));
}

const BrresItem *brres_scene_find_items (const BrresItem *item, BrresGroupKind kind) {
  const BrresGroup *group = brres_part_find_group (item->part, kind);
  return group ? brres_snapshot_find (item->snapshot, group->uid) : NULL;
}

const char *brres_scene_check_name (const BrresItem *items, const char *text, GError **error) {
  if (items)
    return brres_edit_check_name (BRRES_EDIT_ADD, (BrresTarget){ items, 0 }, text, error);
  g_autofree char *bytes = brres_name_from_text (text, error);
  if (bytes && !*bytes)
    brres_fail (error, BRRES_ERROR_NAME, _ ("A name cannot be empty"));
  return bytes && *bytes ? brres_name_intern (bytes, -1) : NULL;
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
