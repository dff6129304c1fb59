/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/skeleton/transform.h"

#include <float.h>
#include <math.h>

/* What arithmetic leaves of a whole number. */
#define ROUNDING_NOISE 1e-6

static BrresVector get_channel (const BrresTransform *transform, BrresChannel channel) {
  const float *values = transform->values[channel];
  return (BrresVector){ { values[0], values[1], values[2] } };
}

/* Whole numbers stay whole, as the flags depend on exact zeros and ones. */
static void set_channel (BrresTransform *transform, BrresChannel channel, BrresVector vector) {
  for (int axis = 0; axis < 3; axis++) {
    double value = vector.v[axis];
    double whole = round (value) + 0.0; /* never -0 */
    if (fabs (value - whole) < ROUNDING_NOISE && (channel != BRRES_SCALE || whole != 0))
      value = whole;
    transform->values[channel][axis] = fabs (value) <= FLT_MAX ? (float) value : INFINITY;
  }
}

BrresMatrix brres_frame_get_world (BrresFrame frame) {
  return brres_matrix_scale (frame.unscaled, frame.scale);
}

/* The axes in which a child of `parent` turns. */
static BrresMatrix get_basis (BrresFrame parent, BrresScaling scaling) {
  return scaling == BRRES_SCALING_STANDARD ? brres_frame_get_world (parent) : parent.unscaled;
}

BrresFrame brres_frame_chain (BrresFrame parent, const BrresTransform *local,
                              BrresScaling scaling) {
  BrresMatrix rotation = brres_matrix_from_angles (get_channel (local, BRRES_ROTATION));
  BrresVector position =
      brres_matrix_apply (brres_frame_get_world (parent), get_channel (local, BRRES_TRANSLATION));
  BrresFrame frame = { brres_matrix_multiply (get_basis (parent, scaling), rotation),
                       get_channel (local, BRRES_SCALE) };
  for (int axis = 0; axis < 3; axis++) {
    frame.unscaled.m[axis][3] = position.v[axis];
    if (scaling == BRRES_SCALING_SOFTIMAGE)
      frame.scale.v[axis] *= parent.scale.v[axis];
  }
  return frame;
}

static gboolean gives (BrresFrame parent, const BrresTransform *local, BrresScaling scaling,
                       BrresFrame wanted) {
  return brres_matrix_is_near (brres_frame_get_world (wanted),
                               brres_frame_get_world (brres_frame_chain (parent, local, scaling)));
}

static gboolean is_finite (const BrresTransform *transform) {
  for (BrresChannel channel = 0; channel < BRRES_N_CHANNELS; channel++)
    for (int axis = 0; axis < 3; axis++)
      if (!isfinite (transform->values[channel][axis]))
        return FALSE;
  return TRUE;
}

BrresFit brres_frame_fit (BrresFrame parent, BrresFrame wanted, BrresScaling scaling,
                          BrresTransform *local) {
  BrresMatrix into_parent;
  BrresMatrix into_basis;
  if (gives (parent, local, scaling, wanted))
    return BRRES_FIT_EXACT;
  if (!brres_matrix_invert (brres_frame_get_world (parent), &into_parent) ||
      !brres_matrix_invert (get_basis (parent, scaling), &into_basis))
    return BRRES_FIT_IMPOSSIBLE;
  set_channel (local, BRRES_TRANSLATION,
               brres_matrix_apply (into_parent, brres_matrix_get_position (wanted.unscaled)));

  /* Leaving the bone's own scale out lets zeros and signs in it survive. */
  BrresMatrix rotation;
  BrresVector scale;
  if (brres_matrix_split (brres_matrix_multiply (into_basis, wanted.unscaled), &rotation, &scale)) {
    for (int axis = 0; axis < 3; axis++)
      scale.v[axis] *=
          wanted.scale.v[axis] / (scaling == BRRES_SCALING_SOFTIMAGE ? parent.scale.v[axis] : 1);
    set_channel (local, BRRES_ROTATION, brres_matrix_to_angles (rotation));
    set_channel (local, BRRES_SCALE, scale);
  }
  if (!is_finite (local))
    return BRRES_FIT_IMPOSSIBLE;
  BrresFrame reached = brres_frame_chain (parent, local, scaling);
  for (int axis = 0; axis < 3; axis++) /* rounding a long translation is no shear */
    reached.unscaled.m[axis][3] = wanted.unscaled.m[axis][3];
  return brres_matrix_is_near (brres_frame_get_world (wanted), brres_frame_get_world (reached))
             ? BRRES_FIT_EXACT
             : BRRES_FIT_NEAREST;
}

gboolean brres_transform_channel_equal (const BrresTransform *a, const BrresTransform *b,
                                        BrresChannel channel) {
  for (int axis = 0; axis < 3; axis++) {
    float first = a->values[channel][axis];
    float second = b->values[channel][axis];
    if (first != second && !(isnan (first) && isnan (second)))
      return FALSE;
  }
  return TRUE;
}

gboolean brres_transform_equal (const BrresTransform *a, const BrresTransform *b) {
  for (BrresChannel channel = 0; channel < BRRES_N_CHANNELS; channel++)
    if (!brres_transform_channel_equal (a, b, channel))
      return FALSE;
  return TRUE;
}
