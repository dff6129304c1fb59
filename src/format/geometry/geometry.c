/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/geometry/geometry.h"

#include "format/skeleton/byte-code.h"

#include <glib/gi18n.h>

enum {
  MAX_MATRICES = 1 << 16,
};

static guint count_matrices (const BrresPart *model) {
  BrresRecord header = brres_subfile_get_header (model);
  BrresRecord info =
      brres_record_other (&header, &brres_model_info_struct, brres_record_size (&header));
  return MIN (brres_u32 (info.span, brres_record_follow (&info, BRRES_TAG_MATRICES, 0)),
              MAX_MATRICES);
}

static void read_materials (BrresGeometry *geometry, const BrresPart *model) {
  const BrresGroup *group = brres_part_find_group (model, BRRES_GROUP_MATERIALS);
  guint hint = 0;
  for (guint entry = 1; group && entry < group->n_nodes; entry++) {
    BrresMaterial material = brres_material_read (model, group, entry, &hint);
    g_array_append_val (geometry->materials, material);
  }
}

static void read_draw (BrresGeometry *geometry, const BrresPart *model, gint64 at) {
  BrresSpan span = brres_span_of (model->bytes);
  guint bone = brres_u16 (span, at + BRRES_OP_THIRD);
  BrresDraw draw = { .material = brres_u16 (span, at + BRRES_OP_FIRST),
                     .object = brres_u16 (span, at + BRRES_OP_SECOND),
                     .bone = bone < geometry->skeleton->n_bones ? bone : BRRES_NO_BONE };
  g_autoptr (GError) error = NULL;
  if (draw.material >= geometry->materials->len)
    brres_fail (&error, BRRES_ERROR_DAMAGED, _ ("its material does not exist"));
  else if (brres_mesh_read (&draw.mesh, &geometry->pool, model, draw.object,
                            brres_geometry_material (geometry, draw.material)->uv_set, &error))
    g_array_append_val (geometry->draws, draw);
  if (error) {
    BrresSkippedDraw skipped = { draw.object, g_strdup (error->message) };
    g_array_append_val (geometry->skipped, skipped);
  }
}

BrresGeometry *brres_geometry_read (const BrresPart *model, BrresProgress *progress,
                                    GError **error) {
  static const char *const lists[] = { "DrawOpa", "DrawXlu" };
  g_autoptr (BrresGeometry) geometry = g_atomic_rc_box_new0 (BrresGeometry);
  geometry->skeleton = brres_skeleton_read (model);
  geometry->pool =
      (BrresMeshPool){ g_array_new (FALSE, FALSE, sizeof (BrresVertex)),
                       g_array_new (FALSE, FALSE, sizeof (guint32)), count_matrices (model) };
  geometry->materials = g_array_new (FALSE, FALSE, sizeof (BrresMaterial));
  geometry->draws = g_array_new (FALSE, FALSE, sizeof (BrresDraw));
  geometry->skipped = g_array_new (FALSE, FALSE, sizeof (BrresSkippedDraw));
  geometry->influences =
      brres_influences_read (model, geometry->skeleton, geometry->pool.n_matrices);
  read_materials (geometry, model);
  for (gsize list = 0; list < G_N_ELEMENTS (lists); list++) {
    g_autoptr (GArray) commands = brres_model_list_commands (model, lists[list]);
    for (guint i = 0; i < commands->len; i++) {
      gint64 at = g_array_index (commands, gint64, i);
      if (!brres_progress_update (progress, i, commands->len, error))
        return NULL;
      if (brres_u8 (brres_span_of (model->bytes), at) == BRRES_OP_DRAW)
        read_draw (geometry, model, at);
    }
  }
  return g_steal_pointer (&geometry);
}

BrresGeometry *brres_geometry_ref (const BrresGeometry *geometry) {
  return g_atomic_rc_box_acquire ((gpointer) geometry);
}

static void clear_geometry (gpointer data) {
  BrresGeometry *geometry = data;
  for (guint i = 0; i < geometry->skipped->len; i++)
    g_free (g_array_index (geometry->skipped, BrresSkippedDraw, i).reason);
  brres_skeleton_free (geometry->skeleton);
  g_array_unref (geometry->pool.vertices);
  g_array_unref (geometry->pool.indices);
  g_array_unref (geometry->materials);
  g_array_unref (geometry->draws);
  g_array_unref (geometry->skipped);
  g_array_unref (geometry->influences);
}

void brres_geometry_unref (BrresGeometry *geometry) {
  g_atomic_rc_box_release_full (geometry, clear_geometry);
}
