/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The picture of a pose, with its skeleton on top. It orbits, pans and zooms. It emits "picked"
 * with the index of a clicked bone or BRRES_NO_BONE, and "moved" when its camera has. */

#pragma once

#include "model/preview/pose.h"
#include "view/bones/camera.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_MODEL_AREA (brres_model_area_get_type ())
G_DECLARE_FINAL_TYPE (BrresModelArea, brres_model_area, BRRES, MODEL_AREA, GtkGLArea)

/* Borrows both until the next call. They are of one preview, or both NULL. */
void brres_model_area_show (BrresModelArea *self, const BrresPose *pose,
                            const BrresHighlight *highlight, guint cursor);
void brres_model_area_set_shows_skeleton (BrresModelArea *self, gboolean shown);

/* Whoever changes it queues a draw. */
BrresCamera *brres_model_area_get_camera (BrresModelArea *self);
void brres_model_area_frame_all (BrresModelArea *self);
void brres_model_area_frame_selection (BrresModelArea *self);
void brres_model_area_zoom (BrresModelArea *self, double steps);
