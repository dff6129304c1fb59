/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Between the camera and what the renderer takes. */

#pragma once

#include "model/preview/lens.h"
#include "model/preview/pose.h"
#include "view/scene/camera/camera.h"

BrresLens brres_camera_get_lens (const BrresCamera *camera);

/* Makes a camera show what brres_pose_list_points() gives. */
void brres_camera_frame_pose (BrresCamera *camera, const BrresPose *pose,
                              const BrresHighlight *highlight);
