/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The mouse and the keys in a picture of bones: they move the viewpoint, and point at joints. */

#pragma once

#include "view/scene/camera/viewpoint.h"

/* What differs between the pictures. Bones are indices, or BRRES_NO_BONE. */
typedef struct {
  guint (*pick) (GtkWidget *picture, double x, double y);
  gboolean (*is_selected) (GtkWidget *picture, guint bone);
  /* With `toggles`, the bone joins or leaves the selection. */
  void (*select) (GtkWidget *picture, guint bone, gboolean toggles);
  void (*frame) (GtkWidget *picture);
} BrresSteeringHooks;

#define BRRES_TYPE_STEERING (brres_steering_get_type ())
G_DECLARE_FINAL_TYPE (BrresSteering, brres_steering, BRRES, STEERING, GObject)

/* `picture` owns the result, and `hooks` must last. */
BrresSteering *brres_steering_new (GtkWidget *picture, BrresViewpoint *viewpoint,
                                   const BrresSteeringHooks *hooks);

void brres_steering_zoom (BrresSteering *self, double steps);
/* The bone under the pointer. It may be of a skeleton that has gone since. */
guint brres_steering_get_hovered (BrresSteering *self);
