/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/scene/posing/posing.h"

#include "base/name.h"
#include "base/numbers.h"
#include "model/edit-types.h"

#include <float.h>

/* No hand is finer than this, and the values stay short enough to read. */
#define STEPS_PER_UNIT 1e4
#define GIMBAL_LOCK 1e-4 /* degrees from a right angle about Y */

typedef struct {
  guint bone;
  gboolean is_carried; /* by another selected bone above it */
  BrresMatrix parent;  /* takes its translation into the world */
  BrresMatrix basis;   /* the axes that it turns in, one unit long; they may be mirrored */
  BrresTransform before, after;
} Posed;

struct BrresPosing {
  BrresModelScene *scene;
  float frame;
  GArray *bones; /* Posed */
};

static const char *const channel_names[BRRES_N_CHANNELS] = {
  [BRRES_SCALE] = "scale",
  [BRRES_ROTATION] = "rotate",
  [BRRES_TRANSLATION] = "translate",
};

/* Axes */

static BrresVector get_angles (const BrresTransform *transform) {
  const float *angles = transform->values[BRRES_ROTATION];
  return (BrresVector){ { angles[0], angles[1], angles[2] } };
}

static BrresMatrix strip_scale (BrresMatrix matrix) {
  BrresMatrix rotation;
  BrresVector scale;
  if (!brres_matrix_split (matrix, &rotation, &scale))
    return BRRES_MATRIX_IDENTITY;
  return brres_matrix_scale (rotation, (BrresVector){ { copysign (1, scale.v[0]), 1, 1 } });
}

static Posed describe_bone (const BrresPose *pose, const BrresFrame *frames, guint index) {
  const BrresBone *bone = &pose->skeleton->bones[index];
  BrresFrame parent = brres_bone_get_parent_frame (bone, frames);
  BrresFrame unturned =
      brres_frame_chain (parent, &BRRES_TRANSFORM_IDENTITY, brres_bone_get_scaling (bone));
  return (Posed){
    .bone = index,
    .parent = brres_matrix_multiply (pose->placement, brres_frame_get_world (parent)),
    .basis = strip_scale (brres_matrix_multiply (pose->placement, unturned.unscaled)),
    .before = bone->transform,
    .after = bone->transform,
  };
}

static BrresMatrix get_own_axes (const Posed *bone) {
  return brres_matrix_multiply (bone->basis, brres_matrix_from_angles (get_angles (&bone->before)));
}

void brres_handles_attach (BrresHandles *handles, const BrresPose *pose, guint bone) {
  g_autofree BrresFrame *frames = brres_skeleton_get_frames (pose->skeleton);
  Posed posed = describe_bone (pose, frames, bone);
  BrresMatrix axes = handles->is_local ? get_own_axes (&posed) : BRRES_MATRIX_IDENTITY;
  handles->origin = brres_matrix_get_position (pose->worlds[bone]);
  for (int axis = 0; axis < 3; axis++)
    handles->axes[axis] = brres_matrix_get_axis (axes, axis);
}

static gboolean is_carried (const BrresSkeleton *skeleton, const gboolean *selected, guint bone) {
  do
    bone = skeleton->bones[bone].parent;
  while (bone != BRRES_NO_BONE && !selected[bone]);
  return bone != BRRES_NO_BONE;
}

BrresPosing *brres_posing_new (const BrresScenePose *posed, const gboolean *bones) {
  const BrresPose *pose = brres_scene_pose_get_focus (posed);
  g_autofree BrresFrame *frames = brres_skeleton_get_frames (pose->skeleton);
  BrresPosing *posing = g_new (BrresPosing, 1);
  *posing = (BrresPosing){ brres_scene_ref (posed->scene), posed->frame,
                           g_array_new (FALSE, FALSE, sizeof (Posed)) };
  for (guint i = 0; i < pose->skeleton->n_bones; i++) {
    if (!bones[i])
      continue;
    Posed bone = describe_bone (pose, frames, i);
    bone.is_carried = is_carried (pose->skeleton, bones, i);
    g_array_append_val (posing->bones, bone);
  }
  return posing;
}

void brres_posing_free (BrresPosing *posing) {
  g_array_unref (posing->bones);
  brres_scene_unref (posing->scene);
  g_free (posing);
}

/* Motions */

