/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/geometry/geometry.h"

#include <glib/gi18n.h>

enum {
  MAX_MATRICES = 1 << 16,
  MAX_DRAWS = 1 << 16,
};

static guint count_matrices (const BrresPart *model) {
  BrresRecord info = brres_model_get_info (brres_subfile_get_header (model));
  return MIN (brres_u32 (info.span, brres_record_follow (&info, BRRES_TAG_MATRICES, 0)),
              MAX_MATRICES);
}

/* FALSE past a limit, which no later draw could keep either. */
static gboolean read_draw (BrresGeometry *geometry, const BrresPart *model, BrresDrawPass pass,
                           BrresDrawCommand command) {
  BrresDraw draw = { .material = command.material,
                     .object = command.object,
                     .pass = pass,
                     .bone = command.bone < geometry->skeleton->n_bones ? command.bone
                                                                        : BRRES_NO_BONE };
  g_autoptr (GError) error = NULL;
  if (geometry->draws->len + geometry->skipped->len == MAX_DRAWS)
    brres_fail (&error, BRRES_ERROR_LIMIT, _ ("the model has more than %u draws"), MAX_DRAWS);
  else if (draw.material >= geometry->materials->len)
    brres_fail (&error, BRRES_ERROR_DAMAGED, _ ("its material does not exist"));
  else if (brres_mesh_read (&draw.mesh, &geometry->pool, model, draw.object, &error))
    g_array_append_val (geometry->draws, draw);
  if (error) {
    BrresSkippedDraw skipped = { draw.object, g_strdup (error->message) };
    g_array_append_val (geometry->skipped, skipped);
  }
  return !g_error_matches (error, BRRES_ERROR, BRRES_ERROR_LIMIT);
}

BrresGeometry *brres_geometry_read (const BrresPart *model, BrresProgress *progress,
                                    GError **error) {
  g_autoptr (BrresGeometry) geometry = g_atomic_rc_box_new0 (BrresGeometry);
  geometry->skeleton = brres_skeleton_read (model);
  brres_mesh_pool_init (&geometry->pool, count_matrices (model));
  geometry->materials = brres_materials_read (model);
  geometry->draws = g_array_new (FALSE, FALSE, sizeof (BrresDraw));
  geometry->skipped = g_array_new (FALSE, FALSE, sizeof (BrresSkippedDraw));
  geometry->influences =
      brres_influences_read (model, geometry->skeleton, geometry->pool.n_matrices);
  for (BrresDrawPass pass = 0; pass < BRRES_N_DRAW_PASSES; pass++) {
    g_autoptr (GArray) commands = brres_model_get_draws (model, pass);
    for (guint i = 0; i < commands->len; i++) {
      if (!brres_progress_update (progress, i, commands->len, error))
        return NULL;
      if (!read_draw (geometry, model, pass, g_array_index (commands, BrresDrawCommand, i)))
        return g_steal_pointer (&geometry);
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
  brres_mesh_pool_clear (&geometry->pool);
  g_array_unref (geometry->materials);
  g_array_unref (geometry->draws);
  g_array_unref (geometry->skipped);
  g_array_unref (geometry->influences);
}

void brres_geometry_unref (BrresGeometry *geometry) {
  g_atomic_rc_box_release_full (geometry, clear_geometry);
}
