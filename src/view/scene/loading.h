/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes a scene on another thread. */

#pragma once

#include "model/scene/scene.h"

#include <gio/gio.h>

/* The arguments are those of brres_scene_new(), but `snapshots` may hold other scopes too. The
 * progress lasts until `done` is called. */
BrresProgress *brres_loading_start (gpointer source, const GPtrArray *snapshots,
                                    const BrresSceneRequest *request,
                                    const BrresModelScene *previous, GAsyncReadyCallback done);
/* The caller owns the scene. NULL if it was cancelled, however late. */
BrresModelScene *brres_loading_finish (GAsyncResult *result);
