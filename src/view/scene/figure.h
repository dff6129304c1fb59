/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A posed skeleton as a stick figure on any cairo surface. */

#pragma once

#include "draw/paint/paint.h"
#include "model/preview/pose.h"
#include "model/scene/camera.h"

#include <pango/pangocairo.h>

/* It borrows all that it points to. */
typedef struct {
  const BrresSkeleton *skeleton;
  const BrresMatrix *worlds; /* by index */
  const BrresCamera *camera;
  const gboolean *selected; /* by index; or NULL */
  guint cursor, hovered;    /* these get their names; BRRES_NO_BONE for none */
} BrresFigure;

/* Leaves the background as it is. Names are set with `layout`, or with NULL left out. */
void brres_figure_paint (const BrresFigure *figure, cairo_t *cr, const BrresPalette *palette,
                         PangoLayout *layout);

/* The bone at a place in the window, or BRRES_NO_BONE. Of joints that coincide it gives the one
 * after the cursor, so that clicking again reaches each. */
guint brres_figure_pick (const BrresFigure *figure, double x, double y);

/* Whether it has several joints, and all at one place. */
gboolean brres_figure_is_one_spot (const BrresFigure *figure);

/* Makes a camera show every joint. */
void brres_figure_frame (const BrresFigure *figure, BrresCamera *camera);
