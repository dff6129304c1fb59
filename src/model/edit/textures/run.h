/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A run is some textures of one folder that share their pixels, each with a palette of its own. */

#pragma once

#include "model/edit/textures/encoder.h"
#include "model/textures/smashing.h"

/* The textures of a smashing as they are in the plan. The caller owns the array of BrresTarget. */
GArray *brres_run_list_members (const BrresPlan *plan, const BrresSmashing *smashing);

/* The next two only draft, unless a name changes, and keep `*finder` up to date with the plan. Call
 * brres_follow_with_runs() afterwards. */

/* Makes the members of a smashing that has run into a run. */
gboolean brres_run_store (BrresPlan *plan, BrresTextureFinder **finder, GArray *palette_choices,
                          const BrresSmashing *smashing, GError **error);

typedef struct {
  BrresUid texture;
  BrresEncoder encoder; /* with an image from a file */
} BrresReplacement;

/* Gives textures of one run their new images, or one texture of no run. They go on sharing as far
 * as that leaves the others' pictures as they are, and their own good. */
gboolean brres_run_replace (BrresReplacement *replacements, guint count,
                            BrresTextureFinder **finder, GError **error);
