/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A renderer without a window, which all the cases of a test program share. What these functions
 * return lasts until the test ends. */

#pragma once

#include "support/models/stage.h"
#include "view/scene/gl/export.h"

enum {
  CANVAS_WIDTH = 640,
  CANVAS_HEIGHT = 480,
};

int canvas_set_up_group (void **state);
int canvas_tear_down_group (void **state);

extern BrresRenderer *renderer;

/* Of these models from SHEET_EYE, on grey, with a magenta accent and errors in red. */
BrresRendering rendering_of (const BrresRenderedModel *models, guint n_models);
/* Fails on an error of OpenGL, and if the driver refuses a shader. */
const BrresImage *picture_of (BrresRendering rendering);
const BrresImage *picture_of_pose (const BrresPose *pose);
/* Of the Sheet in a file, which becomes the desk. `animation` may be NULL. */
const BrresImage *picture_of_sheet (GBytes *file, const char *animation, float frame);
const BrresImage *read_picture (const char *path);

BrresRgba middle_of (const BrresImage *image, guint swatch);
/* The greatest difference in red, green or blue. */
guint measure_difference (BrresRgba a, BrresRgba b);
/* How many pixels differ by more than rounding. */
guint count_differences (const BrresImage *a, const BrresImage *b);