/* What the motion leaves alone keeps its very bits, and so gets no key. */
static void store (Posed *bone, BrresChannel channel, int axis, double value) {
  float before = bone->before.values[channel][axis];
  gboolean differs = fabs (value - before) * STEPS_PER_UNIT >= 0.5 && fabs (value) <= FLT_MAX;
  bone->after.values[channel][axis] =
      differs ? (float) (round (value * STEPS_PER_UNIT) / STEPS_PER_UNIT + 0.0) : before;
}

static BrresVector get_world_vector (const Posed *bone, const BrresHandleMotion *motion) {
  return motion->is_local ? brres_matrix_turn (get_own_axes (bone), motion->vector)
                          : motion->vector;
}

static void move (Posed *bone, const BrresHandleMotion *motion) {
  BrresMatrix into_parent;
  if (!brres_matrix_invert (bone->parent, &into_parent))
    return;
  BrresVector shift = brres_matrix_turn (into_parent, get_world_vector (bone, motion));
  for (int axis = 0; axis < 3; axis++)
    store (bone, BRRES_TRANSLATION, axis,
           bone->before.values[BRRES_TRANSLATION][axis] + shift.v[axis]);
}

/* Rodrigues' formula */
static BrresVector turn_about (BrresVector vector, BrresVector axis, double degrees) {
  double angle = degrees * G_PI / 180;
  BrresVector turned = brres_vector_scale (vector, cos (angle));
  turned = brres_vector_add_scaled (turned, brres_vector_cross (axis, vector), sin (angle));
  return brres_vector_add_scaled (turned, axis,
                                  brres_vector_dot (axis, vector) * (1 - cos (angle)));
}

/* Many triples of angles give one rotation. Keys are interpolated angle by angle, so any but the
 * nearest to `close_to` would make the bone spin on its way there. */
static BrresVector find_nearest_angles (BrresMatrix rotation, BrresVector close_to) {
  BrresVector first = brres_matrix_to_angles (rotation);
  if (fabs (fabs (first.v[1]) - 90) < GIMBAL_LOCK) { /* X and Z turn about the same line */
    first.v[0] += copysign (1, first.v[1]) * (close_to.v[2] - first.v[2]);
    first.v[2] = close_to.v[2];
  }
  BrresVector second = { { first.v[0] + 180, 180 - first.v[1], first.v[2] + 180 } };
  for (int axis = 0; axis < 3; axis++) {
    first.v[axis] = close_to.v[axis] + remainder (first.v[axis] - close_to.v[axis], 360);
    second.v[axis] = close_to.v[axis] + remainder (second.v[axis] - close_to.v[axis], 360);
  }
  return brres_vector_distance (first, close_to) <= brres_vector_distance (second, close_to)
             ? first
             : second;
}

static void rotate (Posed *bone, const BrresHandleMotion *motion) {
  BrresVector about = get_world_vector (bone, motion);
  BrresMatrix axes = get_own_axes (bone);
  BrresMatrix rotation = BRRES_MATRIX_IDENTITY;
  for (int column = 0; column < 3; column++) {
    BrresVector turned = turn_about (brres_matrix_get_axis (axes, column), about, motion->degrees);
    for (int row = 0; row < 3; row++)
      rotation.m[row][column] = brres_vector_dot (brres_matrix_get_axis (bone->basis, row), turned);
  }
  BrresVector close_to = get_angles (motion->degrees == 0 ? &bone->before : &bone->after);
  BrresVector angles = motion->degrees == 0 ? close_to : find_nearest_angles (rotation, close_to);
  for (int axis = 0; axis < 3; axis++)
    store (bone, BRRES_ROTATION, axis, angles.v[axis]);
}

/* A bone cannot shear, so along the world's axes each of its own takes the stretch that it gets. */
static void scale (Posed *bone, const BrresHandleMotion *motion) {
  BrresMatrix axes = motion->is_local ? BRRES_MATRIX_IDENTITY : get_own_axes (bone);
  for (int axis = 0; axis < 3; axis++) {
    double factor =
        hypot (hypot (axes.m[0][axis] * motion->vector.v[0], axes.m[1][axis] * motion->vector.v[1]),
               axes.m[2][axis] * motion->vector.v[2]);
    store (bone, BRRES_SCALE, axis, bone->before.values[BRRES_SCALE][axis] * factor);
  }
}

