/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which edits each kind of entry can take, which names, and where new entries go. Names are given
 * as typed unless a function says otherwise. */

#pragma once

#include "model/edit/edit.h"

/* The operand "name", for an entry that has another already. */
extern const BrresParameter brres_new_name_parameter;

/* Whether a target is an entry, a subfile or a member, and not a whole file or a group. */
gboolean brres_is_entry (const BrresEdit *edit, BrresTarget target);

gboolean brres_can_rename (BrresTarget target, GError **error);
gboolean brres_can_remove (BrresTarget target, GError **error);
gboolean brres_can_duplicate (BrresTarget target, GError **error);
gboolean brres_can_replace (BrresTarget target, GError **error);
/* To the target's item. */
gboolean brres_can_add (BrresTarget target, GError **error);

/* Fails for a subfile that is damaged or of an unknown version. `item` may be NULL. */
gboolean brres_edit_require_known_layout (const BrresItem *item, GError **error);

/* What a name is wanted for. */
typedef enum {
  BRRES_EDIT_RENAME,
  BRRES_EDIT_DUPLICATE,
  BRRES_EDIT_ADD, /* to the target's item */
} BrresEditKind;

/* The interned name that `text` stands for, if the edit can give it; else NULL. */
const char *brres_edit_check_name (BrresEditKind kind, BrresTarget target, const char *text,
                                   GError **error);
/* Fails if something else in the place's holder or group has this interned name. */
gboolean brres_edit_require_free (BrresTarget place, const char *name, GError **error);

/* The target's group as an edit with this name would leave it, which the caller owns. `*entry`
 * becomes the entry that bears the name. */
BrresGroup *brres_edit_try_name (BrresEditKind kind, BrresTarget target, const char *text,
                                 guint *entry, GError **error);

/* A name like the target's that its group does not have yet. The caller frees it. */
char *brres_edit_suggest_name (BrresTarget target);

/* The edit's "name", which is first set to such a suggestion if there is none. */
const char *brres_edit_get_name_or_suggest (BrresEdit *edit, BrresTarget target);

/* The order in a folder of this `type`, as strcmp() gives it. Only textures and palettes go by
 * name, so all others are equal. */
int brres_edit_compare_subfile_names (BrresType type, const char *a, const char *b);
/* Where Nintendo's order puts a new child of `holder`, whose own name is `holder_name`. It is
 * known not to be before `earliest`. */
guint brres_edit_choose_position (const BrresPart *holder, const char *holder_name,
                                  const char *name, guint earliest);

/* The palette that goes with a texture by having its name; its item is NULL if there is none. */
BrresTarget brres_texture_find_palette (BrresTarget texture);

/* The item of the Shaders group for Materials, and the other way round; or NULL. */
const BrresItem *brres_find_shader_sibling (const BrresItem *item);
