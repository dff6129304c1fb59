/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edits of bones. Like those of model/edit/edit.h, each adds to a plan or refuses with a
 * reason. */

#pragma once

#include "format/brres/mdl0/skeleton/skeleton.h"
#include "model/edit/edit.h"

static inline gboolean brres_item_is_bones (const BrresItem *item) {
  return item && item->group && item->group->kind == BRRES_GROUP_BONES;
}

/* These two append, so that no index changes. A `parent` that is the group means its first root. */
gboolean brres_bone_add (BrresPlan *plan, BrresRef parent, const char *text, GError **error);
/* Copies a subtree. The bones below the top get names like their originals'. */
gboolean brres_bone_duplicate (BrresPlan *plan, BrresRef ref, const char *text, GError **error);

/* With `drop_tracks`, the tracks that would be left without a bone go too. */
gboolean brres_bone_remove (BrresPlan *plan, BrresRef ref, gboolean drop_tracks, GError **error);
/* The tracks (BrresTarget) that drive this bone and nothing else. */
GArray *brres_bone_find_own_tracks (const BrresBindings *bindings, BrresTarget bone);

/* Whether `parent` could take `bone`: it is of the same model, and not in the bone's subtree. */
gboolean brres_bone_check_parent (BrresTarget bone, BrresTarget parent, GError **error);
/* The bone keeps its place in the world, or with `keep_local` its transform. */
gboolean brres_bone_move (BrresPlan *plan, BrresRef ref, BrresRef parent, gboolean keep_local,
                          GError **error);

gboolean brres_bones_sort (BrresPlan *plan, BrresUid group, GError **error);
