/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Removes an item of user data, and the group with its last one. */

#include "model/edit-types.h"
#include "model/edit/user-data/user-items.h"

#include <glib/gi18n.h>

static gboolean plan_remove (BrresPlan *plan, BrresEdit *edit G_GNUC_UNUSED, BrresTarget target,
                             GError **error) {
  g_autofree char *where = brres_plan_locate (plan, target);
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Remove the user data item %s"), where);
  return brres_plan_set_user_item (plan, target, NULL, error);
}

const BrresEditType brres_remove_user_item_edit = {
  .verb = "remove",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_ENTRY, .nouns = N_ ("items of user data") },
  .takes = brres_is_user_item,
  .is_allowed = brres_can_edit_user_data,
  .plan = plan_remove,
};
