/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps of `set-layer` that the edits of materials take too. Layers count from 0. */

#pragma once

#include "model/edit/edit.h"
#include "model/textures/finder.h"

/* The operand "layer". */
extern const BrresParameter brres_layer_parameter;

/* The interned texture name that `text` stands for; NULL if there can be no such name. */
const char *brres_layer_parse_name (const char *text, GError **error);
gboolean brres_layer_require_present (BrresTarget material, guint number, GError **error);
/* Needs consent if the texture, whose name is `shown`, or its palette was not found. */
gboolean brres_layer_require_complete (BrresPlan *plan, BrresTextureWithPalette items,
                                       const char *shown, GError **error);

/* Points a layer that is present at the texture of an interned name and at its palette, makes its
 * filter suit them, and advances. */
gboolean brres_layer_point_at (BrresPlan *plan, BrresTarget material, guint number,
                               const char *name, GError **error);
