/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies an item of user data from any file into a group of user data. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/entries/insert.h"
#include "model/edit/rules.h"
#include "model/edit/user-data/user-items.h"

#include <glib/gi18n.h>

static gboolean plan_copy (BrresPlan *plan, BrresEdit *edit, BrresTarget target, GError **error) {
  BrresTarget original;
  g_autoptr (BrresSnapshot) file = brres_edit_open_original (plan, edit, &original, error);
  if (!file)
    return FALSE;
  g_autofree char *what = brres_target_describe (original);
  if (!brres_is_user_item (NULL, original))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("The %s is not an item of user data"), what);
  const char *name = brres_edit_check_name (
      BRRES_EDIT_ADD, target, brres_edit_get_name_for_copy (edit, target.item, original), error);
  g_auto (BrresUserValue) value = { 0 };
  if (!name || !brres_user_value_read (&value, original.item->part, original.item->group,
                                       original.entry, error))
    return FALSE;
  g_autofree char *where = brres_plan_locate (plan, target);
  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Copy %s of %s to %s as “%s”"), what, file->title,
                  where, shown);
  return brres_plan_append_user_item (plan, target, name, &value, error);
}

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return brres_edit_has (edit, brres_entry_parameter.name) && target.item->group &&
         target.item->group->kind == BRRES_GROUP_USER_DATA;
}

const BrresEditType brres_copy_user_item_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("groups of user data") },
  .parameters =
      BRRES_PARAMETERS (&brres_name_parameter, &brres_from_parameter, &brres_entry_parameter),
  .takes = takes,
  .is_allowed = brres_can_edit_user_data,
  .plan = plan_copy,
};
