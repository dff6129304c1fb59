/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/model-entries.h"

#include "base/name.h"

#include <glib/gi18n.h>

BrresTarget brres_model_item_get_entry (const BrresItem *item, BrresGroupKind kind, guint entry) {
  const BrresGroup *group = brres_part_find_group (item->part, kind);
  if (!group || entry == 0 || entry >= group->n_nodes)
    return (BrresTarget){ 0 };
  return (BrresTarget){ brres_snapshot_find (item->snapshot, group->uid), entry };
}

BrresTarget brres_model_item_find_entry (const BrresItem *item, BrresGroupKind kind,
                                         const char *name, GError **error) {
  const BrresGroup *group = brres_part_find_group (item->part, kind);
  BrresTarget found =
      brres_model_item_get_entry (item, kind, group ? brres_group_find_name (group, name) : 0);
  g_autofree char *text = brres_name_to_text (name);
  if (!found.item)
    brres_fail (error, BRRES_ERROR_PATH, _ ("The model has no %s “%s”"),
                brres_group_kind_noun (kind), text);
  return found;
}

void brres_plan_tell_of_model_groups (BrresPlan *plan, const BrresItem *before) {
  const BrresItem *after =
      brres_snapshots_resolve (plan->after, (BrresRef){ before->part->uid, 0 }).item;
  for (BrresGroupKind kind = BRRES_GROUP_VERTICES; kind <= BRRES_GROUP_OBJECTS; kind++) {
    const BrresItem *old = brres_model_item_get_entry (before, kind, 1).item;
    const BrresItem *now = brres_model_item_get_entry (after, kind, 1).item;
    if (old && !now)
      brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Removes the group “%s”, which is left empty"),
                      old->name);
    else if (now && !old)
      brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Makes the group “%s”"), now->name);
  }
}
