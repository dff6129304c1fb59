/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What adding or replacing a subfile owes to textures. A .tex0 holds no colours if it is paletted,
 * so its palette comes along from the .plt0 that extraction wrote beside it. */

#pragma once

#include "model/edit/edit.h"

/* Call these with any subfile; they do nothing unless both it and `source` are textures. They bring
 * the palette along, make the layers that show the texture suit it, and advance the plan. */

/* Before `texture` is replaced by `source`. */
gboolean brres_prepare_texture_replacement (BrresPlan *plan, BrresRef texture,
                                            const BrresSource *source, GError **error);
/* After `source` was added, as the plan's result. */
gboolean brres_complete_texture_addition (BrresPlan *plan, const BrresSource *source,
                                          GError **error);

/* Whether `source` is a palette that the BRRES of `holder` has already, under the name `text` and
 * with the same colours, as it does once the palette has come along with its texture. */
gboolean brres_palette_is_added_already (const BrresItem *holder, const char *text,
                                         const BrresSource *source);
