/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rigid transforms, boxes and the vertices of turned shapes. */

#pragma once

#include "builder.h"

/* Flat sides around a shape. A ring has one vertex more, as the texture needs two at its seam. */
#define SAMPLE_N_SIDES 16
#define SAMPLE_RING_SIZE (SAMPLE_N_SIDES + 1)

typedef struct {
  float rows[3][4];
} SampleMatrix;

/* Empty when zeroed. */
typedef struct {
  float min[3];
  float max[3];
  gboolean has_points;
} SampleBox;

typedef struct {
  float position[3];
  float normal[3];
  float uv[3]; /* the third is 0, so that a box can take it */
} SampleVertex;

SampleMatrix sample_bone_matrix (const SampleBone *bone);
SampleMatrix sample_matrix_multiply (const SampleMatrix *a, const SampleMatrix *b);
SampleMatrix sample_matrix_invert (const SampleMatrix *rigid);

void sample_box_add (SampleBox *box, const float point[3]);

guint sample_count_vertices (const SampleProfile *profile);

/* Vertices are numbered ring by ring. */
SampleVertex sample_profile_vertex (const SampleProfile *profile, guint index);
SampleVertex sample_vertex_transform (SampleVertex vertex, const SampleMatrix *rigid);

/* Whether there are faces between a ring and the next. */
gboolean sample_ring_has_band (const SampleProfile *profile, guint ring);
