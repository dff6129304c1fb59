/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws a pose with OpenGL. Every call needs the context that it was made in to be current. */

#pragma once

#include "draw/paint/paint.h"
#include "model/preview/pose.h"
#include "view/scene/camera/camera.h"

typedef struct BrresRenderer BrresRenderer;

/* NULL on failure. */
BrresRenderer *brres_renderer_new (GError **error);
void brres_renderer_free (BrresRenderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BrresRenderer, brres_renderer_free)

/* What to draw, and how. The pointers are borrowed for the call. */
typedef struct {
  const BrresPose *pose;
  const BrresHighlight *highlight; /* or NULL */
  BrresCamera camera;
  BrresPalette palette;
  gboolean is_plain; /* solid grey from both sides, whatever the materials say */
} BrresRendering;

/* Fills the viewport. A model that is not on the graphics card by the monotonic time `deadline` is
 * left out, and the result is FALSE; the next call goes on with it. */
gboolean brres_renderer_draw (BrresRenderer *renderer, const BrresRendering *rendering,
                              gint64 deadline);
/* Whether the rendering that was just drawn has objects, and yet shows only the background. */
gboolean brres_rendering_is_blank (const BrresRendering *rendering);

/* Makes a camera show what brres_pose_list_points() gives. */
void brres_camera_frame_pose (BrresCamera *camera, const BrresPose *pose,
                              const BrresHighlight *highlight);
