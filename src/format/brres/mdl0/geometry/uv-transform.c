/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each modelling tool turns and scales a texture about other points, and the game follows it. */

#include "format/brres/mdl0/geometry/material.h"

#include <math.h>

void brres_uv_transform_get_matrix (BrresUvTransform transform, BrresUvConvention convention,
                                    float matrix[2][3]) {
  float u = transform.shift_u;
  float v = transform.shift_v;
  /* The result is last + scale × (middle + rotation × (uv + first)). */
  const struct {
    float first[2], sense, middle[2], last[2];
  } steps[] = {
    [BRRES_UV_MAYA] = { { -0.5F, -0.5F }, 1, { 0.5F - u, v - 0.5F }, { 0, 1 } },
    [BRRES_UV_SOFTIMAGE] = { { -u, v - 1 }, -1, { 0, 0 }, { 0, 1 } },
    [BRRES_UV_MAX] = { { -u - 0.5F, v - 0.5F }, 1, { 0, 0 }, { 0.5F, 0.5F } },
  }, *step = &steps[convention];
  float angle = step->sense * transform.degrees * (float) G_PI / 180;
  const float rotation[2][2] = { { cosf (angle), sinf (angle) }, { -sinf (angle), cosf (angle) } };
  for (guint row = 0; row < 2; row++) {
    float scale = row == 0 ? transform.scale_u : transform.scale_v;
    matrix[row][2] = step->last[row] + scale * step->middle[row];
    for (guint column = 0; column < 2; column++) {
      matrix[row][column] = scale * rotation[row][column];
      matrix[row][2] += matrix[row][column] * step->first[column];
    }
  }
}
