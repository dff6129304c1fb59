/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The objects that the user has hidden or is looking at alone. No file changes for that, and it
 * outlasts edits, since it goes by their identities. */

#pragma once

#include "model/scene/scene-pose.h"

typedef struct BrresHiding BrresHiding;

/* The caller owns it. */
BrresHiding *brres_hiding_new (void);
void brres_hiding_free (BrresHiding *hiding);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresHiding, brres_hiding_free)

/* These go by the objects that `highlights` (of brres_scene_highlight()) stand for, which for a
 * bone are those that follow its visibility. */
gboolean brres_highlights_hold_objects (const BrresModelScene *scene, const GPtrArray *highlights);
/* Hides them; if all of them are hidden already, shows them again. */
void brres_hiding_toggle (BrresHiding *hiding, const BrresModelScene *scene,
                          const GPtrArray *highlights);
/* Shows nothing else, and shows them even where their bones are invisible. */
void brres_hiding_isolate (BrresHiding *hiding, const BrresModelScene *scene,
                           const GPtrArray *highlights);

/* Hides every object of a model, or shows them all again. */
void brres_hiding_toggle_model (BrresHiding *hiding, const BrresPreview *model);

void brres_hiding_end_isolation (BrresHiding *hiding);
void brres_hiding_show_all (BrresHiding *hiding);
gboolean brres_hiding_isolates (const BrresHiding *hiding);

/* Changes which objects are drawn. Returns how many of the scene's it takes away. */
guint brres_hiding_apply (const BrresHiding *hiding, BrresScenePose *posed);
