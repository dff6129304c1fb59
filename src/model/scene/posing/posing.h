/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Poses the selected bones of a scene's focus by a motion, and turns the outcome into edits: of the
 * bones themselves, or of keys where an animation moves them. */

#pragma once

#include "model/edit/edit.h"
#include "model/scene/posing/handles.h"
#include "model/scene/scene-pose.h"

/* Puts the handles on a bone. Their tool, their camera and `is_local` are the caller's to set. */
void brres_handles_attach (BrresHandles *handles, const BrresPose *pose, guint bone);

typedef struct BrresPosing BrresPosing;

/* Starts from the focus as `posed` has it. `bones` (by index) says which to pose. The caller owns
 * the result, which references the scene. */
BrresPosing *brres_posing_new (const BrresScenePose *posed, const gboolean *bones);
void brres_posing_free (BrresPosing *posing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresPosing, brres_posing_free)

/* Each motion counts from the start, and NULL goes back there. A bone that lies below another
 * selected one is only rotated: it moves and grows with that one as it is. */
void brres_posing_set_motion (BrresPosing *posing, const BrresHandleMotion *motion);
/* Whether it began with the scene and the frame of `posed`. */
gboolean brres_posing_began_at (const BrresPosing *posing, const BrresScenePose *posed);
/* Gives the focus of `posed` the new pose. FALSE if that is another model. */
gboolean brres_posing_show (const BrresPosing *posing, BrresScenePose *posed);

/* The BrresEdit elements that store it; none if nothing has changed. The caller owns the array. */
GPtrArray *brres_posing_list_edits (const BrresPosing *posing);
