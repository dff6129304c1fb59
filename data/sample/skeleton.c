/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "skeleton.h"

#include "writer.h"

int sample_bone_index (const SampleSkeleton *skeleton, const char *name) {
  int index = sample_find (skeleton->model->bones, name);
  g_assert (index >= 0);
  return index;
}

static SampleInfluence rigid (int bone) {
  return (SampleInfluence){ bone, SAMPLE_NO_BONE, 0 };
}

static SampleInfluence ring_influence (const SampleSkeleton *skeleton, const SampleShape *shape,
                                       guint ring) {
  float weight = shape->profile->rings[ring].weight;
  int bone = sample_bone_index (skeleton, shape->bone);
  if (weight == 0)
    return rigid (bone);
  int second_bone = sample_bone_index (skeleton, shape->second_bone);
  return weight == 1 ? rigid (second_bone) : (SampleInfluence){ bone, second_bone, weight };
}

/* The number of matrices, if there is none for `influence`. */
static guint find_matrix (const SampleSkeleton *skeleton, SampleInfluence influence) {
  guint id = 0;
  for (; id < skeleton->matrices->len; id++) {
    const SampleInfluence *known = sample_matrix_at (skeleton, id);
    if (known->bone == influence.bone && known->second_bone == influence.second_bone &&
        known->weight == influence.weight)
      break;
  }
  return id;
}

static guint ensure_matrix (SampleSkeleton *skeleton, SampleInfluence influence) {
  guint id = find_matrix (skeleton, influence);
  if (id == skeleton->matrices->len)
    g_array_append_val (skeleton->matrices, influence);
  return id;
}

guint sample_ring_matrix_id (const SampleSkeleton *skeleton, const SampleShape *shape, guint ring) {
  return find_matrix (skeleton, ring_influence (skeleton, shape, ring));
}

static SampleVertex model_vertex (const SampleSkeleton *skeleton, const SampleShape *shape,
                                  guint index) {
  const SampleJoint *joint = &skeleton->joints[sample_bone_index (skeleton, shape->bone)];
  return sample_vertex_transform (sample_profile_vertex (shape->profile, index), &joint->world);
}

SampleVertex sample_stored_vertex (const SampleSkeleton *skeleton, const SampleShape *shape,
                                   guint index) {
  SampleVertex vertex = model_vertex (skeleton, shape, index);
  SampleInfluence influence = ring_influence (skeleton, shape, index / SAMPLE_RING_SIZE);
  if (sample_is_blend (&influence))
    return vertex;
  SampleMatrix inverse = sample_matrix_invert (&skeleton->joints[influence.bone].world);
  return sample_vertex_transform (vertex, &inverse);
}

static void place_joint (SampleSkeleton *skeleton, int index) {
  const SampleBone *bone = &skeleton->model->bones[index];
  SampleJoint *joint = &skeleton->joints[index];
  joint->parent = joint->first_child = joint->next = joint->previous = SAMPLE_NO_BONE;
  joint->world = sample_bone_matrix (bone);
  if (index == 0)
    return;

  joint->parent = sample_bone_index (skeleton, bone->parent);
  g_assert (joint->parent < index);
  SampleJoint *parent = &skeleton->joints[joint->parent];
  joint->world = sample_matrix_multiply (&parent->world, &joint->world);
  int *link = &parent->first_child;
  for (; *link != SAMPLE_NO_BONE; link = &skeleton->joints[*link].next)
    joint->previous = *link;
  *link = index;
}

static void add_drawn_matrices (SampleSkeleton *skeleton, gboolean blends) {
  for (const SampleShape *shape = skeleton->model->shapes; shape && shape->name; shape++)
    for (guint ring = 0; ring < shape->profile->n_rings; ring++) {
      SampleInfluence influence = ring_influence (skeleton, shape, ring);
      if (sample_is_blend (&influence) != blends)
        continue;
      ensure_matrix (skeleton, influence);
      if (blends) {
        skeleton->joints[influence.bone].is_blended = TRUE;
        skeleton->joints[influence.second_bone].is_blended = TRUE;
      }
    }
}

/* Nintendo's order: drawn bones, then blends, then the other bones. */
static void number_matrices (SampleSkeleton *skeleton) {
  add_drawn_matrices (skeleton, FALSE);
  add_drawn_matrices (skeleton, TRUE);
  skeleton->n_drawn = skeleton->matrices->len;
  for (guint i = 0; i < skeleton->n_joints; i++)
    skeleton->joints[i].matrix_id = ensure_matrix (skeleton, rigid ((int) i));
}

static void measure_shape (SampleSkeleton *skeleton, const SampleShape *shape) {
  SampleJoint *joint = &skeleton->joints[sample_bone_index (skeleton, shape->bone)];
  for (guint i = 0; i < sample_count_vertices (shape->profile); i++) {
    SampleVertex local = sample_profile_vertex (shape->profile, i);
    SampleVertex placed = sample_vertex_transform (local, &joint->world);
    sample_box_add (&joint->box, local.position);
    sample_box_add (&skeleton->box, placed.position);
  }
}

void sample_skeleton_init (SampleSkeleton *skeleton, const SampleModel *model) {
  guint n_joints = sample_count (model->bones);
  g_assert (n_joints > 0);
  *skeleton = (SampleSkeleton){
    .model = model,
    .joints = g_new0 (SampleJoint, n_joints),
    .n_joints = n_joints,
    .matrices = g_array_new (FALSE, FALSE, sizeof (SampleInfluence)),
  };
  for (guint i = 0; i < n_joints; i++)
    place_joint (skeleton, (int) i);
  number_matrices (skeleton);
  for (const SampleShape *shape = model->shapes; shape && shape->name; shape++)
    measure_shape (skeleton, shape);
}

void sample_skeleton_clear (SampleSkeleton *skeleton) {
  g_free (skeleton->joints);
  g_array_unref (skeleton->matrices);
}
