/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws a pose with OpenGL. Every call needs the context that it was made in to be current. */

#pragma once

#include "draw/paint/paint.h"
#include "model/preview/pose.h"
#include "view/scene/camera/camera.h"

typedef struct BrresRenderer BrresRenderer;

BrresRenderer *brres_renderer_new (GError **error);
void brres_renderer_free (BrresRenderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresRenderer, brres_renderer_free)

typedef struct {
  const BrresPose *pose;
  const BrresHighlight *highlight; /* or NULL */
  BrresCamera camera;
  BrresPalette palette;
  gboolean is_plain; /* solid grey from both sides, whatever the materials say */
} BrresShot;

/* Fills the viewport. A model that is not on the graphics card by the monotonic time `deadline` is
 * left out, and the result is FALSE; the next call goes on with it. */
gboolean brres_renderer_draw (BrresRenderer *renderer, const BrresShot *shot, gint64 deadline);
/* Whether the shot that was just drawn has objects, and yet shows only the background. */
gboolean brres_shot_came_out_blank (const BrresShot *shot);

/* Makes a camera show what brres_pose_list_points() gives. */
void brres_camera_frame_pose (BrresCamera *camera, const BrresPose *pose,
                              const BrresHighlight *highlight);
