/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What follows from a model's bones and shapes: links, world matrices and matrix IDs. */

#pragma once

#include "geometry.h"

#define SAMPLE_NO_BONE (-1)

typedef struct {
  int parent, first_child, next, previous;
  guint matrix_id;
  gboolean is_blended; /* some blend reads it */
  SampleMatrix world;
  SampleBox box; /* of its shapes, in its own space */
} SampleJoint;

/* One bone, or a blend of two. */
typedef struct {
  int bone;
  int second_bone;
  float weight;
} SampleInfluence;

typedef struct {
  const SampleModel *model;
  SampleJoint *joints; /* by bone index */
  guint n_joints;
  GArray *matrices; /* SampleInfluence, by matrix ID */
  guint n_drawn;    /* matrices that vertices use; they come first */
  SampleBox box;
} SampleSkeleton;

void sample_skeleton_init (SampleSkeleton *skeleton, const SampleModel *model);
void sample_skeleton_clear (SampleSkeleton *skeleton);

static inline const SampleInfluence *sample_matrix_at (const SampleSkeleton *skeleton, guint id) {
  return &g_array_index (skeleton->matrices, SampleInfluence, id);
}

static inline gboolean sample_is_blend (const SampleInfluence *influence) {
  return influence->second_bone != SAMPLE_NO_BONE;
}

int sample_bone_index (const SampleSkeleton *skeleton, const char *name);
guint sample_ring_matrix_id (const SampleSkeleton *skeleton, const SampleShape *shape, guint ring);

/* A vertex as the file holds it: in its bone's space, or in the model's if it is blended. */
SampleVertex sample_stored_vertex (const SampleSkeleton *skeleton, const SampleShape *shape,
                                   guint index);
