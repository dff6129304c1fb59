/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes a preview on another thread. */

#pragma once

#include "model/preview/preview.h"

#include <gio/gio.h>

/* The arguments are those of brres_preview_new(). The progress lasts until `done` is called. */
BrresProgress *brres_loading_start (gpointer source, const GPtrArray *snapshots,
                                    const BrresItem *model, const BrresItem *animation,
                                    const BrresPreview *previous, GAsyncReadyCallback done);
/* The caller owns the preview. NULL if it was cancelled, however late. */
BrresPreview *brres_loading_finish (GAsyncResult *result);
