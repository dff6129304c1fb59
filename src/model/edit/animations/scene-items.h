/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the edits and the properties of a scene's light sets, lights, fogs and cameras share. */

#pragma once

#include "format/brres/splice/scene.h"
#include "model/edit/edit.h"

gboolean brres_is_scene_item (const BrresEdit *edit, BrresTarget target);
/* For an item or a group of a scene. */
gboolean brres_can_edit_scene (BrresTarget target, GError **error);

/* Makes the last item of a kind in a drafted scene the plan's result, and returns its number. */
guint brres_plan_point_at_last_scene_item (BrresPlan *plan, const BrresPart *scene,
                                           BrresGroupKind kind);
