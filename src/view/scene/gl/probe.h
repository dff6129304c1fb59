/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks the renderer which of the surfaces under the pointer can be seen there. A ray also meets the
 * clear corners of leaves, and effects that have faded out. */

#pragma once

#include "model/scene/pick.h"
#include "view/scene/gl/renderer.h"

/* Brings to the front the nearest of `hits` (BrresSurfaceHit) that colours the pixel of `spot`, a
 * lens of brres_camera_get_spot_lens(). The renderer's context has to be current. */
void brres_put_visible_hit_first (GArray *hits, BrresRenderer *renderer,
                                  const BrresScenePose *posed, BrresLens spot);
