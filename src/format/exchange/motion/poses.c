/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/motion/poses.h"

#include <math.h>

#define DEGREES_PER_RADIAN (180 / G_PI)
#define NEARLY_UPRIGHT 5e-5 /* the cosine of a Y angle at which only noise tells X from Z */

BrresPoses brres_poses_new (guint n_frames, guint n_bones) {
  return (BrresPoses){ n_frames, n_bones,
                       g_new0 (float, (n_bones + (gsize) 1) * CHR0_N_SLOTS * (n_frames + 1)) };
}

void brres_poses_clear (BrresPoses *poses) {
  g_clear_pointer (&poses->values, g_free);
}

BrresTransform brres_poses_get (const BrresPoses *poses, guint bone, guint frame) {
  BrresTransform transform;
  for (guint slot = 0; slot < CHR0_N_SLOTS; slot++)
    transform.values[slot / 3][slot % 3] = brres_poses_get_curve (poses, bone, slot)[frame];
  return transform;
}

void brres_poses_set (BrresPoses *poses, guint bone, guint frame, const BrresTransform *transform) {
  for (guint slot = 0; slot < CHR0_N_SLOTS; slot++)
    brres_poses_get_curve (poses, bone, slot)[frame] = transform->values[slot / 3][slot % 3];
}

/* The angles of a rotation for one of the Z angles that it allows, each within half a turn of its
 * previous value. Returns how far they are from those. */
static double solve_angles (BrresMatrix rotation, double z, const float *previous, float *angles) {
  BrresMatrix rest =
      brres_matrix_multiply (brres_matrix_from_angles ((BrresVector){ { 0, 0, -z } }), rotation);
  const double solved[] = { atan2 (-rest.m[1][2], rest.m[1][1]) * DEGREES_PER_RADIAN,
                            atan2 (-rest.m[2][0], rest.m[0][0]) * DEGREES_PER_RADIAN, z };
  double distance = 0;
  for (int axis = 0; axis < 3; axis++) {
    double change = remainder (solved[axis] - previous[axis], 360);
    angles[axis] = (float) (previous[axis] + change);
    distance += fabs (change);
  }
  return distance;
}

/* Changes angles to those of the same rotation that are nearest to `previous`. */
static void follow_angles (float *angles, const float *previous) {
  BrresMatrix rotation =
      brres_matrix_from_angles ((BrresVector){ { angles[0], angles[1], angles[2] } });
  if (hypot (rotation.m[0][0], rotation.m[1][0]) < NEARLY_UPRIGHT) {
    solve_angles (rotation, previous[2], previous, angles);
    return;
  }
  double z = angles[2];
  float other[3];
  double distance = solve_angles (rotation, z, previous, angles);
  if (distance > 180 && solve_angles (rotation, z + 180, previous, other) < distance)
    memcpy (angles, other, sizeof other);
}

/* `bone` comes with its transform of the frame before. It keeps the signs of its scale at rest. */
static void fit_bone (BrresBone *bone, const BrresTransform *rest, BrresFrame parent,
                      BrresMatrix world) {
  BrresVector signs;
  for (int axis = 0; axis < 3; axis++)
    signs.v[axis] = rest->values[BRRES_SCALE][axis] < 0 ? -1 : 1;
  BrresFrame wanted = { brres_matrix_scale (world, signs), signs };
  BrresTransform fitted = bone->transform;
  if (brres_frame_fit (parent, wanted, brres_bone_get_scaling (bone), &fitted) ==
      BRRES_FIT_IMPOSSIBLE)
    return;
  if (!brres_transform_channel_equal (&fitted, &bone->transform, BRRES_ROTATION))
    follow_angles (fitted.values[BRRES_ROTATION], bone->transform.values[BRRES_ROTATION]);
  bone->transform = fitted;
}

static BrresTransform restore_zero_scales (BrresTransform transform) {
  float *scale = transform.values[BRRES_SCALE];
  for (int axis = 0; axis < 3; axis++)
    scale[axis] = fabsf (scale[axis]) < 2 * BRRES_LEAST_SCALE ? 0 : scale[axis];
  return transform;
}

void brres_poses_fit (BrresPoses *poses, BrresPlayer *player, const BrresBone *bones) {
  g_autofree BrresBone *moved = g_memdup2 (bones, poses->n_bones * sizeof *bones);
  g_autofree BrresFrame *frames = g_new0 (BrresFrame, poses->n_bones + 1);
  for (guint frame = 0; frame <= poses->n_frames; frame++) {
    brres_player_seek (player, frame);
    for (guint i = 0; i < poses->n_bones; i++) {
      guint index = player->rig->order[i];
      BrresBone *bone = &moved[index];
      fit_bone (bone, &bones[index].transform, brres_bone_get_parent_frame (bone, frames),
                player->worlds[index]);
      frames[index] = brres_bone_chain (bone, frames);
      BrresTransform stored = restore_zero_scales (bone->transform);
      brres_poses_set (poses, index, frame, &stored);
    }
  }
}

static BrresVector place_joint (const BrresPoses *poses, BrresBone bone, guint index, guint frame,
                                BrresFrame *frames) {
  bone.transform = brres_poses_get (poses, index, frame);
  frames[index] = brres_bone_chain (&bone, frames);
  return brres_matrix_get_position (frames[index].unscaled);
}

double brres_poses_measure_distance (const BrresPoses *a, const BrresPoses *b, const BrresRig *rig,
                                     const BrresBone *bones) {
  g_autofree BrresFrame *in_a = g_new0 (BrresFrame, a->n_bones + 1);
  g_autofree BrresFrame *in_b = g_new0 (BrresFrame, a->n_bones + 1);
  double furthest = 0;
  for (guint frame = 0; frame <= a->n_frames; frame++) {
    for (guint i = 0; i < a->n_bones; i++) {
      guint index = rig->order[i];
      furthest = fmax (furthest,
                       brres_vector_distance (place_joint (a, bones[index], index, frame, in_a),
                                              place_joint (b, bones[index], index, frame, in_b)));
    }
  }
  return furthest;
}
