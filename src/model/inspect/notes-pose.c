/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A bone stores its transform three times over: as values, as flags and as matrices. */

#include "model/inspect/notes-private.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  FLAG_IDENTITY = 1 << 0,
  FLAG_NO_TRANSLATION = 1 << 1,
  FLAG_NO_ROTATION = 1 << 2,
  FLAG_NO_SCALE = 1 << 3,
  FLAG_UNIFORM_SCALE = 1 << 4,
  FLAGS_OTHER_SCALING_RULE = 1 << 5 | 1 << 7,
};

enum {
  N_COLUMNS = 4,
  N_CELLS = 3 * N_COLUMNS,
};

/* Three rows; the fourth is 0 0 0 1. */
typedef struct {
  double cells[N_CELLS];
} Matrix;

typedef struct {
  guint32 flags;
  double scale[3], rotation[3], translation[3];
  Matrix world, inverse;
} Pose;

static const Matrix identity = { { 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0 } };

static gint64 read_floats (BrresSpan span, gint64 at, double *values, guint count) {
  for (guint i = 0; i < count; i++, at += 4) {
    guint32 bits = brres_u32 (span, at);
    float value;
    memcpy (&value, &bits, sizeof value);
    values[i] = value;
  }
  return at;
}

/* The transform follows the billboard bone, and the two matrices end the structure. */
static Pose read_pose (const BrresRecord *bone) {
  Pose pose = { .flags = brres_record_get (bone, BRRES_TAG_FLAGS) };
  gint64 at = brres_record_field_at (bone, BRRES_TAG_BILLBOARD_BONE, 0) + 4;
  at = read_floats (bone->span, at, pose.scale, 3);
  at = read_floats (bone->span, at, pose.rotation, 3);
  read_floats (bone->span, at, pose.translation, 3);
  at = bone->at + brres_record_size (bone) - 2 * N_CELLS * 4;
  at = read_floats (bone->span, at, pose.world.cells, N_CELLS);
  read_floats (bone->span, at, pose.inverse.cells, N_CELLS);
  return pose;
}

static Matrix multiply (Matrix a, Matrix b) {
  Matrix product;
  for (guint cell = 0; cell < N_CELLS; cell++) {
    guint column = cell % N_COLUMNS;
    const double *row = &a.cells[cell - column];
    product.cells[cell] = column == 3 ? row[3] : 0;
    for (guint k = 0; k < 3; k++)
      product.cells[cell] += row[k] * b.cells[N_COLUMNS * k + column];
  }
  return product;
}

static Matrix rotation_about (guint axis, double degrees) {
  guint u = (axis + 1) % 3;
  guint v = (axis + 2) % 3;
  Matrix m = identity;
  m.cells[N_COLUMNS * u + u] = m.cells[N_COLUMNS * v + v] = cos (degrees * G_PI / 180);
  m.cells[N_COLUMNS * v + u] = sin (degrees * G_PI / 180);
  m.cells[N_COLUMNS * u + v] = -m.cells[N_COLUMNS * v + u];
  return m;
}

/* Scales, rotates about X, Y and Z in turn, and then translates. */
static Matrix get_local_matrix (const Pose *pose) {
  Matrix m = identity;
  for (guint axis = 0; axis < 3; axis++)
    m.cells[N_COLUMNS * axis + axis] = pose->scale[axis];
  for (guint axis = 0; axis < 3; axis++)
    m = multiply (rotation_about (axis, pose->rotation[axis]), m);
  for (guint axis = 0; axis < 3; axis++)
    m.cells[N_COLUMNS * axis + 3] = pose->translation[axis];
  return m;
}

/* Converters round to floats at every step, so the error grows with the numbers involved. */
static gboolean is_near (double a, double b, double magnitude) {
  return fabs (a - b) <= 1e-3 + 1e-4 * magnitude;
}

static gboolean all_are (const double *values, double wanted) {
  for (guint axis = 0; axis < 3; axis++)
    if (!is_near (values[axis], wanted, fabs (wanted)))
      return FALSE;
  return TRUE;
}

static gboolean matrices_agree (const Matrix *a, const Matrix *b, const Matrix *world) {
  double magnitude = 0;
  for (guint cell = 0; cell < N_CELLS; cell++)
    magnitude = fmax (magnitude, fabs (world->cells[cell]));
  for (guint cell = 0; cell < N_CELLS; cell++)
    if (!is_near (a->cells[cell], b->cells[cell], magnitude))
      return FALSE;
  return TRUE;
}

/* A flag that is left clear only costs the game time. */
static gboolean flags_are_true (const Pose *pose) {
  guint32 flags = pose->flags;
  if (flags & FLAG_IDENTITY)
    flags |= FLAG_NO_TRANSLATION | FLAG_NO_ROTATION | FLAG_NO_SCALE;
  return (!(flags & FLAG_NO_TRANSLATION) || all_are (pose->translation, 0)) &&
         (!(flags & FLAG_NO_ROTATION) || all_are (pose->rotation, 0)) &&
         (!(flags & FLAG_NO_SCALE) || all_are (pose->scale, 1)) &&
         (!(flags & FLAG_UNIFORM_SCALE) || all_are (pose->scale, pose->scale[0]));
}

static gboolean world_is_true (const BrresRecord *bone, const Pose *pose) {
  BrresRecord parent =
      brres_record_other (bone, bone->layout, brres_record_follow (bone, BRRES_TAG_RELATIVES, 0));
  Matrix world =
      multiply (parent.at ? read_pose (&parent).world : identity, get_local_matrix (pose));
  return pose->flags & FLAGS_OTHER_SCALING_RULE ||
         matrices_agree (&world, &pose->world, &pose->world);
}

static gboolean inverse_is_true (const Pose *pose) {
  Matrix product = multiply (pose->world, pose->inverse);
  return matrices_agree (&product, &identity, &pose->world);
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
  for (BrresTarget target = { bones, 1 }; target.entry < bones->group->n_nodes; target.entry++) {
    BrresRecord bone = brres_subfile_get_entry (bones->part, bones->group, target.entry);
    Pose pose = read_pose (&bone);
    if (!flags_are_true (&pose))
      brres_tally_add (&flags, target);
    if (!world_is_true (&bone, &pose))
      brres_tally_add (&world, target);
    if (!inverse_is_true (&pose))
      brres_tally_add (&inverse, target);
  }
  report (notes, BRRES_PROBLEM_BONE_FLAGS, &flags,
          _ ("Its flags contradict its transform, and the game trusts the flags"));
  report (notes, BRRES_PROBLEM_WORLD_MATRIX, &world,
          _ ("Its world matrix is not what its transform and its parent give"));
  report (notes, BRRES_PROBLEM_INVERSE_MATRIX, &inverse,
          _ ("Its inverse matrix does not undo its world matrix"));
}
