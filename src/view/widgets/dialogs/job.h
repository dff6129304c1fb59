/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs work on another thread as if it were a plain call. */

#pragma once

#include "base/progress.h"

#include <gtk/gtk.h>

typedef gboolean (*BrresJobFunc) (gpointer data, BrresProgress *progress, GError **error);

/* Returns when `func` has. If that takes more than a moment, the main loop goes on meanwhile behind
 * a modal dialog that shows `title`, the progress and a way to cancel. */
gboolean brres_job_run (GtkWindow *parent, const char *title, BrresJobFunc func, gpointer data,
                        GError **error);
