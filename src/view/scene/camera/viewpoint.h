/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one camera of a window, through which both the skeleton and the preview are seen. */

#pragma once

#include "model/scene/camera.h"
#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_VIEWPOINT (brres_viewpoint_get_type ())
G_DECLARE_FINAL_TYPE (BrresViewpoint, brres_viewpoint, BRRES, VIEWPOINT, GObject)

/* One of its own, for a picture in a dialog. The caller owns it. */
BrresViewpoint *brres_viewpoint_new (void);
/* It is made on the first call, and lasts as long as the view. */
BrresViewpoint *brres_view_get_viewpoint (BrresView *view);

/* Redraws `picture` whenever the camera moves. */
void brres_viewpoint_watch (BrresViewpoint *self, GtkWidget *picture);

/* A copy of the camera, with the size of `picture`. */
BrresCamera brres_viewpoint_get_camera (BrresViewpoint *self, GtkWidget *picture);
void brres_viewpoint_move (BrresViewpoint *self, const BrresCamera *camera);

/* The same for a camera that was set to show `subject`, which it remembers. */
void brres_viewpoint_aim (BrresViewpoint *self, const BrresCamera *camera, BrresUid subject);
gboolean brres_viewpoint_is_aimed_at (BrresViewpoint *self, BrresUid subject);
