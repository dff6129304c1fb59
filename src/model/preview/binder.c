/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/preview/binder.h"

#include "base/name.h"

#include <glib/gi18n.h>

gboolean brres_binder_init (BrresBinder *binder, const GPtrArray *snapshots, const BrresItem *model,
                            const BrresPreview *previous, BrresProgress *progress, GError **error) {
  *binder = (BrresBinder){ .previous = previous, .progress = progress };
  BrresGeometry *geometry = previous && previous->model->part == model->part
                                ? brres_geometry_ref (previous->geometry)
                                : brres_geometry_read (model->part, progress, error);
  if (!geometry)
    return FALSE;
  binder->preview = g_atomic_rc_box_new (BrresPreview);
  *binder->preview = (BrresPreview){
    .snapshots = brres_snapshots_copy (snapshots),
    .model = model,
    .geometry = geometry,
    .tracks = g_new0 (BrresBoneTracks, geometry->skeleton->n_bones + 1),
    .material_tracks = g_new0 (BrresMaterialTracks, geometry->materials->len + 1),
    .materials = g_new0 (BrresBoundMaterial *, geometry->materials->len + 1),
    .textures = brres_texture_cache_new (),
    .failures = g_array_new (FALSE, FALSE, sizeof (BrresFailure)),
  };
  binder->archives = brres_list_archives (snapshots, model, model);
  binder->pattern_archives =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  binder->reported = g_hash_table_new (g_str_hash, g_str_equal);
  binder->is_lost = g_new0 (gboolean, geometry->skeleton->n_bones + 1);
  return TRUE;
}

void brres_binder_clear (BrresBinder *binder) {
  g_clear_pointer (&binder->is_lost, g_free);
  g_clear_pointer (&binder->reported, g_hash_table_unref);
  g_clear_pointer (&binder->pattern_archives, g_hash_table_unref);
  g_clear_pointer (&binder->archives, g_ptr_array_unref);
  g_clear_pointer (&binder->preview, brres_preview_unref);
}

static void add_failure (BrresBinder *binder, BrresFailure failure) {
  if (g_hash_table_contains (binder->reported, failure.text)) {
    g_free (failure.text);
    return;
  }
  g_hash_table_add (binder->reported, failure.text);
  g_array_append_val (binder->preview->failures, failure);
}

void brres_binder_report (BrresBinder *binder, char *text, BrresTarget target) {
  add_failure (binder, (BrresFailure){ text, target, NULL, TRUE });
}

void brres_binder_report_miss (BrresBinder *binder, const char *noun, const char *name,
                               BrresReach reach) {
  g_autofree char *shown = brres_name_to_text (name);
  gboolean is_lost = reach.outcome == BRRES_REACH_LOST;
  char *text = is_lost
                   ? g_strdup_printf (_ ("The %s “%s” is there, but the game’s look-up misses it"),
                                      noun, shown)
                   : g_strdup_printf (_ ("There is no %s named “%s”"), noun, shown);
  add_failure (binder, (BrresFailure){ text, reach.target, reach.key, is_lost });
}
