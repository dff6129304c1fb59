/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A picture of a pose, made off the screen. */

#pragma once

#include "model/preview/pose.h"

#include <gtk/gtk.h>

/* The caller owns the image. It is square and shows the whole model. `widget` is realised, and
 * lends its display and theme. A model at rest that would not show is drawn without its materials,
 * which sets `is_plain`. */
BrresImage *brres_screenshot_take (GtkWidget *widget, const BrresPose *pose, guint side,
                                   gboolean *is_plain, GError **error);
