/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/progress.h"

#include "base/error.h"

#include <glib/gi18n.h>

void brres_progress_cancel (BrresProgress *progress) {
  if (progress)
    g_atomic_int_set (&progress->cancelled, TRUE);
}

gboolean brres_progress_is_cancelled (BrresProgress *progress) {
  return progress && g_atomic_int_get (&progress->cancelled);
}

double brres_progress_get_fraction (BrresProgress *progress) {
  return progress ? g_atomic_int_get (&progress->thousandths) / 1000.0 : 0;
}

gboolean brres_progress_update (BrresProgress *progress, gsize done, gsize total, GError **error) {
  if (progress && total > 0)
    g_atomic_int_set (&progress->thousandths, (gint) ((guint64) MIN (done, total) * 1000 / total));
  if (brres_progress_is_cancelled (progress))
    return brres_fail (error, BRRES_ERROR_CANCELLED, _ ("Cancelled"));
  return TRUE;
}
