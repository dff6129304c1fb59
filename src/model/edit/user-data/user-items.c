/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/user-data/user-items.h"

#include "base/name.h"
#include "model/edit/rules.h"
#include "model/preview/choose.h"

#include <glib/gi18n.h>

static gboolean is_in_user_data (BrresTarget target) {
  return target.item->group && target.item->group->kind == BRRES_GROUP_USER_DATA;
}

gboolean brres_is_user_item (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  return target.entry && is_in_user_data (target);
}

/* The structure that points to the user data; without a layout if the target has none. */
static BrresRecord find_owner (BrresTarget target) {
  if (is_in_user_data (target))
    target = (BrresTarget){ target.item->parent, target.item->owner_entry };
  const BrresItem *subfile = brres_target_get_subfile (target);
  if (!subfile || subfile->part->type == BRRES_N_TYPES)
    return (BrresRecord){ 0 };
  if (brres_target_get_part (target))
    return brres_subfile_get_header (subfile->part);
  return target.entry ? brres_subfile_get_entry (subfile->part, target.item->group, target.entry)
                      : (BrresRecord){ 0 };
}

gboolean brres_can_have_user_data (const BrresEdit *edit G_GNUC_UNUSED, BrresTarget target) {
  BrresRecord owner = find_owner (target);
  return owner.layout && brres_record_field_at (&owner, BRRES_TAG_USER_DATA, 0) >= 0;
}

gboolean brres_can_edit_user_data (BrresTarget target, GError **error) {
  const BrresItem *subfile = brres_target_get_subfile (target);
  return brres_item_require_writable (subfile, error) &&
         brres_edit_require_known_layout (subfile, error);
}

static gboolean put (BrresPlan *plan, BrresTarget target, guint entry, const char *name,
                     const BrresUserValue *value, GError **error) {
  BrresRecord owner = find_owner (target);
  BrresUid uids[2];
  if (!brres_can_edit_user_data (target, error) ||
      !brres_subfile_put_user_value (brres_plan_draft (plan, brres_target_get_subfile (target)),
                                     &owner, entry, name, value, uids, error))
    return FALSE;
  plan->result = (BrresRef){ uids[0], uids[1] };
  brres_plan_advance (plan);
  return TRUE;
}

gboolean brres_plan_set_user_item (BrresPlan *plan, BrresTarget item, const BrresUserValue *value,
                                   GError **error) {
  return put (plan, item, item.entry, NULL, value, error);
}

gboolean brres_plan_append_user_item (BrresPlan *plan, BrresTarget target, const char *name,
                                      const BrresUserValue *value, GError **error) {
  return put (plan, target, 0, name, value, error);
}

static void choose_name (BrresEdit *edit, const BrresGroup *group) {
  for (guint number = 0; !brres_edit_has (edit, brres_name_parameter.name); number++) {
    g_autofree char *name = g_strdup_printf ("item%u", number);
    if (!group || !brres_group_find_name (group, brres_name_intern (name, -1)))
      brres_edit_set (edit, brres_name_parameter.name, name);
  }
}

gboolean brres_plan_add_user_item (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                   GError **error) {
  const BrresItem *subfile = brres_target_get_subfile (target);
  BrresRecord owner = find_owner (target);
  const BrresGroup *group = brres_subfile_find_user_data (subfile->part, &owner);
  choose_name (edit, group);
  const char *text = brres_edit_get_text (edit, brres_name_parameter.name);
  if (!*text)
    return brres_fail (error, BRRES_ERROR_NAME, _ ("A name cannot be empty"));
  BrresTarget place = { group ? brres_snapshot_find (subfile->snapshot, group->uid) : NULL, 0 };
  if (place.item && !brres_edit_check_name (BRRES_EDIT_ADD, place, text, error))
    return FALSE;
  g_autofree char *bytes = brres_name_from_text (text, error);
  if (!bytes)
    return FALSE;
  g_autofree char *shown = brres_name_to_text (bytes);
  g_autofree char *where = brres_plan_locate (plan, target);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Add the user data item “%s” to %s"), shown, where);
  if (!group)
    brres_plan_say (plan, BRRES_LINE_FOLLOW, _ ("Makes its group “%s”"),
                    brres_group_kind_label (BRRES_GROUP_USER_DATA));
  g_auto (BrresUserValue) zero = { BRRES_USER_DATA_INTEGERS,
                                   .words = g_array_new (FALSE, TRUE, sizeof (guint32)) };
  g_array_set_size (zero.words, 1);
  return put (plan, target, 0, brres_name_intern (bytes, -1), &zero, error);
}
