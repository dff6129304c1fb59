/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the tests of objects measure in the desk's first file, as saved. */

#pragma once

#include "format/brres/mdl0/geometry/geometry.h"
#include "model/properties/property.h"
#include "support/desk.h"

static inline const char *property_of (const char *path, const char *key) {
  BrresTarget target = brres_path_resolve (reopened (0), path, BRRES_WANT_ENTRY, NULL);
  g_autoptr (BrresProperties) properties = brres_properties_read (target, NULL);
  assert_non_null (properties);
  return keep_text (
      brres_properties_get_text (properties, brres_properties_find (properties, key, NULL)));
}

#define assert_property(path, key, value) assert_string_equal (property_of (path, key), value)

/* Where the preview puts each vertex (BrresVector) of an object in the rest pose. */
static inline const GArray *places_of (const BrresSnapshot *file, const char *path) {
  BrresTarget object = entry_at (file, path);
  g_autoptr (BrresGeometry) geometry = brres_geometry_read (object.item->part, NULL, NULL);
  g_autofree BrresMatrix *worlds = brres_skeleton_get_worlds (geometry->skeleton);
  g_autofree BrresMatrix *matrices = brres_geometry_get_matrices (geometry, worlds);
  GArray *places = g_array_new (FALSE, FALSE, sizeof (BrresVector));
  for (guint i = 0; i < geometry->draws->len; i++) {
    const BrresDraw *draw = brres_geometry_draw (geometry, i);
    for (guint k = 0; draw->object == object.entry - 1 && k < draw->mesh.vertices.count; k++) {
      const BrresVertex *vertex = brres_geometry_vertex (geometry, draw->mesh.vertices.first + k);
      BrresVector local = { { vertex->position[0], vertex->position[1], vertex->position[2] } };
      BrresVector place = brres_matrix_apply (matrices[vertex->matrix_id], local);
      g_array_append_val (places, place);
    }
  }
  return keep (places, (GDestroyNotify) g_array_unref);
}

/* How far the farthest vertex is from its counterpart. */
static inline double distance_between (const GArray *a, const GArray *b) {
  assert_true (a->len > 0);
  assert_int_equal (a->len, b->len);
  double farthest = 0;
  for (guint i = 0; i < a->len; i++)
    farthest = MAX (farthest, brres_vector_distance (g_array_index (a, BrresVector, i),
                                                     g_array_index (b, BrresVector, i)));
  return farthest;
}

#define assert_same_places(a, b) assert_float_equal ((float) distance_between (a, b), 0, 5e-3F)
