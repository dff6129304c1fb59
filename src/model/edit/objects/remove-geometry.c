/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Removes an object with the arrays that nothing else uses, or one such array. */

#include "model/edit-types.h"
#include "model/edit/objects/objects.h"

#include <glib/gi18n.h>

static gboolean is_array_kind (BrresGroupKind kind) {
  return kind >= BRRES_GROUP_VERTICES && kind <= BRRES_GROUP_FUR_LAYERS;
}

/* The objects and the shape animations (BrresTarget) that use an array. */
static GArray *find_users (BrresPlan *plan, BrresTarget array) {
  GArray *users = brres_bindings_get_users (brres_plan_get_bindings (plan), array);
  g_autoptr (GArray) objects = brres_array_list_objects (array);
  return g_array_append_vals (users, objects->data, objects->len);
}

/* Within each kind, the arrays (BrresTarget) that only this object uses come last first. */
static GArray *find_own_arrays (BrresPlan *plan, BrresTarget object) {
  const BrresPart *model = object.item->part;
  GArray *arrays = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (BrresGroupKind kind = BRRES_GROUP_VERTICES; is_array_kind (kind); kind++) {
    for (guint entry = brres_part_count_entries (model, kind); entry > 0; entry--) {
      if (!brres_object_uses_array (model, object.entry, kind, entry))
        continue;
      BrresTarget array = brres_model_item_get_entry (object.item, kind, entry);
      g_autoptr (GArray) users = find_users (plan, array);
      if (users->len == 1)
        g_array_append_val (arrays, array);
    }
  }
  return arrays;
}

static gboolean remove_array (BrresPlan *plan, BrresTarget array, GError **error) {
  return brres_model_remove_array (brres_plan_draft (plan, array.item), array.item->group->kind,
                                   array.entry, error);
}

static gboolean remove_object (BrresPlan *plan, BrresTarget object, GError **error) {
  g_autoptr (GArray) arrays = find_own_arrays (plan, object);
  if (!brres_model_remove_object (brres_plan_draft (plan, object.item), object.entry, error))
    return FALSE;
  for (guint i = 0; i < arrays->len; i++)
    if (!remove_array (plan, g_array_index (arrays, BrresTarget, i), error))
      return FALSE;
  brres_plan_list (plan, BRRES_LINE_FOLLOW, _ ("Also removes"), arrays);
  return TRUE;
}

/* Objects name their arrays by index. `before` is a group of the model as it was. */
static void tell_of_renumbering (BrresPlan *plan, const BrresItem *before) {
  g_autoptr (GArray) changed = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint entry = 1; entry <= brres_part_count_entries (before->part, BRRES_GROUP_OBJECTS);
       entry++) {
    BrresTarget old = brres_model_item_get_entry (before, BRRES_GROUP_OBJECTS, entry);
    BrresTarget now = brres_snapshots_resolve (plan->after, brres_target_get_ref (old));
    if (!now.item)
      continue;
    BrresRecord was = brres_subfile_find_entry (before->part, BRRES_GROUP_OBJECTS, entry);
    BrresRecord is = brres_subfile_find_entry (now.item->part, BRRES_GROUP_OBJECTS, now.entry);
    gboolean differs = FALSE;
    for (guint slot = 0; slot < BRRES_N_ARRAY_SLOTS; slot++)
      differs |= brres_record_get_nth (&was, BRRES_TAG_ARRAYS, slot) !=
                 brres_record_get_nth (&is, BRRES_TAG_ARRAYS, slot);
    if (differs)
      g_array_append_val (changed, now);
  }
  brres_plan_list (plan, BRRES_LINE_FOLLOW, _ ("Corrects the array indices of"), changed);
}

static gboolean plan_remove_geometry (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                      GError **error) {
  gboolean is_object = brres_is_object (edit, target);
  g_autofree char *what = brres_target_describe (target);
  g_autoptr (GArray) users = is_object ? NULL : find_users (plan, target);
  g_autofree char *listed = users ? brres_plan_describe_all (plan, users) : NULL;
  if (listed)
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The %s is used by %s"), what, listed);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Remove %s"), what);
  if (!(is_object ? remove_object (plan, target, error) : remove_array (plan, target, error)))
    return FALSE;
  gboolean was_last = target.item->group->n_nodes == 2; /* so that its group goes too */
  plan->result = (BrresRef){ was_last ? target.item->part->uid : 0, 0 };
  brres_plan_advance_and_warn (plan);
  brres_plan_tell_of_model_groups (plan, target.item);
  tell_of_renumbering (plan, target.item);
  return TRUE;
}

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return brres_is_object (edit, target) ||
         (target.entry && is_array_kind (target.item->group->kind));
}

const BrresEditType brres_remove_geometry_edit = {
  .verb = "remove",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("objects and arrays") },
  .takes = takes,
  .is_allowed = brres_can_edit_objects,
  .plan = plan_remove_geometry,
};
