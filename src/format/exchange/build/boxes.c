/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games skip a model, or the objects that a bone shows, when its box is out of sight. A box that is
 * too large does no harm, so boxes only grow. */

#include "format/exchange/build/builder.h"

/* A box of zeros stands for none. */
static void widen (BrresRecord record, GByteArray *bytes, BrresBounds bounds) {
  record.span = (BrresSpan){ bytes->data, bytes->len };
  float stored[6] = { 0 };
  brres_map_floats (&(BrresFieldMapper){ .record = record }, BRRES_TAG_BOX, 0, stored);
  if (stored[0] < stored[3] || stored[1] < stored[4] || stored[2] < stored[5]) {
    brres_bounds_add (&bounds, stored);
    brres_bounds_add (&bounds, stored + 3);
  }
  memcpy (stored, bounds.corners, sizeof stored);
  brres_map_floats (&(BrresFieldMapper){ record, bytes, FALSE }, BRRES_TAG_BOX, 0, stored);
}

static BrresBounds measure (const BrresAssetMesh *mesh, BrresMatrix matrix) {
  BrresBounds bounds = BRRES_BOUNDS_EMPTY;
  for (guint i = 0; i < mesh->n_vertices; i++) {
    float point[3];
    brres_place_position (&matrix, brres_asset_value (mesh, BRRES_ATTRIBUTE_POSITION, i), point);
    brres_bounds_add (&bounds, point);
  }
  return bounds;
}

void brres_build_boxes (const BrresBuilder *builder) {
  BrresPart *model = builder->model;
  g_autoptr (BrresSkeleton) skeleton = brres_skeleton_read (model);
  g_autofree BrresMatrix *worlds = brres_skeleton_get_worlds (skeleton);
  GByteArray *bytes = brres_subfile_copy_bytes (model);
  for (const BrresBuildJob *job = builder->jobs; job < builder->jobs + builder->n_jobs; job++) {
    if (job->is_kept)
      continue;
    widen (brres_model_get_info (brres_subfile_get_header (model)), bytes,
           measure (job->mesh, BRRES_MATRIX_IDENTITY));
    guint bone = job->visibility_bone;
    BrresMatrix into_bone;
    if (bone < skeleton->n_bones && brres_matrix_invert (worlds[bone], &into_bone))
      widen (brres_subfile_find_entry (model, BRRES_GROUP_BONES, bone + 1), bytes,
             measure (job->mesh, into_bone));
  }
  brres_subfile_take_bytes (model, bytes);
}
