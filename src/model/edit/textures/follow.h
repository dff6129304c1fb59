/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What has to change along with a texture. Private to this folder. */

#pragma once

#include "format/gx/texels/encode.h"
#include "model/edit/plan.h"
#include "model/textures/look.h"

/* Gives a layer of a drafted model these names, and mends its link lists. */
gboolean brres_follow_with_layer (BrresPlan *plan, const BrresUse *use, const char *texture,
                                  const char *palette, GError **error);

/* Gives a texture that is about to be stored as `encoded` its palette or takes that away, and makes
 * the layers that use it agree. Other textures keep their colours. It advances the plan if any
 * name changes, and otherwise leaves its draft for the caller. */
gboolean brres_follow_with_palette (BrresPlan *plan, BrresRef texture, const BrresEncoded *encoded,
                                    GError **error);

/* Puts a new TEX0 or PLT0, in the version of its neighbours, into a BRRES. It advances the plan. */
gboolean brres_follow_with_subfile (BrresPlan *plan, BrresUid archive, BrresType type,
                                    const char *text, const BrresEncoded *encoded, GError **error);

/* Removes a subfile as part of another edit, which speaks for it. It advances the plan. */
gboolean brres_follow_with_removal (BrresPlan *plan, BrresRef ref, GError **error);

gboolean brres_require_pixels_writable (const BrresItem *subfile, GError **error);