void brres_posing_set_motion (BrresPosing *posing, const BrresHandleMotion *motion) {
  for (guint i = 0; i < posing->bones->len; i++) {
    Posed *bone = &g_array_index (posing->bones, Posed, i);
    if (!motion)
      bone->after = bone->before;
    else if (motion->tool == BRRES_TOOL_ROTATE)
      rotate (bone, motion);
    else if (motion->tool == BRRES_TOOL_MOVE && !bone->is_carried)
      move (bone, motion);
    else if (motion->tool == BRRES_TOOL_SCALE && !bone->is_carried)
      scale (bone, motion);
  }
}

gboolean brres_posing_began_at (const BrresPosing *posing, const BrresScenePose *posed) {
  return posing->scene == posed->scene && posing->frame == posed->frame;
}

gboolean brres_posing_show (const BrresPosing *posing, BrresScenePose *posed) {
  const BrresPreview *began = brres_scene_get_focus (posing->scene);
  const BrresPreview *shown = brres_scene_get_focus (posed->scene);
  if (shown->model->uid != began->model->uid ||
      shown->geometry->skeleton->n_bones != began->geometry->skeleton->n_bones)
    return FALSE;
  for (guint i = posed->focus; i < posed->actors->len; i++) {
    BrresPose *pose = brres_scene_pose_actor (posed, i)->pose;
    if (pose->preview != shown)
      break;
    for (guint k = 0; k < posing->bones->len; k++) {
      const Posed *bone = &g_array_index (posing->bones, Posed, k);
      pose->skeleton->bones[bone->bone].transform = bone->after;
    }
    brres_pose_update (pose);
  }
  return TRUE;
}

/* Edits */

static void add_keys (GPtrArray *edits, const BrresPosing *posing, const Posed *bone,
                      const BrresItem *motion, BrresChannel channel) {
  const BrresSkeleton *skeleton = brres_scene_get_focus (posing->scene)->geometry->skeleton;
  g_autofree char *track = brres_name_to_text (skeleton->bones[bone->bone].name);
  g_autofree char *frame =
      brres_number_to_text (brres_scene_wrap_frame (motion, posing->frame), BRRES_DIGITS_PLAIN);
  for (int axis = 0; axis < 3; axis++) {
    float value = bone->after.values[channel][axis];
    if (value == bone->before.values[channel][axis] || isnan (value))
      continue;
    g_autofree char *name = g_strdup_printf ("%s.%c", channel_names[channel], "xyz"[axis]);
    g_autofree char *text = brres_number_to_text (value, BRRES_DIGITS_PLAIN);
    g_ptr_array_add (edits,
                     brres_edit_new (&brres_key_edit, (BrresRef){ motion->uid, 0 }, "track", track,
                                     "channel", name, "frame", frame, "value", text, NULL));
  }
}

static void add_setting (GPtrArray *edits, const BrresPosing *posing, const Posed *bone,
                         BrresChannel channel) {
  const BrresItem *model = brres_scene_get_focus (posing->scene)->model;
  BrresTarget target = { brres_item_find_group (model, BRRES_GROUP_BONES), bone->bone + 1 };
  BrresValue value = { 0 };
  memcpy (value.numbers, bone->after.values[channel], sizeof bone->after.values[channel]);
  g_autofree char *numbers = brres_value_to_text (&value, &(BrresValueRange) BRRES_NUMBERS (3));
  g_autofree char *setting = g_strconcat (channel_names[channel], "=", numbers, NULL);
  g_ptr_array_add (edits, brres_edit_new (&brres_set_edit, brres_target_get_ref (target), "values",
                                          setting, NULL));
}

GPtrArray *brres_posing_list_edits (const BrresPosing *posing) {
  GPtrArray *edits = brres_edits_new ();
  for (guint i = 0; i < posing->bones->len; i++) {
    const Posed *bone = &g_array_index (posing->bones, Posed, i);
    for (BrresChannel channel = 0; channel < BRRES_N_CHANNELS; channel++) {
      if (brres_transform_channel_equal (&bone->before, &bone->after, channel))
        continue;
      const BrresItem *motion = brres_scene_find_motion (posing->scene, bone->bone);
      if (motion)
        add_keys (edits, posing, bone, motion, channel);
      else
        add_setting (edits, posing, bone, channel);
    }
  }
  return edits;
}
