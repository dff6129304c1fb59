/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides which model and which animation to preview. Items belong to their snapshots, and
 * arrays to the caller. */

#pragma once

#include "model/snapshot/snapshot.h"

/* The name of the main model of a track. */
#define BRRES_COURSE_MODEL "course"

/* The subfile that a target is or lies in, or NULL. */
const BrresItem *brres_target_get_subfile (BrresTarget target);
/* The same, if that is an animation of any kind. */
const BrresItem *brres_target_get_animation (BrresTarget target);

/* What the tracks of an animation are named after. */
BrresGroupKind brres_animation_get_target_kind (const BrresPart *animation);
/* Whether an item's entries are the tracks of a CHR0 or a VIS0. */
gboolean brres_item_lists_bone_tracks (const BrresItem *item);
/* How many of its tracks name something in the model, whether or not look-ups find it. */
guint brres_animation_count_matches (const BrresItem *animation, const BrresItem *model);

/* Every model that can be read, as BrresItem. */
GPtrArray *brres_list_models (const GPtrArray *snapshots);

/* The model that a target lies in, is used by or is nearest to; `current` (which may be NULL) where
 * that is as good as any. NULL if no open file has one. */
const BrresItem *brres_choose_model (const GPtrArray *snapshots, BrresTarget target,
                                     const BrresItem *current);

/* `chosen` (unless NULL) and the others that drive some of the model, as BrresItem. Of those that
 * play together, only the first is listed. */
GPtrArray *brres_list_animations (const GPtrArray *snapshots, const BrresItem *model,
                                  const BrresItem *chosen);

/* These take a typed name or path. */
const BrresItem *brres_find_model (const GPtrArray *snapshots, const char *text, GError **error);
const BrresItem *brres_find_animation (const GPtrArray *snapshots, const BrresItem *model,
                                       const char *text, GError **error);
