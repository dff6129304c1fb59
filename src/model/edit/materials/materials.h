/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the edits of materials take, and the copying that other edits do too. */

#pragma once

#include "model/edit/rules.h"

gboolean brres_is_material (const BrresEdit *edit, BrresTarget target);
/* Whether the target is a model's Materials group, or one of its entries. */
gboolean brres_is_in_materials (const BrresEdit *edit, BrresTarget target);
gboolean brres_can_edit_materials (BrresTarget target, GError **error);
/* A material itself, or for an entry of Shaders the material of its name. For anything else, the
 * item of the result is NULL. */
BrresTarget brres_target_get_material (BrresTarget target);

/* Copies the material `source`, from any file, into a model. Its shader and user data come along,
 * and so do the textures and palettes that the model cannot find already. It advances the plan, so
 * the caller has to keep the snapshot of `source` alive. `*entry` becomes the copy's. Between
 * models that have Brawl's metal materials, the one of `source` is copied too.
 *
 * `name` is interned and free in the model. With NULL, the copy gets the name of `source` or a free
 * one like it, and no copy is made if a material of such a name is equal to it. */
gboolean brres_edit_copy_material (BrresPlan *plan, BrresUid model, BrresTarget source,
                                   const char *name, guint *entry, GError **error);
