/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Bones that turn to face the eye. They keep their place and their scale. */

#include "base/vector.h"
#include "format/brres/mdl0/geometry/geometry.h"

/* Of each pair, the first faces the plane of the screen and the second the point of the eye. */
typedef enum {
  BILLBOARD_OFF,
  BILLBOARD_STANDARD, /* its Y axis leans as it would without turning */
  BILLBOARD_STANDARD_TO_EYE,
  BILLBOARD_ROTATED, /* its Y axis leans by its own rotation alone, however the camera rolls */
  BILLBOARD_ROTATED_TO_EYE,
  BILLBOARD_ABOUT_Y, /* its Y axis stays as it is */
  BILLBOARD_ABOUT_Y_TO_EYE,
  N_BILLBOARDS,
} Billboard;

static gboolean is_billboard (const BrresBone *bone) {
  return bone->billboard > BILLBOARD_OFF && bone->billboard < N_BILLBOARDS;
}

static BrresVector get_local_y (const BrresBone *bone, BrresMatrix world,
                                const BrresMatrix *worlds) {
  BrresMatrix into_parent = BRRES_MATRIX_IDENTITY;
  if (bone->parent != BRRES_NO_BONE)
    brres_matrix_invert (worlds[bone->parent], &into_parent);
  return brres_matrix_get_axis (brres_matrix_multiply (into_parent, world), 1);
}

/* From the space of the bone to that of the eye. */
static BrresMatrix face_eye (const BrresSkeleton *skeleton, guint index, const BrresMatrix *worlds,
                             BrresMatrix view) {
  const BrresBone *bone = &skeleton->bones[index];
  Billboard kind = bone->billboard;
  BrresMatrix seen = brres_matrix_multiply (view, worlds[index]);
  gboolean is_rotated = kind == BILLBOARD_ROTATED || kind == BILLBOARD_ROTATED_TO_EYE;
  BrresVector y = brres_vector_normalise (is_rotated ? get_local_y (bone, worlds[index], worlds)
                                                     : brres_matrix_get_axis (seen, 1));
  BrresVector z = { { 0, 0, 1 } };
  if (kind % 2 == 0)
    z = brres_vector_normalise (brres_vector_scale (brres_matrix_get_position (seen), -1));
  BrresVector x = brres_vector_normalise (brres_vector_cross (y, z));
  if (brres_vector_length (x) == 0) /* seen along its Y axis, so any side will do */
    x = (BrresVector){ { 1, 0, 0 } };
  if (kind >= BILLBOARD_ABOUT_Y)
    z = brres_vector_cross (x, y);
  else
    y = brres_vector_cross (z, x);

  const BrresVector axes[] = { x, y, z };
  for (int axis = 0; axis < 3; axis++) {
    double scale = brres_vector_length (brres_matrix_get_axis (worlds[index], axis));
    for (int row = 0; row < 3; row++)
      seen.m[row][axis] = scale * axes[axis].v[row];
  }
  return seen;
}

/* The billboard that a bone is or turns with, or BRRES_NO_BONE. */
static guint find_billboard (const BrresSkeleton *skeleton, guint index) {
  const BrresBone *bone = &skeleton->bones[index];
  if (is_billboard (bone))
    return index;
  gboolean follows = bone->flags & BRRES_BONE_BELOW_BILLBOARD &&
                     bone->billboard_bone < skeleton->n_bones &&
                     is_billboard (&skeleton->bones[bone->billboard_bone]);
  return follows ? bone->billboard_bone : BRRES_NO_BONE;
}

void brres_geometry_turn_billboards (const BrresGeometry *geometry, const BrresMatrix *worlds,
                                     BrresMatrix view, BrresMatrix *matrices) {
  BrresMatrix from_eye;
  if (!brres_matrix_invert (view, &from_eye))
    return;
  for (guint i = 0; i < geometry->influences->len; i++) {
    const BrresInfluence *term = &g_array_index (geometry->influences, BrresInfluence, i);
    guint billboard = find_billboard (geometry->skeleton, term->bone);
    if (term->is_blended || billboard == BRRES_NO_BONE) /* the game turns no blend */
      continue;
    BrresMatrix turned =
        brres_matrix_multiply (from_eye, face_eye (geometry->skeleton, billboard, worlds, view));
    BrresMatrix into_billboard;
    if (billboard != term->bone) {
      if (!brres_matrix_invert (worlds[billboard], &into_billboard))
        continue;
      turned = brres_matrix_multiply (turned,
                                      brres_matrix_multiply (into_billboard, worlds[term->bone]));
    }
    if (brres_matrix_fits_floats (turned))
      matrices[term->matrix_id] = turned;
  }
}
