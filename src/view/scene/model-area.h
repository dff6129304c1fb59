/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The picture of a scene, with the skeleton of its focus on top. It emits:
 *
 *   "picked"          for a click on a joint, with the bone's index and whether to toggle it
 *   "clicked"         for any other click, with its X, its Y and a BrresClick
 *   "remark-changed"  when it has become blank or has a warning, or no longer */

#pragma once

#include "model/scene/pick.h"
#include "view/scene/camera/controller.h"
#include "view/scene/gl/renderer.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_MODEL_AREA (brres_model_area_get_type ())
G_DECLARE_FINAL_TYPE (BrresModelArea, brres_model_area, BRRES, MODEL_AREA, GtkGLArea)

/* Call it once, before the area shows. */
void brres_model_area_set_viewpoint (BrresModelArea *self, BrresViewpoint *viewpoint);
/* The area owns it. */
BrresCameraController *brres_model_area_get_controller (BrresModelArea *self);
/* The viewpoint's camera, moved along with a model that travels. */
BrresCamera brres_model_area_get_camera (BrresModelArea *self);

/* Borrows both until the next call, and either may be NULL. `highlights` are those of
 * brres_scene_highlight(), and `cursor` is a bone of the focus or BRRES_NO_BONE. */
void brres_model_area_show (BrresModelArea *self, const BrresScenePose *posed,
                            const GPtrArray *highlights, guint cursor);
void brres_model_area_set_shows_skeleton (BrresModelArea *self, gboolean shown);
/* Whether the bone under the cursor has its name beside it, which would be in the way of handles.
 */
void brres_model_area_set_names_cursor (BrresModelArea *self, gboolean is_named);
/* Draws the models without their materials. */
void brres_model_area_set_plain (BrresModelArea *self, gboolean is_plain);
/* Whether it does so unasked, as nothing would show otherwise. */
gboolean brres_model_area_is_blank (BrresModelArea *self);
/* A sentence on what the driver could not draw, or NULL. It lasts until the next picture. */
const char *brres_model_area_get_warning (BrresModelArea *self);

/* As brres_scene_pose_pick(), for a scene that it shows, but the nearest that can be seen there
 * comes first. The caller frees the array. */
GArray *brres_model_area_list_hits (BrresModelArea *self, double x, double y);

/* Aims the camera at the scene, unless it has been aimed there already. */
void brres_model_area_introduce (BrresModelArea *self);
void brres_model_area_frame_all (BrresModelArea *self);
void brres_model_area_frame_selection (BrresModelArea *self);

/* A BrresRenderedModel for each actor, which borrows from both. `highlights` may be NULL. The
 * caller frees the array. */
BrresRenderedModel *brres_list_rendered_models (const BrresScenePose *posed,
                                                const GPtrArray *highlights);
