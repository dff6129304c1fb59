/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window's selection means to the editor of textures. Items belong to the view's present
 * snapshots, so keep a BrresRef or reference the snapshots before the main loop runs. */

#pragma once

#include "model/textures/finder.h"
#include "view/state/view.h"

/* It belongs to the view, and lasts until the view changes or is asked again. */
BrresTextureFinder *brres_view_get_finder (BrresView *view);
/* The palettes that the user has chosen (BrresPaletteChoice), which belong to the view. */
GArray *brres_view_get_palette_choices (BrresView *view);
/* Shows, exports and replaces a texture through this palette from now on. No file changes. */
void brres_view_choose_palette (BrresView *view, BrresPaletteChoice choice);

/* The texture that a target is, or that it resolves to once the files are analysed. */
BrresTextureWithPalette brres_view_find_texture (BrresView *view, BrresTarget target);
/* The same for the entry under the cursor. */
BrresTextureWithPalette brres_view_get_texture (BrresView *view);
gboolean brres_view_has_paletted_texture (BrresView *view);
gboolean brres_view_has_layers (BrresView *view);

/* The folder of textures in the BRRES that is shown, or else that BRRES; or NULL. */
const BrresItem *brres_view_find_texture_holder (BrresView *view);
/* The group that is shown if it lists textures, or else the nearest folder of them; or NULL. */
const BrresItem *brres_view_find_gallery (BrresView *view);
