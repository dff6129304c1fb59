/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives an item of user data to a subfile, a bone, a material, a light or a camera, which need not
 * have any yet. */

#include "model/edit-types.h"
#include "model/edit/user-data/user-items.h"

#include <glib/gi18n.h>

const BrresEditType brres_add_user_data_edit = {
  .verb = "add-user-data",
  .summary = N_ ("Give an entry an item of user data"),
  .target = { "PATH", BRRES_WANT_ENTRY,
              .nouns =
                  N_ ("bones, materials, lights, cameras, and subfiles of the newest versions") },
  .parameters = BRRES_PARAMETERS (&brres_name_parameter),
  .takes = brres_can_have_user_data,
  .is_allowed = brres_can_edit_user_data,
  .plan = brres_plan_add_user_item,
};
