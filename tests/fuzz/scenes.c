/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The games' own files that a scene is put together from. */

#include "support/models/scenes.h"
#include "fuzz.h"
#include "model/scene/moveset.h"
#include "model/scene/placements.h"

void fuzz_moveset (GBytes *input, int variant G_GNUC_UNUSED) {
  g_autoptr (GArray) bones = brres_moveset_list_switched_bones (brres_span_of (input));
  for (guint i = 1; bones && i < bones->len; i++)
    g_assert (g_array_index (bones, BrresSwitchedBone, i).is_shown >=
              g_array_index (bones, BrresSwitchedBone, i - 1).is_shown);
}

void sow_moveset (GPtrArray *seeds, int variant G_GNUC_UNUSED) {
  g_ptr_array_add (seeds, moveset_with (1, 2, 3));
}

void fuzz_placements (GBytes *input, int variant G_GNUC_UNUSED) {
  g_autoptr (GArray) placements = brres_kmp_list_placements (brres_span_of (input));
  for (guint i = 0; i < placements->len; i++) {
    const BrresPlacedObject *placement = &g_array_index (placements, BrresPlacedObject, i);
    g_assert (placement->resource && brres_matrix_fits_floats (placement->matrix));
  }
}

void sow_placements (GPtrArray *seeds, int variant G_GNUC_UNUSED) {
  g_ptr_array_add (seeds, track_layout ());
}
