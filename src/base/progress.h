/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long work on one thread is watched and stopped from another. Every function takes NULL. */

#pragma once

#include <glib.h>

typedef struct {
  gint cancelled;
  gint thousandths;
} BrresProgress;

void brres_progress_cancel (BrresProgress *progress);
gboolean brres_progress_is_cancelled (BrresProgress *progress);
double brres_progress_get_fraction (BrresProgress *progress);

/* Reports how far the current stage is. FALSE, with BRRES_ERROR_CANCELLED, if work should stop. */
gboolean brres_progress_update (BrresProgress *progress, gsize done, gsize total, GError **error);
