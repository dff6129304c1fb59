/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The picture of a pose, with its skeleton on top. It emits "picked" with the index of a clicked
 * bone or BRRES_NO_BONE, and whether that is to toggle it. */

#pragma once

#include "model/preview/pose.h"
#include "view/scene/camera/controller.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_MODEL_AREA (brres_model_area_get_type ())
G_DECLARE_FINAL_TYPE (BrresModelArea, brres_model_area, BRRES, MODEL_AREA, GtkGLArea)

/* Call it once, before the area shows. */
void brres_model_area_set_viewpoint (BrresModelArea *self, BrresViewpoint *viewpoint);
/* The area owns it. */
BrresCameraController *brres_model_area_get_controller (BrresModelArea *self);

/* Borrows both until the next call. They are of one preview, or both NULL. */
void brres_model_area_show (BrresModelArea *self, const BrresPose *pose,
                            const BrresHighlight *highlight, guint cursor);
void brres_model_area_set_shows_skeleton (BrresModelArea *self, gboolean shown);
/* Draws the model without its materials. */
void brres_model_area_set_plain (BrresModelArea *self, gboolean is_plain);
/* Whether it does so unasked, as nothing would show otherwise. "blank-changed" tells of that. */
gboolean brres_model_area_is_blank (BrresModelArea *self);

void brres_model_area_frame_all (BrresModelArea *self);
void brres_model_area_frame_selection (BrresModelArea *self);
