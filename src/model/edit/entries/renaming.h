/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Renames that are under way. Private to this layer. */

#pragma once

#include "model/edit/rules.h"

typedef struct BrresRenaming BrresRenaming;

/* Renames that have no old or new name in common, and so can be made together. */
typedef struct {
  BrresPlan *plan;
  const BrresBindings *bindings;
  BrresRenameFlags flags;
  const BrresRenaming **follows; /* by binding, the rename that it follows; or NULL */
  GHashTable *gathered;          /* the bearers of them all, by identity */
  GHashTable *groups; /* by item, a copy of its group with the new names but the old tree */
  GArray *merged;     /* BrresUid: link groups that have a new name already */
} BrresRenamings;

struct BrresRenaming {
  BrresRenamings *all;
  BrresTarget target;
  const char *old_name, *new_name;
  GArray *uses;    /* guint: the bindings of the old name */
  GArray *bearers; /* BrresTarget: the bones, textures and so on to rename */
};

static inline const BrresUid *brres_target_identity (BrresTarget target) {
  return target.entry ? &target.item->group->slots[target.entry].uid : &target.item->uid;
}

/* Finds everything that has to bear the new name, gives it that in drafts, and tells of it. */
gboolean brres_renaming_spread (BrresRenaming *renaming, GError **error);
