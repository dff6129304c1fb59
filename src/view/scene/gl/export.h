/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pictures of poses, made off the screen. */

#pragma once

#include "view/scene/gl/renderer.h"

#include <gtk/gtk.h>

/* Draws at the size of the rendering's lens, in the current context, whose viewport it keeps. The
 * caller owns the image, which is NULL if the driver cannot draw one so large. */
BrresImage *brres_renderer_take_picture (BrresRenderer *renderer, const BrresRendering *rendering,
                                         GError **error);

/* A lens that is 45 degrees high, has Y up, and clips at 1/32 and 32 times the distance from the
 * eye to the target. */
BrresLens brres_lens_aim (BrresVector eye, BrresVector target, guint width, guint height);

/* Writes a PNG as the options --camera, --size and --background among `given` ask, and says on
 * standard error if it draws anything in plain grey. Without the first two it looks through
 * `framed`. `widget` is realised, and lends its display and its theme. */
gboolean brres_export_picture (GtkWidget *widget, const BrresRenderedModel *models, guint n_models,
                               BrresLens framed, GVariantDict *given, const char *path,
                               GError **error);
