/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From the places of bones to the matrices that vertices name. */

#include "format/brres/mdl0/geometry/geometry.h"
#include "format/brres/subfile/byte-code.h"
#include "format/gx/numbers.h"

typedef struct {
  BrresSpan span;
  guint n_matrices;
  guint *owners; /* by matrix id, the entry of its bone, or 0 */
  GArray *blends;
} Reader;

static guint get_owner (const Reader *reader, gint64 id_at) {
  guint id = brres_u16 (reader->span, id_at);
  return id < reader->n_matrices ? reader->owners[id] : 0;
}

static void read_blend (const Reader *reader, gint64 at, guint id) {
  guint count = brres_u8 (reader->span, at + BRRES_BLEND_COUNT);
  for (at += BRRES_BLEND_SOURCES; count > 0; count--, at += BRRES_BLEND_SOURCE_SIZE) {
    guint owner = get_owner (reader, at);
    BrresInfluence influence = { id, owner - 1, brres_finite_f32 (reader->span, at + 2), TRUE };
    if (owner)
      g_array_append_val (reader->blends, influence);
  }
  reader->owners[id] = 0;
}

GArray *brres_influences_read (const BrresPart *model, const BrresSkeleton *skeleton,
                               guint n_matrices) {
  g_autofree guint *owners = g_new0 (guint, n_matrices + 1);
  GArray *influences = g_array_new (FALSE, FALSE, sizeof (BrresInfluence));
  Reader reader = { brres_span_of (model->bytes), n_matrices, owners, influences };
  for (guint bone = 0; bone < skeleton->n_bones; bone++)
    if (skeleton->bones[bone].matrix_id < n_matrices)
      owners[skeleton->bones[bone].matrix_id] = bone + 1;

  g_autoptr (GArray) commands = brres_model_list_commands (model, NULL);
  for (guint i = 0; i < commands->len; i++) {
    gint64 at = g_array_index (commands, gint64, i);
    BrresOp op = brres_u8 (reader.span, at);
    guint id = brres_u16 (reader.span, at + BRRES_OP_FIRST);
    if (op == BRRES_OP_COPY && id < n_matrices)
      owners[id] = get_owner (&reader, at + BRRES_OP_SECOND);
    else if (op == BRRES_OP_BLEND && id < n_matrices)
      read_blend (&reader, at, id);
  }
  for (guint id = 0; id < n_matrices; id++) {
    BrresInfluence influence = { id, owners[id] - 1, 1, FALSE };
    if (owners[id])
      g_array_append_val (influences, influence);
  }
  return influences;
}

BrresMatrix *brres_geometry_get_matrices (const BrresGeometry *geometry,
                                          const BrresMatrix *worlds) {
  const BrresSkeleton *skeleton = geometry->skeleton;
  g_autofree BrresMatrix *motions = g_new0 (BrresMatrix, skeleton->n_bones + 1);
  g_autofree float *weights = g_new0 (float, geometry->pool.n_matrices + 1);
  BrresMatrix *matrices = g_new0 (BrresMatrix, geometry->pool.n_matrices + 1);
  for (guint bone = 0; bone < skeleton->n_bones; bone++)
    motions[bone] = brres_matrix_multiply (worlds[bone], skeleton->bones[bone].inverse);
  for (guint i = 0; i < geometry->influences->len; i++) {
    const BrresInfluence *term = &g_array_index (geometry->influences, BrresInfluence, i);
    const BrresMatrix *source = term->is_blended ? &motions[term->bone] : &worlds[term->bone];
    weights[term->matrix_id] += term->weight;
    for (guint cell = 0; cell < 12; cell++)
      matrices[term->matrix_id].m[cell / 4][cell % 4] +=
          term->weight * source->m[cell / 4][cell % 4];
  }
  for (guint id = 0; id < geometry->pool.n_matrices; id++)
    if (weights[id] == 0 || !brres_matrix_fits_floats (matrices[id]))
      matrices[id] = BRRES_MATRIX_IDENTITY;
  return matrices;
}

float *brres_geometry_get_shares (const BrresGeometry *geometry, const gboolean *bones) {
  const BrresSkeleton *skeleton = geometry->skeleton;
  g_autofree guint *order = brres_skeleton_get_order (skeleton, FALSE);
  g_autofree gboolean *is_moved = g_new0 (gboolean, skeleton->n_bones + 1);
  float *shares = g_new0 (float, geometry->pool.n_matrices + 1);
  for (guint i = 0; i < skeleton->n_bones; i++) {
    guint parent = skeleton->bones[order[i]].parent;
    is_moved[order[i]] = bones[order[i]] || (parent != BRRES_NO_BONE && is_moved[parent]);
  }
  for (guint i = 0; i < geometry->influences->len; i++) {
    const BrresInfluence *term = &g_array_index (geometry->influences, BrresInfluence, i);
    shares[term->matrix_id] += is_moved[term->bone] ? term->weight : 0;
  }
  return shares;
}
