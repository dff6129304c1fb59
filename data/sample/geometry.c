/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "geometry.h"

#include <math.h>

static const SampleMatrix identity = { { { 1, 0, 0, 0 }, { 0, 1, 0, 0 }, { 0, 0, 1, 0 } } };

static SampleMatrix rotation_about (guint axis, float degrees) {
  float angle = degrees * (float) G_PI / 180;
  guint a = (axis + 1) % 3;
  guint b = (axis + 2) % 3;
  SampleMatrix matrix = identity;
  matrix.rows[a][a] = matrix.rows[b][b] = cosf (angle);
  matrix.rows[b][a] = sinf (angle);
  matrix.rows[a][b] = -sinf (angle);
  return matrix;
}

SampleMatrix sample_bone_matrix (const SampleBone *bone) {
  SampleMatrix matrix = identity;
  for (guint axis = 0; axis < 3; axis++) {
    SampleMatrix rotation = rotation_about (axis, bone->rotate[axis]);
    matrix = sample_matrix_multiply (&rotation, &matrix);
  }
  for (guint axis = 0; axis < 3; axis++)
    matrix.rows[axis][3] = bone->translate[axis];
  return matrix;
}

SampleMatrix sample_matrix_multiply (const SampleMatrix *a, const SampleMatrix *b) {
  SampleMatrix product = { 0 };
  for (guint row = 0; row < 3; row++) {
    product.rows[row][3] = a->rows[row][3];
    for (guint column = 0; column < 4; column++)
      for (guint k = 0; k < 3; k++)
        product.rows[row][column] += a->rows[row][k] * b->rows[k][column];
  }
  return product;
}

SampleMatrix sample_matrix_invert (const SampleMatrix *rigid) {
  SampleMatrix inverse = { 0 };
  for (guint row = 0; row < 3; row++)
    for (guint k = 0; k < 3; k++) {
      inverse.rows[row][k] = rigid->rows[k][row];
      inverse.rows[row][3] -= rigid->rows[k][row] * rigid->rows[k][3];
    }
  return inverse;
}

void sample_box_add (SampleBox *box, const float point[3]) {
  for (guint axis = 0; axis < 3; axis++) {
    box->min[axis] = box->has_points ? MIN (box->min[axis], point[axis]) : point[axis];
    box->max[axis] = box->has_points ? MAX (box->max[axis], point[axis]) : point[axis];
  }
  box->has_points = TRUE;
}

guint sample_count_vertices (const SampleProfile *profile) {
  return profile->n_rings * SAMPLE_RING_SIZE;
}

SampleVertex sample_profile_vertex (const SampleProfile *profile, guint index) {
  const SampleRing *bottom = profile->rings;
  const SampleRing *top = bottom + profile->n_rings - 1;
  const SampleRing *ring = bottom + index / SAMPLE_RING_SIZE;
  const SampleRing *below = ring == bottom ? ring : ring - 1;
  const SampleRing *above = ring == top ? ring : ring + 1;

  float u = (float) (index % SAMPLE_RING_SIZE) / SAMPLE_N_SIDES;
  float angle = (2 * u - 1) * (float) G_PI;
  float slope = atan2f (below->radius - above->radius, above->y - below->y);
  return (SampleVertex){
    .position = { ring->radius * sinf (angle), ring->y, ring->radius * cosf (angle) },
    .normal = { cosf (slope) * sinf (angle), sinf (slope), cosf (slope) * cosf (angle) },
    .uv = { u, (top->y - ring->y) / (top->y - bottom->y) },
  };
}

SampleVertex sample_vertex_transform (SampleVertex vertex, const SampleMatrix *rigid) {
  SampleVertex moved = vertex;
  for (guint row = 0; row < 3; row++) {
    moved.position[row] = rigid->rows[row][3];
    moved.normal[row] = 0;
    for (guint k = 0; k < 3; k++) {
      moved.position[row] += rigid->rows[row][k] * vertex.position[k];
      moved.normal[row] += rigid->rows[row][k] * vertex.normal[k];
    }
  }
  return moved;
}

gboolean sample_ring_has_band (const SampleProfile *profile, guint ring) {
  const SampleRing *pair = &profile->rings[ring];
  return ring + 1 < profile->n_rings &&
         (pair[0].y != pair[1].y || pair[0].radius != pair[1].radius);
}
