/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What rename and substitute share. Private to this folder. */

#pragma once

#include "model/edit/rules.h"

extern const BrresParameter brres_alone_parameter, brres_adopt_parameter, brres_undecided_parameter;
#define BRRES_RENAME_PARAMETERS                                                                    \
  &brres_alone_parameter, &brres_adopt_parameter, &brres_undecided_parameter

typedef enum {
  BRRES_RENAME_ALONE = 1 << 0,            /* references do not follow */
  BRRES_RENAME_ADOPT = 1 << 1,            /* dangling names may start to resolve */
  BRRES_RENAME_FOLLOW_UNDECIDED = 1 << 2, /* references that could mean it follow */
  BRRES_RENAME_LEAVE_UNDECIDED = 1 << 3,  /* or stay */
} BrresRenameFlags;

BrresRenameFlags brres_rename_flags_of (const BrresEdit *edit);

typedef struct {
  BrresTarget target; /* in the plan's present files */
  const char *name;   /* interned, checked, and not the one that it has */
} BrresNewName;

/* Makes the renames at once, and advances. No two of their old and new names may be the same. */
gboolean brres_rename_together (BrresPlan *plan, const BrresNewName *renames, guint count,
                                BrresRenameFlags flags, GError **error);

/* The rest is the state of brres_rename_together(), which owns it. */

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
