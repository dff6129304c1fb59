/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Handles the mouse and the keys of a 3D picture: they move the camera and pick bones. The skeleton
 * and the 3D view each have one, and share the viewpoint that it moves. */

#pragma once

#include "view/scene/camera/viewpoint.h"

/* What differs between the pictures. Bones are indices, or BRRES_NO_BONE. */
typedef struct {
  guint (*pick) (GtkWidget *picture, double x, double y);
  gboolean (*is_selected) (GtkWidget *picture, guint bone);
  /* With `toggles`, the bone joins or leaves the selection. */
  void (*select) (GtkWidget *picture, guint bone, gboolean toggles);
  void (*frame) (GtkWidget *picture);
} BrresPickingHooks;

#define BRRES_TYPE_CAMERA_CONTROLLER (brres_camera_controller_get_type ())
G_DECLARE_FINAL_TYPE (BrresCameraController, brres_camera_controller, BRRES, CAMERA_CONTROLLER,
                      GObject)

/* `picture` owns the result, and `hooks` must last. */
BrresCameraController *brres_camera_controller_new (GtkWidget *picture, BrresViewpoint *viewpoint,
                                                    const BrresPickingHooks *hooks);

void brres_camera_controller_zoom (BrresCameraController *self, double steps);
/* The bone under the pointer. It may be of a skeleton that has gone since. */
guint brres_camera_controller_get_hovered (BrresCameraController *self);
