/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window's selection means to the editor of textures. */

#pragma once

#include "model/textures/look.h"
#include "view/state/view.h"

/* The texture that a target is, or that it resolves to once the files are analysed. */
BrresLook brres_view_find_look (BrresView *view, BrresTarget target);
/* The same for the entry under the cursor. */
BrresLook brres_view_get_look (BrresView *view);
gboolean brres_view_has_layers (BrresView *view);

/* The folder of textures in the BRRES that is shown, or else that BRRES; or NULL. */
const BrresItem *brres_view_find_texture_holder (BrresView *view);
/* The group that is shown if it lists textures, or else the nearest folder of them; or NULL. */
const BrresItem *brres_view_find_gallery (BrresView *view);
