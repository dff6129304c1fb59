/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies an item of user data under another name. */

#include "base/name.h"
#include "model/edit-types.h"
#include "model/edit/rules.h"
#include "model/edit/user-data/user-items.h"

#include <glib/gi18n.h>

static gboolean plan_duplicate (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                GError **error) {
  const char *name = brres_edit_check_name (BRRES_EDIT_DUPLICATE, target,
                                            brres_edit_get_name_or_suggest (edit, target), error);
  g_auto (BrresUserValue) value = { 0 };
  if (!name ||
      !brres_user_value_read (&value, target.item->part, target.item->group, target.entry, error))
    return FALSE;
  g_autofree char *where = brres_plan_locate (plan, target);
  g_autofree char *shown = brres_name_to_text (name);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Duplicate the user data item %s as “%s”"), where,
                  shown);
  return brres_plan_append_user_item (plan, target, name, &value, error);
}

const BrresEditType brres_duplicate_user_item_edit = {
  .verb = "duplicate",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("items of user data") },
  .parameters = BRRES_PARAMETERS (&brres_new_name_parameter),
  .takes = brres_is_user_item,
  .is_allowed = brres_can_edit_user_data,
  .plan = plan_duplicate,
};
