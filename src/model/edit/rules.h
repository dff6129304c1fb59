/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the edits share. Private to this layer. */

#pragma once

#include "model/edit/edit.h"

/* Where Nintendo's order puts a new child of `holder`, whose own name is `holder_name`. */
guint brres_edit_choose_position (const BrresPart *holder, const char *holder_name,
                                  const char *name);

/* Fails if something else in `holder`, or in its group, has this name. */
gboolean brres_edit_require_free (BrresTarget place, const char *name, GError **error);

/* The palette that goes with a texture by having its name; its item is NULL if there is none. */
BrresTarget brres_texture_find_palette (BrresTarget texture);

/* The item of the Shaders group for Materials, and the other way round; or NULL. */
const BrresItem *brres_find_shader_sibling (const BrresItem *item);

typedef struct {
  BrresTarget target; /* in the plan's present files */
  const char *name;   /* interned, checked, and not the one that it has */
} BrresNewName;

/* Makes the renames at once. No two of their old and new names may be the same. */
gboolean brres_edit_rename_together (BrresPlan *plan, const BrresNewName *renames, guint count,
                                     BrresRenameFlags flags, GError **error);

/* Adds a rename to the plan's lines and to its script. */
void brres_edit_announce_rename (BrresPlan *plan, BrresTarget target, const char *name,
                                 BrresRenameFlags flags);

gboolean brres_edit_require_known_layout (const BrresItem *item, GError **error);
