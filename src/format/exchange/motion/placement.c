/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/motion/placement.h"

#include <math.h>
#include <string.h>

#define ALMOST_PARALLEL 0.999999 /* a cosine past which an arc is as good as a line */

static double dot (const double a[4], const double b[4]) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

/* Each row of this table is the quaternion times a multiple of one of its parts. The row of the
 * greatest part loses the least to rounding. */
static void set_quaternion (double quaternion[4], BrresMatrix rotation) {
  double (*m)[4] = rotation.m;
  const double rows[4][4] = {
    { 1 + m[0][0] - m[1][1] - m[2][2], m[0][1] + m[1][0], m[0][2] + m[2][0], m[2][1] - m[1][2] },
    { m[0][1] + m[1][0], 1 - m[0][0] + m[1][1] - m[2][2], m[1][2] + m[2][1], m[0][2] - m[2][0] },
    { m[0][2] + m[2][0], m[1][2] + m[2][1], 1 - m[0][0] - m[1][1] + m[2][2], m[1][0] - m[0][1] },
    { m[2][1] - m[1][2], m[0][2] - m[2][0], m[1][0] - m[0][1], 1 + m[0][0] + m[1][1] + m[2][2] },
  };
  int best = 3;
  for (int i = 0; i < 3; i++)
    best = rows[i][i] > rows[best][best] ? i : best;
  double length = sqrt (dot (rows[best], rows[best]));
  for (int i = 0; i < 4; i++)
    quaternion[i] = rows[best][i] / length;
}

BrresPlacement brres_placement_from_matrix (BrresMatrix matrix) {
  BrresMatrix rotation = BRRES_MATRIX_IDENTITY;
  BrresVector scale = { { matrix.m[0][0], matrix.m[1][1], matrix.m[2][2] } };
  BrresPlacement placement = { 0 };
  brres_matrix_split (matrix, &rotation, &scale);
  set_quaternion (placement.values[BRRES_ASSET_ROTATION], rotation);
  for (int axis = 0; axis < 3; axis++) {
    placement.values[BRRES_ASSET_SCALE][axis] = scale.v[axis];
    placement.values[BRRES_ASSET_TRANSLATION][axis] = matrix.m[axis][3];
  }
  return placement;
}

BrresMatrix brres_placement_to_matrix (const BrresPlacement *placement) {
  const double *q = placement->values[BRRES_ASSET_ROTATION];
  const double *scale = placement->values[BRRES_ASSET_SCALE];
  double twice = dot (q, q) > 0 ? 2 / dot (q, q) : 0; /* so that any length will do */
  BrresMatrix matrix;
  for (int axis = 0; axis < 3; axis++) {
    int u = (axis + 1) % 3;
    int v = (axis + 2) % 3;
    matrix.m[axis][axis] = (1 - twice * (q[u] * q[u] + q[v] * q[v])) * scale[axis];
    matrix.m[u][axis] = twice * (q[axis] * q[u] + q[v] * q[3]) * scale[axis];
    matrix.m[v][axis] = twice * (q[axis] * q[v] - q[u] * q[3]) * scale[axis];
    matrix.m[axis][3] = placement->values[BRRES_ASSET_TRANSLATION][axis];
  }
  return matrix;
}

void brres_quaternion_follow (double quaternion[4], const double previous[4]) {
  double sign = dot (quaternion, previous) < 0 ? -1 : 1;
  for (int i = 0; i < 4; i++)
    quaternion[i] *= sign;
}

static void interpolate (double value[4], BrresAssetKey from, BrresAssetKey to, double time,
                         gboolean is_rotation) {
  double done = (time - from.time) / (to.time - from.time);
  double left = 1 - done;
  if (is_rotation) {
    brres_quaternion_follow (to.value, from.value);
    double cosine = dot (from.value, to.value);
    if (cosine < ALMOST_PARALLEL) {
      double angle = acos (cosine);
      done = sin (done * angle) / sin (angle);
      left = sin (left * angle) / sin (angle);
    }
  }
  for (int i = 0; i < 4; i++)
    value[i] = left * from.value[i] + done * to.value[i];
}

static guint count_passed (const GArray *keys, double time) {
  guint passed = 0;
  for (guint high = keys->len; passed < high;) {
    guint middle = (passed + high) / 2;
    if (brres_asset_key (keys, middle)->time <= time)
      passed = middle + 1;
    else
      high = middle;
  }
  return passed;
}

void brres_placement_animate (BrresPlacement *placement, const BrresAssetChannel *channel,
                              double time) {
  for (BrresAssetPath path = 0; path < BRRES_ASSET_N_PATHS; path++) {
    const GArray *keys = channel->keys[path];
    if (keys->len == 0)
      continue;
    guint passed = count_passed (keys, time);
    const BrresAssetKey *from = brres_asset_key (keys, MAX (passed, 1) - 1);
    if (passed == 0 || passed == keys->len)
      memcpy (placement->values[path], from->value, sizeof from->value);
    else
      interpolate (placement->values[path], *from, *brres_asset_key (keys, passed), time,
                   path == BRRES_ASSET_ROTATION);
  }
}
