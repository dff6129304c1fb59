/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adds an item to a group of user data. */

#include "model/edit-types.h"
#include "model/edit/user-data/user-items.h"

#include <glib/gi18n.h>

static gboolean takes (const BrresEdit *edit, BrresTarget target) {
  return !brres_edit_has (edit, "from") && target.item->group &&
         target.item->group->kind == BRRES_GROUP_USER_DATA;
}

const BrresEditType brres_add_user_item_edit = {
  .verb = "add",
  .is_special = TRUE,
  .target = { .wanted = BRRES_WANT_HOLDER, .nouns = N_ ("groups of user data") },
  .parameters = BRRES_PARAMETERS (&brres_name_parameter),
  .takes = takes,
  .is_allowed = brres_can_edit_user_data,
  .plan = brres_plan_add_user_item,
};
