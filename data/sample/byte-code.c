/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An MDL0's Definitions: the lists that compute its matrices and draw its objects. */

#include "model.h"

enum {
  OP_END = 1,
  OP_COMPUTE_BONE = 2,
  OP_BLEND = 3,
  OP_DRAW = 4,
  OP_PREPARE_BLEND = 5,
};

static void put_op (SampleWriter *out, guint op, guint first, guint second) {
  sample_put_u8 (out, op);
  sample_put_u16 (out, first);
  sample_put_u16 (out, second);
}

static void put_node_tree (SampleWriter *out, const SampleSkeleton *skeleton) {
  for (guint i = 0; i < skeleton->n_joints; i++) {
    int parent = skeleton->joints[i].parent;
    put_op (out, OP_COMPUTE_BONE, i,
            parent == SAMPLE_NO_BONE ? 0 : skeleton->joints[parent].matrix_id);
  }
}

static void put_node_mix (SampleWriter *out, const SampleSkeleton *skeleton) {
  for (guint i = 0; i < skeleton->n_joints; i++)
    if (skeleton->joints[i].is_blended)
      put_op (out, OP_PREPARE_BLEND, skeleton->joints[i].matrix_id, i);
  for (guint id = 0; id < skeleton->n_drawn; id++) {
    const SampleInfluence *blend = sample_matrix_at (skeleton, id);
    if (!sample_is_blend (blend))
      continue;
    sample_put_u8 (out, OP_BLEND);
    sample_put_u16 (out, id);
    sample_put_u8 (out, 2); /* bones */
    sample_put_u16 (out, skeleton->joints[blend->bone].matrix_id);
    sample_put_f32 (out, 1 - blend->weight);
    sample_put_u16 (out, skeleton->joints[blend->second_bone].matrix_id);
    sample_put_f32 (out, blend->weight);
  }
}

static void put_draws (SampleWriter *out, const SampleSkeleton *skeleton, gboolean translucent) {
  const SampleModel *model = skeleton->model;
  for (guint i = 0; model->shapes && model->shapes[i].name; i++) {
    int material = sample_find (model->materials, model->shapes[i].material);
    g_assert (material >= 0);
    if (model->materials[material].translucent != translucent)
      continue;
    put_op (out, OP_DRAW, material, i);
    sample_put_u16 (out, sample_bone_index (skeleton, model->shapes[i].bone));
    sample_put_u8 (out, 0); /* priority */
  }
}

static void put_opaque_draws (SampleWriter *out, const SampleSkeleton *skeleton) {
  put_draws (out, skeleton, FALSE);
}

static void put_translucent_draws (SampleWriter *out, const SampleSkeleton *skeleton) {
  put_draws (out, skeleton, TRUE);
}

static const struct {
  const char *name;
  void (*put) (SampleWriter *out, const SampleSkeleton *skeleton);
} lists[] = {
  { "NodeTree", put_node_tree },
  { "NodeMix", put_node_mix },
  { "DrawOpa", put_opaque_draws },
  { "DrawXlu", put_translucent_draws },
  { 0 },
};

/* An empty list is left out, and a trial run is the surest way to tell. */
void mdl0_name_definitions (Mdl0 *mdl0) {
  for (guint i = 0; lists[i].name; i++) {
    SampleWriter *trial = sample_writer_new ();
    lists[i].put (trial, &mdl0->skeleton);
    g_autoptr (GBytes) code = sample_writer_finish (trial);
    if (g_bytes_get_size (code) > 0)
      mdl0_add_name (mdl0, MDL0_DEFINITIONS, lists[i].name);
  }
}

void mdl0_put_definitions (SampleWriter *out, const Mdl0 *mdl0) {
  const char *const *names = mdl0_names (mdl0, MDL0_DEFINITIONS);
  for (guint i = 0; names[i]; i++) {
    sample_link_entry (out, mdl0->groups[MDL0_DEFINITIONS], i);
    lists[sample_find (lists, names[i])].put (out, &mdl0->skeleton);
    sample_put_u8 (out, OP_END);
  }
  sample_align (out, 4);
}
