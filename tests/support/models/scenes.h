/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files of a fighter, a stage and a track, made from the sample, and scenes of the files on the
 * desk. What these return lasts until the test ends. */

#pragma once

#include "model/scene/scene-pose.h"
#include "stage.h"

/* It has two switches. One is between the bones `first` and `second`, and shows the second; the
 * other has the bone `spare`, and no default. */
GBytes *moveset_with (guint first, guint second, guint spare);

/* A course.kmp with two item boxes at X = 100 and 200, a third that only several players see, and a
 * sound. */
GBytes *track_layout (void);
/* The sample as the course, the sky, the item box and the minimap, with that layout. */
GBytes *whole_track (void);
/* The sample and the complete fixture as ModelData, and the sample again as a menu. Call its file
 * STG-something. */
GBytes *whole_stage (void);

/* `model` and `animation` (which may be NULL) are names or paths. */
const BrresModelScene *scene_of (const char *model, const char *animation, BrresCompany company);
BrresScenePose *posed_at (const BrresModelScene *scene, float frame);
/* From the front, on a window of 600 × 600. */
BrresCamera camera_for (const BrresScenePose *posed);
/* Between spaces. */
const char *drawn_objects (const BrresPose *pose);
