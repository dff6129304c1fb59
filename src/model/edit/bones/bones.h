/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window and the properties need to know of the edits of bones. */

#pragma once

#include "format/brres/mdl0/skeleton/uses.h"
#include "model/edit/rules.h"

static inline gboolean brres_item_is_bones (const BrresItem *item) {
  return item && item->group && item->group->kind == BRRES_GROUP_BONES;
}

/* For the declarations of edits. The first takes a bone or a Bones group. */
gboolean brres_is_in_bones (const BrresEdit *edit, BrresTarget target);
gboolean brres_is_bone (const BrresEdit *edit, BrresTarget target);
gboolean brres_can_edit_bones (BrresTarget target, GError **error);

/* Whether `parent` could take `bone`: it is of the same model, and not in the bone's subtree. */
gboolean brres_bone_check_parent (BrresTarget bone, BrresTarget parent, GError **error);
