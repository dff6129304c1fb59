/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A bone stores its transform three times over: as values, as flags and as matrices. */

#include "format/brres/mdl0/skeleton/skeleton.h"
#include "model/inspect/notes/notes-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* Converters round to floats at every step, so the error grows with the numbers involved. */
static gboolean is_near (double a, double b, double magnitude) {
  return fabs (a - b) <= 1e-3 + 1e-4 * magnitude;
}

static gboolean matrices_agree (BrresMatrix a, BrresMatrix b, const BrresMatrix *world) {
  double magnitude = 0;
  for (guint cell = 0; cell < 12; cell++)
    magnitude = fmax (magnitude, fabs (world->m[cell / 4][cell % 4]));
  for (guint cell = 0; cell < 12; cell++)
    if (!is_near (a.m[cell / 4][cell % 4], b.m[cell / 4][cell % 4], magnitude))
      return FALSE;
  return TRUE;
}

/* A flag that is left clear only costs the game time. */
static gboolean flags_are_true (const BrresBone *bone) {
  for (BrresChannel channel = 0; channel < BRRES_N_CHANNELS; channel++) {
    gboolean is_uniform = channel == BRRES_SCALE && bone->flags & BRRES_BONE_UNIFORM_SCALE;
    for (guint axis = 0; axis < 3; axis++) {
      double taken = bone->transform.values[channel][is_uniform ? 0 : axis];
      if (!is_near (bone->stored.values[channel][axis], taken, fabs (taken)))
        return FALSE;
    }
  }
  return TRUE;
}

/* Goes by the parent's stored matrix, so that one stale bone does not accuse its subtree. */
static gboolean world_is_true (const BrresSkeleton *skeleton, const BrresBone *bone) {
  BrresFrame parent = BRRES_FRAME_BASE;
  if (bone->parent != BRRES_NO_BONE)
    parent.unscaled = skeleton->bones[bone->parent].world;
  BrresFrame frame = brres_frame_chain (parent, &bone->stored, BRRES_SCALING_STANDARD);
  return brres_bone_get_scaling (bone) != BRRES_SCALING_STANDARD ||
         matrices_agree (brres_frame_get_world (frame), bone->world, &bone->world);
}

static gboolean inverse_is_true (const BrresBone *bone) {
  return matrices_agree (brres_matrix_multiply (bone->world, bone->inverse), BRRES_MATRIX_IDENTITY,
                         &bone->world);
}

static void report (GPtrArray *notes, BrresProblemCode code, const BrresTally *tally,
                    const char *text) {
  if (tally->count > 0)
    brres_problems_add (notes, code, brres_place_of (tally->first),
                        ngettext ("%s (%u such bone)", "%s (%u such bones)", tally->count), text,
                        tally->count);
}

void brres_note_pose (GPtrArray *notes, const BrresItem *bones) {
  BrresTally flags = { 0 };
  BrresTally world = { 0 };
  BrresTally inverse = { 0 };
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (bones->part);
  for (BrresTarget target = { bones, 1 }; target.entry <= skeleton->n_bones; target.entry++) {
    const BrresBone *bone = &skeleton->bones[target.entry - 1];
    if (!flags_are_true (bone))
      brres_tally_add (&flags, target);
    if (!world_is_true (skeleton, bone))
      brres_tally_add (&world, target);
    if (!inverse_is_true (bone))
      brres_tally_add (&inverse, target);
  }
  report (notes, BRRES_PROBLEM_BONE_FLAGS, &flags,
          _ ("Its flags contradict its transform, and the game trusts the flags"));
  report (notes, BRRES_PROBLEM_WORLD_MATRIX, &world,
          _ ("Its world matrix is not what its transform and its parent give"));
  report (notes, BRRES_PROBLEM_INVERSE_MATRIX, &inverse,
          _ ("Its inverse matrix does not undo its world matrix"));
}
