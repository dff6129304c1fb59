/* SPDX-License-Identifier: GPL-3.0-or-later */

/* User data: named numbers and texts that hang off a subfile, a bone, a material, a light or a
 * camera. A change stores the owner's whole block anew, and moves what follows it. */

#pragma once

#include "format/part.h"

enum {
  BRRES_USER_DATA_INTEGERS,
  BRRES_USER_DATA_FLOATS,
};

/* It owns `words`. */
typedef struct {
  guint type;       /* one of the above, or BRRES_USER_DATA_STRING */
  GArray *words;    /* guint32, the bits of each number; never NULL */
  const char *text; /* interned; NULL for none, or for one that cannot be read */
} BrresUserValue;

/* Clear `value` afterwards, even if this fails. */
gboolean brres_user_value_read (BrresUserValue *value, const BrresPart *subfile,
                                const BrresGroup *group, guint entry, GError **error);
void brres_user_value_clear (BrresUserValue *value);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BrresUserValue, brres_user_value_clear)

/* The user data of a structure of `subfile`, or NULL. */
const BrresGroup *brres_subfile_find_user_data (const BrresPart *subfile, const BrresRecord *owner);

/* In a changeable subfile, gives `entry` of the owner's user data a value, or with NULL removes it.
 * Entry 0 appends an item with the interned `name`. The block comes and goes with its items. Sets
 * `*uids` to the identities of the group and of the item, which are 0 for what is gone. */
gboolean brres_subfile_put_user_value (BrresPart *subfile, const BrresRecord *owner, guint entry,
                                       const char *name, const BrresUserValue *value,
                                       BrresUid uids[2], GError **error);
