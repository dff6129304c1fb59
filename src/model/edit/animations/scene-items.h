/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the edits and the properties of a scene's light sets, lights, fogs and cameras share. */

#pragma once

#include "format/brres/splice/scene.h"
#include "model/edit/edit.h"

gboolean brres_is_scene_item (const BrresEdit *edit, BrresTarget target);
/* For an item or a group of a scene. */
/* Whether the target is a scene, or in one of its groups of items. */
gboolean brres_is_in_scene (BrresTarget target);
/* The group of one kind in the scene that `item` is or is in; NULL if it has no such items. */
const BrresItem *brres_scene_find_items (const BrresItem *item, BrresGroupKind kind);
/* The interned name for a new item among `items`, which may be NULL; or NULL, with a reason. */
const char *brres_scene_check_name (const BrresItem *items, const char *text, GError **error);
gboolean brres_can_edit_scene (BrresTarget target, GError **error);

/* Makes the last item of a kind in a drafted scene the plan's result, and returns its number. */
guint brres_plan_point_at_last_scene_item (BrresPlan *plan, const BrresPart *scene,
                                           BrresGroupKind kind);
