/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Handles the mouse and the keys of a 3D picture: they move the camera and pick bones. The skeleton
 * and the 3D view each have one, and share the viewpoint that it moves. */

#pragma once

#include "view/scene/camera/viewpoint.h"

typedef enum {
  BRRES_CLICK_PLAIN,
  BRRES_CLICK_TOGGLING, /* what is there joins or leaves the selection */
  BRRES_CLICK_FOR_MENU, /* what is there stays as it is if it is selected */
} BrresClick;

/* What differs between the pictures. Bones are indices, or BRRES_NO_BONE. */
typedef struct {
  guint (*pick) (GtkWidget *picture, double x, double y);
  gboolean (*is_selected) (GtkWidget *picture, guint bone);
  /* With `toggles`, the bone joins or leaves the selection. */
  void (*select) (GtkWidget *picture, guint bone, gboolean toggles);
  void (*frame) (GtkWidget *picture);
  /* For a click that meets no bone. If this is NULL, such a click selects BRRES_NO_BONE. */
  void (*click) (GtkWidget *picture, double x, double y, BrresClick click);
} BrresPickingHooks;

#define BRRES_TYPE_CAMERA_CONTROLLER (brres_camera_controller_get_type ())
G_DECLARE_FINAL_TYPE (BrresCameraController, brres_camera_controller, BRRES, CAMERA_CONTROLLER,
                      GObject)

/* `picture` owns the result, and `hooks` must last. */
BrresCameraController *brres_camera_controller_new (GtkWidget *picture, BrresViewpoint *viewpoint,
                                                    const BrresPickingHooks *hooks);

void brres_camera_controller_zoom (BrresCameraController *self, double steps);
void brres_camera_controller_look_from (BrresCameraController *self, BrresSide side);
/* In flight, dragging and the arrows look around, and W, A, S, D, Q, E and the wheel move. */
void brres_camera_controller_set_flying (BrresCameraController *self, gboolean is_flying);
gboolean brres_camera_controller_is_flying (BrresCameraController *self);
/* For a picture in a dialog, where the window's actions are out of reach. */
void brres_camera_controller_forgo_menu (BrresCameraController *self);
/* The bone under the pointer. It may be of a skeleton that has gone since. */
guint brres_camera_controller_get_hovered (BrresCameraController *self);
