/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the edits and the properties of user data share. */

#pragma once

#include "format/brres/splice/user-data.h"
#include "model/edit/edit.h"

gboolean brres_is_user_item (const BrresEdit *edit, BrresTarget target);
/* Whether a target is a group of user data, or something that can have one in its version. */
gboolean brres_can_have_user_data (const BrresEdit *edit, BrresTarget target);
/* For any of those targets. */
gboolean brres_can_edit_user_data (BrresTarget target, GError **error);

/* Gives an item a value, or with NULL removes it, and advances. */
gboolean brres_plan_set_user_item (BrresPlan *plan, BrresTarget item, const BrresUserValue *value,
                                   GError **error);
/* Appends an item with this interned name to the user data that `target` has or is in, and
 * advances. */
gboolean brres_plan_append_user_item (BrresPlan *plan, BrresTarget target, const char *name,
                                      const BrresUserValue *value, GError **error);
/* The planner of both ways to add an item, which holds the integer 0. It chooses a name if the edit
 * has none. */
gboolean brres_plan_add_user_item (BrresPlan *plan, BrresEdit *edit, BrresTarget target,
                                   GError **error);
